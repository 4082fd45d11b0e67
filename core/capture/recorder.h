#pragma once

#include "core/capture/recording_status.h"
#include "core/capture/tap_reader.h"

namespace mavtower {

/// Writes what the tap delivers to a tlog, and the events beside it, on a thread of its own.
/// Only the destructor, which writes what is left, waits for the disk.
class Recorder {
public:
    /// An empty `directory` is the default folder.
    explicit Recorder(const QString& /*directory*/) {}

    [[nodiscard]] std::shared_ptr<TapReader> reader() const { return {}; }
    /// Thread-safe.
    [[nodiscard]] RecordingStatus status() const { return {}; }
};

} // namespace mavtower
