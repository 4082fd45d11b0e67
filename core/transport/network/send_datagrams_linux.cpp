#include "core/transport/network/send_datagrams_linux.h"

#include <netinet/udp.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

namespace mavtower {
namespace {

/// How many datagrams from the first on the kernel can cut out of one message: all have one size,
/// but the last may be smaller.
std::size_t lengthOfRun(std::span<const Bytes> datagrams) {
    constexpr std::size_t kLongestRun = 64;      // The kernel's UDP_MAX_SEGMENTS.
    constexpr std::size_t kLargestInARun = 1000; // The longest run of these fits one message.
    const std::size_t size = datagrams.front().size();
    const std::size_t most = size <= kLargestInARun ? std::min(kLongestRun, datagrams.size()) : 1;
    std::size_t length = 1;
    while (length < most && datagrams[length - 1].size() == size &&
           datagrams[length].size() <= size) {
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

/// The arguments of one call of sendmmsg().
class MessageBatch {
public:
    /// Takes as many of the datagrams as it has room for.
    std::span<mmsghdr> fill(std::span<const Bytes> datagrams, SocketAddress* to, bool inRuns) {
        datagrams = datagrams.first(std::min(datagrams.size(), m_vectors.size()));
        std::ranges::transform(datagrams, m_vectors.begin(), [](Bytes datagram) {
            return iovec{const_cast<std::uint8_t*>(datagram.data()), datagram.size()};
        });
        std::size_t count = 0;
        for (std::size_t first = 0; first < datagrams.size() && count < kMostMessages; ++count) {
            msghdr& message = m_messages[count].msg_hdr;
            message = {.msg_name = to,
                       .msg_namelen = to != nullptr ? socklen_t(sizeof *to) : 0,
                       .msg_iov = &m_vectors[first],
                       .msg_iovlen = inRuns ? lengthOfRun(datagrams.subspan(first)) : 1};
            if (message.msg_iovlen > 1) {
                m_segmentSizes[count].attachTo(message, std::uint16_t(datagrams[first].size()));
            }
            first += message.msg_iovlen;
        }
        return std::span(m_messages).first(count);
    }

private:
    static constexpr std::size_t kMostMessages = 64;

    std::array<mmsghdr, kMostMessages> m_messages;
    std::array<SegmentSize, kMostMessages> m_segmentSizes;
    std::array<iovec, 4 * kMostMessages> m_vectors;
};

} // namespace

SendResult sendDatagrams(int descriptor, SocketAddress* to, std::span<const Bytes> datagrams,
                         bool inRuns) {
    MessageBatch batch;
    SendResult result;
    while (result.count < datagrams.size()) {
        const std::span<mmsghdr> messages = batch.fill(datagrams.subspan(result.count), to, inRuns);
        const int sent = sendmmsg(descriptor, messages.data(), messages.size(), 0);
        if (sent < 0 && errno != EINTR) {
            result.error = errno;
            result.runRefused = messages.front().msg_hdr.msg_iovlen > 1 &&
                                (errno == EIO || errno == EINVAL || errno == EMSGSIZE);
            break;
        }
        for (const mmsghdr& message : messages.first(std::max(sent, 0))) {
            result.count += message.msg_hdr.msg_iovlen;
        }
    }
    return result;
}

} // namespace mavtower
