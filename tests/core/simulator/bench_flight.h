#pragma once

#include "core/mavlink/heartbeat.h"
#include "core/simulator/vehicle.h"

namespace mavtower::test {

/// Vehicle 1 on a made-up clock, as a ground station sees it.
class BenchFlight {
public:
    explicit BenchFlight(sim::Airframe airframe = sim::Airframe::Copter)
        : vehicle({.airframe = airframe, .savedRates = true}) {}

    void fly(Duration length) {
        for (const TimePoint end = m_now + length; m_now < end;) {
            m_now += 100ms;
            const auto sent = vehicle.advance(m_now);
            for (const Frame& frame : sent.front()) {
                m_heard[frame.view().message()->name].push_back(frame);
            }
        }
    }
    /// Forgets what was heard before.
    void send(FrameBuilder message, Address target = {1, 1}) {
        m_heard.clear();
        vehicle.receive(0, message.to(target).build({255, 190}).bytes(), m_now);
        fly(100ms);
    }
    sim::MavResult command(sim::MavCommand command, double first = 0, double second = 0,
                           double seventh = 0) {
        send(FrameBuilder("COMMAND_LONG")
                 .set(u"command", int(command))
                 .set(u"param1", first)
                 .set(u"param2", second)
                 .set(u"param7", seventh));
        return sim::MavResult(int(last("COMMAND_ACK", u"result")));
    }

    const std::vector<Frame>& heard(const QString& message) { return m_heard[message]; }
    double last(const QString& message, QStringView field) {
        return fieldNumber(heard(message).at(heard(message).size() - 1), field);
    }
    Heartbeat heartbeat() {
        fly(1s);
        return Heartbeat::read(heard("HEARTBEAT").back());
    }
    double height() { return last("GLOBAL_POSITION_INT", u"relative_alt") / 1000; }

    sim::Vehicle vehicle;

private:
    TimePoint m_now{};
    std::map<QString, std::vector<Frame>> m_heard;
};

} // namespace mavtower::test
