#pragma once

#include "core/mavlink/frame_builder.h"
#include "core/mavlink/heartbeat.h"

namespace mavtower {

/// A frame that a flight depends on, still without its source.
struct VitalFrame {
    QString name; ///< The command's, or else the message's.
    FrameBuilder builder;
};

/// Samples of all that steers a vehicle: each command in both of its messages, modes, sticks,
/// set points, missions and parameters.
[[nodiscard]] std::vector<VitalFrame> commandsTo(Address vehicle);
[[nodiscard]] FrameBuilder heartbeatOf(const std::optional<Heartbeat>& heartbeat);

} // namespace mavtower
