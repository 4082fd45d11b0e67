#pragma once

#include "core/routing/echoes.h"
#include "core/routing/source.h"

#include <map>

namespace mavtower {

/// Who is reachable where. It learns from the frames that come in, forgets what has gone silent,
/// and decides whether a frame goes on.
class Topology {
public:
    struct Heard {
        Outcome outcome = Outcome::Accepted;
        bool waits = false; ///< Call hearAgain() after kStandbyWait.
        bool apart = true;  ///< As in a Ticket.
        Novelty novelty = Novelty::New;
    };

    /// The references must outlive it.
    Topology(AddressBook& book, const RoutingPolicy& policy, Tap& tap, Fleet::Host& host);

    [[nodiscard]] Heard hear(Connection& from, FrameView frame, Fingerprint fingerprint,
                             bool mayWait, TimePoint now);
    [[nodiscard]] Heard hearAgain(Connection& from, FrameView frame, Fingerprint fingerprint,
                                  TimePoint now);

    /// These are called while the connection is in the book.
    void connectionOpened(Connection& connection, TimePoint now);
    void policyChanged(Connection& connection, const LinkPolicy& before, TimePoint now);
    void connectionCloses(Connection& connection, TimePoint now);
    /// Call a few times a second.
    void advance(TimePoint now);

    void preload(Connection& connection, Address address, TimePoint now);
    /// On one connection, or on all if it is null.
    [[nodiscard]] Result<> forget(Address address, Connection* only, TimePoint now);

    [[nodiscard]] Fleet& fleet() { return m_fleet; }
    [[nodiscard]] const Fleet& fleet() const { return m_fleet; }
    [[nodiscard]] const std::map<Address, Source>& sources() const { return m_sources; }
    /// Whether the two bring the same senders: two paths of a vehicle, or two `failover` links.
    [[nodiscard]] bool areAlternatives(const Connection& one, const Connection& other) const;

private:
    /// The route of a vehicle whose active path has closed.
    struct LastRoute {
        QString link;
        QString identity;
    };

    [[nodiscard]] Heard hearVehicle(Connection& from, FrameView frame, FrameHistory::Sighting& seen,
                                    bool mayWait, TimePoint now);
    [[nodiscard]] Heard hearGround(Connection& from, FrameView frame, FrameHistory::Sighting& seen,
                                   TimePoint now);
    /// Null if the address is not learned.
    AddressPool::Entry* learn(Connection& from, FrameView frame, TimePoint now);
    [[nodiscard]] Source& sourceOf(Address address);
    [[nodiscard]] bool isBorrowed(const Connection& connection, Address address) const;
    /// Empty while the address stays.
    [[nodiscard]] std::optional<QString> whyExpired(Connection& connection, Address address,
                                                    TimePoint now);
    void remove(Connection& connection, Address address, const QString& why, TimePoint now);
    void forgetSource(Address address);

    AddressBook& m_book;
    const RoutingPolicy& m_policy;
    Tap& m_tap;
    FrameHistory m_history;
    Fleet m_fleet;
    Echoes m_echoes;
    std::map<Address, Source> m_sources;
    /// By system, then component: the map is too slow to ask for every frame.
    std::array<std::unique_ptr<std::array<Source*, 256>>, 256> m_sourceIndex;
    std::map<Address, LastRoute> m_lastRoutes;
};

} // namespace mavtower
