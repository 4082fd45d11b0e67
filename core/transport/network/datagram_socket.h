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
    struct Handlers {
        std::function<void(const Endpoint& from, Bytes datagram)> onDatagram;
        std::function<void()> onWritable; ///< Once, after a send that found the socket full.
        /// Datagrams of the peers that are not set apart pile up. `sender` sent the last one read.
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

    [[nodiscard]] virtual Sent send(const Endpoint& to, std::span<const Bytes> datagrams) = 0;
    /// Whether neighbouring datagrams of one size cost less to send to that peer than others do.
    [[nodiscard]] virtual bool sendsRunsTo(const Endpoint& /*peer*/) const { return false; }
    /// Where the system can, this peer's datagrams get a buffer and a share of reading of their
    /// own, so that it neither crowds others out nor is crowded out. They keep their order among
    /// themselves, but not with those of others. Returns false if nothing has changed, as when it
    /// is apart already, or `most` peers are.
    virtual bool setApart(const Endpoint& /*peer*/, std::size_t /*most*/) { return false; }
    /// Undoes setApart(). Not for the peer whose datagram is being handled.
    virtual void forget(const Endpoint& /*peer*/) {}

    [[nodiscard]] virtual std::uint16_t localPort() const = 0;
    /// Datagrams that the system dropped because they were not read in time, where it tells.
    /// The count wraps around.
    [[nodiscard]] virtual std::uint32_t overruns() const { return 0; }
};

} // namespace mavtower
