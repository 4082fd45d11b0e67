#pragma once

#include "core/routing/outcome.h"
#include "core/routing/sender_shares.h"
#include "core/routing/thinning.h"

#include <functional>
#include <optional>
#include <span>
#include <unordered_map>

namespace mavtower {

/// The frames that wait for one connection: higher priority first, and arrival order within one,
/// except that a sender's flood takes turns with the other senders' frames. When a backlog
/// lasts, periodic frames move to a lane of their own, in which each stream has one place.
class PacketQueue {
public:
    /// Told of each frame that will not leave, while its bytes are still there.
    using DropHandler = std::function<void(const QueuedFrame&, Outcome)>;

    PacketQueue(std::size_t limitBytes, DropHandler onDrop);

    /// Past the limit, streams give way if they hold half of it. Otherwise the lowest priority
    /// goes: the fullest side lane first, and the oldest first.
    void setLimit(std::size_t limitBytes);
    /// How many bytes may go ahead of a signed frame for the sake of its stream's order.
    void setSignedLead(std::size_t bytes) { m_signedLead = bytes; }

    void push(FrameView frame, int priority, const Ticket& ticket);
    /// The next frame to leave, or null. Drops those before it that are past their deadline.
    [[nodiscard]] QueuedFrame* front(TimePoint now);
    /// The same, but by arrival alone.
    [[nodiscard]] QueuedFrame* earliest(TimePoint now);
    /// Takes out a frame that is leaving.
    void pop(QueuedFrame& frame);
    void drop(QueuedFrame& frame, Outcome reason);
    void dropExpired(TimePoint now);
    void dropAll(Outcome reason);

    /// By priority, and each sender's in order. `visit` may pop or drop the frame, but not push.
    template <typename Visit>
    void forEach(Visit visit) {
        for (QueueLane& lane : m_lanes) {
            lane.forEach(visit);
        }
        m_round.forEach(visit);
    }

    [[nodiscard]] std::size_t frames() const { return m_frames; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }
    [[nodiscard]] std::size_t limit() const { return m_limitBytes; }
    /// kNever if it is empty.
    [[nodiscard]] TimePoint oldestArrival();

private:
    void pushTracked(FrameView frame, int priority, Ticket ticket);
    /// Enters a stored frame into the shares and indexes, and takes it out again.
    void track(QueuedFrame& frame);
    void untrack(const QueuedFrame& frame);
    void append(Bytes bytes, std::size_t capacity, int priority, Ticket ticket);
    void remove(QueuedFrame& frame);
    [[nodiscard]] QueueLane& laneFor(int priority, int number);
    [[nodiscard]] QueueLane& addLane(int priority, int number);
    [[nodiscard]] QueuedFrame* unexpiredFront(QueueLane& lane, TimePoint now);
    void store(QueuedFrame& place, Bytes bytes, const Ticket& ticket);
    [[nodiscard]] bool replaceOlder(FrameView frame, int priority, Ticket ticket);
    /// Starts or ends the thinning, as a periodic frame arrives.
    void reviewThinning(int priority, const Ticket& ticket);
    void thinUpTo(int priority, TimePoint now);
    void joinRound(Bytes bytes, std::size_t capacity, int priority, Ticket ticket);
    void refuse(Bytes bytes, const Ticket& ticket);
    void keepSignatureOrder(FrameView urgent, int priority, const Ticket& urgentTicket);
    /// Drops those that would hold an urgent frame up for too long. Returns the highest priority of
    /// the streams among them.
    [[nodiscard]] std::optional<int> shortenLead(std::span<QueuedFrame* const> overtaken,
                                                 int priority, bool dropsThinned);
    [[nodiscard]] QueuedFrame& leastImportant();
    void enforceLimit();

    std::size_t m_limitBytes;
    std::size_t m_frames = 0;
    std::size_t m_bytes = 0;
    std::vector<QueueLane> m_lanes; ///< Highest priority first, and then by number.
    SenderShares m_shares;
    Thinning m_thinning;
    QueueLane m_round{0,
                      0}; ///< The thinned streams, of any priority. Signed ones cannot move here.
    std::size_t m_roundBytes = 0;
    std::size_t m_thinnableBytes = 0; ///< Of periodic frames whose streams are not thinned.
    std::size_t m_signedLead = SIZE_MAX;
    DropHandler m_onDrop;
    std::unordered_map<std::uint64_t, QueuedFrame*> m_latest; ///< Of `latest` and thinned streams.
    /// How many frames of each signature stream wait, by stream and priority.
    std::unordered_map<std::uint64_t, std::size_t> m_signedCounts;
};

} // namespace mavtower
