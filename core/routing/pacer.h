#pragma once

#include "core/base/time.h"

#include <algorithm>

namespace mavtower {

/// Lets bytes out no faster than a line carries them, so that the backlog stays in our queue.
class Pacer {
public:
    /// The line is handed this much ahead, so that a late timer leaves no gap on it.
    static constexpr Duration kLead = 10ms;

    /// 0 is no limit.
    void setRate(double bytesPerSecond) { m_rate = bytesPerSecond; }
    [[nodiscard]] double rate() const { return m_rate; }
    [[nodiscard]] bool isLimited() const { return m_rate > 0; }

    [[nodiscard]] TimePoint opensAt() const {
        return isLimited() ? m_freeAt - kLead : TimePoint::min();
    }

    void spend(std::size_t bytes, TimePoint now) {
        if (isLimited()) {
            m_freeAt =
                std::max(m_freeAt, now) + Duration(std::int64_t(double(bytes) * 1e9 / m_rate));
        }
    }

private:
    double m_rate = 0;
    TimePoint m_freeAt;
};

} // namespace mavtower
