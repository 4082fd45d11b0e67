#include "core/transport/network/datagram_inbox_linux.h"
#include "core/transport/network/host_lookup.h"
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
        // More than the kernel holds for one absent neighbour, who must not block the other peers.
        setOption(descriptor, SOL_SOCKET, SO_SNDBUF, 1 << 20);
    }
    return descriptor;
}

bool kernelCutsDatagrams(int descriptor) {
    int value = 0;
    socklen_t size = sizeof value;
    return getsockopt(descriptor, SOL_UDP, UDP_SEGMENT, &value, &size) == 0;
}

/// How many datagrams from the first on the kernel can cut out of one message: all have one size,
/// but the last may be smaller.
std::size_t lengthOfRun(std::span<const Bytes> datagrams) {
    constexpr std::size_t kLargestInARun = 1000; // A whole batch of these fits one message.
    const std::size_t size = datagrams.front().size();
    std::size_t length = 1;
    while (size <= kLargestInARun && length < datagrams.size() &&
           datagrams[length - 1].size() == size && datagrams[length].size() <= size) {
        ++length;
    }
    return length;
}

/// The control message that says at which size to cut.
struct alignas(cmsghdr) SegmentSize {
    std::array<std::uint8_t, CMSG_SPACE(sizeof(std::uint16_t))> bytes;

    void attachTo(msghdr& message, std::uint16_t size) {
        bytes = {};
        message.msg_control = bytes.data();
        message.msg_controllen = bytes.size();
        cmsghdr* header = CMSG_FIRSTHDR(&message);
        header->cmsg_len = CMSG_LEN(sizeof size);
        header->cmsg_level = SOL_UDP;
        header->cmsg_type = UDP_SEGMENT;
        std::memcpy(CMSG_DATA(header), &size, sizeof size);
    }
};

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
        SocketAddress address = SocketAddress::of(to, m_local.any.sa_family);
        std::array<iovec, kBatch> vectors;
        std::ranges::transform(datagrams, vectors.begin(), [](Bytes datagram) {
            return iovec{const_cast<std::uint8_t*>(datagram.data()), datagram.size()};
        });
        // A run crosses the kernel's network stack once. Some network cards lose runs.
        const bool inRuns = m_cutsDatagrams && to.isLoopback();
        std::array<mmsghdr, kBatch> messages;
        std::array<SegmentSize, kBatch> segmentSizes;
        std::size_t count = 0;
        for (std::size_t first = 0; first < datagrams.size(); ++count) {
            msghdr& message = messages[count].msg_hdr;
            message = {.msg_name = &address,
                       .msg_namelen = sizeof address,
                       .msg_iov = &vectors[first],
                       .msg_iovlen = inRuns ? lengthOfRun(datagrams.subspan(first)) : 1};
            if (message.msg_iovlen > 1) {
                segmentSizes[count].attachTo(message, std::uint16_t(datagrams[first].size()));
            }
            first += message.msg_iovlen;
        }
        return sendAll(std::span(messages).first(count));
    }

    // The kernel gives a datagram to the socket that is connected to its sender, if there is one.
    // The port can be shared only for a moment, so that other programs still find it in use.
    void setApart(const Endpoint& peer) override {
        const int descriptor = makeUdpSocket(m_local.any.sa_family);
        if (descriptor < 0) {
            return;
        }
        const SocketAddress remote = SocketAddress::of(peer, m_local.any.sa_family);
        setOption(descriptor, SOL_SOCKET, SO_REUSEADDR, 1);
        setOption(m_common.descriptor(), SOL_SOCKET, SO_REUSEADDR, 1);
        const bool connected = bind(descriptor, &m_local.any, sizeof m_local) == 0 &&
                               connect(descriptor, &remote.any, sizeof remote) == 0;
        setOption(m_common.descriptor(), SOL_SOCKET, SO_REUSEADDR, 0);
        if (!connected || !m_apart.try_emplace(peer, descriptor, m_handlers, &m_common).second) {
            close(descriptor);
        }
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
    Sent sendAll(std::span<mmsghdr> messages) {
        Sent sent;
        while (!messages.empty()) {
            const int count = sendmmsg(m_common.descriptor(), messages.data(), messages.size(), 0);
            if (count < 0 && errno != EINTR) {
                const bool full = errno == EAGAIN;
                sent.error = full ? QString() : qt_error_string(errno);
                // Another peer may be waiting.
                m_writable.setEnabled(full || m_writable.isEnabled());
                break;
            }
            for (const mmsghdr& message : messages.first(std::max(count, 0))) {
                sent.count += message.msg_hdr.msg_iovlen;
            }
            messages = messages.subspan(std::max(count, 0));
        }
        return sent;
    }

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
