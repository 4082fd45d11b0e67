#pragma once

#include "core/base/bytes.h"
#include "core/transport/network/socket_address_linux.h"

namespace mavtower {

struct SendResult {
    std::size_t count = 0; ///< Of datagrams.
    int error = 0;         ///< The errno for the first one that was not sent.
    /// That one began a run, and the route takes none: it has no checksum offload, or a small MTU.
    bool runRefused = false;
};

/// Sends in order until all are gone or one fails. `to` is null for a connected socket. With
/// `inRuns`, neighbours of one size cross the network stack as one message, which the kernel cuts
/// into the same datagrams at the far end (UDP_SEGMENT).
[[nodiscard]] SendResult sendDatagrams(int descriptor, SocketAddress* to,
                                       std::span<const Bytes> datagrams, bool inRuns);

} // namespace mavtower
