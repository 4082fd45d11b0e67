#include "core/transport/network/datagram_inbox_linux.h"
#include "core/transport/network/host_lookup.h"
#include "core/transport/network/send_datagrams_linux.h"
#include "core/transport/network/socket_address_linux.h"

#include <netinet/udp.h>
#include <unistd.h>

#include <map>

namespace mavtower {
namespace {

void setOption(int descriptor, int level, int option, int value) {
    setsockopt(descriptor, level, option, &value, sizeof value);
}

int makeUdpSocket(int family) {
    const int descriptor = socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor >= 0) {
        setOption(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        setOption(descriptor, SOL_SOCKET, SO_BROADCAST, 1);
        setOption(descriptor, SOL_SOCKET, SO_RCVBUF, 4 << 20);
        // Datagrams for a host that does not answer ARP wait in this buffer. It is larger than the
        // kernel's limit for those, so that the other peers still find room.
        setOption(descriptor, SOL_SOCKET, SO_SNDBUF, 1 << 20);
    }
    return descriptor;
}

bool kernelCutsDatagrams(int descriptor) {
    int value = 0;
    socklen_t size = sizeof value;
    return getsockopt(descriptor, SOL_UDP, UDP_SEGMENT, &value, &size) == 0;
}

class LinuxDatagramSocket : public DatagramSocket {
public:
    LinuxDatagramSocket(int descriptor, Handlers handlers)
        : m_handlers(std::move(handlers)),
          m_common(descriptor, m_handlers),
          m_writable(descriptor, QSocketNotifier::Write),
          m_cutsDatagrams(kernelCutsDatagrams(descriptor)) {
        socklen_t size = sizeof m_local;
        getsockname(descriptor, &m_local.any, &size);
        m_writable.setEnabled(false);
        QObject::connect(&m_writable, &QSocketNotifier::activated, &m_writable, [this] {
            m_writable.setEnabled(false);
            m_handlers.onWritable();
        });
    }

    Sent send(const Endpoint& to, std::span<const Bytes> datagrams) override {
        // A connected socket saves the kernel a route look-up for each message. Only loopback uses
        // it, since it keeps its source address when the computer's address changes.
        std::size_t count = 0;
        if (const auto own = m_apart.find(to); own != m_apart.end() && to.isLoopback()) {
            count =
                sendDatagrams(own->second.descriptor(), nullptr, datagrams, sendsRunsTo(to)).count;
        }
        // It also fails whenever an earlier datagram found no listener. So its errors are ignored,
        // and the common socket sends the rest.
        SocketAddress address = SocketAddress::of(to, m_local.any.sa_family);
        for (;;) {
            const SendResult result = sendDatagrams(m_common.descriptor(), &address,
                                                    datagrams.subspan(count), sendsRunsTo(to));
            count += result.count;
            if (!result.runRefused) {
                const bool full = result.error == EAGAIN;
                if (full) {
                    m_writable.setEnabled(true);
                }
                return {count,
                        full || result.error == 0 ? QString() : qt_error_string(result.error)};
            }
            m_cutsDatagrams = false;
        }
    }

    // Some network cards lose runs without an error, so they are used on loopback only.
    [[nodiscard]] bool sendsRunsTo(const Endpoint& peer) const override {
        return m_cutsDatagrams && peer.isLoopback();
    }

    // The kernel gives a datagram to the socket that is connected to its sender, if there is one.
    // The port can be shared only for a moment, so that other programs still find it in use.
    bool setApart(const Endpoint& peer, std::size_t most) override {
        const bool wanted = m_apart.size() < most && !m_apart.contains(peer);
        const int descriptor = wanted ? makeUdpSocket(m_local.any.sa_family) : -1;
        if (descriptor < 0) {
            return false;
        }
        const SocketAddress remote = SocketAddress::of(peer, m_local.any.sa_family);
        setOption(descriptor, SOL_SOCKET, SO_REUSEADDR, 1);
        setOption(m_common.descriptor(), SOL_SOCKET, SO_REUSEADDR, 1);
        const bool connected = bind(descriptor, &m_local.any, sizeof m_local) == 0 &&
                               connect(descriptor, &remote.any, sizeof remote) == 0;
        setOption(m_common.descriptor(), SOL_SOCKET, SO_REUSEADDR, 0);
        if (connected) {
            m_apart.try_emplace(peer, descriptor, m_handlers, &m_common);
        } else {
            close(descriptor);
        }
        return connected;
    }

    void forget(const Endpoint& peer) override {
        if (const auto node = m_apart.extract(peer)) {
            m_forgottenOverruns += node.mapped().overruns();
        }
    }

    [[nodiscard]] std::uint16_t localPort() const override { return m_local.endpoint().port; }

    [[nodiscard]] std::uint32_t overruns() const override {
        std::uint32_t total = m_common.overruns() + m_forgottenOverruns;
        for (const auto& [peer, inbox] : m_apart) {
            total += inbox.overruns();
        }
        return total;
    }

private:
    Handlers m_handlers;
    DatagramInbox m_common;
    QSocketNotifier m_writable;
    bool m_cutsDatagrams;
    SocketAddress m_local{};
    std::map<Endpoint, DatagramInbox> m_apart;
    std::uint32_t m_forgottenOverruns = 0;
};

QAbstractSocket::SocketError bindErrorOf(int code) {
    switch (code) {
    case EADDRINUSE:
        return QAbstractSocket::AddressInUseError;
    case EADDRNOTAVAIL:
        return QAbstractSocket::SocketAddressNotAvailableError;
    case EACCES:
        return QAbstractSocket::SocketAccessError;
    default:
        return QAbstractSocket::UnknownSocketError;
    }
}

} // namespace

Result<std::unique_ptr<DatagramSocket>>
DatagramSocket::open(const QHostAddress& address, std::uint16_t port, Handlers handlers) {
    const bool any = address.protocol() == QAbstractSocket::AnyIPProtocol;
    const Endpoint local = any ? Endpoint{.port = port} : Endpoint::of(address, port);
    int family = local.isV4() ? AF_INET : AF_INET6;
    int descriptor = makeUdpSocket(family);
    if (descriptor < 0 && any) { // IPv6 is off.
        family = AF_INET;
        descriptor = makeUdpSocket(family);
    }
    const SocketAddress bound = SocketAddress::of(local, family);
    if (descriptor >= 0 && bind(descriptor, &bound.any, sizeof bound) == 0) {
        return std::make_unique<LinuxDatagramSocket>(descriptor, std::move(handlers));
    }
    const int code = errno;
    if (descriptor >= 0) {
        close(descriptor);
    }
    return failure(describeBindError(bindErrorOf(code), "UDP",
                                     any ? QString::number(port) : local.toString(),
                                     qt_error_string(code)));
}

} // namespace mavtower
