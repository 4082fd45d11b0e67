#include "core/transport/network/udp_sender.h"

namespace mavtower {

void UdpSender::flush(Channel& channel, DatagramSocket& socket) {
    std::array<Bytes, DatagramSocket::kBatch> datagrams;
    if (!m_unsent.empty()) {
        // Their deadlines stayed behind in the queue, so assume a short one.
        if (Clock::now() - m_unsentSince > 250ms) {
            abandon(channel, Outcome::TooOld);
        }
        const std::vector<QByteArray> retried = std::exchange(m_unsent, {});
        std::ranges::transform(retried, datagrams.begin(), asBytes);
        if (!send(channel, socket, std::span(datagrams).first(retried.size()))) {
            return;
        }
    }

    thread_local std::vector<std::uint8_t> buffer(128 << 10);
    const std::size_t largest = std::max(m_maxDatagram, kMaxFrameSize);
    for (bool more = true; more;) {
        std::size_t count = 0;
        std::size_t used = 0;
        while (more && count < datagrams.size() && used + largest <= buffer.size()) {
            const auto room = std::span(buffer).subspan(used, largest);
            const std::size_t size = channel.take(room, m_maxDatagram);
            more = size > 0;
            if (more) {
                datagrams[count++] = room.first(size);
                used += size;
            }
        }
        if (!send(channel, socket, std::span(datagrams).first(count))) {
            m_unsentSince = Clock::now();
            return;
        }
    }
}

bool UdpSender::send(Channel& channel, DatagramSocket& socket, std::span<const Bytes> datagrams) {
    const DatagramSocket::Sent sent = socket.send(m_to, datagrams);
    for (const Bytes datagram : datagrams.subspan(sent.count)) {
        m_unsent.push_back(toByteArray(datagram));
    }
    if (!sent.error.isEmpty()) {
        m_error = sent.error;
        m_failed.set(Clock::now());
        abandon(channel, Outcome::SendFailed);
    }
    return m_unsent.empty();
}

void UdpSender::abandon(Channel& channel, Outcome reason) {
    for (const QByteArray& datagram : std::exchange(m_unsent, {})) {
        channel.countLost(asBytes(datagram), reason);
    }
}

} // namespace mavtower
