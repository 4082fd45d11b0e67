#include "core/routing/topology.h"

#include "core/mavlink/frame_facts.h"

namespace mavtower {
namespace {

bool teachesAddress(FrameView frame) {
    return frame.isVerified() && frame.source() != kRadioAddress;
}

Outcome outcomeOf(Fate fate) {
    switch (fate) {
    case Fate::Duplicate:
        return Outcome::Duplicate;
    case Fate::Standby:
        return Outcome::StandbyPath;
    case Fate::OtherAircraft:
        return Outcome::OtherAircraft;
    case Fate::Passes:
    case Fate::Waits:
        break;
    }
    return Outcome::Accepted;
}

} // namespace

Topology::Topology(AddressBook& book, const RoutingPolicy& policy, Tap& tap, Fleet::Host& host)
    : m_book(book),
      m_policy(policy),
      m_tap(tap),
      m_fleet(book, m_history, policy, tap, host),
      m_echoes(book, m_fleet) {}

Topology::Heard Topology::hear(Connection& from, FrameView frame, Fingerprint fingerprint,
                               bool mayWait, TimePoint now) {
    if (from.isGuest()) { // Its claims stay in its own pool, where they only decide what it gets.
        if (teachesAddress(frame)) {
            learn(from, frame, now);
        }
        return {};
    }
    FrameHistory::Sighting seen = m_history.see(fingerprint, from.id(), now);
    // The history has nothing of guests, whose requests an autopilot may forward too.
    const bool isForeign = from.reach.isPath() && !from.reach.pathOf[frame.source().system];
    if ((seen.isShared() || isForeign) &&
        m_echoes.isEcho(from, frame, fingerprint, seen.first(), now)) {
        // Before the autopilot that forwards it was known there, the echo passed for a twin.
        const Vehicle* vehicle = m_fleet.ledBy(frame.source());
        if (const Path* path = vehicle != nullptr ? vehicle->find(from.id()) : nullptr;
            path != nullptr && !path->heardNews.happened()) {
            remove(from, frame.source(), "it was an echo", now);
        }
        return {Outcome::Echo};
    }
    const std::optional<Outcome> probe = m_fleet.catchProbe(from, frame, now);
    if (probe == Outcome::Echo) {
        return {Outcome::Echo};
    }
    if (teachesAddress(frame)) {
        m_fleet.hear(from, frame, seen, now);
    }
    const bool isOnPath = from.reach.pathOf[frame.source().system];
    if (isOnPath && teachesAddress(frame)) {
        learn(from, frame, now);
    }
    return probe      ? Heard{*probe}
           : isOnPath ? hearVehicle(from, frame, seen, mayWait, now)
                      : hearGround(from, frame, seen, now);
}

Topology::Heard Topology::hearAgain(Connection& from, FrameView frame, Fingerprint fingerprint,
                                    TimePoint now) {
    FrameHistory::Sighting seen = m_history.see(fingerprint, from.id(), now, true);
    return from.reach.pathOf[frame.source().system] ? hearVehicle(from, frame, seen, false, now)
                                                    : Heard{};
}

Topology::Heard Topology::hearVehicle(Connection& from, FrameView frame,
                                      FrameHistory::Sighting& seen, bool mayWait, TimePoint now) {
    const Fate fate = m_fleet.judge(from, frame, seen, mayWait, now);
    if (teachesAddress(frame) && fate != Fate::OtherAircraft) {
        Source& source = sourceOf(frame.source());
        source.hear(frame, from.id(), now);
        if (fate == Fate::Passes) {
            source.observe(frame, from, m_tap, now);
        }
    }
    return {.outcome = outcomeOf(fate), .waits = fate == Fate::Waits, .apart = false};
}

Topology::Heard Topology::hearGround(Connection& from, FrameView frame,
                                     FrameHistory::Sighting& seen, TimePoint now) {
    const Address address = frame.source();
    const Connection* first = seen.isCopy() ? m_book.find(seen.first()) : nullptr;
    if (first != nullptr && first->reach.livePathOf[address.system] && seen.hasPassed()) {
        return {Outcome::Duplicate}; // It is about to be a twin, or closes a ring.
    }
    const bool merges = first != nullptr && areAlternatives(from, *first);
    const bool isDuplicate = merges && seen.hasPassed();
    // A second sender may repeat the same bytes for a vehicle, so those prove no ring.
    const bool isForVehicle = m_fleet.vehicle(frame.target().value_or(Address{}).system) != nullptr;
    if (!merges && !isForVehicle && seen.isCopy() && Echoes::isCircling(from, seen, now)) {
        if (const auto* entry = from.pool().find(address); entry != nullptr && !entry->preloaded) {
            remove(from, address, "it was an echo", now);
        }
        return {Outcome::Echo};
    }
    // These go up every path, so a mesh of routers multiplies them on each lap.
    if ((portRequestKindOf(frame) || frame.id() == message::kTimesync) && seen.wearsOut()) {
        return {Outcome::Echo};
    }
    Heard heard{.outcome = isDuplicate ? Outcome::Duplicate : Outcome::Accepted,
                .novelty = seen.novelty()};
    // A radio that reports under an address of its own is no station.
    const bool isNews = !seen.mayBeOurs() && frame.id() != message::kRadioStatus;
    if (!isDuplicate) {
        seen.pass();
    }
    const bool isNew = from.pool().find(address) == nullptr;
    AddressPool::Entry* entry = teachesAddress(frame) ? learn(from, frame, now) : nullptr;
    // Whoever borrows a vehicle's address must not hide that the vehicle is lost.
    if (entry == nullptr || m_fleet.ledBy(address) != nullptr) {
        return heard;
    }
    if (isNews) {
        entry->heardNews.set(now);
    }
    Source& source = sourceOf(address);
    if (source.connection() != from.id()) {
        const Connection* before = m_book.find(source.connection());
        entry->apart = before != nullptr && !areAlternatives(from, *before) &&
                       !(isNew && source.isContinuedBy(frame));
    }
    if (frame.id() == message::kHeartbeat && seen.isCopy()) {
        entry->copiedHeartbeat.set(now);
    }
    heard.apart = entry->apart;
    source.hear(frame, from.id(), now);
    if (!isDuplicate) {
        source.observe(frame, from, m_tap, now);
    }
    return heard;
}

bool Topology::areAlternatives(const Connection& one, const Connection& other) const {
    const QStringList& named = m_policy.failover.links;
    return (one.reach.pathOf & other.reach.pathOf).any() ||
           (&one.link() != &other.link() && named.contains(one.link().name) &&
            named.contains(other.link().name));
}

AddressPool::Entry* Topology::learn(Connection& from, FrameView frame, TimePoint now) {
    if (isBorrowed(from, frame.source())) {
        from.intake.hasBorrower = true;
        return nullptr;
    }
    AddressPool::Entry* entry = m_book.hear(from, frame, now);
    if (entry != nullptr && frame.id() == message::kHeartbeat && !from.reach.isPath() &&
        (entry->role == Role::Station) != from.reach.hasStation) {
        m_fleet.updateReach(from, now);
    }
    return entry;
}

// Believing that the aircraft is there would keep its telemetry from the borrower.
bool Topology::isBorrowed(const Connection& connection, Address address) const {
    if (connection.reach.pathOf[address.system]) {
        return false;
    }
    const Vehicle* vehicle = m_fleet.ledBy(address);
    return vehicle != nullptr && vehicle->isLive();
}

Source& Topology::sourceOf(Address address) {
    auto& components = m_sourceIndex[address.system];
    if (components == nullptr) {
        components = std::make_unique<std::array<Source*, 256>>();
    }
    Source*& found = (*components)[address.component];
    if (found == nullptr) {
        found = &m_sources.try_emplace(address, address).first->second;
    }
    return *found;
}

void Topology::connectionOpened(Connection& connection, TimePoint now) {
    for (const Address address : connection.link().policy.preload) {
        preload(connection, address, now);
    }
    std::erase_if(m_lastRoutes, [&](const auto& each) {
        const auto& [address, route] = each;
        if (route.link != connection.link().name ||
            route.identity != connection.traits().identity) {
            return false;
        }
        const Vehicle* vehicle = m_fleet.ledBy(address);
        const bool wanted =
            m_policy.keepVehicles && vehicle != nullptr && vehicle->active() == nullptr;
        if (AddressPool::Entry* entry = wanted ? m_book.enter(connection, address, now) : nullptr) {
            entry->kept = true;
            m_fleet.restorePath(connection, address.system, now);
        }
        return true;
    });
}

void Topology::policyChanged(Connection& connection, const LinkPolicy& before, TimePoint now) {
    for (const Address address : before.preload) {
        if (AddressPool::Entry* entry = AddressBook::entryOf(connection, address)) {
            entry->preloaded = false;
        }
    }
    for (const Address address : connection.link().policy.preload) {
        preload(connection, address, now);
    }
    while (connection.isGuest() && connection.reach.isPath()) {
        m_fleet.removePath(connection, connection.reach.vehicles.back(), now);
    }
    m_book.noteChange();
}

void Topology::connectionCloses(Connection& connection, TimePoint now) {
    while (connection.reach.isPath()) {
        const Vehicle& vehicle = *m_fleet.vehicle(connection.reach.vehicles.back());
        if (vehicle.active() == vehicle.find(connection.id())) {
            m_lastRoutes[vehicle.leader()] = {connection.link().name, connection.traits().identity};
        }
        m_fleet.removePath(connection, vehicle.leader().system, now);
    }
}

void Topology::preload(Connection& connection, Address address, TimePoint now) {
    AddressPool::Entry* entry = m_book.enter(connection, address, now);
    if (entry != nullptr && !std::exchange(entry->preloaded, true) && !entry->heard.happened()) {
        m_tap.report(
            connection.event(
                EventKind::AddressFound, Severity::Info,
                QString("%1 is preloaded on %2").arg(address.toString(), connection.label()),
                address),
            now);
    }
    if (m_fleet.ledBy(address) != nullptr) {
        m_fleet.updateReach(connection, now);
    }
}

void Topology::advance(TimePoint now) {
    m_fleet.advance(now);
    for (Connection* connection : m_book.connections()) {
        for (std::size_t index = connection->pool().addresses().size(); index-- > 0;) {
            const Address address = connection->pool().addresses()[index];
            if (const std::optional<QString> why = whyExpired(*connection, address, now)) {
                remove(*connection, address, *why, now);
            }
        }
    }
    for (auto next = m_sources.begin(); next != m_sources.end();) {
        const Source& source = next++->second;
        const Vehicle* vehicle = m_fleet.ledBy(source.address());
        const bool isListed = source.heard().within(m_policy.addressTimeout, now) ||
                              (vehicle != nullptr && !vehicle->paths().empty()) ||
                              (m_policy.keepVehicles && m_lastRoutes.contains(source.address()));
        if (!isListed) {
            forgetSource(source.address());
        }
    }
}

std::optional<QString> Topology::whyExpired(Connection& connection, Address address,
                                            TimePoint now) {
    AddressPool::Entry& entry = *AddressBook::entryOf(connection, address);
    if (entry.preloaded) {
        return std::nullopt;
    }
    if (isBorrowed(connection, address)) {
        connection.intake.hasBorrower = true;
        return QString();
    }
    const Vehicle* vehicle = m_fleet.vehicle(address.system);
    const Path* path = vehicle != nullptr ? vehicle->find(connection.id()) : nullptr;
    if (path != nullptr && !path->isLive() && vehicle->leader() == address && vehicle->isLive()) {
        if (vehicle->isReplaced(*path) && now - path->stateSince >= m_policy.failover.timeout) {
            return "it has moved to another port";
        }
        // The stations behind a router that has lost its own link need our telemetry.
        const bool isWanted =
            entry.kept ||
            m_fleet.hasHeardGround(connection, path->heard.time() + m_policy.failover.timeout);
        // Before we knew the other aircraft's ports, it passed a few of this one's frames back.
        const bool wasEcho = connection.reach.vehicles.size() > 1 && !path->heardNews.happened() &&
                             path->heard.time() - entry.addedAt < kSettleTime;
        if (path->state == PathState::Silent && (isWanted || wasEcho)) {
            return "it is live elsewhere";
        }
    }
    if (entry.heard.within(m_policy.addressTimeout, now)) {
        return std::nullopt;
    }
    // A script may say hello once, and then only listen.
    if (connection.intake.stillListens && !connection.reach.hasVehicle &&
        !connection.intake.answered.within(m_policy.addressTimeout, now)) {
        return std::nullopt;
    }
    entry.kept = path != nullptr && vehicle->leader() == address && path == vehicle->active() &&
                 (m_policy.keepVehicles || vehicle->hasRival());
    return entry.kept ? std::nullopt : std::optional<QString>("it has been silent too long");
}

void Topology::remove(Connection& connection, Address address, const QString& why, TimePoint now) {
    const bool wasStation = connection.pool().find(address)->role == Role::Station;
    m_book.erase(connection, address, why, now);
    if (m_fleet.ledBy(address) != nullptr && connection.reach.pathOf[address.system]) {
        m_fleet.removePath(connection, address.system, now);
    } else if (wasStation) {
        m_fleet.updateReach(connection, now);
    }
}

void Topology::forgetSource(Address address) {
    if (m_fleet.ledBy(address) != nullptr) {
        m_fleet.forget(address.system);
    }
    (*m_sourceIndex[address.system])[address.component] = nullptr;
    m_sources.erase(address);
    m_lastRoutes.erase(address);
}

Result<> Topology::forget(Address address, Connection* only, TimePoint now) {
    bool found = false;
    bool remains = false;
    for (Connection* connection : m_book.connections()) {
        const AddressPool::Entry* entry = connection->pool().find(address);
        if (entry != nullptr && !entry->preloaded && (only == nullptr || only == connection)) {
            remove(*connection, address, "the operator had it forgotten", now);
            found = true;
        } else if (entry != nullptr) {
            remains = true;
        }
    }
    if (!remains && m_sources.contains(address)) {
        forgetSource(address);
        found = true;
    }
    if (!found) {
        return failure(address.toString() +
                       (remains ? " is preloaded, or reachable elsewhere" : " is not known"));
    }
    return {};
}

} // namespace mavtower
