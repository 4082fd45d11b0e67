#pragma once

#include "core/base/last_time.h"
#include "core/routing/queue_lane.h"

#include <algorithm>
#include <optional>

namespace mavtower {

/// Which streams a queue thins, and when it is their turn. A thinned stream has one frame waiting,
/// so the streams go round and share evenly what the other frames leave of the line.
class Thinning {
public:
    /// A backlog that is older than this is no burst any more.
    static constexpr Duration kLongestBurst = 1s;

    /// Streams of a higher priority keep up, so they are left alone.
    [[nodiscard]] bool covers(int priority) const { return m_upTo && priority <= *m_upTo; }
    void extendTo(int priority, TimePoint now) {
        m_upTo = std::max(priority, m_upTo.value_or(priority));
        noteNeed(now);
    }
    void noteNeed(TimePoint now) { m_needed.set(std::max(now, m_needed.time())); }
    void endIfNeedless(TimePoint now) {
        if (!m_needed.within(2 * kLongestBurst, now)) {
            m_upTo.reset();
        }
    }

    /// Other frames go first, except a guest's. Streams keep a quarter of the line against those
    /// that do not outrank them, or a long download would hide the aircraft.
    [[nodiscard]] bool isDueBefore(const QueuedFrame& stream, const QueuedFrame& other) const {
        // A frame that was not expected to wait came before the streams, and may be one of them.
        return other.ticket.guest || (other.ticket.waits && covers(other.priority) &&
                                      m_bytesAhead >= kOtherBytesForEach * stream.size);
    }
    void spendTurn(const QueuedFrame& frame, bool isStream) {
        m_bytesAhead =
            isStream ? m_bytesAhead - std::min(m_bytesAhead, kOtherBytesForEach * frame.size)
                     : std::min(m_bytesAhead + frame.size, kOtherBytesForEach * kMaxFrameSize);
    }

private:
    static constexpr std::size_t kOtherBytesForEach = 3;

    std::optional<int> m_upTo;
    LastTime m_needed;
    std::size_t m_bytesAhead = 0; ///< Of other frames, which the streams have not made up for.
};

} // namespace mavtower
