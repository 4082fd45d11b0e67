#pragma once

#include "core/mavlink/frame.h"

namespace mavtower {

/// An answer or a one-off notice, as opposed to telemetry that a newer frame makes obsolete.
[[nodiscard]] bool isReply(FrameView frame);

/// An order whose loss the operator should hear of.
[[nodiscard]] inline bool isCommand(MessageId id) {
    return id == message::kCommandLong || id == message::kCommandInt || id == message::kSetMode ||
           id == message::kParamSet;
}

/// "MAV_CMD_NAV_LAND from 255.190 to 1.1". `frame` is a command, and need not have its definition.
[[nodiscard]] QString describeCommand(FrameView frame);

} // namespace mavtower
