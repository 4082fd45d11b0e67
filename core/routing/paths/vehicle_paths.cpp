#include "core/routing/paths/vehicle_paths.h"

namespace mavtower {
namespace {

using Path = VehiclePaths::Path;

bool isSharedPath(const Path& path, const SourceStream& stream, TimePoint now) {
    const SourceStream::Feed* feed = stream.findFeed(path.connection->id());
    return feed != nullptr && feed->isShared(now);
}

/// Lower is better. Links that the policy does not list come last.
std::size_t rankOf(const Path& path, const FailoverPolicy& policy) {
    return std::size_t(policy.links.indexOf(path.connection->link().name));
}

/// A ring of routers that brings our own frames back is never first with one.
bool wasEverFirst(const Path& path, Address vehicle) {
    return path.connection->pool().find(vehicle)->heardFirst.happened();
}

/// A stray frame, a script that borrows the aircraft's address or an echo must not get its
/// commands.
bool isQualified(const Path& path, Address vehicle) {
    if (path.connection->intake().echoed.happened() && !wasEverFirst(path, vehicle)) {
        return false;
    }
    return path.evidence.hasHeartbeat() || path.carriesTheStream ||
           path.connection->pool().find(vehicle)->preloaded;
}

} // namespace

void VehiclePaths::add(Connection& connection, LastTime heard, TimePoint now) {
    const QString& link = connection.link().name;
    const bool returns = link == m_activeLink && (link != m_foreignLink ||
                                                  connection.traits().identity == m_activeIdentity);
    m_paths.push_back(
        {.connection = &connection, .heard = heard, .foreign = remembersClash(now) && !returns});
    if (m_activeLabel.isEmpty()) {
        activate(connection);
    }
}

void VehiclePaths::activate(Connection& connection) {
    m_active = &connection;
    m_activeLabel = connection.label();
    m_activeLink = connection.link().name;
    m_activeIdentity = connection.traits().identity;
}

void VehiclePaths::remove(const Connection& connection) {
    if (m_active == &connection) {
        m_active = nullptr;
    }
    std::erase_if(m_paths, [&](const Path& path) { return path.connection == &connection; });
}

std::optional<VehiclePaths::Move> VehiclePaths::review(const FailoverPolicy& policy,
                                                       const SourceStream& stream, TimePoint now) {
    compareAircraft(stream, policy.timeout, now);
    measureLags(stream, policy.timeout, now);
    for (Path& path : m_paths) {
        const bool good = path.heard.within(policy.timeout, now) && path.lag < policy.timeout &&
                          !path.foreign &&
                          (path.differsSince == kNever || path.connection == m_active);
        path.carriesTheStream |= isSharedPath(path, stream, now);
        if (path.foreign && path.heard.within(policy.timeout, now)) {
            m_clashed.set(now);
            m_foreignLink = path.connection->link().name;
        }
        path.steadySince = good ? std::min(path.steadySince, now) : kNever;
    }
    return pick(policy, now);
}

void VehiclePaths::compareAircraft(const SourceStream& stream, Duration timeout, TimePoint now) {
    using Finding = VehicleEvidence::Finding;
    const auto isLive = [&](const Path& path) { return path.heard.within(timeout, now); };
    // The aircraft that counts is the one that the operator chose, else the first.
    // One that is armed still counts when its downlink is dead.
    const auto reference = std::ranges::find_if(m_paths, [&](const Path& path) {
        const bool isActive = path.connection == m_active;
        return m_chosen ? isActive
                        : !path.foreign && (isLive(path) || (isActive && path.evidence.wasArmed()));
    });
    if (reference == m_paths.end()) {
        return;
    }
    reference->differsSince = kNever;
    for (Path& path : m_paths) {
        if (&path == &*reference || !isLive(path)) {
            continue;
        }
        if (!isLive(*reference)) {
            // On its own link, another uptime is that aircraft after a reboot.
            const bool newLink = &path.connection->link() != &reference->connection->link();
            const bool yetToTell = reference->evidence.uptime() && !path.evidence.uptime() &&
                                   now - path.connection->pool().find(m_vehicle)->addedAt < 1s;
            const bool other =
                reference->evidence.wasArmed() && !path.onceTheSame &&
                (path.evidence.isOtherHardware(reference->evidence) ||
                 (newLink && (yetToTell || path.evidence.bootedApart(reference->evidence))));
            weigh(path, other ? Finding::Different : Finding::None, now);
            continue;
        }
        Finding finding = path.evidence.compare(reference->evidence, path.onceTheSame, now);
        // Two aircraft can send the same heartbeats, but no more than that.
        if (isSharedPath(path, stream, now) && path.evidence.uptime() &&
            isSharedPath(*reference, stream, now)) {
            finding = Finding::Same;
        }
        weigh(path, finding, now);
        reference->onceTheSame |= path.onceTheSame;
    }
}

void VehiclePaths::weigh(Path& path, VehicleEvidence::Finding finding, TimePoint now) {
    using Finding = VehicleEvidence::Finding;
    constexpr Duration kDoubtTime = 1500ms;
    path.differsSince = finding == Finding::Different ? std::min(path.differsSince, now) : kNever;
    path.agreesSince = finding == Finding::Same ? std::min(path.agreesSince, now) : kNever;
    if (path.differsSince <= now - kDoubtTime) {
        path.foreign = true;
        path.onceTheSame = false;
    } else if (path.agreesSince <= now - (path.foreign ? 10s : kDoubtTime)) {
        path.foreign = false;
        path.onceTheSame = true;
    }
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
        } else if (isSharedPath(path, stream, now)) {
            path.lag = stream.findFeed(path.connection->id())->lag;
        } else if (const auto boot = bootOf(path); boot && !rebooting) {
            path.lag = *boot - earliestBoot;
        }
    }
}

