#pragma once

#include "core/base/last_time.h"
#include "core/mavlink/heartbeat.h"
#include "core/routing/paths/durations.h"

namespace mavtower {

/// What one path has told of the aircraft behind it.
class Evidence {
public:
    /// Takes a verified frame of the leading component.
    void observe(FrameView frame, TimePoint now);

    [[nodiscard]] bool isArmed() const { return m_heartbeat && m_heartbeat->isArmed(); }
    [[nodiscard]] std::uint8_t autopilot() const {
        return m_heartbeat ? m_heartbeat->autopilot : 0;
    }
    /// It brings HIGH_LATENCY2, and no heartbeat.
    [[nodiscard]] bool isHighLatency() const {
        return m_highLatencyHeard.happened() &&
               !m_heartbeatHeard.within(kLostAfter, m_highLatencyHeard.time());
    }
    /// When the aircraft would have booted if this path had no delay, so later on a slower path.
    [[nodiscard]] std::optional<TimePoint> boot() const {
        return m_uptimeHeard.happened() ? std::optional(m_uptimeHeard.time() - m_uptime)
                                        : std::nullopt;
    }
    /// Empty unless the path has told it just now.
    [[nodiscard]] std::optional<Duration> uptime(TimePoint now) const {
        return m_uptimeHeard.within(kLateBy, now) ? std::optional(m_uptime) : std::nullopt;
    }
    /// When the time of boot last jumped.
    [[nodiscard]] const LastTime& rebooted() const { return m_rebooted; }
    /// Whether the two booted far apart, and the older still ran after that. Else it may have
    /// rebooted.
    [[nodiscard]] bool isOtherBoot(const Evidence& other) const;
    /// By type, autopilot or hardware id, which do not change in flight.
    [[nodiscard]] bool isOtherHardware(const Evidence& other) const;

private:
    void readUptime(Duration uptime, TimePoint now);

    std::optional<Heartbeat> m_heartbeat;
    LastTime m_heartbeatHeard;
    LastTime m_highLatencyHeard;
    Duration m_uptime{};
    LastTime m_uptimeHeard;
    LastTime m_rebooted;
    /// Hashes of `uid` and `uid2`, or 0. ArduPilot fills only the second, which MAVLink 1 lacks.
    std::array<std::size_t, 2> m_hardwareIds{};
};

} // namespace mavtower
