#pragma once

#include "core/simulator/autopilot.h"

#include <map>

namespace mavtower::sim {

/// A message that a simulated vehicle can send about itself.
struct Report {
    Duration usualInterval{}; ///< Zero for one that is only sent on request.
    /// Sets all fields but the time.
    void (*fill)(FrameBuilder& message, const Autopilot& autopilot) = nullptr;
};

[[nodiscard]] const std::map<MessageId, Report>& reports();

} // namespace mavtower::sim
