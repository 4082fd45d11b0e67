#pragma once

#include "core/capture/recording_status.h"
#include "core/capture/tap_reader.h"

#include <thread>

namespace mavtower {

/// Where a `record` block without a `directory` writes.
[[nodiscard]] QString defaultRecordingDirectory();

/// Writes what the tap delivers to a tlog, and the events beside it, on a thread of its own.
/// Only the destructor, which writes what is left, waits for the disk.
class Recorder {
public:
    /// An empty `directory` is the default folder.
    explicit Recorder(const QString& directory);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    [[nodiscard]] std::shared_ptr<TapReader> reader() const { return m_reader; }
    /// Thread-safe.
    [[nodiscard]] RecordingStatus status() const;

private:
    void run(const std::stop_token& stop);

    QString m_directory;
    std::shared_ptr<TapReader> m_reader;
    mutable std::mutex m_mutex;
    RecordingStatus m_status{.enabled = true};
    TimePoint m_firstWrite = kNever;
    TimePoint m_atDiskSince = kNever;
    std::jthread m_thread;
};

} // namespace mavtower
