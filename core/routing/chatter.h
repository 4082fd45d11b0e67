#pragma once

#include "core/base/time.h"

#include <algorithm>

namespace mavtower {

/// A budget for what a sender can cause with every frame, such as an event.
class Chatter {
public:
    /// Whether there is room for one more: `burst` at once, and then one each `spacing`.
    [[nodiscard]] bool admits(int burst, Duration spacing, TimePoint now) {
        if (m_due > now + burst * spacing) {
            return false;
        }
        m_due = std::max(m_due, now) + spacing;
        return true;
    }

private:
    TimePoint m_due;
};

} // namespace mavtower
