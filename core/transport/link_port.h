#pragma once

#include "core/base/bytes.h"
#include "core/mavlink/dialect.h"
#include "core/routing/event.h"
#include "core/routing/line_traits.h"
#include "core/routing/policy.h"
#include "core/routing/status.h"

#include <functional>
#include <memory>

namespace mavtower {

class Connection;
class Exchange;
struct RouterLink;

/// A transport's handle on one connection. Destroying it closes the connection, and counts what
/// was still queued as dropped. It may be destroyed anywhere, even inside its own callback.
class Channel {
public:
    Channel(Exchange& exchange, Connection& connection, std::function<void()> onSendable);
    ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    /// Parses and routes. Output follows once the event loop has read all that waits.
    void receive(Bytes bytes);
    /// Moves whole frames that may leave now into `buffer`, which holds at least kMaxFrameSize
    /// bytes, and returns their size. It stops at `wanted` bytes, but always gives one frame.
    ///
    /// Call it until it returns 0; `onSendable` is then called when there is more. A transport that
    /// stops earlier because its line is full calls it again by itself when there is room.
    [[nodiscard]] std::size_t take(std::span<std::uint8_t> buffer, std::size_t wanted);
    [[nodiscard]] bool hasQueued() const;
    /// Counts taken frames that the line did not carry after all.
    void countLost(Bytes frames, Outcome reason);

    [[nodiscard]] ConnectionId id() const;
    /// False until it has introduced itself, if it must.
    [[nodiscard]] bool isPeer() const;
    [[nodiscard]] const ReceiveStatus& received() const;
    [[nodiscard]] Connection& connection() const { return m_connection; }

private:
    friend class Exchange;

    Exchange& m_exchange;
    Connection& m_connection;
    std::function<void()> m_onSendable;
};

/// All that a transport sees of the router. It outlives its Link.
class LinkPort {
public:
    LinkPort(Exchange& exchange, RouterLink& link) : m_exchange(exchange), m_link(link) {}

    /// A new connection starts with an empty queue.
    [[nodiscard]] std::unique_ptr<Channel> open(LineTraits traits,
                                                std::function<void()> onSendable);
    /// The event gets the link's name. Changes of the link's state are reported for it.
    void report(Event event);

    [[nodiscard]] const QString& name() const;
    [[nodiscard]] const LinkPolicy& policy() const;
    [[nodiscard]] const Dialect& dialect() const;
    [[nodiscard]] RouterLink& routerLink() const { return m_link; }
    [[nodiscard]] Exchange& exchange() const { return m_exchange; }

private:
    Exchange& m_exchange;
    RouterLink& m_link;
};

} // namespace mavtower
