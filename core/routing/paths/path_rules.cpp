#include "core/routing/paths/path_rules.h"

#include <tuple>

namespace mavtower {
namespace {

bool isAnotherThanTheLost(const Path& newcomer, const Path& lost) {
    if (newcomer.line.id == lost.line.id || newcomer.liveSince < lost.heard.time()) {
        return false;
    }
    const auto boot = newcomer.evidence.boot();
    const bool otherBoot = newcomer.evidence.isOtherBoot(lost.evidence);
    const bool bootedSince = boot && *boot > lost.heard.time() - kLongestDelay;
    return newcomer.evidence.isOtherHardware(lost.evidence) || (otherBoot && !bootedSince);
}

bool reachesOtherAircraft(const Path& path, std::span<const Path> paths, const PathMemory& memory,
                          PathTimeouts timeouts, TimePoint now) {
    const bool wasOther = path.state == PathState::OtherAircraft;
    for (const Path& first : paths) {
        // Of two aircraft, the one that has been heard for longer keeps the commands.
        const bool isSenior =
            wasOther || std::pair(first.liveSince, &first) < std::pair(path.liveSince, &path);
        if (&first != &path && first.state != PathState::OtherAircraft && isSenior) {
            if (const auto two = reachTwoAircraft(first, path, timeouts.failover, now)) {
                return *two;
            }
        }
    }
    return (wasOther && memory.twoHeard.within(timeouts.address, now)) ||
           (memory.lostArmed && memory.lostArmed->heard.within(timeouts.address, now) &&
            isAnotherThanTheLost(path, *memory.lostArmed));
}

bool hasDeadUplink(const Path& path, std::span<const Path> paths, TimePoint now) {
    // An autopilot that is busy or restarts stops answering on all of its ports at once.
    return path.uplink.hasMissedTwo(now) && !path.isBusy(now) &&
           std::ranges::any_of(paths, [&](const Path& other) {
               return other.isLive() && other.uplink.isAnswering(now) &&
                      other.uplink.answered.time() >= path.uplink.waitingSince + kAnswerTime / 2;
           });
}

bool isSettled(const Path& path, TimePoint now) {
    return path.state == PathState::Healthy && now - path.stateSince >= kSettleTime;
}

bool isLate(const Path& path, std::span<const Path> paths, TimePoint now) {
    // A path that answers at once is not late: the other reaches an aircraft that booted earlier.
    const bool isPrompt = path.uplink.isAnswering(now) && path.uplink.roundTrip < path.lag / 4 &&
                          path.uplink.answered.within(kAnswerTime + path.lag / 4, now);
    return !isPrompt && !path.isBusy(now) && std::ranges::any_of(paths, [&](const Path& other) {
        return isSettled(other, now) && other.evidence.uptime(now) &&
               path.lag - other.lag >= kLateBy;
    });
}

} // namespace

std::optional<bool> reachTwoAircraft(const Path& one, const Path& other, Duration timeout,
                                     TimePoint now) {
    const auto overlaps = [&](const Path& a, const Path& b) {
        return !a.succeeded && a.heard.within(timeout, now) && a.heard.time() >= b.liveSince;
    };
    if (!overlaps(one, other) || !overlaps(other, one)) {
        return std::nullopt;
    }
    if (one.evidence.isOtherHardware(other.evidence)) {
        return true;
    }
    if (!one.evidence.uptime(now) || !other.evidence.uptime(now)) {
        return std::nullopt;
    }
    if (abs(*one.evidence.boot() - *other.evidence.boot()) <= kLongestDelay) {
        return false;
    }
    // The later path still brings the life before a reboot, or has only fallen far behind.
    const auto justRebooted = [&](const Path& path) {
        return path.evidence.rebooted().within(kLongestDelay, now);
    };
    const auto stillAgrees = [](const Path& path) {
        return path.agreed.time() > path.evidence.rebooted().time();
    };
    const bool excused = ((justRebooted(one) || justRebooted(other)) && one.agreed.happened() &&
                          other.agreed.happened()) ||
                         (stillAgrees(one) && stillAgrees(other));
    return excused || !one.evidence.isOtherBoot(other.evidence) ? std::nullopt
                                                                : std::optional(true);
}

Duration lagOf(const Path& path, std::span<const Path> paths, TimePoint now) {
    Duration lag{};
    for (const Path& other : paths) {
        if (other.isLive() && other.evidence.uptime(now) && path.evidence.uptime(now) &&
            !path.evidence.rebooted().within(kLongestDelay, now)) {
            lag = std::max(lag, *path.evidence.boot() - *other.evidence.boot());
        }
    }
    return lag;
}

PathState nextState(const Path& path, std::span<const Path> paths, const PathMemory& memory,
                    PathTimeouts timeouts, TimePoint now) {
    using enum PathState;
    if (reachesOtherAircraft(path, paths, memory, timeouts, now)) {
        return OtherAircraft;
    }
    if (path.evidence.isHighLatency()) {
        return path.heard.within(kHighLatencyLostAfter, now) ? LastResort : Silent;
    }
    if (path.succeeded || !path.heard.within(timeouts.failover, now)) {
        return Silent;
    }
    if (hasDeadUplink(path, paths, now)) {
        return UplinkDead;
    }
    return path.line.id != memory.chosen && isLate(path, paths, now) ? Late : Healthy;
}

const Path* activeAmong(std::span<const Path> paths, const PathMemory& memory, TimePoint now) {
    const auto rankOf = [&](const Path& path) {
        const bool isActive = path.line.id == memory.active;
        const bool live = path.isLive();
        // Copies do not count as news, or a ring would always be the path that was heard last.
        return std::tuple(path.state, path.line.id == memory.chosen,
                          live && (isActive || isSettled(path, now)),
                          live ? -path.line.preference : 0, path.heardNews.happened(),
                          live && isActive, -path.lag, path.heardNews.time(), isActive);
    };
    const auto best = std::ranges::max_element(paths, {}, rankOf);
    return best != paths.end() && best->state != PathState::OtherAircraft ? &*best : nullptr;
}

} // namespace mavtower
