// How VehiclePaths tells two aircraft with one id from one aircraft on several paths.

#include "core/routing/paths/vehicle_paths.h"

namespace mavtower {

bool VehiclePaths::hasArmedForeign() const {
    return std::ranges::any_of(
        m_paths, [](const Path& path) { return path.foreign && path.evidence.wasArmed(); });
}

bool VehiclePaths::isTrusted(const Connection& connection) const {
    const QString& link = connection.link().name;
    const auto fits = [&](const QString& identity) {
        return link != m_foreignLink || connection.traits().identity == identity;
    };
    return (link == m_activeLine.link && fits(m_activeLine.identity)) ||
           (m_formerLines.contains(link) && fits(m_formerLines[link]));
}

void VehiclePaths::noteAbsent(const Path& active) {
    const bool isNewer = !m_absent || active.heard.time() > m_absent->heard.time();
    if (isNewer && !active.foreign && active.evidence.hasHeartbeat()) {
        m_absent = std::make_unique<Absent>(
            Absent{{*active.connection, active.evidence}, active.heard, m_activeLine});
    }
}

void VehiclePaths::reviewAbsent(const RoutingPolicy& policy, TimePoint now) {
    // A successor may tell its uptime and hardware id only once a station has asked for them.
    constexpr Duration kProbation = 10s;
    const auto isLive = [&](const Path& path) {
        return path.heard.within(policy.failover.timeout, now);
    };
    m_clashIsProven &= remembersClash(now) || hasForeign();
    const Path* active = activePath();
    if (active != nullptr && !isLive(*active) &&
        AbsentAircraft::counts(active->evidence, active->heard, policy, now)) {
        noteAbsent(*active);
    }
    if (!m_absent) {
        return;
    }
    const bool isBack = std::ranges::any_of(m_paths, [&](const Path& path) {
        return isLive(path) && !path.foreign &&
               (path.onceTheSame || path.connection->id() == m_absent->aircraft.connection() ||
                (&path == active && path.steadySince <= now - kProbation));
    });
    const bool counts =
        AbsentAircraft::counts(m_absent->aircraft.evidence(), m_absent->heard, policy, now);
    if (!isBack && !counts && !m_clashIsProven) {
        m_clashed.clear();
        for (Path& path : m_paths) {
            path.foreign = false;
        }
    }
    if (isBack || !counts) {
        m_absent.reset();
    }
}

void VehiclePaths::compareAircraft(const SourceStream& stream, Duration timeout, TimePoint now) {
    using Finding = VehicleEvidence::Finding;
    const auto isLive = [&](const Path& path) { return path.heard.within(timeout, now); };
    const auto isDisowned = [&](const Path& path) {
        return m_absent && m_absent->aircraft.disowns(path.evidence, *path.connection,
                                                      now - entryOf(path).addedAt, now);
    };
    // The aircraft that counts is the one that the operator chose, else the first.
    const auto reference = std::ranges::find_if(m_paths, [&](const Path& path) {
        return !path.foreign && isLive(path) && (!m_chosen || path.connection == m_active) &&
               !isDisowned(path);
    });
    const bool isBackOnItsLine = m_absent && reference != m_paths.end() &&
                                 !m_absent->aircraft.isElsewhere(*reference->connection);
    for (Path& path : m_paths) {
        if (!isLive(path)) {
            continue;
        }
        // Two aircraft can send the same heartbeats, but no more than that.
        const bool oneStream = reference != m_paths.end() && path.evidence.uptime() &&
                               stream.isShared(path.connection->id(), now) &&
                               stream.isShared(reference->connection->id(), now);
        if (!oneStream && !isBackOnItsLine && isDisowned(path)) {
            weigh(path, Finding::Different, now);
            path.foreign |= path.connection == m_active; // It is getting the commands already.
        } else if (reference == m_paths.end()) {
            weigh(path, Finding::None, now);
        } else if (&path == &*reference) {
            path.differsSince = kNever;
        } else {
            weigh(path,
                  oneStream ? Finding::Same
                            : path.evidence.compare(reference->evidence, path.onceTheSame, now),
                  now);
            m_clashIsProven |= path.foreign && path.differsSince != kNever;
            reference->onceTheSame |= path.onceTheSame;
        }
    }
}

void VehiclePaths::weigh(Path& path, VehicleEvidence::Finding finding, TimePoint now) const {
    using Finding = VehicleEvidence::Finding;
    constexpr Duration kDoubtTime = 1500ms;
    path.differsSince = finding == Finding::Different ? std::min(path.differsSince, now) : kNever;
    path.agreesSince = finding == Finding::Same ? std::min(path.agreesSince, now) : kNever;
    if (path.differsSince <= now - kDoubtTime) {
        path.foreign = true;
        path.onceTheSame = false;
    } else if (path.agreesSince <= now - (path.foreign && m_clashIsProven ? 10s : kDoubtTime)) {
        path.foreign = false;
        path.onceTheSame = true;
    }
}

} // namespace mavtower
