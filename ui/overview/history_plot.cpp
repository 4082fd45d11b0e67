#include "ui/overview/history_plot.h"

#include "ui/common/plot_style.h"
#include "ui/common/widgets.h"

#include <QVBoxLayout>

#include <qcustomplot.h>

namespace mavtower {

HistoryPlot::HistoryPlot(const QString& title, std::vector<Curve> curves, double leastTop)
    : m_plot(new QCustomPlot), m_curves(std::move(curves)), m_leastTop(leastTop) {
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAccessibleName(title);
    auto* heading = new PlainLabel(title);
    heading->setFont(headingFont());
    heading->setMinimumWidth(1);
    heading->setContentsMargins(8, 4, 0, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(m_plot, 1);

    for (const Curve& curve : m_curves) {
        m_plot->addGraph()->setName(curve.name);
    }
    QCPLegend* legend = m_plot->legend;
    legend->setVisible(true);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setIconSize(20, 8);
    legend->setIconTextPadding(4);
    legend->setMargins({8, 2, 0, 0});
    legend->addElement(0, legend->columnCount(), new QCPLayoutElement(m_plot));
    legend->setColumnStretchFactor(legend->columnCount() - 1, 1000);
    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, legend);
    m_plot->plotLayout()->setRowSpacing(0);
    m_plot->plotLayout()->setRowStretchFactor(0, 0.001);
    m_plot->axisRect()->setMinimumMargins({8, 8, 16, 4});
    m_plot->axisRect()->setMinimumSize(40, 20);

    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTicks(
        {{-History::kSeconds, "2 min"}, {-History::kSeconds / 2.0, "1 min"}, {0, "now"}});
    m_plot->xAxis->setTicker(ticker);
    m_plot->xAxis->setRange(-History::kSeconds, 0);
    m_plot->yAxis->ticker()->setTickCount(2);
    m_plot->setMinimumSize(40, 40); // It cannot draw into nothing.
    m_plot->setFocusPolicy(Qt::NoFocus);
    restyle();
    connect(&theme(), &Theme::changed, this, &HistoryPlot::restyle);
}

void HistoryPlot::draw(const History::Series& series) {
    if (!isVisible()) {
        return;
    }
    double top = 0;
    for (int index = 0; const Curve& curve : m_curves) {
        QVector<QCPGraphData> points;
        for (const HistorySample& sample : series) {
            points.append({sample.seconds - series.back().seconds, sample.*curve.value});
            top = std::fmax(top, sample.*curve.value);
        }
        m_plot->graph(index++)->data()->set(points, true);
    }
    // An idle link costs no drawing.
    const std::size_t zeros = top == 0 ? series.size() : 0;
    if (std::exchange(m_drawnZeros, zeros) == zeros && zeros > 0) {
        return;
    }
    top = std::max(top * 1.15, m_leastTop);
    m_plot->yAxis->setRange(-top / 40, top);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void HistoryPlot::restyle() {
    stylePlot(*m_plot);
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        m_plot->graph(index)->setPen(plotPen(index));
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace mavtower
