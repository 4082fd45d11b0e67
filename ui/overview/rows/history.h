#pragma once

#include "ui/overview/rows/connection_row.h"

#include <QHash>

#include <deque>

namespace mavtower {

/// One second of a row. What is not known is NaN, which a plot shows as a gap.
struct HistorySample {
    double seconds = 0; ///< Of the router's uptime.
    double kilobytesIn = 0;
    double kilobytesOut = 0;
    double queuedFrames = 0; ///< The most that were seen.
    double signal = 0;
    double remoteSignal = 0;
    double noise = 0;
};

/// The last two minutes of every row of the overview.
class History {
public:
    static constexpr int kSeconds = 120;
    using Series = std::deque<HistorySample>;

    /// True if this began a new second.
    bool record(std::int64_t uptimeMs, const std::vector<ConnectionRow>& rows);
    [[nodiscard]] Series of(const QString& key) const { return m_series.value(key); }

private:
    QHash<QString, Series> m_series;
    std::int64_t m_second = -1;
};

} // namespace mavtower
