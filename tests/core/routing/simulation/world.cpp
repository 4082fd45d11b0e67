#include "tests/core/routing/simulation/world.h"

#include "tests/support/frames.h"

namespace mavtower::test {
namespace {

constexpr Duration kStep = 200ms;
constexpr int kSteps = 100;
constexpr std::size_t kQueueLimit = 1500;

// Rule set n rejects kRejected[n].
constexpr std::array<MessageId, 3> kRejected{9999, message::kAttitude, message::kCommandLong};

QString rulesOf(int set) {
    return QString("default_action accept; keep_vehicles yes; chain default { reject if %1;"
                   "reject if in vehicles out vehicles; accept with priority 1 if COMMAND_*; }")
        .arg(set == 0 ? "DEBUG" : QString::number(kRejected.at(set)));
}

} // namespace

World::World(unsigned seed) : m_random(seed), m_engine(rulesOf(0)) {
    m_engine.router().tap().setDetail(true, true);
    const int vehicles = 1 + below(2);
    const int senders = vehicles + 1 + below(2);
    for (int index = 0; index < senders; ++index) {
        const bool isVehicle = index < vehicles;
        const Address address{std::uint8_t(isVehicle ? 1 + index : 200 + index), 1};
        m_senders.push_back({address, isVehicle, std::uint8_t(below(256)), 60'000});
        const int lines = isVehicle ? 1 + below(3) : 1;
        for (int number = 0; number < lines; ++number) {
            Line& line = m_lines.emplace_back(
                Line{QString("%1 %2").arg(address.toString()).arg(number), address});
            m_engine.policies[line.link] = {.sendWhenSilent = !isVehicle,
                                            .queueLimit = kQueueLimit};
            if (isVehicle) {
                line.delay = std::array{0ms, 200ms, 1000ms, 10'000ms}.at(below(4));
                line.lossPercent = std::array{0, 5, 40}.at(below(3));
                line.repeatPercent = std::array{0, 0, 10}.at(below(3));
                line.paced = below(2) == 0;
            }
            open(line);
        }
    }
}

QString World::run() {
    for (int step = 0; step < kSteps && m_broken.isEmpty(); ++step) {
        disturb();
        for (Sender& sender : m_senders) {
            speak(sender, step);
        }
        for (Line& line : m_lines) {
            carry(line);
        }
        m_engine.run(kStep);
        watch();
        account();
    }
    return m_broken;
}

// Each frame carries a number of its own, so that two of them are never the same by chance.
void World::speak(Sender& sender, int step) {
    std::vector<FrameBuilder> frames;
    if (step % 5 == 0) {
        frames.push_back(FrameBuilder("HEARTBEAT")
                             .set(u"type", sender.isVehicle ? 2 : 6)
                             .set(u"autopilot", sender.isVehicle ? 3 : 8)
                             .set(u"mavlink_version", step / 5));
    }
    const Address other = m_senders[below(int(m_senders.size()))].address;
    sender.uptimeMs += kStep / 1ms;
    if (sender.isVehicle) {
        frames.push_back(FrameBuilder("ATTITUDE")
                             .set(u"time_boot_ms", sender.uptimeMs)
                             .set(u"roll", ++m_number));
        if (below(5) == 0) {
            frames.push_back(FrameBuilder("PARAM_VALUE").set(u"param_value", ++m_number));
        }
    } else if (other.system < 200) {
        frames.push_back(FrameBuilder("COMMAND_LONG").to(other).set(u"param1", ++m_number));
        frames.push_back(
            FrameBuilder("FILE_TRANSFER_PROTOCOL")
                .to(other)
                .setBytes(u"payload", QByteArray::number(++m_number).leftJustified(251, '.')));
    }
    for (const FrameBuilder& builder : frames) {
        const QByteArray frame = bytesOf(builder.build(sender.address, sender.sequence++));
        for (Line& line : m_lines) {
            if (line.owner == sender.address && !line.cut && below(100) >= line.lossPercent) {
                line.inFlight.insert(line.inFlight.end(), below(100) < line.repeatPercent ? 2 : 1,
                                     {m_engine.now() + line.delay, frame});
            }
        }
    }
}

void World::disturb() {
    Line& line = m_lines[below(int(m_lines.size()))];
    Sender& sender = m_senders[below(int(m_senders.size()))];
    switch (below(40)) {
    case 0:
    case 1:
        line.cut = !line.cut;
        break;
    case 2:
    case 3:
        line.connection != nullptr ? close(line) : open(line);
        break;
    case 4:
        if (line.connection != nullptr) {
            m_engine.stall(*line.connection, below(2) == 0);
        }
        break;
    case 5:
        m_rules = below(3);
        m_engine.apply(rulesOf(m_rules));
        break;
    case 6:
        if (below(4) == 0 && sender.uptimeMs >= 60'000) { // Once in a run.
            sender.sequence = 0;
            sender.uptimeMs = 0;
        }
        break;
    default:
        break;
    }
}

void World::open(Line& line) {
    line.connection =
        &m_engine.open(line.link, {.serial = line.paced, .bytesPerSecond = line.paced ? 960.0 : 0});
}

void World::close(Line& line) {
    const ConnectionId id = line.connection->id();
    const auto sent = std::int64_t(m_engine.status(*line.connection).tx.frames);
    m_engine.close(*std::exchange(line.connection, nullptr));
    account();
    require(m_owed[id] == sent, "a closed connection's copies do not add up");
}

void World::carry(Line& line) {
    for (; !line.inFlight.empty() && line.inFlight.front().first <= m_engine.now();
         line.inFlight.pop_front()) {
        if (line.connection != nullptr) {
            const QByteArray& frame = line.inFlight.front().second;
            ++m_records[frame].arrivals[line.link];
            m_records[frame].afterHeartbeatOf = m_introduced;
            if (FrameView(asBytes(frame), nullptr).id() == message::kHeartbeat) {
                m_introduced.insert(line.owner);
            }
            m_engine.receive(*line.connection, frame);
        }
    }
}

void World::watch() {
    for (const Line& line : m_lines) {
        if (line.connection == nullptr) {
            continue;
        }
        require(m_engine.status(*line.connection).queue.bytes <= kQueueLimit,
                "a queue is past its limit");
        for (const QByteArray& bytes : m_engine.sent(*line.connection)) {
            ++m_delivered;
            const FrameView frame(asBytes(bytes), nullptr);
            Record& record = m_records[bytes];
            int retries = 0;
            for (const auto& [link, count] : record.arrivals) {
                retries = std::max(retries, count);
            }
            require(retries > 0, "a frame left that never came in");
            require(frame.source() != line.owner, "a frame went back to its source");
            require(frame.id() != kRejected.at(m_rules), "a frame left against a rule");
            // Until its first heartbeat, nobody knows that it is a vehicle.
            const bool goesUpEveryPath =
                line.owner.system < 200 && (frame.id() == message::kHeartbeat ||
                                            !record.afterHeartbeatOf.contains(line.owner));
            require(goesUpEveryPath || ++record.departures[line.owner] <= retries,
                    "a frame was delivered twice");
            if (frame.id() == message::kAttitude && line.owner.system >= 200) {
                const auto number = std::uint32_t(fieldNumber(viewOf(bytes), u"roll"));
                require(std::exchange(m_lastTelemetry[{frame.source(), line.owner}], number) <=
                            number,
                        "time ran back");
            }
        }
    }
}

void World::account() {
    const std::shared_ptr<const TapBatch> batch = m_engine.router().tap().takeBatch(1);
    for (const TapCopy& copy : batch->copies) {
        m_owed[copy.connection] += copy.outcome == Outcome::Accepted ? 1 : 0;
    }
    for (const TapLateDrop& drop : batch->lateDrops) {
        --m_owed[drop.connection];
        m_owed[drop.movedTo] += 1;
    }
    for (Connection* connection : m_engine.router().connections()) {
        require(m_owed[connection->id()] == std::int64_t(m_engine.status(*connection).tx.frames +
                                                         m_engine.status(*connection).queue.frames),
                "an accepted copy is neither sent, queued nor dropped");
    }
}

void World::require(bool holds, const char* promise) {
    if (!holds && m_broken.isEmpty()) {
        m_broken = promise;
    }
}

} // namespace mavtower::test
