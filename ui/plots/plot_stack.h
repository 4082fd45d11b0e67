#pragma once

#include "core/inspector/series_set.h"

#include <qcustomplot.h>

namespace mavtower {

struct TimeRange {
    UnixMicros from = 0;
    UnixMicros to = 0;

    [[nodiscard]] UnixMicros span() const { return to - from; }
};

/// Draws the curves as plots one above the other, on one time axis. It only draws: the range and
/// the cursor are given.
class PlotStack : public QCustomPlot {
public:
    explicit PlotStack(const SeriesSet& series);

    /// Fields of one unit share a plot if they have their message or their name in common, unless
    /// they are to be `separate`.
    void arrange(bool separate);
    /// The legends give the values at the cursor, or without one, at the end of the range.
    void draw(TimeRange range, std::optional<UnixMicros> cursor);
    [[nodiscard]] UnixMicros timeAt(double x, TimeRange range) const;

private:
    struct Pane {
        QCPAxisRect* rect;
        QCPLegend* legend;
        QCPItemStraightLine* cursor;
        std::vector<std::pair<std::size_t, QCPGraph*>> graphs; ///< With the index of the curve.
    };

    Pane& addPane(const QString& unit);
    void drawPane(const Pane& pane, TimeRange range, std::optional<UnixMicros> cursor);

    const SeriesSet& m_series;
    std::vector<Pane> m_panes;
    QCPMarginGroup* m_margins;
    QSharedPointer<QCPAxisTickerDateTime> m_ticker{new QCPAxisTickerDateTime};
};

} // namespace mavtower
