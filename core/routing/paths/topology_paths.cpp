// How the Topology keeps each vehicle's paths in step with the pools.

#include "core/routing/paths/topology.h"

namespace mavtower {

void Topology::routeChanged(Connection& connection, Address address, TimePoint now) {
    const AddressPool::Entry* entry = connection.pool().find(address);
    const bool isVehicle =
        entry != nullptr && entry->role == Role::Vehicle && !connection.isGuest();
    std::unique_ptr<VehiclePaths>& paths = m_paths[address.system];
    // Some gimbals name an autopilot too. The real one has the lowest component id.
    if (isVehicle && (paths == nullptr || address < paths->vehicle())) {
        adoptVehicle(address, now);
    }
    if (paths != nullptr && paths->vehicle() == address) {
        if (!isVehicle) {
            paths->remove(connection);
            for (const Address each : connection.pool().addressesOf(address.system)) {
                connection.pool().find(each)->shadowed = false;
            }
        } else if (paths->find(connection) == nullptr) {
            paths->add(connection, entry->heard, now);
        }
        if (paths->isOver(now)) {
            paths.reset();
        } else {
            reviewPaths(address.system, now);
        }
    }
    castShadows(address.system);
    connection.addressesChanged();
}

void Topology::adoptVehicle(Address address, TimePoint now) {
    Connections reaching;
    for (Connection* connection : m_connections) {
        for (const Address each : connection->pool().addressesOf(address.system)) {
            connection->pool().find(each)->shadowed = false;
        }
        AddressPool::Entry* entry = connection->pool().find(address);
        if (entry != nullptr && !connection->isGuest() &&
            (entry->role == Role::Vehicle || entry->role == Role::Unknown)) {
            entry->role = Role::Vehicle;
            reaching.push_back(connection);
        }
        if (!connection->pool().addressesOf(address.system).empty()) {
            connection->addressesChanged();
        }
    }
    std::ranges::stable_sort(reaching, {}, [&](Connection* connection) {
        const AddressPool::Entry& entry = *connection->pool().find(address);
        return std::pair(!entry.heard.within(m_policy.failover.timeout, now), entry.addedAt);
    });
    m_paths[address.system] = std::make_unique<VehiclePaths>(address, now);
    for (Connection* connection : reaching) {
        m_paths[address.system]->add(*connection, connection->pool().find(address)->heard, now);
    }
}

void Topology::reviewPaths(std::uint8_t system, TimePoint now) {
    VehiclePaths& paths = *m_paths[system];
    const bool hadForeign = paths.hasForeign();
    const auto move = paths.review(m_policy, sourceFor(paths.vehicle()).stream(), now);
    if (move) {
        carryOut(system, *move, now);
    } else if (hadForeign || paths.hasForeign()) {
        castShadows(system);
    }
}

void Topology::carryOut(std::uint8_t system, const VehiclePaths::Move& move, TimePoint now) {
    castShadows(system);
    if (!move.sameAircraft) {
        sourceFor(m_paths[system]->vehicle()).stream().forgetUptime();
    }
    m_onMove(system, move);
    if (!move.isNews) {
        return;
    }
    Event event = move.to->event(EventKind::Failover, Severity::Warning,
                                 m_paths[system]->recentMove(1s, now).value_or(QString()));
    event.address = m_paths[system]->vehicle();
    m_tap.report(std::move(event), now);
}

// Each component is reached by one path: the active one if it can, else the oldest that can.
void Topology::castShadows(std::uint8_t system) {
    const VehiclePaths* paths = m_paths[system].get();
    if (paths == nullptr) {
        return;
    }
    std::array<bool, 256> reached{};
    const auto cast = [&](Connection& connection, bool foreign) {
        bool changed = false;
        for (const Address address : connection.pool().addressesOf(system)) {
            const bool isVehicle = address == paths->vehicle();
            const bool shadowed = foreign || (isVehicle && &connection != paths->active()) ||
                                  std::exchange(reached[address.component], true);
            changed |=
                std::exchange(connection.pool().find(address)->shadowed, shadowed) != shadowed;
        }
        if (changed) {
            connection.addressesChanged();
        }
    };
    if (paths->active() != nullptr) {
        cast(*paths->active(), false);
    }
    for (const VehiclePaths::Path& path : paths->paths()) {
        if (path.connection != paths->active()) {
            cast(*path.connection, path.foreign);
        }
    }
}

const Connection* Topology::standbyServing(Address target) const {
    const VehiclePaths* reaching = paths(target.system);
    if (reaching == nullptr || reaching->paths().size() < 2) {
        return nullptr;
    }
    for (const VehiclePaths::Path& path : reaching->paths()) {
        const AddressPool::Entry* entry = path.connection->pool().find(target);
        if (path.connection != reaching->active() && entry != nullptr && !entry->shadowed) {
            return path.connection;
        }
    }
    return nullptr;
}

Result<> Topology::usePath(std::uint8_t system, Connection& connection, TimePoint now) {
    VehiclePaths::Path* path =
        m_paths[system] != nullptr ? m_paths[system]->find(connection) : nullptr;
    if (path == nullptr) {
        return failure(QString("%1 does not reach a vehicle with system id %2")
                           .arg(connection.label(), QString::number(system)));
    }
    carryOut(system, m_paths[system]->choose(*path, now), now);
    return {};
}

} // namespace mavtower
