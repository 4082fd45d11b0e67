#include "core/transport/network/datagram_inbox_linux.h"

#include "core/transport/network/socket_address_linux.h"

#include <linux/sock_diag.h>
#include <unistd.h>

namespace mavtower {
namespace {

/// Shared by a thread's sockets. Only the pages that datagrams reach take memory.
struct ReceiveBuffers {
    /// Larger than any datagram, and no power of two, so that the buffers do not compete for cache
    /// sets.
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
        std::make_unique_for_overwrite<std::uint8_t[]>(DatagramInbox::kBatch * kStride);
    std::array<SocketAddress, DatagramInbox::kBatch> senders{};
    std::array<iovec, DatagramInbox::kBatch> vectors{};
    std::array<mmsghdr, DatagramInbox::kBatch> messages{};
};

} // namespace

DatagramInbox::DatagramInbox(int descriptor, const DatagramSocket::Handlers& handlers,
                             DatagramInbox* common)
    : m_descriptor(descriptor),
      m_handlers(handlers),
      m_common(common),
      m_readable(descriptor, QSocketNotifier::Read) {
    if (common != nullptr) {
        constexpr std::uint32_t kLeastKernelBytesPerDatagram = 256;
        m_commonOwesUntil = common->m_datagramsRead + common->memoryInfo(SK_MEMINFO_RMEM_ALLOC) /
                                                          kLeastKernelBytesPerDatagram;
    }
    QObject::connect(&m_readable, &QSocketNotifier::activated, &m_readable,
                     [this] { onReadable(); });
}

DatagramInbox::~DatagramInbox() {
    m_readable.setEnabled(false);
    close(m_descriptor);
}

std::uint32_t DatagramInbox::overruns() const {
    return memoryInfo(SK_MEMINFO_DROPS);
}

std::uint32_t DatagramInbox::memoryInfo(std::size_t index) const {
    std::array<std::uint32_t, SK_MEMINFO_VARS> info{};
    socklen_t size = sizeof info;
    getsockopt(m_descriptor, SOL_SOCKET, SO_MEMINFO, info.data(), &size);
    return info.at(index);
}

void DatagramInbox::onReadable() {
    constexpr std::uint32_t kBacklogBytes = 64 << 10;
    if (m_common == nullptr) {
        if (!read() && memoryInfo(SK_MEMINFO_RMEM_ALLOC) > kBacklogBytes) {
            m_handlers.onBacklog(m_lastSender);
        }
    } else if (m_common->m_datagramsRead >= m_commonOwesUntil || m_common->read()) {
        m_commonOwesUntil = 0;
        read();
    }
}

bool DatagramInbox::read() {
    thread_local ReceiveBuffers buffers;
    const TimePoint start = Clock::now();
    for (TimePoint before = start;;) {
        const int count =
            recvmmsg(m_descriptor, buffers.messages.data(), m_share.amount(), 0, nullptr);
        if (count < 0) {
            return errno == EAGAIN;
        }
        m_datagramsRead += count;
        for (int index = 0; index < count; ++index) {
            mmsghdr& message = buffers.messages[index];
            message.msg_hdr.msg_namelen = sizeof(SocketAddress);
            m_lastSender = buffers.senders[index].endpoint();
            m_handlers.onDatagram(
                m_lastSender, {&buffers.storage[index * ReceiveBuffers::kStride], message.msg_len});
        }
        const bool drained = count < int(m_share.amount());
        const TimePoint now = Clock::now();
        m_share.spent(count, now - before);
        if (drained || now - start >= ReadShare::kTime) {
            return drained;
        }
        before = now;
    }
}

} // namespace mavtower
