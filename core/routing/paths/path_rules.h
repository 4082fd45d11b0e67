#pragma once

// The decisions of the routing model, as pure functions of the paths and the time.

#include "core/routing/paths/path.h"

#include <span>

namespace mavtower {

/// What a vehicle remembers beyond its paths.
struct PathMemory {
    LineId active = 0;
    LineId chosen = 0; ///< By the operator, or because a command went unanswered on another.
    /// The active path as it was when the vehicle fell silent, if the vehicle was armed then.
    std::optional<Path> lostArmed;
    LastTime twoHeard; ///< Two aircraft have been live at once, and the second is still about.
};

struct PathTimeouts {
    Duration failover;
    Duration address;
};

/// Whether the two paths are live at once, and prove to reach two aircraft. Empty if they prove
/// nothing either way.
[[nodiscard]] std::optional<bool> reachTwoAircraft(const Path& one, const Path& other,
                                                   Duration timeout, TimePoint now);
/// How far the path is behind the fastest live one.
[[nodiscard]] Duration lagOf(const Path& path, std::span<const Path> paths, TimePoint now);
[[nodiscard]] PathState nextState(const Path& path, std::span<const Path> paths,
                                  const PathMemory& memory, PathTimeouts timeouts, TimePoint now);
/// The path that carries the commands; null if every one reaches another aircraft.
[[nodiscard]] const Path* activeAmong(std::span<const Path> paths, const PathMemory& memory,
                                      TimePoint now);

} // namespace mavtower
