#include "core/runtime/cut_off/dry_run.h"

#include "core/routing/offer.h"

namespace mavtower {

bool reaches(const ConnectionStatus& connection, Address address) {
    return std::ranges::binary_search(connection.routes, address, {}, &RouteStatus::address);
}

DryRun::DryRun(const Config& config, const std::vector<ConnectionStatus>& connections)
    : m_filter(config.rules) {
    for (const ConnectionStatus& connection : connections) {
        Peer& peer = m_peers[connection.id];
        peer.end = {m_filter.tagOf(connection.link), connection.vehicles};
        peer.mirror = connection.mirror;
        peer.sendWhenSilent = connection.sendWhenSilent;
        for (const RouteStatus& route : connection.routes) {
            if (!route.preloaded || route.lastHeardMs) {
                peer.reachable.push_back(route.address);
            }
        }
        const auto link = std::ranges::find(config.links, connection.link, &LinkConfig::name);
        if (link == config.links.end()) {
            for (const RouteStatus& route : connection.routes) {
                peer.reachable.push_back(route.address);
            }
        } else {
            peer.link = &*link;
            peer.mirror = link->policy.mirror;
            peer.sendWhenSilent = link->policy.sendWhenSilent;
            std::ranges::copy(link->policy.preload, std::back_inserter(peer.reachable));
        }
        std::ranges::sort(peer.reachable);
    }
}

const LinkConfig* DryRun::linkOf(ConnectionId connection) const {
    return m_peers.at(connection).link;
}

std::optional<Verdict> DryRun::judge(FrameView frame, ConnectionId in, ConnectionId out) {
    const LinkEnd from = m_peers.at(in).end;
    const Peer& peer = m_peers.at(out);
    return offer(
        frame, {peer.reachable, peer.mirror, peer.sendWhenSilent},
        [&](Address to) -> const Verdict& { return m_filter.review(frame, {to, from, peer.end}); });
}

} // namespace mavtower
