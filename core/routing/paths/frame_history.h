#pragma once

#include "core/routing/paths/uptime.h"

#include <vector>

namespace mavtower {

/// Fingerprints of one source's recent frames, oldest first. Adding one costs eight bytes and one
/// store; the index for finding them is only built once somebody looks.
class FrameHistory {
public:
    using Index = std::uint64_t; ///< Counts all frames ever added.

    static constexpr Duration kSpan = kLongestPathDelay;
    static constexpr std::size_t kMaxFrames = 32768;
    /// For all sources together, so that many sources cannot take all memory.
    static constexpr std::size_t kBudgetFrames = 4 << 20;
    static constexpr int kSlots = 7;

    struct Entry {
        std::uint64_t fingerprint : 40;
        std::uint64_t tick : 16;
        std::uint64_t seenOn : kSlots; ///< One bit for each connection that has brought it.
        std::uint64_t held : 1;        ///< It has not been forwarded.
    };

    /// `budgetUsed` is shared by all sources, and must outlive this.
    explicit FrameHistory(std::size_t& budgetUsed) : m_budgetUsed(budgetUsed) {}
    ~FrameHistory() { m_budgetUsed -= m_ring.size(); }
    FrameHistory(const FrameHistory&) = delete;
    FrameHistory& operator=(const FrameHistory&) = delete;

    /// The same for a frame with and without a signature.
    [[nodiscard]] static std::uint64_t fingerprintOf(FrameView frame);

    Index add(std::uint64_t fingerprint, unsigned seenOn, bool held, TimePoint now);
    /// Call more often than once a minute.
    void forgetOld(TimePoint now);
    void dropIndex();
    /// Frees a slot for another connection.
    void forgetSlot(unsigned bit);

    /// An entry from `floor` on with this fingerprint and none of the bits `notSeenOn`: the oldest
    /// from `expected` on, else the newest before it.
    [[nodiscard]] std::optional<Index> find(std::uint64_t fingerprint, unsigned notSeenOn,
                                            Index expected, Index floor);

    [[nodiscard]] Entry& operator[](Index index) { return m_ring[index & (m_ring.size() - 1)]; }
    [[nodiscard]] Duration ageOf(Index index, TimePoint now);
    [[nodiscard]] bool contains(Index index) const { return index >= m_begin && index < m_end; }
    [[nodiscard]] Index begin() const { return m_begin; }
    [[nodiscard]] Index end() const { return m_end; }

private:
    void grow();
    void link(Index index);

    std::size_t& m_budgetUsed;
    std::vector<Entry> m_ring; ///< Its size is a power of two.
    Index m_begin = 1;         ///< Index 0 means none.
    Index m_end = 1;
    TimePoint m_lastAdded;
    std::vector<Index> m_newestInBucket;
    std::vector<std::uint16_t> m_stepBack; ///< To the one before in its bucket; 0 for none.
};

} // namespace mavtower
