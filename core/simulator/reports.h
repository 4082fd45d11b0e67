#pragma once

#include "core/simulator/autopilot.h"

#include <map>

namespace mavtower::sim {

/// The groups of messages that REQUEST_DATA_STREAM names, as ArduPilot has them.
enum class StreamGroup : std::uint8_t {
    All = 0,
    Status = 2,
    Position = 6,
    Attitude = 10,
    Hud = 11,
    Extras = 12
};

/// In Hz: what a station asks of a telemetry radio.
inline constexpr std::array<std::pair<StreamGroup, int>, 5> kUsualRates{
    {{StreamGroup::Status, 1},
     {StreamGroup::Position, 5},
     {StreamGroup::Attitude, 10},
     {StreamGroup::Hud, 4},
     {StreamGroup::Extras, 1}}};

/// A message that a simulated vehicle can send about itself.
struct Report {
    std::optional<StreamGroup> group; ///< Empty for one that must be asked for by its id.
    /// Sets all fields but the time.
    void (*fill)(FrameBuilder& message, const Autopilot& autopilot) = nullptr;
};

[[nodiscard]] const std::map<MessageId, Report>& reports();

} // namespace mavtower::sim
