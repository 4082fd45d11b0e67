#include "core/routing/paths/topology.h"

namespace mavtower {

Topology::Topology(const Connections& connections, const RoutingPolicy& policy, Tap& tap,
                   MoveHandler onMove)
    : m_connections(connections), m_policy(policy), m_tap(tap), m_onMove(std::move(onMove)) {}

void Topology::connectionOpened(Connection& connection, TimePoint now) {
    for (const Address address : connection.link().policy.preload) {
        preload(connection, address, now);
    }
    for (auto route = m_lastRoutes.begin(); route != m_lastRoutes.end();) {
        const Address address = route->first;
        if (route->second.link != connection.link().name ||
            route->second.identity != connection.traits().identity) {
            ++route;
            continue;
        }
        route = m_lastRoutes.erase(route);
        const VehiclePaths* reaching = paths(address.system);
        const bool wanted =
            m_policy.keepVehicles && (reaching == nullptr || reaching->active() == nullptr);
        if (AddressPool::Entry* entry = wanted ? connection.pool().add(address, now) : nullptr) {
            entry->role = Role::Vehicle;
            entry->kept = true;
            routeChanged(connection, address, now);
        }
    }
}

void Topology::policyChanged(Connection& connection, const LinkPolicy& before, TimePoint now) {
    const LinkPolicy& policy = connection.link().policy;
    for (const Address address : before.preload) {
        if (AddressPool::Entry* entry = connection.pool().find(address)) {
            entry->preloaded = false;
        }
    }
    for (const Address address : policy.preload) {
        preload(connection, address, now);
    }
    if (policy.access != before.access) {
        const auto addresses = connection.pool().addresses();
        for (const Address address : std::vector(addresses.begin(), addresses.end())) {
            routeChanged(connection, address, now);
        }
    }
}

void Topology::connectionClosed(Connection& connection, TimePoint now) {
    while (!connection.pool().addresses().empty()) {
        const Address address = connection.pool().addresses().back();
        const VehiclePaths* reaching = paths(address.system);
        if (reaching != nullptr && reaching->vehicle() == address &&
            reaching->active() == &connection) {
            m_lastRoutes[address] = {connection.link().name, connection.traits().identity};
        }
        remove(connection, address, {}, now);
    }
    for (auto& [address, each] : m_sources) {
        each.stream().close(connection.id());
    }
}

void Topology::preload(Connection& connection, Address address, TimePoint now) {
    if (AddressPool::Entry* entry = connection.pool().add(address, now)) {
        if (!std::exchange(entry->preloaded, true) && !entry->heard.happened()) {
            Event event = connection.event(
                EventKind::AddressFound, Severity::Info,
                QString("%1 is preloaded on %2").arg(address.toString(), connection.label()));
            event.address = address;
            m_tap.report(std::move(event), now);
        }
        const VehiclePaths* reaching = paths(address.system);
        if (entry->role == Role::Unknown && reaching != nullptr && reaching->vehicle() == address) {
            entry->role = Role::Vehicle;
        }
        routeChanged(connection, address, now);
    }
}

void Topology::advance(TimePoint now) {
    for (auto& [address, each] : m_sources) {
        each.stream().advance(now);
    }
    judgeTrials(now);
    for (std::size_t system = 0; system < m_paths.size(); ++system) {
        if (m_paths[system] != nullptr && m_paths[system]->isOver(now)) {
            m_paths[system].reset();
        } else if (m_paths[system] != nullptr) {
            reviewPaths(std::uint8_t(system), now);
        }
    }
    lookForRings(now);
    for (Connection* connection : m_connections) {
        expire(*connection, now);
    }
    forgetIdleSources(now);
}

void Topology::expire(Connection& connection, TimePoint now) {
    constexpr Duration kStrayLife = 3s;
    std::vector<std::pair<Address, const char*>> gone;
    for (std::size_t index = 0; index < connection.pool().addresses().size(); ++index) {
        const Address address = connection.pool().addresses()[index];
        AddressPool::Entry& entry = connection.pool().entries()[index];
        if (entry.preloaded ||
            entry.heard.within(std::min(kStrayLife, m_policy.addressTimeout), now)) {
            continue;
        }
        const Source* known = source(address);
        if (connection.reachesStation() && entry.role != Role::Station &&
            !entry.heard.within(kStrayLife, now) && known != nullptr &&
            known->heard().within(kStrayLife, now)) {
            gone.emplace_back(address, "it is live elsewhere");
        } else if (entry.shadowed && isDepartedRival(connection, address.system, now)) {
            gone.emplace_back(address, "the other aircraft with its id has gone silent");
        } else if (!entry.heard.within(m_policy.addressTimeout, now)) {
            entry.kept = shouldKeep(connection, address);
            if (!entry.kept) {
                gone.emplace_back(address, "it has been silent too long");
            }
        }
    }
    for (const auto& [address, why] : gone) {
        remove(connection, address, why, now);
    }
}

// All of its components go together, or those that stayed would draw the commands.
bool Topology::isDepartedRival(const Connection& connection, std::uint8_t system,
                               TimePoint now) const {
    const VehiclePaths::Path* path = m_paths[system] ? m_paths[system]->find(connection) : nullptr;
    return path != nullptr && path->foreign && !path->evidence.wasArmed() &&
           std::ranges::none_of(connection.pool().addressesOf(system), [&](Address each) {
               const AddressPool::Entry& entry = *connection.pool().find(each);
               return entry.preloaded || entry.heard.within(10s, now);
           });
}

bool Topology::shouldKeep(const Connection& connection, Address address) const {
    const VehiclePaths* reaching = paths(address.system);
    // While another aircraft has the same id, losing the route would hand the commands to that one.
    return reaching != nullptr && reaching->vehicle() == address &&
           reaching->active() == &connection && (m_policy.keepVehicles || reaching->hasForeign());
}

void Topology::forgetIdleSources(TimePoint now) {
    std::erase_if(m_sources, [&](const auto& pair) {
        const Source& each = pair.second;
        const VehiclePaths* reaching = paths(each.address().system);
        const bool listed = each.heard().within(m_policy.addressTimeout, now) ||
                            (reaching != nullptr && reaching->vehicle() == each.address()) ||
                            (m_policy.keepVehicles && m_lastRoutes.contains(each.address()));
        const bool idle = !listed && each.stream().isIdle();
        if (idle) {
            (*m_sourceIndex[each.address().system])[each.address().component] = nullptr;
        }
        return idle;
    });
}

void Topology::remove(Connection& connection, Address address, const QString& why, TimePoint now) {
    connection.pool().remove(address);
    m_trials.erase({&connection, address});
    if (!why.isEmpty()) {
        Event event = connection.event(EventKind::AddressLost, Severity::Info,
                                       QString("%1 is no longer reachable on %2: %3")
                                           .arg(address.toString(), connection.label(), why));
        event.address = address;
        m_tap.report(std::move(event), now);
    }
    routeChanged(connection, address, now);
}

Result<> Topology::forget(Address address, Connection* only, TimePoint now) {
    bool found = false;
    bool remains = false;
    for (Connection* connection : m_connections) {
        const AddressPool::Entry* entry = connection->pool().find(address);
        if (entry != nullptr && !entry->preloaded && (only == nullptr || only == connection)) {
            remove(*connection, address, "the operator had it forgotten", now);
            found = true;
        } else if (entry != nullptr) {
            remains = true;
        }
    }
    if (auto& reaching = m_paths[address.system]; reaching && reaching->vehicle() == address) {
        if (!remains) {
            reaching.reset();
        } else if (found) {
            reaching->forgetAbsent();
        }
    }
    if (!remains && m_sources.erase(address) > 0) {
        (*m_sourceIndex[address.system])[address.component] = nullptr;
        m_lastRoutes.erase(address);
        found = true;
    }
    if (!found) {
        return failure(address.toString() +
                       (remains ? " is preloaded, or reachable elsewhere" : " is not known"));
    }
    return {};
}

const Source* Topology::source(Address address) const {
    const auto& components = m_sourceIndex[address.system];
    return components != nullptr ? (*components)[address.component] : nullptr;
}

std::vector<RouteStatus> Topology::routes(const Connection& connection, TimePoint now) const {
    std::vector<RouteStatus> all;
    for (const Address address : connection.pool().addresses()) {
        const AddressPool::Entry& entry = *connection.pool().find(address);
        RouteStatus& route =
            all.emplace_back(RouteStatus{.address = address,
                                         .preloaded = entry.preloaded,
                                         .kept = entry.kept,
                                         .frames = entry.traffic.frames,
                                         .framesPerSecond = entry.traffic.framesPerSecond,
                                         .lossPercent = entry.loss.percent()});
        if (entry.heard.happened()) {
            route.lastHeardMs = toMilliseconds(now - entry.heard.time());
        }
        if (!entry.isPermanent()) {
            route.expiresInMs = toMilliseconds(
                std::max(entry.heard.time() + m_policy.addressTimeout - now, Duration()));
        }
        const VehiclePaths* reaching = paths(address.system);
        if (reaching == nullptr ||
            (reaching->paths().size() == 1 && reaching->active() != nullptr)) {
            continue;
        }
        const auto path =
            std::ranges::find(reaching->paths(), &connection, &VehiclePaths::Path::connection);
        if (path != reaching->paths().end()) {
            route.path = entry.shadowed                      ? PathRole::Standby
                         : reaching->active() == &connection ? PathRole::Active
                                                             : PathRole::Only;
            route.lagMs = toMilliseconds(path->lag);
        }
    }
    return all;
}

std::vector<ComponentStatus> Topology::components(TimePoint now) const {
    std::vector<ComponentStatus> all;
    forEachSource([&](const Source& each) {
        if (each.heard().happened() &&
            (each.role() == Role::Vehicle || each.heard().within(m_policy.addressTimeout, now))) {
            const VehiclePaths* reaching = paths(each.address().system);
            all.push_back(each.status(now));
            all.back().rivalArmed = reaching != nullptr && reaching->vehicle() == each.address() &&
                                    reaching->hasArmedForeign();
        }
    });
    return all;
}

} // namespace mavtower
