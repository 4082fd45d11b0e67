#include "core/routing/paths/evidence.h"

#include "core/mavlink/frame_facts.h"

#include <QHashFunctions>

namespace mavtower {
namespace {

std::size_t hashOfField(FrameView frame, QStringView name) {
    const FieldDef* field = frame.message()->field(name);
    QByteArray bytes;
    for (int byte = 0; field != nullptr && byte < field->size(); ++byte) {
        bytes.append(char(frame.payloadByte(field->offset + byte)));
    }
    return bytes.count('\0') < bytes.size() ? qHash(bytes) : 0;
}

} // namespace

void Evidence::observe(FrameView frame, TimePoint now) {
    if (const std::optional<Duration> told = uptimeIn(frame)) {
        readUptime(*told, now);
    } else if (frame.id() == message::kAutopilotVersion) {
        m_hardwareIds = {hashOfField(frame, u"uid"), hashOfField(frame, u"uid2")};
    } else if (const auto said = Heartbeat::ofVehicle(frame)) {
        (frame.id() == message::kHeartbeat ? m_heartbeatHeard : m_highLatencyHeard).set(now);
        if (frame.id() == message::kHeartbeat || isHighLatency()) {
            m_heartbeat = said;
        }
    }
}

void Evidence::readUptime(Duration uptime, TimePoint now) {
    // Messages are stamped when their sensor was read, so small steps back are usual.
    const bool jumped =
        boot() && (uptime < m_uptime - kLateBy || abs(now - uptime - *boot()) > kLongestDelay);
    if (jumped) {
        m_rebooted.set(now);
        m_hardwareIds = {};
    }
    if (jumped || uptime > m_uptime) {
        m_uptime = uptime;
        m_uptimeHeard.set(now);
    }
}

bool Evidence::isOtherBoot(const Evidence& other) const {
    return boot() && other.boot() && abs(*boot() - *other.boot()) > kLongestDelay &&
           m_uptimeHeard.time() > *other.boot() && other.m_uptimeHeard.time() > *boot();
}

bool Evidence::isOtherHardware(const Evidence& other) const {
    const auto sameOrUnknown = [](std::size_t ours, std::size_t theirs) {
        return ours == 0 || theirs == 0 || ours == theirs;
    };
    return !std::ranges::equal(m_hardwareIds, other.m_hardwareIds, sameOrUnknown) ||
           (m_heartbeat && other.m_heartbeat &&
            (m_heartbeat->type != other.m_heartbeat->type ||
             m_heartbeat->autopilot != other.m_heartbeat->autopilot));
}

} // namespace mavtower
