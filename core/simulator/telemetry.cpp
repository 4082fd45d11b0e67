#include "core/simulator/telemetry.h"

#include "core/mavlink/dialect.h"
#include "core/simulator/reports.h"

namespace mavtower::sim {

Telemetry::Telemetry(const Autopilot& autopilot, Outbox& outbox, TimePoint boot,
                     UnixMicros bootTime)
    : m_autopilot(autopilot), m_outbox(outbox), m_boot(boot), m_bootTime(bootTime) {
    // The vehicles of a fleet must not all speak in the same instant.
    const Duration offset = (outbox.source().system - 1) * 3ms;
    for (const auto& [id, report] : reports()) {
        m_streams[id] = {report.usualInterval, boot + offset};
    }
}

void Telemetry::advance(TimePoint now) {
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
    const std::int64_t micros = (now - m_boot) / 1us;
    const std::array<std::pair<QStringView, std::int64_t>, 3> times{
        {{u"time_boot_ms", micros / 1000},
         {u"time_usec", micros},
         {u"time_unix_usec", m_bootTime + micros}}};
    for (const auto& [field, time] : times) {
        if (definition.field(field) != nullptr) {
            message.set(field, time);
        }
    }
    m_outbox.send(message);
}

void Telemetry::setInterval(MessageId id, double microseconds, TimePoint now) {
    Duration interval = reports().at(id).usualInterval;
    if (microseconds > 0) {
        interval = std::int64_t(std::clamp(microseconds, 1e3, 2e9)) * 1us;
    } else if (microseconds < 0) {
        interval = {};
    }
    m_streams[id] = {interval, now};
}

void Telemetry::sendInterval(MessageId id) {
    const std::int64_t micros = m_streams.at(id).interval / 1us;
    m_outbox.send(FrameBuilder("MESSAGE_INTERVAL")
                      .set(u"message_id", id)
                      .set(u"interval_us", micros > 0 ? micros : -1));
}

} // namespace mavtower::sim
