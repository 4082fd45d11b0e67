#include "tests/support/udp_peer.h"

#include "core/transport/network/endpoint.h"
#include "tests/support/frames.h"

#include <QCoreApplication>
#include <QLocalServer>
#include <QNetworkDatagram>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QVariant>

namespace mavtower::test {

quint16 freePort() {
    static std::vector<std::unique_ptr<QLocalServer>> reservations;
    for (;;) {
        const auto port = quint16(QRandomGenerator::system()->bounded(20000, 32000));
        auto reservation = std::make_unique<QLocalServer>();
        reservation->setSocketOptions(QLocalServer::AbstractNamespaceOption);
        if (reservation->listen(QString("mavtower-test-port-%1").arg(port)) &&
            QUdpSocket().bind(QHostAddress::LocalHost, port, QUdpSocket::DontShareAddress) &&
            QTcpServer().listen(QHostAddress::LocalHost, port)) {
            if (reservations.empty()) {
                qAddPostRoutine([] { reservations.clear(); });
            }
            reservations.push_back(std::move(reservation));
            return port;
        }
    }
}

UdpPeer::UdpPeer(quint16 routerPort, const QHostAddress& host)
    : m_routerPort(routerPort), m_followsSender(routerPort == 0) {
    m_socket.bind(host, 0);
    m_socket.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4 << 20);
    QObject::connect(&m_socket, &QUdpSocket::readyRead, &m_socket, [this] { read(); });
}

void UdpPeer::send(const QByteArray& datagram) {
    read();
    m_socket.writeDatagram(datagram, m_socket.localAddress(), m_routerPort);
}

void UdpPeer::read() {
    while (m_socket.hasPendingDatagrams()) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram();
        if (datagram.isValid()) {
            QByteArray bytes = datagram.data();
            m_datagrams.append(bytes);
            m_frames.append(takeFrames(bytes));
            m_routerPort = m_followsSender ? quint16(datagram.senderPort()) : m_routerPort;
        }
    }
}

const QList<QByteArray>& UdpPeer::frames() {
    read();
    return m_frames;
}

QList<QByteArray> UdpPeer::frames(MessageId id) {
    return withId(frames(), id);
}

const QList<QByteArray>& UdpPeer::datagrams() {
    read();
    return m_datagrams;
}

void UdpPeer::clear() {
    read();
    m_frames.clear();
    m_datagrams.clear();
}

QString UdpPeer::name() const {
    return Endpoint::of(m_socket.localAddress(), port()).toString();
}

} // namespace mavtower::test
