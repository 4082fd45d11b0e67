#pragma once

#include "core/simulator/telemetry.h"

namespace mavtower::sim {

/// A simulated ArduPilot aircraft. It does no I/O: frames and the time go in, and frames come out.
class Vehicle {
public:
    /// It stands at the airfield, with a mission that flies a circuit for ever.
    Vehicle(std::uint8_t system, Airframe airframe, TimePoint now, UnixMicros timeOfDay);
    Vehicle(const Vehicle&) = delete;
    Vehicle& operator=(const Vehicle&) = delete;

    /// Flies its mission unasked, battery after battery, until a station takes over.
    void startTouring() { m_touring = true; }
    /// Ignores what is meant for others.
    void receive(FrameView frame, TimePoint now);
    /// Returns all that it has sent since the last call. Call it every 10 to 100 ms.
    [[nodiscard]] std::vector<Frame> advance(TimePoint now);

    [[nodiscard]] const Autopilot& autopilot() const { return m_autopilot; }

private:
    void answerCommand(FrameView frame, TimePoint now);
    [[nodiscard]] std::optional<MavResult> steer(const MissionItem& command);
    [[nodiscard]] MavResult setMode(double customMode);
    void refuseFileTransfer(FrameView request);
    void tour(TimePoint now);

    Outbox m_outbox;
    Parameters m_parameters;
    Missions m_missions;
    Autopilot m_autopilot;
    Telemetry m_telemetry;
    TimePoint m_flownUntil;
    TimePoint m_nextStartAt;
    bool m_touring = false;
};

} // namespace mavtower::sim
