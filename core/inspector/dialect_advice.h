#pragma once

#include "core/mavlink/dialect.h"
#include "core/mavlink/heartbeat.h"

namespace mavtower {

/// Why an undamaged frame is unverifiable, and which dialect file would decode it. `sender` is its
/// source's heartbeat, if one was heard.
[[nodiscard]] QString dialectAdvice(FrameView frame, const Dialect& dialect,
                                    const std::optional<Heartbeat>& sender);

} // namespace mavtower
