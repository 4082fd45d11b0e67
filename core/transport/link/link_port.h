#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"
#include "core/mavlink/dialect.h"
#include "core/routing/event.h"
#include "core/routing/line_traits.h"
#include "core/routing/outcome.h"
#include "core/routing/policy.h"

#include <functional>
#include <memory>
#include <optional>

namespace mavtower {

class Connection;
class Exchange;
struct RouterLink;

/// A transport's handle on one connection. Destroying it closes the connection, and counts what
/// was still queued as dropped. It may be destroyed anywhere, even inside its own callback.
class Channel {
public:
    struct Waiting {
        int priority = 0;
        TimePoint deadline; ///< After this it is too old to be delivered.
    };

    Channel(Exchange& exchange, Connection& connection)
        : m_exchange(exchange), m_connection(connection) {}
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
    /// The frame that take() would give next.
    [[nodiscard]] std::optional<Waiting> peek() const;
    /// Counts taken frames that the line did not carry after all.
    void countLost(Bytes frames, Outcome reason);
    /// Routes frames for this address here, as the link's `preload` option does.
    void preload(Address address);

    /// While it is set, a peer that has fallen silent keeps its addresses, unless it is a vehicle.
    void setStillListens(bool listens);
    /// Tells the status how many taken bytes the other end has yet to acknowledge.
    void setUnacknowledged(std::size_t bytes);
    /// When the oldest command of the last take() reached the router; kNever if it had none.
    [[nodiscard]] TimePoint oldestCommandTaken() const;
    /// Whether a vehicle has moved to another path since then. What was taken before the move
    /// could undo newer commands if it still arrived.
    [[nodiscard]] bool lostVehicleSince(TimePoint time) const;

    [[nodiscard]] ConnectionId id() const;
    [[nodiscard]] TimePoint openedAt() const;
    /// False until it has introduced itself, if it must.
    [[nodiscard]] bool isPeer() const;
    [[nodiscard]] bool reachesStation() const;
    [[nodiscard]] bool reachesVehicle() const;
    [[nodiscard]] std::uint64_t framesReceived() const;
    /// Whether the other end has sent a frame that was let in. A radio's own reports do not count.
    [[nodiscard]] bool wasHeardWithin(Duration span) const;
    /// It has been silent for `address_timeout`, and none of its addresses is kept.
    [[nodiscard]] bool isDeserted() const;

private:
    Exchange& m_exchange;
    Connection& m_connection;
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
    /// Counts what was lost on this link, but belongs to none of its connections.
    void countDropped(Outcome reason, std::uint64_t count = 1);

    [[nodiscard]] const QString& name() const;
    [[nodiscard]] const LinkPolicy& policy() const;
    [[nodiscard]] bool isForGuests() const;
    [[nodiscard]] const std::shared_ptr<const Dialect>& dialect() const;

private:
    Exchange& m_exchange;
    RouterLink& m_link;
};

} // namespace mavtower
