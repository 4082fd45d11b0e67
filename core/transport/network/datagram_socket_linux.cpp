#include "core/transport/network/datagram_socket.h"
#include "core/transport/network/host_lookup.h"

#include <QSocketNotifier>

#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>

namespace mavtower {
namespace {

constexpr std::size_t kV4Offset = 12;

union SocketAddress {
    sockaddr any;
    sockaddr_in v4;
    sockaddr_in6 v6;
};

SocketAddress toSocketAddress(const Endpoint& endpoint, int family) {
    SocketAddress address{.v6 = {}};
    if (family == AF_INET) {
        address.v4 = {AF_INET, htons(endpoint.port), {}, {}};
        std::memcpy(&address.v4.sin_addr, &endpoint.ip[kV4Offset], sizeof address.v4.sin_addr);
    } else {
        address.v6 = {AF_INET6, htons(endpoint.port), 0, {}, endpoint.scope};
        std::memcpy(&address.v6.sin6_addr, endpoint.ip.data(), endpoint.ip.size());
    }
    return address;
}

Endpoint toEndpoint(const SocketAddress& address) {
    Endpoint endpoint{.port = ntohs(address.v4.sin_port)};
    if (address.any.sa_family == AF_INET) {
        endpoint.ip[kV4Offset - 2] = endpoint.ip[kV4Offset - 1] = 0xFF;
        std::memcpy(&endpoint.ip[kV4Offset], &address.v4.sin_addr, sizeof address.v4.sin_addr);
    } else {
        std::memcpy(endpoint.ip.data(), &address.v6.sin6_addr, endpoint.ip.size());
        endpoint.scope = address.v6.sin6_scope_id;
    }
    return endpoint;
}

/// Shared by a thread's sockets. Only the pages that datagrams reach take memory.
struct ReceiveBuffers {
    /// Past the largest datagram, and no power of two, so that buffers use different cache lines.
    static constexpr std::size_t kStride = 65536 + 320;

    ReceiveBuffers() {
        for (std::size_t index = 0; index < messages.size(); ++index) {
            vectors[index] = {&storage[index * kStride], kStride};
            messages[index].msg_hdr = {.msg_name = &senders[index],
                                       .msg_namelen = sizeof(SocketAddress),
                                       .msg_iov = &vectors[index],
                                       .msg_iovlen = 1};
        }
    }

    std::unique_ptr<std::uint8_t[]> storage =
        std::make_unique_for_overwrite<std::uint8_t[]>(DatagramSocket::kBatch * kStride);
    std::array<SocketAddress, DatagramSocket::kBatch> senders{};
    std::array<iovec, DatagramSocket::kBatch> vectors{};
    std::array<mmsghdr, DatagramSocket::kBatch> messages{};
};

class LinuxDatagramSocket : public DatagramSocket {
public:
    LinuxDatagramSocket(int descriptor, int family, Handlers handlers)
        : m_descriptor(descriptor),
          m_family(family),
          m_handlers(std::move(handlers)),
          m_readable(descriptor, QSocketNotifier::Read),
          m_writable(descriptor, QSocketNotifier::Write) {
        m_writable.setEnabled(false);
        QObject::connect(&m_readable, &QSocketNotifier::activated, &m_readable, [this] { read(); });
        QObject::connect(&m_writable, &QSocketNotifier::activated, &m_writable, [this] {
            m_writable.setEnabled(false);
            m_handlers.onWritable();
        });
    }

    ~LinuxDatagramSocket() override {
        m_readable.setEnabled(false);
        m_writable.setEnabled(false);
        close(m_descriptor);
    }

    Sent send(const Endpoint& to, std::span<const Bytes> datagrams) override {
        SocketAddress address = toSocketAddress(to, m_family);
        std::array<iovec, kBatch> vectors;
        std::array<mmsghdr, kBatch> messages;
        for (std::size_t index = 0; index < datagrams.size(); ++index) {
            vectors[index] = {const_cast<std::uint8_t*>(datagrams[index].data()),
                              datagrams[index].size()};
            messages[index].msg_hdr = {.msg_name = &address,
                                       .msg_namelen = sizeof address,
                                       .msg_iov = &vectors[index],
                                       .msg_iovlen = 1};
        }
        Sent sent;
        while (sent.count < datagrams.size()) {
            const int count =
                sendmmsg(m_descriptor, &messages[sent.count], datagrams.size() - sent.count, 0);
            if (count < 0 && errno != EINTR) {
                const bool full = errno == EAGAIN;
                sent.error = full ? QString() : qt_error_string(errno);
                m_writable.setEnabled(full ||
                                      m_writable.isEnabled()); // Another peer may be waiting.
                break;
            }
            sent.count += std::max(count, 0);
        }
        return sent;
    }

    [[nodiscard]] std::uint16_t localPort() const override {
        SocketAddress address{};
        socklen_t size = sizeof address;
        getsockname(m_descriptor, &address.any, &size);
        return toEndpoint(address).port;
    }

    [[nodiscard]] std::uint64_t overruns() const override {
        std::array<std::uint32_t, SK_MEMINFO_VARS> info{};
        socklen_t size = sizeof info;
        getsockopt(m_descriptor, SOL_SOCKET, SO_MEMINFO, info.data(), &size);
        return info[SK_MEMINFO_DROPS];
    }

private:
    void read() {
        // A bound for each pass, so that a flood here delays the other links but little.
        constexpr int kMostBatches = 4;
        constexpr std::size_t kMostBytes = 64 << 10;
        thread_local ReceiveBuffers buffers;
        std::size_t bytes = 0;
        for (int batch = 0; batch < kMostBatches && bytes < kMostBytes; ++batch) {
            const int count = recvmmsg(m_descriptor, buffers.messages.data(), m_batch, 0, nullptr);
            std::size_t largest = 1;
            for (int index = 0; index < count; ++index) {
                mmsghdr& message = buffers.messages[index];
                message.msg_hdr.msg_namelen = sizeof(SocketAddress);
                bytes += message.msg_len;
                largest = std::max<std::size_t>(largest, message.msg_len);
                m_handlers.onDatagram(
                    toEndpoint(buffers.senders[index]),
                    {&buffers.storage[index * ReceiveBuffers::kStride], message.msg_len});
            }
            const bool drained = count < int(m_batch);
            m_batch = std::clamp<std::size_t>(kMostBytes / largest, 2, kBatch);
            if (drained) {
                break;
            }
        }
    }

    int m_descriptor;
    int m_family;
    std::size_t m_batch = kBatch;
    Handlers m_handlers;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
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
    int descriptor = socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0 && any) { // IPv6 is off.
        family = AF_INET;
        descriptor = socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    }
    if (descriptor >= 0) {
        const auto set = [&](int level, int option, int value) {
            setsockopt(descriptor, level, option, &value, sizeof value);
        };
        set(IPPROTO_IPV6, IPV6_V6ONLY, 0);
        set(SOL_SOCKET, SO_BROADCAST, 1);
        set(SOL_SOCKET, SO_RCVBUF, 4 << 20);
        // More than the kernel holds for one absent neighbour, who must not block the other peers.
        set(SOL_SOCKET, SO_SNDBUF, 1 << 20);
        const SocketAddress bound = toSocketAddress(local, family);
        if (bind(descriptor, &bound.any, sizeof bound) == 0) {
            return std::make_unique<LinuxDatagramSocket>(descriptor, family, std::move(handlers));
        }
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
