#include "core/routing/paths/vehicle_evidence.h"

#include <QHashFunctions>

#include <cmath>
#include <numbers>

namespace mavtower {
namespace {

constexpr UnixMicros kBootDateTolerance = 3'000'000;
constexpr Duration kSameBootTolerance = 500ms;

} // namespace

void VehicleEvidence::observe(FrameView frame, TimePoint now) {
    const Uptime::News news = m_uptime.read(frame);
    if (news != Uptime::News::None) {
        m_uptimeHeard.set(now);
    }
    if (news == Uptime::News::Rebooted) {
        m_rebooted.set(now);
        m_track.clear();
        m_bootDate.reset();
        m_hardwareIds = {};
    }
    switch (frame.id()) {
    case message::kHeartbeat:
        readHeartbeat(frame, now);
        break;
    case message::kSystemTime:
        readCalendar(frame, now);
        break;
    case message::kGlobalPositionInt:
        readPosition(frame);
        break;
    case message::kAutopilotVersion:
        readHardwareIds(frame);
        break;
    default:
        break;
    }
}

void VehicleEvidence::readHeartbeat(FrameView frame, TimePoint now) {
    constexpr std::size_t kMostStates = 16;
    const Heartbeat heartbeat = Heartbeat::read(frame);
    std::erase_if(m_states, [&](const PastHeartbeat& past) {
        return past.heartbeat == heartbeat || past.time < now - kLongestPathDelay;
    });
    m_states.push_back({heartbeat, now});
    if (m_states.size() > kMostStates) {
        m_states.pop_front();
    }
}

void VehicleEvidence::readHardwareIds(FrameView frame) {
    std::ranges::transform(std::array{u"uid", u"uid2"}, m_hardwareIds.begin(), [&](auto name) {
        const FieldDef* field = frame.message()->field(name);
        QByteArray id;
        for (int byte = 0; field != nullptr && byte < field->size(); ++byte) {
            id.append(char(frame.payloadByte(field->offset + byte)));
        }
        return id.count('\0') < id.size() ? qHash(id) : 0;
    });
}

void VehicleEvidence::readPosition(FrameView frame) {
    constexpr int kLatitudeOffset = 4;
    constexpr int kLongitudeOffset = 8;
    constexpr std::size_t kMostFixes = 128;
    constexpr double kMetresPerUnit = 0.011132; // Of 1e-7 degrees of latitude.
    if (!uptime() || (!m_track.empty() && *uptime() < m_track.back().uptime + 250ms)) {
        return;
    }
    const double latitude = std::int32_t(frame.payloadWord(kLatitudeOffset));
    const double longitude = std::int32_t(frame.payloadWord(kLongitudeOffset));
    if (latitude == 0 && longitude == 0) {
        return; // No fix yet.
    }
    const double narrowing = std::cos(latitude * 1e-7 * std::numbers::pi / 180);
    m_track.push_back(
        {*uptime(), latitude * kMetresPerUnit, longitude * kMetresPerUnit, narrowing});
    if (m_track.size() > kMostFixes) {
        m_track.pop_front();
    }
}

void VehicleEvidence::readCalendar(FrameView frame, TimePoint now) {
    constexpr UnixMicros kYear2010 = 1'262'304'000'000'000;
    const UnixMicros date =
        UnixMicros(frame.payloadWord(4) & 0x0FFFFFFF) << 32 | frame.payloadWord(0);
    if (date < kYear2010) {
        return; // Its clock has not been set.
    }
    const UnixMicros bootDate = date - UnixMicros(frame.payloadWord(8)) * 1000;
    if (m_bootDate && std::abs(bootDate - *m_bootDate) > kBootDateTolerance) {
        m_bootDateChanged.set(now);
    }
    m_bootDate = bootDate;
}

std::optional<TimePoint> VehicleEvidence::apparentBoot(TimePoint now) const {
    return uptime() && m_uptimeHeard.within(5s, now) ? std::optional(lastApparentBoot())
                                                     : std::nullopt;
}

bool VehicleEvidence::isOtherHardware(const VehicleEvidence& other) const {
    const auto mayBeOne = [](std::size_t a, std::size_t b) { return a == 0 || b == 0 || a == b; };
    if (!std::ranges::equal(m_hardwareIds, other.m_hardwareIds, mayBeOne)) {
        return true;
    }
    const auto everWas = [](const VehicleEvidence& one, const Heartbeat& kind) {
        return std::ranges::any_of(one.m_states, [&](const PastHeartbeat& past) {
            return past.heartbeat.type == kind.type && past.heartbeat.autopilot == kind.autopilot;
        });
    };
    return hasHeartbeat() && other.hasHeartbeat() &&
           !everWas(*this, other.m_states.back().heartbeat) &&
           !everWas(other, m_states.back().heartbeat);
}

VehicleEvidence::Boot VehicleEvidence::bootAgainst(const VehicleEvidence& silent,
                                                   TimePoint now) const {
    const std::optional<TimePoint> boot = apparentBoot(now);
    if (!boot || !silent.uptime() || rebootedWithin(kLongestPathDelay, now) ||
        silent.rebootedWithin(kLongestPathDelay, now)) {
        return Boot::Unknown;
    }
    const Duration apart = std::chrono::abs(*boot - silent.lastApparentBoot());
    // The date changes when a clock is set, which may have happened during the silence.
    const bool byDate = m_bootDate && silent.m_bootDate && apart >= kSameBootTolerance;
    if (byDate ? std::abs(*m_bootDate - *silent.m_bootDate) <= kBootDateTolerance
               : apart <= kLongestPathDelay) {
        return Boot::Same;
    }
    return *boot > silent.m_uptimeHeard.time() - kLongestPathDelay ? Boot::Later : Boot::Other;
}

VehicleEvidence::Finding VehicleEvidence::compare(const VehicleEvidence& other, bool onceTheSame,
                                                  TimePoint now) const {
    if (isOtherHardware(other)) {
        return Finding::Different;
    }
    if (!hasHeartbeat() || !other.hasHeartbeat()) {
        return Finding::None;
    }
    if (rebootedWithin(kLongestPathDelay, now) || other.rebootedWithin(kLongestPathDelay, now)) {
        return Finding::None; // The slower path may still be telling of the life before.
    }
    if (!apparentBoot(now) || !other.apparentBoot(now)) {
        const bool agree = onceTheSame || wasInStateOf(other) || other.wasInStateOf(*this);
        return agree ? Finding::None : Finding::Different;
    }
    const Finding clocks = compareClocks(other, onceTheSame, now);
    const Finding positions =
        uptime() < other.uptime() ? comparePositions(other) : other.comparePositions(*this);
    return clocks == Finding::Different || positions == Finding::None ? clocks : positions;
}

VehicleEvidence::Finding VehicleEvidence::compareClocks(const VehicleEvidence& other,
                                                        bool onceTheSame, TimePoint now) const {
    const bool datesSettled = m_bootDate && other.m_bootDate &&
                              !m_bootDateChanged.within(kLongestPathDelay, now) &&
                              !other.m_bootDateChanged.within(kLongestPathDelay, now);
    if (datesSettled) { // No delay changes the date of a boot.
        const UnixMicros apart = std::abs(*m_bootDate - *other.m_bootDate);
        return apart > kBootDateTolerance ? Finding::Different
               : apart < 100'000          ? Finding::Same
                                          : Finding::None;
    }
    const Duration apart = std::chrono::abs(lastApparentBoot() - other.lastApparentBoot());
    if (!onceTheSame && apart > kLongestPathDelay) {
        return Finding::Different;
    }
    return apart < kSameBootTolerance ? Finding::Same : Finding::None;
}

// One aircraft is in one place at one uptime, however late a path brings the news.
VehicleEvidence::Finding VehicleEvidence::comparePositions(const VehicleEvidence& ahead) const {
    constexpr double kNoiseMetres = 2;
    constexpr double kCarriedSpeed = 2;
    constexpr double kFlyingSpeed = 100;
    if (m_track.empty() || ahead.m_track.empty()) {
        return Finding::None;
    }
    const auto distance = [](const Fix& a, const Fix& b) {
        return std::hypot(a.north - b.north, (a.east - b.east) * a.narrowing);
    };
    const Fix& fix = m_track.back();
    const auto after = std::ranges::lower_bound(ahead.m_track, fix.uptime, {}, &Fix::uptime);
    if (after != ahead.m_track.begin() && after != ahead.m_track.end() &&
        after->uptime - std::prev(after)->uptime < 2s) {
        const double tolerance = kNoiseMetres + 2 * distance(*after, *std::prev(after));
        return distance(fix, *after) > tolerance ? Finding::Different : Finding::Same;
    }
    const Fix& nearest = after != ahead.m_track.end() ? *after : ahead.m_track.back();
    const auto resting = [&](const VehicleEvidence& one) {
        return !one.wasArmed() && one.m_track.size() > 1 &&
               distance(one.m_track.front(), one.m_track.back()) < kNoiseMetres;
    };
    const double speed = resting(*this) && resting(ahead) ? kCarriedSpeed : kFlyingSpeed;
    const double seconds = toSeconds(std::chrono::abs(nearest.uptime - fix.uptime));
    return distance(fix, nearest) > kNoiseMetres + speed * seconds ? Finding::Different
                                                                   : Finding::None;
}

bool VehicleEvidence::wasInStateOf(const VehicleEvidence& other) const {
    return std::ranges::any_of(m_states, [&](const PastHeartbeat& past) {
        return past.heartbeat == other.m_states.back().heartbeat;
    });
}

} // namespace mavtower
