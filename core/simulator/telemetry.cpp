#include "core/simulator/telemetry.h"

#include "core/mavlink/dialect.h"

namespace mavtower::sim {
namespace {

constexpr Duration kTimesyncInterval = 10s;

} // namespace

Telemetry::Telemetry(const Autopilot& autopilot, Outbox& outbox, const VehicleSetup& setup)
    : m_autopilot(autopilot),
      m_outbox(outbox),
      m_setup(setup),
      m_nextTimesyncAt(setup.boot + kTimesyncInterval) {
    // The vehicles of a fleet must not all speak in the same instant.
    const TimePoint start = setup.boot + (setup.system - 1) * 3ms;
    m_streams[message::kHeartbeat] = {1s, 1s, start};
    for (const auto& [group, hertz] : kUsualRates) {
        setGroupRate(group, setup.savedRates ? hertz : 0, start);
    }
}

void Telemetry::advance(TimePoint now) {
    if (now >= m_nextTimesyncAt) {
        m_nextTimesyncAt = now + kTimesyncInterval;
        // ArduPilot adds its system id, to know the answers to its own question.
        m_outbox.send(
            FrameBuilder("TIMESYNC").set(u"ts1", (now - m_setup.boot) / 1ns + m_setup.system));
    }
    for (auto& [id, stream] : m_streams) {
        if (stream.interval > Duration::zero() && now >= stream.due) {
            send(id, now);
            stream.due += stream.interval * (1 + (now - stream.due) / stream.interval);
        }
    }
}

bool Telemetry::knows(MessageId id) {
    return reports().contains(id);
}

void Telemetry::send(MessageId id, TimePoint now) {
    const MessageDef& definition = *Dialect::builtIn()->message(id);
    FrameBuilder message(definition);
    reports().at(id).fill(message, m_autopilot);
    const std::int64_t micros = (now - m_setup.boot) / 1us;
    const std::array<std::pair<QStringView, std::int64_t>, 4> stamps{
        {{u"time_boot_ms", micros / 1000},
         {u"time_usec", micros},
         {u"time_unix_usec", m_setup.timeOfDay + micros},
         {u"uid2", m_setup.hardwareId}}};
    for (const auto& [field, value] : stamps) {
        if (definition.field(field) != nullptr) {
            message.set(field, value);
        }
    }
    m_outbox.send(message);
}

void Telemetry::setInterval(MessageId id, double microseconds, TimePoint now) {
    Stream& stream = m_streams[id];
    stream.interval = microseconds < 0 ? Duration() : stream.usualInterval;
    if (microseconds > 0) {
        stream.interval = std::int64_t(std::clamp(microseconds, 1e3, 2e9)) * 1us;
    }
    stream.due = now;
}

void Telemetry::setGroupRate(StreamGroup group, int hertz, TimePoint now) {
    const Duration interval = hertz > 0 ? Duration(1s) / std::min(hertz, 1000) : Duration();
    for (const auto& [id, report] : reports()) {
        if (report.group && (group == StreamGroup::All || group == report.group)) {
            // Stations repeat their request, and the stream then keeps its beat.
            Stream& stream = m_streams[id];
            stream = {interval, interval, stream.interval == interval ? stream.due : now};
        }
    }
}

void Telemetry::answerTimesync(FrameView frame, TimePoint now) {
    if (fieldNumber(frame, u"tc1") == 0) {
        // A double cannot hold all 64 bits. In an answer, `tc1` is never 0.
        const int offset = frame.message()->field(u"ts1")->offset;
        const auto asked = frame.payloadWord(offset) | std::uint64_t(frame.payloadWord(offset + 4))
                                                           << 32;
        m_outbox.send(FrameBuilder("TIMESYNC")
                          .set(u"tc1", std::max<std::int64_t>((now - m_setup.boot) / 1ns, 1))
                          .set(u"ts1", std::int64_t(asked)));
    }
}

void Telemetry::sendInterval(MessageId id) {
    const std::int64_t micros = m_streams[id].interval / 1us;
    m_outbox.send(FrameBuilder("MESSAGE_INTERVAL")
                      .set(u"message_id", id)
                      .set(u"interval_us", micros > 0 ? micros : -1));
}

} // namespace mavtower::sim
