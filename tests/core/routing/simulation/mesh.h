#pragma once

#include "tests/core/routing/simulation/aircraft.h"
#include "tests/core/routing/simulation/hub.h"
#include "tests/core/routing/simulation/ledger.h"
#include "tests/core/routing/simulation/station.h"

namespace mavtower::test {

/// Joined routers, with aircraft and stations among them. In a tree everything must arrive, once.
/// With loops, traffic must stay in proportion to what is said. With one, it must also end when the
/// senders stop; several can return a frame where it came in, which passes for a retry.
class Mesh {
public:
    enum class Loop : std::uint8_t {
        Ring, ///< Or a second link between two routers.
        OneWayRing,
        Parrot,
        MirrorEchoes,
        MirrorReturnsElsewhere,
        AutopilotPort,
        SecondBus,
    };

    /// A random tree, and these on top.
    Mesh(Network& network, const std::vector<Loop>& loops);

    /// Returns how many commands and texts were owed, and came.
    int run();

private:
    [[nodiscard]] Hub& anyHub();
    [[nodiscard]] Wire& anyWire();
    void addRouters();
    void addLoop(Loop loop);
    void converse();
    void checkPositions();
    [[nodiscard]] bool isBounded();
    void checkFallsQuiet();

    Network& m_network;
    bool m_hasLoops;
    bool m_mustFallQuiet;
    Ledger m_ledger;
    std::vector<Hub*> m_hubs;
    std::vector<Aircraft*> m_aircraft;
    std::vector<Station*> m_stations;
    std::vector<Plug*> m_late; ///< They come up halfway.
};

} // namespace mavtower::test
