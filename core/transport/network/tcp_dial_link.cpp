#include "core/transport/network/tcp_dial_link.h"

#include "core/transport/network/endpoint.h"

#include <QNetworkProxy>

namespace mavtower {

TcpDialLink::TcpDialLink(LinkPort& linkPort, HostPort remote)
    : Link(linkPort),
      m_remote(std::move(remote)),
      m_lookup(m_remote.host,
               [this](const HostLookup::Addresses& addresses) {
                   if (!addresses) {
                       m_reason = addresses.error();
                   } else if (!isConnected()) {
                       dial(*addresses);
                   }
               }),
      m_reason("dialling " + m_remote.toString()) {
    connect(&m_timer, &QTimer::timeout, this, &TcpDialLink::maintain);
    m_timer.start(250ms);
    maintain();
}

void TcpDialLink::maintain() {
    const TimePoint now = Clock::now();
    if (isConnected()) {
        m_peer->checkProgress();
    } else if (!m_tried.within(900ms, now)) {
        m_tried.set(now);
        m_lookup.start();
    }
}

void TcpDialLink::dial(QList<QHostAddress> addresses) {
    constexpr auto kPatience = 4s;
    const QHostAddress address = addresses.takeFirst();
    auto* socket = new QTcpSocket(&m_attempts);
    auto* patience = new QTimer(socket);
    const auto fail = [this, socket, patience, addresses](const QString& reason) {
        socket->disconnect(this);
        patience->stop();
        socket->abort();
        socket->deleteLater();
        m_reason = reason;
        if (!addresses.isEmpty() && !isConnected()) {
            dial(addresses);
        }
    };
    const QString remote = m_remote.toString();
    connect(patience, &QTimer::timeout, this, [fail, remote] {
        fail(remote + " does not answer; check the address, the network and any firewall");
    });
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [fail, remote, socket](QAbstractSocket::SocketError error) {
            fail(error == QAbstractSocket::ConnectionRefusedError
                     ? "nothing listens on " + remote + "; start the program at the other end"
                     : QString("cannot reach %1: %2").arg(remote, socket->errorString().toLower()));
        });
    connect(socket, &QTcpSocket::connected, this, [this, socket, patience] {
        delete patience;
        takeCall(socket);
    });
    patience->start(kPatience);
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(address, m_remote.port);
}

void TcpDialLink::takeCall(QTcpSocket* socket) {
    socket->disconnect(this);
    // Dialling a free port of this computer can, by chance, connect a socket to itself.
    if (socket->localPort() == socket->peerPort() &&
        socket->localAddress() == socket->peerAddress()) {
        socket->deleteLater();
        return;
    }
    const Endpoint remote = Endpoint::of(socket->peerAddress(), socket->peerPort());
    m_peer = std::make_unique<TcpPeer>(port(), socket,
                                       LineTraits{.name = remote.toString(), .identity = "remote"});
    connect(m_peer.get(), &TcpPeer::closed, this,
            [this](const QString& reason) { m_reason = reason; });
    qDeleteAll(m_attempts.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
}

void TcpDialLink::wokeFromSleep(Duration slept) {
    if (isConnected()) {
        m_peer->wokeFromSleep(slept);
    }
}

LinkCondition TcpDialLink::condition() const {
    return isConnected() ? LinkCondition{LinkState::Up, "connected to TCP " + m_remote.toString()}
                         : LinkCondition{LinkState::Waiting, m_reason};
}

} // namespace mavtower
