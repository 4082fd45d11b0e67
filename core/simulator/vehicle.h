#pragma once

#include "core/mavlink/frame_parser.h"
#include "core/simulator/forwarding.h"
#include "core/simulator/telemetry.h"

#include <deque>

namespace mavtower::sim {

/// A simulated ArduPilot aircraft, with the address SYSTEM.1. It does no I/O and reads no clock.
///
///     sim::Vehicle copter({.system = 1, .ports = 2, .boot = now});
///     copter.receive(port, bytes, now);            // Any part of that port's stream of bytes.
///     const auto sent = copter.advance(now);       // sent[port] is a vector of frames.
///
/// Call advance() every 10 to 100 ms. Answers and forwarded frames come with the next call, which
/// may be at the same time. A reboot is a new Vehicle. As the real one does:
///
/// - Each port has its own sequence numbers and rates. Until REQUEST_DATA_STREAM or
///   MAV_CMD_SET_MESSAGE_INTERVAL comes by a port, it carries only a heartbeat each second, a
///   TIMESYNC question every 10 s, and the texts, which go out on all ports.
/// - A command, a request or a TIMESYNC question is answered on the port that it came by.
/// - Frames are forwarded between the ports; see Forwarding.
/// - Some messages never change, such as POWER_STATUS.
/// - Once system 255 has sent a heartbeat or sticks, 5 s without any on any port start the
///   failsafe: it says "GCS Failsafe", autopilot().isStationLost() holds, and it flies home.
///
/// It neither signs nor checks signatures, and has no high-latency port.
class Vehicle {
public:
    /// It stands at the airfield, with a mission that flies a circuit for ever.
    explicit Vehicle(const VehicleSetup& setup);
    Vehicle(const Vehicle&) = delete;
    Vehicle& operator=(const Vehicle&) = delete;

    /// Flies its mission unasked, battery after battery, until a station takes over.
    void startTouring() { m_touring = true; }
    void receive(std::size_t port, Bytes bytes, TimePoint now);
    /// Returns all that it has sent since the last call, by port.
    [[nodiscard]] std::vector<std::vector<Frame>> advance(TimePoint now);

    [[nodiscard]] const Autopilot& autopilot() const { return m_autopilot; }

private:
    struct Port {
        Port(const Autopilot& autopilot, const VehicleSetup& setup)
            : outbox({setup.system, 1}), telemetry(autopilot, outbox, setup) {}

        FrameParser parser;
        Outbox outbox;
        Telemetry telemetry;
        /// A list of parameters goes one at a time, since it would flood a radio otherwise.
        std::size_t nextParameter = SIZE_MAX;
    };

    void obey(FrameView frame, Port& port, TimePoint now);
    void answerCommand(FrameView frame, Port& port, TimePoint now);
    [[nodiscard]] std::optional<MavResult> steer(const MissionItem& command);
    [[nodiscard]] MavResult setMode(double customMode);
    void sendOnAllPorts(const FrameBuilder& message);
    void watchStation(TimePoint now);
    void tour(TimePoint now);

    Parameters m_parameters;
    Missions m_missions;
    Autopilot m_autopilot;
    Forwarding m_forwarding;
    std::deque<Port> m_ports;
    TimePoint m_flownUntil;
    TimePoint m_nextStartAt;
    std::optional<TimePoint> m_stationHeardAt;
    bool m_touring = false;
};

} // namespace mavtower::sim
