#include "core/transport/network/datagram_socket.h"
#include "core/transport/network/host_lookup.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace mavtower {
namespace {

class QtDatagramSocket : public DatagramSocket {
public:
    explicit QtDatagramSocket(Handlers handlers) : m_handlers(std::move(handlers)) {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&m_socket, &QUdpSocket::readyRead, &m_socket, [this] {
            constexpr int kMostInOnePass = 256;
            for (int count = 0; count < kMostInOnePass && m_socket.hasPendingDatagrams(); ++count) {
                const QNetworkDatagram datagram = m_socket.receiveDatagram();
                if (datagram.isValid()) {
                    m_handlers.onDatagram(Endpoint::of(datagram.senderAddress(),
                                                       std::uint16_t(datagram.senderPort())),
                                          asBytes(datagram.data()));
                }
            }
        });
    }

    Sent send(const Endpoint& to, std::span<const Bytes> datagrams) override {
        Sent sent;
        for (const Bytes datagram : datagrams) {
            if (m_socket.writeDatagram(toByteArray(datagram), to.address(), to.port) < 0) {
                sent.error = m_socket.errorString();
                break;
            }
            ++sent.count;
        }
        return sent;
    }

    [[nodiscard]] std::uint16_t localPort() const override { return m_socket.localPort(); }
    [[nodiscard]] QUdpSocket& socket() { return m_socket; }

private:
    Handlers m_handlers;
    QUdpSocket m_socket;
};

} // namespace

Result<std::unique_ptr<DatagramSocket>>
DatagramSocket::open(const QHostAddress& address, std::uint16_t port, Handlers handlers) {
    auto opened = std::make_unique<QtDatagramSocket>(std::move(handlers));
    QUdpSocket& socket = opened->socket();
    if (!socket.bind(address, port, QAbstractSocket::DontShareAddress)) {
        return failure(describeBindError(
            socket.error(), "UDP", Endpoint::of(address, port).toString(), socket.errorString()));
    }
    return opened;
}

} // namespace mavtower
