// What the Topology does for each frame that comes in.

#include "core/routing/paths/topology.h"

namespace mavtower {
namespace {

bool teachesAddress(FrameView frame) {
    return frame.isVerified() && frame.source() != kRadioAddress;
}

/// A script that is run twice sends the same bytes twice, each time from a new port.
bool mayBeRunAgain(const Source& source, FrameView frame) {
    const Role role = source.role();
    return role != Role::Vehicle &&
           (role != Role::Unknown || frame.target() || frame.id() == message::kHeartbeat);
}

} // namespace

Outcome Topology::hear(Connection& from, FrameView frame, TimePoint now) {
    if (from.isGuest()) {
        hearGuest(from, frame, now);
        return Outcome::Accepted;
    }
    const Address address = frame.source();
    Source& source = sourceFor(address);
    SourceStream& stream = source.stream();
    SourceStream::Feed& feed = stream.feed(from.id(), from.link().id, now);
    AddressPool::Entry* entry = from.pool().find(address);
    const bool teaches = teachesAddress(frame);

    VehiclePaths* paths = m_paths[address.system].get();
    VehiclePaths::Path* path =
        teaches && paths != nullptr && paths->vehicle() == address ? paths->find(from) : nullptr;
    if (path != nullptr) {
        path->heard.set(now);
        const bool hadTold = path->evidence.uptime().has_value();
        path->evidence.observe(frame, now);
        if (!hadTold && path->evidence.uptime()) { // A takeover may have been waiting for this.
            reviewPaths(address.system, now);
        }
    }

    const bool echoes = entry == nullptr && teaches && isKnownToEcho(from, now);
    const SourceStream::Sighting sighting = stream.look(
        feed, frame,
        {echoes, mayBeRunAgain(source, frame) ? std::optional(from.openedAt()) : std::nullopt},
        now);

    if (teaches) {
        if (sighting.earlier && takesCopyForEcho(from, entry, address, now)) {
            noteEcho(from, address, now);
            return Outcome::Echo;
        }
        entry = note(from, entry, frame, sighting, now);
    }

    const auto standing = standingOf(from, entry, address, now);
    if (!standing) { // Not StandbyPath: that is recorded while the active path is silent.
        return Outcome::Duplicate;
    }
    const Outcome outcome = stream.admit(feed, frame, sighting, *standing, now);
    if (teaches) {
        source.hear(now);
        if (outcome == Outcome::Accepted) {
            source.observe(frame, from, m_tap, now);
        }
    }
    return outcome;
}

bool Topology::isApart(const Connection& from, FrameView frame, TimePoint now) const {
    const Source* known = source(frame.source());
    return from.isGuest() ||
           (paths(frame.source().system) == nullptr && mayBeRunAgain(*known, frame) &&
            known->stream().othersGoOn(from.id(), from.openedAt()) &&
            !known->stream().isShared(from.id(), now));
}

AddressPool::Entry* Topology::note(Connection& from, AddressPool::Entry* entry, FrameView frame,
                                   const SourceStream::Sighting& sighting, TimePoint now) {
    const Address address = frame.source();
    const auto isLead = [&] {
        return paths(address.system) != nullptr && paths(address.system)->vehicle() == address;
    };
    if (entry == nullptr) {
        std::optional<Trial> trial;
        if (sighting.earlier && from.sent().frames > 0) {
            FrameHistory& history = sourceFor(address).stream().history();
            trial = Trial{history.end(), history.ageOf(*sighting.earlier, now)};
        }
        entry =
            learn(from, frame, isLead() ? Role::Vehicle : sourceFor(address).role(), trial, now);
    } else if (entry->onTrial) {
        passTrial(from, address, sighting);
    }
    if (entry == nullptr) {
        return nullptr;
    }
    if (!sighting.earlier) {
        entry->heardFirst.set(now);
    }
    refresh(from, *entry, frame, now);
    // A heartbeat is what qualifies a path, and commands should not wait for the next tick.
    if (frame.id() == message::kHeartbeat && isLead() && paths(address.system)->active() != &from) {
        reviewPaths(address.system, now);
    }
    return entry;
}

Source& Topology::sourceFor(Address address) {
    auto& components = m_sourceIndex[address.system];
    if (components == nullptr) {
        components = std::make_unique<std::array<Source*, 256>>();
    }
    Source*& found = (*components)[address.component];
    if (found == nullptr) {
        found = &m_sources.try_emplace(address, address, m_historyBudgetUsed).first->second;
    }
    return *found;
}

// A guest's claims stay in its own pool, where they only decide what the guest gets.
void Topology::hearGuest(Connection& from, FrameView frame, TimePoint now) {
    if (!teachesAddress(frame)) {
        return;
    }
    AddressPool::Entry* entry = from.pool().find(frame.source());
    const Source* known = source(frame.source());
    // Believing that an aircraft is there would cut the guest off from that aircraft's telemetry.
    if (known != nullptr && known->role() != Role::Station && known->heard().within(3s, now) &&
        m_paths[frame.source().system] != nullptr) {
        if (entry != nullptr && !entry->preloaded) {
            remove(from, frame.source(), "it is live elsewhere", now);
        }
        return;
    }
    entry = entry != nullptr ? entry : learn(from, frame, Role::Unknown, std::nullopt, now);
    if (entry != nullptr) {
        refresh(from, *entry, frame, now);
    }
}

AddressPool::Entry* Topology::learn(Connection& from, FrameView frame, Role role,
                                    std::optional<Trial> trial, TimePoint now) {
    const Address address = frame.source();
    AddressPool::Entry* entry = from.pool().hear(address, now);
    if (entry == nullptr) {
        if (m_tap.admitsChatter(EventKind::Notice, now)) {
            m_tap.report(from.event(EventKind::Notice, Severity::Warning,
                                    QString("%1 is not learned: %2 is at the limit of %3 addresses")
                                        .arg(address.toString(), from.label(),
                                             QString::number(AddressPool::kMaxAddresses))),
                         now);
        }
        return nullptr;
    }
    entry->role = frame.id() == message::kHeartbeat ? Heartbeat::read(frame).role() : role;
    entry->onTrial = trial.has_value();
    if (trial) {
        m_trials[{&from, address}] = *trial;
    }
    Event event =
        from.event(EventKind::AddressFound, Severity::Info,
                   QString("%1 is reachable on %2").arg(address.toString(), from.label()));
    event.address = address;
    m_tap.report(std::move(event), now);

    routeChanged(from, address, now);
    VehiclePaths* paths = m_paths[address.system].get();
    if (paths != nullptr && paths->vehicle() == address && paths->find(from) != nullptr) {
        paths->find(from)->evidence.observe(frame, now);
    }
    return from.pool().find(address);
}

void Topology::refresh(Connection& from, AddressPool::Entry& entry, FrameView frame,
                       TimePoint now) {
    entry.heard.set(now);
    entry.kept = false;
    ++entry.traffic.frames;
    from.intake().status.lost += entry.loss.count(frame.sequence());
    if (frame.id() != message::kHeartbeat) {
        return;
    }
    const Role role = Heartbeat::read(frame).role();
    // A program on the same line may borrow the aircraft's address.
    if (role != entry.role && entry.role == Role::Vehicle &&
        entry.heartbeat.within(Source::kLostAfter, now)) {
        return;
    }
    entry.heartbeat.set(now);
    if (std::exchange(entry.role, role) != role) {
        routeChanged(from, frame.source(), now);
    }
}

std::optional<SourceStream::Standing> Topology::standingOf(const Connection& from,
                                                           const AddressPool::Entry* entry,
                                                           Address address, TimePoint now) {
    using Standing = SourceStream::Standing;
    VehiclePaths* paths = m_paths[address.system].get();
    const VehiclePaths::Path* path = paths != nullptr ? paths->find(from) : nullptr;
    if (path == nullptr) {
        return Standing::Plain;
    }
    if (path->foreign) {
        return std::nullopt;
    }
    if (paths->active() == &from) {
        return Standing::Active;
    }
    if (entry == nullptr || !entry->shadowed) {
        return Standing::Plain;
    }
    // A script that borrows the aircraft's address sends no heartbeat, and has news of its own.
    const bool borrowed =
        !path->evidence.hasHeartbeat() && now - entry->addedAt > 3s && address == paths->vehicle();
    return borrowed ? Standing::Plain : Standing::Standby;
}

} // namespace mavtower
