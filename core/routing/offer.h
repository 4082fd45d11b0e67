#pragma once

#include "core/mavlink/frame.h"
#include "core/rules/verdict.h"

#include <algorithm>
#include <optional>
#include <span>

namespace mavtower {

/// A connection, as far as it decides which frames are offered to it.
struct Destination {
    std::span<const Address> reachable; ///< Sorted.
    bool mirror = false;
    bool sendWhenSilent = false;
};

/// Runs the rules for each `to` address that the frame's target selects at a destination.
/// `judge(Address to)` gives the verdict of one run. The result is the accepting verdict of the
/// highest priority, else the first rejecting one, and empty if the frame is not offered there.
template <typename Judge>
std::optional<Verdict> offer(FrameView frame, const Destination& destination, Judge&& judge) {
    const Address target = frame.target().value_or(Address{});
    std::span<const Address> addresses = destination.reachable;
    if (target.system != 0 && !destination.mirror) {
        addresses = std::ranges::equal_range(addresses, target.system, {}, &Address::system);
        if (addresses.empty()) {
            return std::nullopt;
        }
        if (target.component != 0) {
            return judge(target);
        }
    } else if (addresses.empty()) {
        return destination.sendWhenSilent ? std::optional<Verdict>(judge(Address{})) : std::nullopt;
    }
    Verdict best = judge(addresses.front());
    for (const Address to : addresses.subspan(1)) {
        const Verdict& verdict = judge(to);
        if (verdict.accepted && (!best.accepted || verdict.priority > best.priority)) {
            best = verdict;
        }
    }
    return best;
}

} // namespace mavtower
