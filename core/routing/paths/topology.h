#pragma once

#include "core/base/result.h"
#include "core/routing/paths/ring_probe.h"
#include "core/routing/paths/source.h"

#include <map>

namespace mavtower {

/// Who is reachable where. It learns from the frames that come in, keeps the connections' pools,
/// and decides which copy of a frame goes on.
class Topology {
public:
    using Connections = std::vector<Connection*>;
    using MoveHandler = std::function<void(std::uint8_t system, const VehiclePaths::Move&)>;

    /// The references must outlive it.
    Topology(const Connections& connections, const RoutingPolicy& policy, Tap& tap,
             MoveHandler onMove);

    /// Accepted if the frame should be forwarded; else Duplicate, Echo or StandbyPath.
    [[nodiscard]] Outcome hear(Connection& from, FrameView frame, TimePoint now);

    /// Whether the frame is of a program that this connection alone brings, even if others use
    /// the same address.
    [[nodiscard]] bool isApart(const Connection& from, FrameView frame, TimePoint now) const;

    /// Call once it is among the connections.
    void connectionOpened(Connection& connection, TimePoint now);
    void policyChanged(Connection& connection, const LinkPolicy& before, TimePoint now);
    /// Call once it is no longer among the connections.
    void connectionClosed(Connection& connection, TimePoint now);
    /// Call a few times a second.
    void advance(TimePoint now);

    void preload(Connection& connection, Address address, TimePoint now);
    /// On one connection, or on all if it is null.
    [[nodiscard]] Result<> forget(Address address, Connection* only, TimePoint now);
    [[nodiscard]] Result<> usePath(std::uint8_t system, Connection& connection, TimePoint now);

    [[nodiscard]] std::vector<RouteStatus> routes(const Connection& connection,
                                                  TimePoint now) const;
    [[nodiscard]] std::vector<ComponentStatus> components(TimePoint now) const;
    [[nodiscard]] const Source* source(Address address) const;
    [[nodiscard]] const VehiclePaths* paths(std::uint8_t system) const {
        return m_paths[system].get();
    }

    /// The standby path that alone reaches this component of a vehicle, if there is one.
    [[nodiscard]] const Connection* standbyServing(Address target) const;

    template <typename Visit>
    void forEachSource(Visit visit) const {
        for (const auto& [address, each] : m_sources) {
            visit(each);
        }
    }

private:
    /// An address that a connection has only brought copies of. Frames of that source are no
    /// longer sent there, so if they keep coming it is a second path, and if not it was an echo.
    struct Trial {
        FrameHistory::Index firstWithheld = 0;
        Duration delay{};
    };
    /// The route of a vehicle that was heard nowhere else when its connection closed.
    struct LastRoute {
        QString link;
        QString identity;
    };

    // topology_learning.cpp
    [[nodiscard]] Source& sourceFor(Address address);
    void hearGuest(Connection& from, FrameView frame, TimePoint now);
    /// Learns or refreshes the frame's source. Null if the pool is full.
    AddressPool::Entry* note(Connection& from, AddressPool::Entry* entry, FrameView frame,
                             const SourceStream::Sighting& sighting, TimePoint now);
    AddressPool::Entry* learn(Connection& from, FrameView frame, Role role,
                              std::optional<Trial> trial, TimePoint now);
    void refresh(Connection& from, AddressPool::Entry& entry, FrameView frame, TimePoint now);
    /// Empty if the frame is of another aircraft with the same id.
    [[nodiscard]] std::optional<SourceStream::Standing> standingOf(const Connection& from,
                                                                   const AddressPool::Entry* entry,
                                                                   Address address, TimePoint now);

    // topology.cpp
    void expire(Connection& connection, TimePoint now);
    [[nodiscard]] bool isDepartedRival(const Connection& connection, std::uint8_t system,
                                       TimePoint now) const;
    [[nodiscard]] bool shouldKeep(const Connection& connection, Address address) const;
    void forgetIdleSources(TimePoint now);
    void remove(Connection& connection, Address address, const QString& why, TimePoint now);

    // topology_loops.cpp
    /// Whether the connection may bring one frame back many times.
    [[nodiscard]] static bool isKnownToEcho(const Connection& from, TimePoint now);
    [[nodiscard]] bool takesCopyForEcho(const Connection& from, const AddressPool::Entry* entry,
                                        Address address, TimePoint now) const;
    void noteEcho(Connection& from, Address address, TimePoint now);
    void passTrial(Connection& from, Address address, const SourceStream::Sighting& sighting);
    void judgeTrials(TimePoint now);
    void lookForRings(TimePoint now);

    // topology_paths.cpp
    /// Call after an address was added or removed on a connection, or changed its role there.
    void routeChanged(Connection& connection, Address address, TimePoint now);
    void adoptVehicle(Address address, TimePoint now);
    void reviewPaths(std::uint8_t system, TimePoint now);
    void carryOut(std::uint8_t system, const VehiclePaths::Move& move, TimePoint now);
    void castShadows(std::uint8_t system);

    const Connections& m_connections;
    const RoutingPolicy& m_policy;
    Tap& m_tap;
    MoveHandler m_onMove;

    std::size_t m_historyBudgetUsed = 0;
    std::map<Address, Source> m_sources;
    /// By system, then component: the map is too slow to ask for every frame.
    std::array<std::unique_ptr<std::array<Source*, 256>>, 256> m_sourceIndex;
    std::array<std::unique_ptr<VehiclePaths>, 256> m_paths;
    std::map<std::pair<Connection*, Address>, Trial> m_trials;
    RingProbe m_ringProbe;
    std::map<Address, LastRoute> m_lastRoutes;
};

} // namespace mavtower
