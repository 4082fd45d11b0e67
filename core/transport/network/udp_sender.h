#pragma once

#include "core/routing/meters.h"
#include "core/transport/link/link_port.h"
#include "core/transport/network/datagram_socket.h"

namespace mavtower {

/// Packs one peer's waiting frames into datagrams and sends them. It never waits to fill one.
class UdpSender {
public:
    /// `maxDatagram` 0 is one frame each.
    UdpSender(const Endpoint& to, int maxDatagram) : m_to(to), m_maxDatagram(maxDatagram) {}

    /// Sends until nothing more may leave, or the socket is full. Call again when it is writable.
    void flush(Channel& channel, DatagramSocket& socket);
    /// Counts as dropped what the socket had no room for.
    void abandon(Channel& channel, Outcome reason);

    [[nodiscard]] const Endpoint& to() const { return m_to; }
    /// Why sending has failed within the last few seconds; else empty.
    [[nodiscard]] QString problem(TimePoint now) const {
        return m_failed.within(3s, now) ? m_error : QString();
    }

private:
    /// Returns false if the socket is full.
    bool send(Channel& channel, DatagramSocket& socket, std::span<const Bytes> datagrams);

    Endpoint m_to;
    std::size_t m_maxDatagram;
    std::vector<QByteArray> m_unsent;
    TimePoint m_unsentSince;
    LastTime m_failed;
    QString m_error;
};

} // namespace mavtower
