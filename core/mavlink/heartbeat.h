#pragma once

#include "core/mavlink/frame.h"

namespace mavtower {

inline constexpr std::uint8_t kAutopilotArduPilot = 3;
inline constexpr std::uint8_t kAutopilotPx4 = 12;

enum class Role : std::uint8_t {
    Unknown, ///< No heartbeat yet.
    Vehicle,
    Station,
    Other
};

/// What a component says of itself.
struct Heartbeat {
    std::uint32_t customMode = 0;
    std::uint8_t type = 0;
    std::uint8_t autopilot = 0;
    std::uint8_t baseMode = 0;
    std::uint8_t systemStatus = 0;

    /// `frame` is a HEARTBEAT.
    [[nodiscard]] static Heartbeat read(FrameView frame);
    /// What a HEARTBEAT or HIGH_LATENCY2 says, if it names an airframe and an autopilot.
    [[nodiscard]] static std::optional<Heartbeat> ofVehicle(FrameView frame);

    [[nodiscard]] Role role() const;
    [[nodiscard]] bool isArmed() const;
    /// "Copter", "Plane", "Ground station".
    [[nodiscard]] QString typeName() const;
    /// "Loiter"; empty unless it is a vehicle that reports a mode.
    [[nodiscard]] QString modeName() const;

    friend bool operator==(const Heartbeat&, const Heartbeat&) = default;
};

/// "Autopilot", "Camera", or "Component 42" where the id has no name.
[[nodiscard]] QString componentName(std::uint8_t component);

} // namespace mavtower
