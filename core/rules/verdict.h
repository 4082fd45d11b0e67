#pragma once

#include "core/base/time.h"
#include "core/mavlink/address.h"

#include <cstdint>

namespace mavtower {

/// One end of a frame's journey, as `in` and `out` see it.
struct LinkEnd {
    std::uint16_t tag = 0; ///< From Filter::tagOf(); 0 for a link that no rule names.
    bool vehicles = false; ///< The connection reaches a vehicle and no station.
};

/// All that the rules know of a run, beyond the frame itself.
struct Route {
    Address to;
    LinkEnd in;
    LinkEnd out;
};

struct Verdict {
    bool accepted = false;
    bool latest = false;
    bool unique = false;
    int priority = 0;
    int rule = -1;       ///< Index of the deciding rule; -1 for `default_action`.
    int line = 0;        ///< Its line in the configuration; 0 for `default_action`.
    Duration within{};   ///< Zero for no limit.
    Duration interval{}; ///< One over the `limit` rate; zero for no limit.

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

} // namespace mavtower
