#pragma once

#include "core/routing/meters.h"
#include "core/routing/paths/uptime.h"

#include <deque>

namespace mavtower {

/// What one path has told of the aircraft behind it: enough to measure how late the path is, and
/// to tell two aircraft with one id from one aircraft on two paths.
class VehicleEvidence {
public:
    enum class Finding : std::uint8_t { None, Same, Different };

    /// How a boot relates to that of an aircraft that has gone silent.
    enum class Boot : std::uint8_t {
        Unknown,
        Same,
        Later, ///< It may be that aircraft after a reboot.
        Other  ///< Both were running at once.
    };

    /// Takes a verified frame of the autopilot.
    void observe(FrameView frame, TimePoint now);

    [[nodiscard]] std::optional<Duration> uptime() const { return m_uptime.value(); }
    /// When the aircraft would have booted if this path had no delay. Later on a slower path.
    [[nodiscard]] std::optional<TimePoint> apparentBoot(TimePoint now) const;
    [[nodiscard]] bool rebootedWithin(Duration span, TimePoint now) const {
        return m_rebooted.within(span, now);
    }

    [[nodiscard]] bool hasHeartbeat() const { return !m_states.empty(); }
    [[nodiscard]] bool wasArmed() const {
        return hasHeartbeat() && m_states.back().heartbeat.isArmed();
    }
    /// By what cannot change in flight, so that it holds however long either has been silent.
    [[nodiscard]] bool isOtherHardware(const VehicleEvidence& other) const;

    [[nodiscard]] Boot bootAgainst(const VehicleEvidence& silent, TimePoint now) const;

    /// `onceTheSame` makes a long delay count as one, and not as another aircraft.
    [[nodiscard]] Finding compare(const VehicleEvidence& other, bool onceTheSame,
                                  TimePoint now) const;

private:
    struct Fix {
        Duration uptime;
        double north = 0; ///< Metres.
        double east = 0;  ///< Metres, as at the equator.
        double narrowing = 1;
    };
    struct PastHeartbeat {
        Heartbeat heartbeat;
        TimePoint time;
    };

    void readHeartbeat(FrameView frame, TimePoint now);
    void readHardwareIds(FrameView frame);
    void readPosition(FrameView frame);
    void readCalendar(FrameView frame, TimePoint now);

    /// Needs an uptime.
    [[nodiscard]] TimePoint lastApparentBoot() const { return m_uptimeHeard.time() - *uptime(); }
    [[nodiscard]] Finding comparePositions(const VehicleEvidence& ahead) const;
    [[nodiscard]] Finding compareClocks(const VehicleEvidence& other, bool onceTheSame,
                                        TimePoint now) const;
    [[nodiscard]] bool wasInStateOf(const VehicleEvidence& other) const;

    Uptime m_uptime;
    LastTime m_uptimeHeard;
    LastTime m_rebooted;
    std::deque<PastHeartbeat> m_states; ///< Each state when it was last heard, oldest first.
    std::deque<Fix> m_track;
    std::optional<UnixMicros> m_bootDate;
    LastTime m_bootDateChanged;
    /// Hashes of `uid` and `uid2`, or 0. ArduPilot fills only the second, which MAVLink 1 lacks.
    std::array<std::size_t, 2> m_hardwareIds{};
};

} // namespace mavtower
