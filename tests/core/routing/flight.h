#pragma once

#include "tests/support/engine.h"
#include "tests/support/frames.h"

#include <deque>

namespace mavtower::test {

/// One port of an autopilot: a heartbeat each second and a position every 100 ms.
struct AutopilotPort {
    [[nodiscard]] QList<QByteArray> tick(std::uint32_t uptimeMs) {
        QList<QByteArray> frames;
        if (ticks++ % 10 == 0) {
            frames.append(bytesOf(FrameBuilder("HEARTBEAT")
                                      .set(u"type", type)
                                      .set(u"autopilot", 3)
                                      .set(u"base_mode", armed ? 0x80 : 0)
                                      .set(u"custom_mode", mode)
                                      .build(kVehicle, sequence++)));
        }
        if (positions) {
            frames.append(bytesOf(FrameBuilder("GLOBAL_POSITION_INT")
                                      .set(u"time_boot_ms", uptimeMs)
                                      .set(u"lat", latitude + uptimeMs * speed / 1000)
                                      .set(u"lon", 85'000'000)
                                      .build(kVehicle, sequence++)));
        }
        return frames;
    }

    std::uint8_t sequence = 0;
    int type = 2;
    int mode = 0;
    bool armed = false;
    bool positions = true;
    std::int64_t latitude = 473'000'000;
    std::int64_t speed = 0; ///< In 1e-7 degrees, about a centimetre, per second.
    int ticks = 0;
};

/// A way down to the router that may be late or cut.
struct Downlink {
    void carry(Engine& engine, const QList<QByteArray>& frames) {
        for (const QByteArray& frame : frames) {
            inFlight.emplace_back(engine.now() + delay, frame);
        }
        for (; !inFlight.empty() && inFlight.front().first <= engine.now(); inFlight.pop_front()) {
            if (up) {
                engine.receive(*connection, inFlight.front().second);
            }
        }
    }

    Connection* connection = nullptr;
    Duration delay{};
    bool up = true;
    std::deque<std::pair<TimePoint, QByteArray>> inFlight;
};

/// A station, and a radio and an LTE link that reach system 1.
struct Flight {
    enum class Kind { OneStream, TwoPorts };

    explicit Flight(Kind streams, const QString& more = {})
        : kind(streams),
          engine("default_action accept; udp { name radio; port 1; } udp { name lte; port 2; }" +
                 more) {}

    void fly(Duration span) {
        for (; span > 0s; span -= 100ms, uptimeMs += 100) {
            const QList<QByteArray> frames = first.tick(uptimeMs);
            emitted += frames;
            radio.carry(engine, frames);
            lte.carry(engine,
                      kind == Kind::OneStream ? frames : second.tick(uptimeMs + secondUptimeAhead));
            engine.run(100ms);
        }
    }

    /// Which links a command goes up now.
    QString commandPath() {
        engine.receive(station, command(++commands));
        QStringList names;
        for (const Downlink* link : {&radio, &lte}) {
            if (link->connection != nullptr &&
                engine.sent(*link->connection).contains(command(commands))) {
                names.append(link->connection->name());
            }
        }
        return names.join(u' ');
    }

    QList<QByteArray> commandsUp(const Downlink& link) {
        return withId(engine.sent(*link.connection), message::kCommandLong);
    }

    bool usePath(const Connection& connection) {
        return engine.router().topology().fleet().usePath(1, connection, engine.now()).has_value();
    }

    /// The uptimes in the positions that the station got since the last call.
    QList<std::uint32_t> positionsSeen() {
        QList<std::uint32_t> uptimes;
        for (const QByteArray& frame : withId(engine.sent(station), message::kGlobalPositionInt)) {
            uptimes.append(viewOf(frame).payloadWord(0));
        }
        return uptimes;
    }

    Kind kind;
    Engine engine;
    Connection& station = engine.station("station");
    Downlink radio{&engine.open("radio")};
    Downlink lte{&engine.open("lte")};
    AutopilotPort first;
    AutopilotPort second{.sequence = 77};
    std::uint32_t uptimeMs = 600'000;
    std::int32_t secondUptimeAhead = 0;
    QList<QByteArray> emitted;
    int commands = 0;
};

} // namespace mavtower::test
