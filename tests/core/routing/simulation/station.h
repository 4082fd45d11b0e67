#pragma once

#include "core/mavlink/frame_builder.h"
#include "tests/core/routing/simulation/network.h"

#include <optional>

namespace mavtower::test {

/// A ground station or a script.
class Station : public Node {
public:
    struct Habits {
        Address address{255, 190};
        bool beats = true;
        bool countsUp = true;
        bool namesNoAutopilot = true; ///< Scripts leave that field, and the type, at 0.
    };
    /// The last position of one aircraft.
    struct Sight {
        TimePoint time{};
        std::optional<Duration> taken;
        std::optional<Duration>
            step; ///< The least from one position's time to the next, until it is reset.
    };

    Station(Network& network, const QString& name, Habits habits);
    /// Most share their address with another.
    [[nodiscard]] static Habits anyHabits(Network& network);

    [[nodiscard]] bool countsUp() const { return m_habits.countsUp; }
    [[nodiscard]] Plug& plug() const { return *m_plugs.front(); }
    [[nodiscard]] Sight& sightOf(Address aircraft) { return m_sights[aircraft]; }

    Frame command(Address aircraft, int number);
    void askForStreams(Address aircraft);
    Frame speak(const FrameBuilder& message);
    void send(FrameView frame);
    void restart() { m_sequence = 0; }
    void stopBeating() { m_habits.beats = false; }

private:
    void receive(Plug& plug, FrameView frame) override;
    void step() override;

    Habits m_habits;
    Duration m_phase;
    std::uint8_t m_sequence = 0;
    std::map<Address, Sight> m_sights;
};

} // namespace mavtower::test
