#pragma once

#include "core/mavlink/frame_builder.h"
#include "core/simulator/forwarding.h"
#include "tests/core/routing/simulation/network.h"

namespace mavtower::test {

/// As much of an autopilot as routing can tell: each port counts and streams by itself, answers go
/// out where the question came in, and texts everywhere. Its latitude is the true time. It costs
/// far less than sim::Vehicle.
class Aircraft : public Node {
public:
    enum class Forwards : std::uint8_t {
        Nothing,
        AsArduPilot,
        AsPx4, ///< At its worst: all that is not for itself, to every other port.
    };
    struct Setup {
        std::uint8_t system = 1;
        Forwards forwards = Forwards::AsArduPilot;
        bool streamsUnasked = false;
        bool answersProbes = true;
    };

    Aircraft(Network& network, Setup setup);

    [[nodiscard]] Address address() const { return {m_setup.system, 1}; }
    [[nodiscard]] TimePoint boot() const { return m_boot; }
    [[nodiscard]] bool isOn() const { return m_network.now() >= m_boot; }
    /// kNever if it does not.
    [[nodiscard]] TimePoint streamsSince(std::size_t port) const {
        return m_ports.at(port).streamsSince;
    }
    /// When a heartbeat of system 255 last came, which keeps the failsafe quiet.
    [[nodiscard]] TimePoint stationHeard() const { return m_stationHeard; }
    [[nodiscard]] TimePoint commanded() const { return m_commanded; }

    void say(int number);
    void reboot(Duration offFor);
    /// It goes on forwarding.
    void stopSpeaking() { m_speaks = false; }

private:
    struct Port {
        std::uint8_t sequence = 0;
        TimePoint streamsSince = kNever;
        Duration phase{};
    };

    void receive(Plug& plug, FrameView frame) override;
    void step() override;
    void obey(std::size_t port, FrameView frame);
    void speak(std::size_t port, const FrameBuilder& message);
    void sendOn(std::size_t port, FrameView frame);

    Setup m_setup;
    sim::Forwarding m_forwarding;
    std::array<Port, 4> m_ports;
    TimePoint m_boot;
    TimePoint m_stationHeard;
    TimePoint m_commanded;
    bool m_speaks = true;
};

} // namespace mavtower::test
