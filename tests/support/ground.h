#pragma once

#include "tests/support/frames.h"
#include "tests/support/repeating.h"
#include "tests/support/udp_peer.h"
#include "tests/support/watched_router.h"

namespace mavtower::test {

/// A router with the built-in profile's rules and these blocks, and a ground station on the link
/// `station` that sends heartbeats.
struct Ground {
    explicit Ground(const QString& blocks, const QString& program = "mavtowerd")
        : router(profileRules() + blocks +
                     QString("\nudp { name station; port %1; address 127.0.0.1; }").arg(port),
                 {}, program) {}

    /// Whether the station has had a frame from there.
    [[nodiscard]] bool hears(Address source) {
        return std::ranges::any_of(station.frames(), [&](const QByteArray& frame) {
            return viewOf(frame).source() == source;
        });
    }

    quint16 port = freePort();
    WatchedRouter router;
    UdpPeer station{port};
    Repeating heartbeats{250ms,
                         [this](int count) { station.send(stationHeartbeat(kStation, count)); }};
};

} // namespace mavtower::test
