#pragma once

#include "core/base/time.h"

#include <cstdlib>
#include <optional>

namespace mavtower {

/// The time that a log's frames cover, for rates. It leaves out the waits between flights, and the
/// jump of a clock that was set while it recorded.
class LogDuration {
public:
    static constexpr UnixMicros kLongestStep = 60'000'000;

    void add(UnixMicros time) {
        const UnixMicros step = time - m_latest.value_or(time);
        if (!m_latest || std::abs(step) > kLongestStep) {
            m_stepsBack = m_stepsBack || step < 0;
            m_latest = time;
        } else if (step > 0) {
            m_total += step;
            m_latest = time;
        }
    }

    [[nodiscard]] UnixMicros total() const { return m_total; }
    [[nodiscard]] bool stepsBack() const { return m_stepsBack; }

private:
    std::optional<UnixMicros> m_latest;
    UnixMicros m_total = 0;
    bool m_stepsBack = false;
};

} // namespace mavtower
