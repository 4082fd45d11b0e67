#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"

namespace mavtower {

enum class LogFormat : std::uint8_t {
    Tlog,
    /// Bytes as they came off a line. Its times are estimates that start at 0: they follow the
    /// `time_boot_ms` of the first sender that has one.
    Raw
};

/// A tlog puts a big-endian UnixMicros before each frame.
inline constexpr std::size_t kTlogStampSize = 8;

struct LogRecord {
    UnixMicros time = 0;
    FrameView frame;
    /// The checksum fits no definition. The frame is then unverified, and may hold anything.
    bool damaged = false;
};

} // namespace mavtower
