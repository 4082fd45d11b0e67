#pragma once

#include "core/config/config_source.h"
#include "core/simulator/vehicle.h"
#include "tests/support/engine.h"
#include "tests/support/frames.h"

#include <deque>

namespace mavtower::test {

/// Simulated autopilots on lines that can be cut either way, and a station, around the engine with
/// the built-in profile's rules.
class Airfield {
public:
    struct Line {
        sim::Vehicle* vehicle;
        std::size_t port;
        Connection* connection;
        Duration delay;
        bool up = true;
        bool down = true;
        QList<QByteArray> arrived; ///< At the autopilot.
        std::deque<std::pair<TimePoint, QByteArray>> rising, falling;
    };

    static constexpr Duration kStep = 20ms;

    explicit Airfield(const QString& more = {}) : engine(builtInProfile() + more) {}

    sim::Vehicle& addVehicle(std::uint8_t system, std::size_t ports) {
        return vehicles.emplace_back(sim::VehicleSetup{
            .system = system, .ports = ports, .boot = engine.now() - 60s, .hardwareId = system});
    }

    Line& connect(const QString& link, sim::Vehicle& vehicle, std::size_t port, Duration delay) {
        return lines.emplace_back(Line{&vehicle, port, &engine.open(link), delay});
    }

    /// From the station, with its next sequence number.
    QByteArray say(const FrameBuilder& message) {
        const Frame frame = message.build(kStation, m_sequence++);
        const QByteArray bytes =
            bytesOf(signs ? signFrame(frame, {}, {0, ++m_signingTime}) : frame);
        engine.receive(station, bytes);
        return bytes;
    }

    void askForStreams(Address target = kVehicle) {
        say(FrameBuilder("REQUEST_DATA_STREAM")
                .to(target)
                .set(u"req_message_rate", 4)
                .set(u"start_stop", 1));
    }

    void fly(Duration span) {
        for (const TimePoint end = engine.now() + span; engine.now() < end; engine.run(kStep)) {
            if (stationBeats && engine.now() >= m_nextBeat) {
                m_nextBeat = engine.now() + 1s;
                say(FrameBuilder("HEARTBEAT").set(u"type", 6).set(u"autopilot", 8));
            }
            for (sim::Vehicle& vehicle : vehicles) {
                const auto sent = vehicle.advance(engine.now());
                for (Line& line : lines) {
                    if (line.vehicle == &vehicle) {
                        carry(line, sent[line.port]);
                    }
                }
            }
        }
    }

    Engine engine;
    Connection& station = engine.open("station");
    std::deque<sim::Vehicle> vehicles;
    std::deque<Line> lines;
    bool stationBeats = true;
    /// The station and the autopilots sign, and those ignore what is not signed.
    bool signs = false;

private:
    void carry(Line& line, const std::vector<Frame>& sent) {
        const TimePoint now = engine.now();
        for (const Frame& frame : sent) {
            const bool isUnsigned = signs && !frame.view().isSigned();
            line.falling.emplace_back(now + line.delay,
                                      bytesOf(isUnsigned ? signFrame(frame, {}, {0, 1}) : frame));
        }
        for (const QByteArray& frame : engine.sent(*line.connection)) {
            line.rising.emplace_back(now + line.delay, frame);
        }
        for (; !line.falling.empty() && line.falling.front().first <= now;
             line.falling.pop_front()) {
            if (line.down) {
                engine.receive(*line.connection, line.falling.front().second);
            }
        }
        for (; !line.rising.empty() && line.rising.front().first <= now; line.rising.pop_front()) {
            const QByteArray& frame = line.rising.front().second;
            if (line.up && (!signs || viewOf(frame).isSigned())) {
                line.arrived.append(frame);
                line.vehicle->receive(line.port, asBytes(frame), now);
            }
        }
    }

    std::uint8_t m_sequence = 0;
    SigningTime m_signingTime = 0;
    TimePoint m_nextBeat;
};

} // namespace mavtower::test
