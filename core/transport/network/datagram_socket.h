#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/transport/network/endpoint.h"

#include <functional>
#include <memory>

namespace mavtower {

/// A UDP socket that moves datagrams in batches, since the cost per system call dominates.
class DatagramSocket {
public:
    static constexpr std::size_t kBatch = 64;

    struct Handlers {
        std::function<void(const Endpoint& from, Bytes datagram)> onDatagram;
        std::function<void()> onWritable; ///< Once, after a send that found the socket full.
    };

    struct Sent {
        std::size_t count = 0;
        QString error; ///< Why the rest was not sent; empty if the socket is only full.
    };

    /// QHostAddress::Any takes IPv4 and, where there is one, IPv6. Port 0 is any free one.
    [[nodiscard]] static Result<std::unique_ptr<DatagramSocket>>
    open(const QHostAddress& address, std::uint16_t port, Handlers handlers);

    virtual ~DatagramSocket() = default;

    /// At most kBatch datagrams.
    [[nodiscard]] virtual Sent send(const Endpoint& to, std::span<const Bytes> datagrams) = 0;
    [[nodiscard]] virtual std::uint16_t localPort() const = 0;
    /// Datagrams that the system dropped because they were not read in time, where it tells.
    [[nodiscard]] virtual std::uint64_t overruns() const { return 0; }
};

} // namespace mavtower
