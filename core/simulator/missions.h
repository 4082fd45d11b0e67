#pragma once

#include "core/base/time.h"
#include "core/simulator/flight_model.h"
#include "core/simulator/mav_commands.h"
#include "core/simulator/outbox.h"

namespace mavtower::sim {

struct MissionItem {
    static constexpr std::uint8_t kAboveHome = 3; ///< MAV_FRAME_GLOBAL_RELATIVE_ALT.

    MavCommand command = MavCommand::Waypoint;
    std::uint8_t frame = kAboveHome;
    std::array<double, 4> params{};
    double x = 0; ///< Latitude, in 1e-7 degrees.
    double y = 0;
    double z = 0;

    [[nodiscard]] static MissionItem at(MavCommand command, Position position);
    /// From a mission item or a command, which have the same seven parameters under other names.
    [[nodiscard]] static MissionItem read(FrameView source);
    /// What the item leaves out is taken from `here`.
    [[nodiscard]] Position position(Position here) const;
};

/// A vehicle's mission, fence and rally points, and its side of the mission protocol.
class Missions {
public:
    static constexpr std::size_t kMaxItems = 1000;

    /// As in ArduPilot, item 0 of a mission is the home position.
    explicit Missions(std::vector<MissionItem> mission) { m_lists[0] = std::move(mission); }

    /// `outbox` is that of the frame's port, and outlives this object.
    void receive(FrameView frame, TimePoint now, Outbox& outbox);
    /// Asks again for an item that has not come.
    void advance(TimePoint now);
    [[nodiscard]] const std::vector<MissionItem>& mission() const { return m_lists[0]; }

private:
    struct Upload {
        Address station;
        Outbox* outbox = nullptr; ///< Items are asked for on the port where the upload began.
        std::size_t type = 0;
        std::size_t count = 0;
        std::vector<MissionItem> items;
        TimePoint askAgainAt{};
        int requests = 0;
    };

    void sendItem(FrameView request, std::size_t type, Outbox& outbox) const;
    void takeItem(FrameView frame, std::size_t type, TimePoint now, Outbox& outbox);
    void continueUpload(TimePoint now);

    std::array<std::vector<MissionItem>, 3> m_lists; ///< By MAV_MISSION_TYPE.
    std::optional<Upload> m_upload;
};

} // namespace mavtower::sim
