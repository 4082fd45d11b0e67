#include "core/transport/network/udp_peers.h"

#include <algorithm>

namespace mavtower {
namespace {

constexpr Duration kUdpCallerLife = 10s;

} // namespace

UdpPeers::Peer::~Peer() {
    if (channel != nullptr) {
        sender.abandon(*channel, Outcome::LinkDown);
    }
    if (apartOn != nullptr) {
        apartOn->forget(sender.to());
    }
}

UdpPeers::Peer& UdpPeers::addRemote(const Endpoint& remote) {
    return add(remote, true);
}

UdpPeers::Peer& UdpPeers::add(const Endpoint& endpoint, bool configured) {
    Peer& peer = m_peers.try_emplace(endpoint, UdpSender(endpoint, m_maxDatagram)).first->second;
    peer.configured = configured;
    peer.channel = m_port.open({.name = endpoint.toString(),
                                .identity = configured ? "remote" : QString(),
                                .mustIntroduceItself = !configured},
                               [this, &peer] { peer.sender.flush(*peer.channel, m_socket); });
    return peer;
}

void UdpPeers::remove(const Endpoint& endpoint) {
    m_peers.erase(endpoint);
}

UdpPeers::Peer* UdpPeers::find(const Endpoint& endpoint) {
    const auto found = m_peers.find(endpoint);
    return found != m_peers.end() ? &found->second : nullptr;
}

void UdpPeers::receive(const Endpoint& from, Bytes datagram) {
    if (Peer* peer = find(from)) {
        peer->channel->receive(datagram);
    } else if (makeRoom(from)) {
        m_callers.push_back(from);
        add(from, false).channel->receive(datagram);
    } else {
        m_port.countDropped(Outcome::AccessDenied);
    }
}

bool UdpPeers::makeRoom(const Endpoint& newcomer) {
    std::erase_if(m_callers, [this](const Endpoint& caller) {
        const Peer* peer = find(caller);
        return peer == nullptr || peer->channel->isPeer();
    });
    if (m_callers.size() >= kMaxCallers || (m_peers.size() >= kMaxPeers && !m_callers.empty())) {
        remove(m_callers.front());
    }
    if (m_peers.size() < kMaxPeers) {
        return true;
    }
    const TimePoint now = Clock::now();
    if (!m_refused.within(10s, now)) {
        m_refused.set(now);
        m_port.report({EventKind::Notice, Severity::Warning,
                       QString("%1 is refused: %2 is at the limit of %3 peers")
                           .arg(newcomer.toString(), m_port.name(), QString::number(kMaxPeers))});
    }
    return false;
}

void UdpPeers::flushAll() {
    for (auto& [endpoint, peer] : m_peers) {
        peer.sender.flush(*peer.channel, m_socket);
    }
}

// The latest sender is most likely the one that floods. If it is a crowd that overloads the router,
// the stations still get through. Each costs a descriptor that the event loop polls.
void UdpPeers::relieve(const Endpoint& sender) {
    constexpr int kMostApart = 64;
    constexpr int kMostFlooders = 16;
    auto apart = std::ranges::count_if(
        m_peers, [](const auto& entry) { return entry.second.apartOn != nullptr; });
    for (auto& [endpoint, peer] : m_peers) {
        const bool wanted = peer.channel->reachesStation()
                                ? apart < kMostApart
                                : endpoint == sender && apart < kMostFlooders;
        if (wanted && peer.apartOn == nullptr) {
            m_socket.setApart(endpoint);
            peer.apartOn = &m_socket;
            ++apart;
            std::erase(m_callers,
                       endpoint); // It must not make way while its own datagrams are read.
        }
    }
}

void UdpPeers::expire() {
    const TimePoint now = Clock::now();
    // When the link is nearly full, silent peers make way early, so that newcomers get in.
    const bool crowded = m_peers.size() + kMaxCallers >= kMaxPeers;
    std::erase_if(m_peers, [&](const auto& entry) {
        const Peer& peer = entry.second;
        const Channel& channel = *peer.channel;
        if (!channel.isPeer()) {
            return now - channel.openedAt() > kUdpCallerLife;
        }
        const bool idle = !channel.reachesVehicle() && !channel.wasHeardWithin(kUdpCallerLife);
        return !peer.configured && (channel.isDeserted() || (crowded && idle));
    });
}

std::size_t UdpPeers::count() const {
    return std::ranges::count_if(m_peers, [](const auto& entry) {
        return !entry.second.configured && entry.second.channel->isPeer();
    });
}

bool UdpPeers::anyHeardWithin(Duration span) const {
    return std::ranges::any_of(
        m_peers, [&](const auto& entry) { return entry.second.channel->wasHeardWithin(span); });
}

QString UdpPeers::sendProblem() const {
    const TimePoint now = Clock::now();
    for (const auto& [endpoint, peer] : m_peers) {
        if (const QString problem = peer.sender.problem(now); !problem.isEmpty()) {
            return QString("cannot send to %1: %2").arg(endpoint.toString(), problem);
        }
    }
    return {};
}

} // namespace mavtower
