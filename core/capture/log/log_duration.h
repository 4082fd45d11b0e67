#pragma once

#include "core/base/time.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

namespace mavtower {

/// A stretch of a log in which the clock does not jump.
struct LogPart {
    std::int64_t firstRow = 0;
    std::int64_t endRow = 0;
    UnixMicros from = 0;
    UnixMicros to = 0;

    friend bool operator==(const LogPart&, const LogPart&) = default;
};

/// The time that a log's frames cover, for rates. It leaves out the waits between flights, and the
/// jump of a clock that was set while it recorded.
class LogDuration {
public:
    static constexpr UnixMicros kLongestStep = 60'000'000;
    /// A pause to change a battery starts no new part, so that one plot shows the whole day.
    static constexpr UnixMicros kLongestStepInPart = 60 * kLongestStep;
    /// Past this many parts, all further rows join the last part.
    static constexpr std::size_t kMostParts = 256;

    /// Call it for each row in turn.
    void add(UnixMicros time) {
        const UnixMicros step = time - m_latest.value_or(time);
        const bool jumps = !m_latest || step < -kLongestStep || step > kLongestStepInPart;
        if (jumps && m_parts.size() < kMostParts) {
            const std::int64_t row = m_parts.empty() ? 0 : m_parts.back().endRow;
            m_parts.push_back({row, row, time, time});
        }
        LogPart& part = m_parts.back();
        ++part.endRow;
        part.to = std::max(part.to, time);

        if (!m_latest || std::abs(step) > kLongestStep) {
            m_latest = time;
        } else if (step > 0) {
            m_total += step;
            m_latest = time;
        }
    }

    [[nodiscard]] UnixMicros total() const { return m_total; }
    [[nodiscard]] const std::vector<LogPart>& parts() const { return m_parts; }

private:
    std::optional<UnixMicros> m_latest;
    UnixMicros m_total = 0;
    std::vector<LogPart> m_parts;
};

} // namespace mavtower