std::optional<VehiclePaths::Move> VehiclePaths::pick(const FailoverPolicy& policy, TimePoint now) {
    const Path* current = m_active != nullptr ? find(*m_active) : nullptr;
    const auto best = [&](auto eligible) {
        Path* found = nullptr;
        for (Path& path : m_paths) {
            const auto merit = [&](const Path& each) {
                return std::tuple(each.steadySince == kNever, rankOf(each, policy),
                                  !wasEverFirst(each, m_vehicle));
            };
            if (&path != current && !path.foreign && isQualified(path, m_vehicle) &&
                eligible(path) && (found == nullptr || merit(path) < merit(*found))) {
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
    } else if (!isQualified(*current, m_vehicle)) {
        next = best([&](const Path& path) { return isLive(path) && path.evidence.hasHeartbeat(); });
        reason = "does not seem to reach it";
    } else if (!wasEverFirst(*current, m_vehicle) && !policy.links.contains(m_activeLink)) {
        next = best([&](const Path& path) {
            return path.steadySince != kNever &&
                   path.connection->pool().find(m_vehicle)->heardFirst.time() > m_moved.time();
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
    if (next == nullptr) {
        return std::nullopt;
    }
    m_chosen = false;
    return moveTo(*next, m_activeLabel + u' ' + reason, now);
}

VehiclePaths::Move VehiclePaths::choose(Path& path, TimePoint now) {
    const bool sameAircraft = !path.foreign;
    if (!sameAircraft) { // The others are compared with it afresh, and count as foreign till then.
        for (Path& each : m_paths) {
            each.foreign = &each != &path;
            each.differsSince = each.agreesSince = kNever;
        }
    }
    m_chosen = true;
    Move move = moveTo(path, "the operator chose it", now);
    move.sameAircraft = sameAircraft;
    return move;
}

VehiclePaths::Move VehiclePaths::moveTo(Path& path, QString reason, TimePoint now) {
    const Path* current = m_active != nullptr ? find(*m_active) : nullptr;
    const bool sameAircraft = current == nullptr || !current->foreign;
    Move move{m_active, path.connection, std::move(reason), sameAircraft};
    move.isNews = m_active != nullptr || path.connection->label() != m_activeLabel;
    activate(*path.connection);
    if (!move.isNews) {
        return move;
    }
    m_moved.set(now);
    m_lastMove = QString("Commands to system %1 now go up %2: %3")
                     .arg(QString::number(m_vehicle.system), m_activeLabel, move.reason);
    return move;
}

std::optional<QString> VehiclePaths::recentMove(Duration span, TimePoint now) const {
    return m_moved.within(span, now) ? std::optional(m_lastMove) : std::nullopt;
}

} // namespace mavtower
