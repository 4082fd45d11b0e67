#pragma once

#include "core/base/result.h"
#include "core/capture/recording_status.h"
#include "core/capture/tap_reader.h"

#include <QFile>

#include <string>

namespace mavtower {

/// The files of one run, and what still waits to go into them. write() blocks on the disk.
class Recording {
public:
    /// What waits in memory while the disk is full. Frames beyond it are counted as lost.
    static constexpr std::size_t kBacklogBytes = std::size_t(32) << 20;

    explicit Recording(QString directory) : m_directory(std::move(directory)) {}

    void add(const TapReader::Delivery& delivery);
    /// Writes as much as the disk takes; the rest waits for the next call, unless this is the last.
    void write(bool last);
    [[nodiscard]] const RecordingStatus& status() const { return m_status; }

private:
    [[nodiscard]] Result<> checkDirectory();
    [[nodiscard]] Result<> openFiles();
    [[nodiscard]] Result<> writeFrames();
    [[nodiscard]] Result<> writeEvents();
    void closeFiles();
    void countLost(std::uint64_t frames);

    QString m_directory;
    QFile m_log;
    QFile m_events;
    std::string m_frameBacklog;    ///< Whole tlog records.
    std::size_t m_partWritten = 0; ///< Of the first of them.
    std::string m_eventBacklog;
    TimePoint m_nextCheck{};
    TimePoint m_lossShownUntil{};
    Result<> m_directoryState;
    bool m_unsynced = false;
    RecordingStatus m_status{.enabled = true};
};

} // namespace mavtower
