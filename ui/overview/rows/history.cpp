#include "ui/overview/rows/history.h"

namespace mavtower {

bool History::record(std::int64_t uptimeMs, const std::vector<ConnectionRow>& rows) {
    const std::int64_t second = uptimeMs / 1000;
    const bool isNew = std::exchange(m_second, second) != second;
    const auto now = double(second);
    for (const ConnectionRow& row : rows) {
        HistorySample sample{now,
                             row.bytesIn / 1000,
                             row.bytesOut / 1000,
                             double(row.queuedFrames),
                             row.signal ? row.signal->local : qQNaN(),
                             row.signal ? row.signal->remote : qQNaN(),
                             row.signal ? row.signal->noise : qQNaN()};
        Series& series = m_series[row.key];
        if (!series.empty() && series.back().seconds == now) {
            sample.queuedFrames = std::max(sample.queuedFrames, series.back().queuedFrames);
            series.pop_back();
        }
        series.push_back(sample);
        while (series.front().seconds < now - kSeconds) {
            series.pop_front();
        }
    }
    if (isNew) {
        m_series.removeIf([now](auto entry) { return entry.value().back().seconds < now; });
    }
    return isNew;
}

} // namespace mavtower
