#pragma once

#include "core/routing/tap_batch.h"

#include <deque>

namespace mavtower {

/// The last tap batches, for a preview. Under heavy traffic it covers less than its span. It leaves
/// out the copies that the rules accepted or rejected, because a preview works those out again.
class RecentTraffic {
public:
    using Batches = std::deque<std::shared_ptr<const TapBatch>>;

    static constexpr std::chrono::microseconds kSpan = 30s;

    explicit RecentTraffic(std::size_t capacityBytes = std::size_t(64) << 20);

    void add(std::shared_ptr<const TapBatch> batch);
    /// Lets go of the batches that are older than the span.
    void expire(UnixMicros now);
    /// Oldest first; none is without frames. Another thread may read a copy.
    [[nodiscard]] const Batches& batches() const { return m_batches; }

private:
    void dropOldest();

    std::size_t m_capacityBytes;
    std::size_t m_bytes = 0;
    Batches m_batches;
    /// Of each batch as it came. A preview's work grows with all copies, so all of them count.
    std::deque<std::size_t> m_sizes;
};

} // namespace mavtower
