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
        /// Datagrams pile up from those that are not set apart, of which this one sent the latest.
        std::function<void(const Endpoint& sender)> onBacklog;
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
    /// Where the system can, this peer's datagrams get a buffer and a share of reading of their
    /// own, so that it neither crowds others out nor is crowded out. They keep their order among
    /// themselves, but not with those of others.
    virtual void setApart(const Endpoint& /*peer*/) {}
    /// Undoes setApart(). Not for the peer whose datagram is being handled.
    virtual void forget(const Endpoint& /*peer*/) {}

    [[nodiscard]] virtual std::uint16_t localPort() const = 0;
    /// Datagrams that the system dropped because they were not read in time, where it tells.
    /// The count wraps around.
    [[nodiscard]] virtual std::uint32_t overruns() const { return 0; }
};

} // namespace mavtower
