#pragma once

#include "core/transport/network/udp_sender.h"

#include <map>

namespace mavtower {

/// The connections of one UDP socket, one for each address and port.
class UdpPeers {
public:
    static constexpr std::size_t kMaxPeers = 1024;
    /// Senders that have not yet sent a frame that was let in. The oldest gives way to a new one.
    static constexpr std::size_t kMaxCallers = 64;

    struct Peer {
        ~Peer();

        UdpSender sender;
        std::unique_ptr<Channel> channel;
        bool configured = false; ///< The link's `remote`, which never expires.
        DatagramSocket* apartOn = nullptr;
    };

    UdpPeers(LinkPort& port, DatagramSocket& socket, int maxDatagram)
        : m_port(port), m_socket(socket), m_maxDatagram(maxDatagram) {}

    Peer& addRemote(const Endpoint& remote);
    void remove(const Endpoint& endpoint);
    [[nodiscard]] Peer* find(const Endpoint& endpoint);
    /// From a known peer or a new one.
    void receive(const Endpoint& from, Bytes datagram);
    void flushAll();
    /// Closes those that have gone away. Call about once a second.
    void expire();
    /// Keeps a backlog in the socket, to which `sender` adds, away from the other peers.
    void relieve(const Endpoint& sender);

    /// Those that came by themselves.
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] bool anyHeardWithin(Duration span) const;
    [[nodiscard]] QString sendProblem() const;

private:
    Peer& add(const Endpoint& endpoint, bool configured);
    [[nodiscard]] bool makeRoom(const Endpoint& newcomer);

    LinkPort& m_port;
    DatagramSocket& m_socket;
    int m_maxDatagram;
    std::map<Endpoint, Peer> m_peers;
    std::vector<Endpoint> m_callers; ///< Oldest first. Some may have become peers since.
    LastTime m_refused;
};

} // namespace mavtower
