#pragma once

#include "core/routing/paths/vehicle_paths.h"

#include <map>

namespace mavtower {

/// Tells a vehicle's second path from a ring that leaves by a silent connection and brings the
/// frames back by another. Both bring nothing but copies. So the silent connections pause for a
/// moment, which loses nothing: a path goes on, and a ring waits for what was held.
class RingProbe {
public:
    /// One path of one vehicle. The pointers hold during a call of advance().
    struct Candidate {
        Address vehicle;
        VehiclePaths::Path* path = nullptr;
        SourceStream* stream = nullptr;
    };

    /// Takes the paths that have never been first with a frame, a few times a second. Marks the
    /// connection of each ring as one that echoes.
    void advance(std::span<const Candidate> candidates, std::span<Connection* const> connections,
                 TimePoint now);

private:
    struct Suspect {
        FrameHistory::Index firstHeld = 0;
        bool waited = false; ///< For long enough that a path would have brought that frame.
    };

    void start(std::span<const Candidate> candidates, std::span<Connection* const> connections,
               TimePoint now);
    /// Whether the pause must go on.
    [[nodiscard]] bool watch(std::span<const Candidate> candidates, TimePoint now);
    void conclude(std::span<const Candidate> candidates);
    template <typename Visit>
    void forEachSuspect(std::span<const Candidate> candidates, Visit visit);

    std::map<std::pair<ConnectionId, Address>, Suspect> m_suspects;
    std::optional<TimePoint> m_pausedUntil;
    TimePoint m_concludeAt;
};

} // namespace mavtower
