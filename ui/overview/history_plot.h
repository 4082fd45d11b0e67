#pragma once

#include "ui/overview/rows/history.h"

#include <QFrame>

class QCustomPlot;

namespace mavtower {

/// One chart of a row's history, with its title and legend in a line above it.
class HistoryPlot : public QFrame {
public:
    struct Curve {
        QString name;
        double HistorySample::* value;
    };

    /// The value axis runs from 0 to at least `leastTop`.
    HistoryPlot(const QString& title, std::vector<Curve> curves, double leastTop);
    void draw(const History::Series& series);

private:
    void restyle();

    QCustomPlot* m_plot;
    std::vector<Curve> m_curves;
    double m_leastTop;
    std::size_t m_drawnZeros = 0; ///< Length of the last series, if it was all zero.
};

} // namespace mavtower
