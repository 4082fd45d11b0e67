#pragma once

#include "core/routing/queue_lane.h"

#include <unordered_map>

namespace mavtower {

/// Keeps one sender's flood from starving the others in a queue. Within a priority, frames wait in
/// the common lane, in arrival order. A sender that has more than its share waiting goes on in a
/// side lane until it has none, and the lanes take turns.
class SenderShares {
public:
    static constexpr int kCommonLane = 0;
    /// Further heavy senders share these, so that no step costs more with many of them.
    static constexpr int kSideLanes = 8;

    /// Sets the ticket's lane. A source that comes by several connections must stay in order, so
    /// its frames count for the sender under which it has frames waiting.
    void place(Ticket& ticket, Address source, int priority, std::size_t shareBytes);
    /// These take frames whose ticket says that they wait.
    void add(const QueuedFrame& frame);
    void remove(const QueuedFrame& frame);
    void spendTurn(const QueuedFrame& frame);
    void forgetIdle();

    [[nodiscard]] std::size_t frames() const { return m_frames; }
    [[nodiscard]] std::size_t bytesIn(const QueueLane& lane) const;
    /// Of the fronts of two lanes of one priority.
    [[nodiscard]] bool isDueBefore(const QueuedFrame& frame, const QueuedFrame& other) const;
    /// Whether earlier frames of its sender are still in the common lane.
    [[nodiscard]] bool followsCommonLane(const QueuedFrame& frame) const;

private:
    struct Sender {
        std::size_t bytes = 0;
        std::size_t commonBytes = 0;
        std::uint8_t lane = kCommonLane;
    };
    struct Origin {
        std::size_t frames = 0;
        std::uint16_t sender = 0; ///< Of the newest.
        /// What each connection has counted as. A change would let it overtake itself.
        std::unordered_map<std::uint16_t, std::uint16_t> senderOf;
    };
    struct Level {
        std::unordered_map<std::uint16_t, Sender> senders;
        std::unordered_map<std::uint16_t, Origin> origins; ///< By Address::value().
        std::array<std::size_t, 1 + kSideLanes> bytes{};
        std::array<std::uint64_t, 1 + kSideLanes> served{}; ///< Bytes, from servedFloor on.
        std::uint64_t servedFloor = 0;
    };

    std::size_t m_frames = 0;
    std::unordered_map<int, Level> m_levels; ///< By priority.
};

} // namespace mavtower
