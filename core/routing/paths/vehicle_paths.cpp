#include "core/routing/paths/vehicle_paths.h"

namespace mavtower {
namespace {

using Path = VehiclePaths::Path;

/// Lower is better. Links that the policy does not list come last.
std::size_t rankOf(const Path& path, const FailoverPolicy& policy) {
    return std::size_t(policy.links.indexOf(path.connection->link().name));
}

} // namespace

void VehiclePaths::add(Connection& connection, LastTime heard, TimePoint now) {
    const bool trusted = isTrusted(connection);
    m_paths.push_back(
        {.connection = &connection, .heard = heard, .foreign = remembersClash(now) && !trusted});
    const bool resumes = m_active == nullptr && trusted &&
                         connection.link().name == m_activeLine.link &&
                         !(m_absent && m_absent->aircraft.isElsewhere(connection));
    if (resumes || m_activeLine.label.isEmpty()) {
        activate(connection);
    }
}

void VehiclePaths::activate(Connection& connection) {
    m_active = &connection;
    m_activeLine = {connection.label(), connection.link().name, connection.traits().identity};
}

void VehiclePaths::remove(const Connection& connection) {
    const Path* path = find(connection);
    if (path == nullptr) {
        return;
    }
    if (!path->foreign && (path->onceTheSame || m_active == &connection)) {
        m_formerLines[connection.link().name] = connection.traits().identity;
    }
    if (m_active == &connection) {
        noteAbsent(*path);
        m_active = nullptr;
    }
    if (m_absent && m_absent->aircraft.connection() == connection.id()) {
        m_absent->aircraft.connectionClosed();
    }
    m_paths.erase(m_paths.begin() + (path - m_paths.data()));
}

std::optional<VehiclePaths::Move> VehiclePaths::review(const RoutingPolicy& policy,
                                                       const SourceStream& stream, TimePoint now) {
    const Duration timeout = policy.failover.timeout;
    reviewAbsent(policy, now);
    compareAircraft(stream, timeout, now);
    measureLags(stream, timeout, now);
    for (Path& path : m_paths) {
        const bool good = path.heard.within(timeout, now) && path.lag < timeout && !path.foreign &&
                          (path.differsSince == kNever || path.connection == m_active);
        path.carriesTheStream |= stream.isShared(path.connection->id(), now);
        if (path.foreign && path.heard.within(timeout, now)) {
            m_clashed.set(now);
            m_foreignLink = path.connection->link().name;
        }
        path.steadySince = good ? std::min(path.steadySince, now) : kNever;
    }
    return pick(policy.failover, now);
}

// A stray frame, a script that borrows the aircraft's address or an echo must not get its commands.
bool VehiclePaths::isQualified(const Path& path) const {
    if (path.connection->intake().echoed.happened() && !entryOf(path).heardFirst.happened()) {
        return false;
    }
    return path.evidence.hasHeartbeat() || path.carriesTheStream || entryOf(path).preloaded;
}

void VehiclePaths::measureLags(const SourceStream& stream, Duration timeout, TimePoint now) {
    const auto bootOf = [&](const Path& path) {
        const bool counts =
            !path.foreign && path.differsSince == kNever && path.heard.within(timeout, now);
        return counts ? path.evidence.apparentBoot(now) : std::nullopt;
    };
    TimePoint earliestBoot = kNever;
    bool rebooting = false;
    for (const Path& path : m_paths) {
        earliestBoot = std::min(earliestBoot, bootOf(path).value_or(kNever));
        rebooting |= path.evidence.rebootedWithin(FrameHistory::kSpan, now);
    }
    for (Path& path : m_paths) {
        if (m_paths.size() == 1 || path.foreign) {
            path.lag = {};
        } else if (stream.isShared(path.connection->id(), now)) {
            path.lag = stream.findFeed(path.connection->id())->lag;
        } else if (const auto boot = bootOf(path); boot && !rebooting) {
            path.lag = *boot - earliestBoot;
        }
    }
}

std::optional<VehiclePaths::Move> VehiclePaths::pick(const FailoverPolicy& policy, TimePoint now) {
    const Path* current = activePath();
    // A ring of routers that brings our own frames back is never first with one.
    const auto wasEverFirst = [&](const Path& path) { return entryOf(path).heardFirst.happened(); };
    const auto best = [&](auto eligible) {
        Path* found = nullptr;
        for (Path& path : m_paths) {
            const auto merit = [&](const Path& each) {
                return std::tuple(each.steadySince == kNever, rankOf(each, policy),
                                  !wasEverFirst(each));
            };
            if (&path != current && !path.foreign && isQualified(path) && eligible(path) &&
                (found == nullptr || merit(path) < merit(*found))) {
                found = &path;
            }
        }
        return found;
    };
    const auto isLive = [&](const Path& path) {
        return path.heard.within(policy.timeout, now) && path.differsSince == kNever;
    };
    const auto isSteady = [&](const Path& path) { return path.steadySince <= now - kSteadyTime; };

    Path* next = nullptr;
    QString reason;
    if (current == nullptr || current->foreign) {
        next = best([](const Path& path) { return path.differsSince == kNever; });
        reason = current == nullptr ? "has gone" : "reaches another aircraft";
    } else if (!current->heard.within(policy.timeout, now)) {
        next = best(isLive);
        reason = "is silent";
    } else if (m_chosen) {
        return std::nullopt;
    } else if (!isQualified(*current)) {
        next = best([&](const Path& path) { return isLive(path) && path.evidence.hasHeartbeat(); });
        reason = "does not seem to reach it";
    } else if (!wasEverFirst(*current) && !policy.links.contains(m_activeLine.link)) {
        next = best([&](const Path& path) {
            return path.steadySince != kNever && entryOf(path).heardFirst.time() > m_moved.time();
        });
        reason = "brings only copies";
    } else if (current->lag >= policy.timeout) {
        next = best(isSteady);
        reason = QString("is %1 s late").arg(toSeconds(current->lag), 0, 'f', 1);
    } else {
        // When all links come up together, the order in which they do means nothing.
        const bool starting = now < m_since + kSteadyTime;
        next = best([&](const Path& path) {
            return rankOf(path, policy) < rankOf(*current, policy) &&
                   (isSteady(path) || (starting && path.steadySince != kNever));
        });
        reason = "is not the preferred link";
    }
    if (next == nullptr && current != nullptr && current->foreign && m_absent) {
        m_activeLine = m_absent->line;
        return Move{
            .from = std::exchange(m_active, nullptr), .sameAircraft = false, .isNews = false};
    }
    if (next == nullptr) {
        return std::nullopt;
    }
    if (m_absent && next->evidence.bootAgainst(m_absent->aircraft.evidence(), now) ==
                        VehicleEvidence::Boot::Later) {
        reason += ". The aircraft has rebooted since, or is another one";
    }
    m_chosen = false;
    return moveTo(*next, m_activeLine.label + u' ' + reason, now);
}

VehiclePaths::Move VehiclePaths::choose(Path& path, TimePoint now) {
    const bool sameAircraft = !path.foreign;
    if (!sameAircraft) { // The others are compared with it afresh, and count as foreign till then.
        for (Path& each : m_paths) {
            each.foreign = &each != &path;
            each.onceTheSame = false;
            each.differsSince = each.agreesSince = kNever;
        }
        m_formerLines.clear();
        m_clashIsProven = true;
    }
    m_chosen = true;
    m_absent.reset();
    Move move = moveTo(path, "the operator chose it", now);
    move.sameAircraft = sameAircraft;
    return move;
}

VehiclePaths::Move VehiclePaths::moveTo(Path& path, QString reason, TimePoint now) {
    const Path* current = activePath();
    const bool sameAircraft = current == nullptr || !current->foreign;
    Move move{m_active, path.connection, std::move(reason), sameAircraft};
    move.isNews = m_active != nullptr || path.connection->label() != m_activeLine.label;
    activate(*path.connection);
    if (!move.isNews) {
        return move;
    }
    m_moved.set(now);
    m_lastMove = QString("Commands to system %1 now go up %2: %3")
                     .arg(QString::number(m_vehicle.system), m_activeLine.label, move.reason);
    return move;
}

std::optional<QString> VehiclePaths::recentMove(Duration span, TimePoint now) const {
    return m_moved.within(span, now) ? std::optional(m_lastMove) : std::nullopt;
}

} // namespace mavtower
