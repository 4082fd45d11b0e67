#pragma once

#include "core/base/time.h"

#include <vector>

namespace mavtower {

class Outlet;
struct RouterLink;

/// Knows which outlets have a frame that may leave, now or at a known time.
class SendSchedule {
public:
    /// An outlet's place in the schedule. Only the schedule touches it.
    struct Place {
        bool ready = false;
        bool waitsForTurn = false;
        TimePoint dueAt = kNever;
        std::uint64_t served = 0; ///< Bytes, on the scale of RouterLink::servedFloor.
    };

    void markReady(Outlet& outlet);
    void wakeAt(Outlet& outlet, TimePoint time);
    /// Whether its link's `max_bitrate` lets it send one frame. If not, it is lined up.
    [[nodiscard]] bool claimTurn(Outlet& outlet, TimePoint now);
    static void spendTurn(Outlet& outlet, std::size_t bytes, TimePoint now);
    void remove(Outlet& outlet);

    /// Each once, until it is marked again. Null when there is none.
    [[nodiscard]] Outlet* next(TimePoint now);
    /// Whether the last call of next() gave this outlet.
    [[nodiscard]] bool isServing(const Outlet& outlet) const { return m_serving == &outlet; }
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    [[nodiscard]] Outlet* nextInTurn(TimePoint now);

    const Outlet* m_serving = nullptr;
    std::vector<Outlet*> m_ready;
    std::size_t m_readyTaken = 0;
    std::vector<Outlet*> m_timed;
    std::vector<RouterLink*> m_contendedLinks;
};

} // namespace mavtower
