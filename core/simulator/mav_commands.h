#pragma once

#include "core/mavlink/message_ids.h"

#include <cstdint>

namespace mavtower::sim {

inline constexpr MessageId kMissionSetCurrent = 41;
inline constexpr MessageId kRequestDataStream = 66;
inline constexpr MessageId kManualControl = 69;
inline constexpr MessageId kRcChannelsOverride = 70;
inline constexpr MessageId kTimesync = 111;
inline constexpr MessageId kAutopilotVersionRequest = 183;
inline constexpr MessageId kHomePosition = 242;

/// The entries of MAV_CMD that the simulator knows.
enum class MavCommand : std::uint16_t {
    Waypoint = 16,
    LoiterUnlimited = 17,
    ReturnToLaunch = 20,
    Land = 21,
    Takeoff = 22,
    SetMode = 176,
    Jump = 177,
    Reposition = 192,
    StartMission = 300,
    ArmDisarm = 400,
    GetHomePosition = 410,
    GetMessageInterval = 510,
    SetMessageInterval = 511,
    RequestMessage = 512,
    RequestCapabilities = 520,
};

enum class MavResult : std::uint8_t { Accepted = 0, Denied = 2, Unsupported = 3, Failed = 4 };

} // namespace mavtower::sim
