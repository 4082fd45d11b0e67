#pragma once

#include "core/mavlink/message_ids.h"

#include <QUdpSocket>

namespace mavtower::test {

/// A port of 127.0.0.1 that is free for UDP and TCP, and stays reserved against other tests. It
/// lies below the range that the system hands out, so no unrelated socket can take it meanwhile.
[[nodiscard]] quint16 freePort();

/// A vehicle or station on loopback UDP.
class UdpPeer {
public:
    /// Sends to the router's `routerPort`; with 0, to whoever sent to it last.
    explicit UdpPeer(quint16 routerPort = 0, const QHostAddress& host = QHostAddress::LocalHost);

    void send(const QByteArray& datagram);
    /// All that has arrived so far.
    [[nodiscard]] const QList<QByteArray>& frames();
    [[nodiscard]] QList<QByteArray> frames(MessageId id);
    [[nodiscard]] const QList<QByteArray>& datagrams();
    void clear();

    [[nodiscard]] quint16 port() const { return m_socket.localPort(); }
    /// As the router names its connection.
    [[nodiscard]] QString name() const;

private:
    void read();

    QUdpSocket m_socket;
    quint16 m_routerPort;
    bool m_followsSender;
    QList<QByteArray> m_frames;
    QList<QByteArray> m_datagrams;
};

} // namespace mavtower::test
