#pragma once

#include "core/base/time.h"

#include <vector>

namespace mavtower {

class Connection;
struct RouterLink;

/// Knows which connections have a frame that may leave, now or at a known time.
class SendSchedule {
public:
    /// A connection's place in the schedule. Only the schedule touches it.
    struct Place {
        bool ready = false;
        bool waitsForTurn = false;
        TimePoint dueAt = kNever;
        std::uint64_t served = 0; ///< Bytes, on the scale of RouterLink::servedFloor.
    };

    void markReady(Connection& connection);
    void wakeAt(Connection& connection, TimePoint time);
    /// Whether its link's `max_bitrate` lets it send one frame. If not, it is lined up.
    [[nodiscard]] bool claimTurn(Connection& connection, TimePoint now);
    static void spendTurn(Connection& connection, std::size_t bytes, TimePoint now);
    void remove(Connection& connection);

    /// Each once, until it is marked again. Null when there is none.
    [[nodiscard]] Connection* next(TimePoint now);
    /// Whether the last call of next() gave this connection.
    [[nodiscard]] bool isServing(const Connection& connection) const {
        return m_serving == &connection;
    }
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    [[nodiscard]] Connection* nextInTurn(TimePoint now);

    const Connection* m_serving = nullptr;
    std::vector<Connection*> m_ready;
    std::size_t m_readyTaken = 0;
    std::vector<Connection*> m_timed;
    std::vector<RouterLink*> m_contendedLinks;
};

} // namespace mavtower
