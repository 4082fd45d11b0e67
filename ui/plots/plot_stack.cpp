#include "ui/plots/plot_stack.h"

#include "ui/common/format.h"
#include "ui/common/plot_style.h"
#include "ui/common/theme.h"
#include "ui/plots/quick_graph.h"
#include "ui/traffic/frame_text.h"

#include <cmath>

namespace mavtower {
namespace {

double plotSeconds(UnixMicros time) {
    return double(time) / 1e6;
}

bool belongTogether(const SeriesReader& a, const SeriesReader& b) {
    const bool sameName = a.key().field == b.key().field;
    const bool sameMessage = a.key().message == b.key().message;
    return a.unit() == b.unit() &&
           (a.unit().isEmpty() ? sameName && sameMessage : sameName || sameMessage);
}

QString legendValue(const SeriesSet::Curve& curve, UnixMicros time) {
    constexpr std::int64_t kStaleMs = 3000;
    const std::optional<Sample> sample = curve.series.at(time);
    if (!sample) {
        return "no data";
    }
    if (std::isnan(sample->value)) {
        return "unknown";
    }
    // A position needs ten digits, but that many digits of a float would be rounding noise.
    const bool isFloat =
        double(float(sample->value)) == sample->value && sample->value != std::trunc(sample->value);
    const std::int64_t ageMs = (time - sample->time) / 1000;
    return QString::number(sample->value, 'g', isFloat ? 6 : 12) + u' ' + curve.reader.unit() +
           (ageMs > kStaleMs ? " (" + formatAge(ageMs) + " old)" : "");
}

QCPRange roomFor(double low, double high) {
    if (low > high) {
        return {0, 1};
    }
    const double margin = high > low ? (high - low) * 0.08 : std::max(std::abs(low) * 0.01, 0.5);
    return {low - margin, high + margin};
}

} // namespace

PlotStack::PlotStack(const SeriesSet& series)
    : m_series(series), m_margins(new QCPMarginGroup(this)) {
    setAutoAddPlottableToLegend(false);
    setMinimumSize(40, 40); // QCustomPlot cannot draw at a size of zero.
    m_ticker->setTickCount(6);
    m_ticker->setTickStepStrategy(QCPAxisTicker::tssReadability);
    arrange(false);
}

void PlotStack::arrange(bool separate) {
    clearItems();
    clearPlottables();
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    m_panes.clear();

    const std::vector<SeriesSet::Curve>& curves = m_series.curves();
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const SeriesReader& reader = curves[index].reader;
        const auto shared = std::ranges::find_if(m_panes, [&](const Pane& each) {
            return !separate && belongTogether(curves[each.graphs[0].first].reader, reader);
        });
        Pane& pane = shared != m_panes.end() ? *shared : addPane(reader.unit());
        auto* graph =
            new QuickGraph(pane.rect->axis(QCPAxis::atBottom), pane.rect->axis(QCPAxis::atLeft));
        graph->setAdaptiveSampling(false);
        graph->setPen(plotPen(int(pane.graphs.size())));
        pane.graphs.emplace_back(index, graph);
        graph->addToLegend(pane.legend);
    }
    for (const Pane& pane : m_panes) {
        pane.rect->axis(QCPAxis::atBottom)->setTickLabels(&pane == &m_panes.back());
    }
    stylePlot(*this);
    for (const Pane& pane : m_panes) {
        pane.legend->setBrush(Qt::NoBrush);
    }
}

PlotStack::Pane& PlotStack::addPane(const QString& unit) {
    const int row = int(m_panes.size()) * 2;
    auto* names = new QCPLegend;
    plotLayout()->addElement(row, 0, names);
    plotLayout()->setRowStretchFactor(row, 0.001);
    names->setLayer("legend");
    names->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    names->setWrap(2);
    names->setRowSpacing(0);
    names->setIconSize(28, fontMetrics().height() + 4);
    names->setMargins({12, 2, 12, 0});

    auto* rect = new QCPAxisRect(this);
    plotLayout()->addElement(row + 1, 0, rect);
    rect->setMarginGroup(QCP::msLeft | QCP::msRight, m_margins);
    rect->setMinimumMargins({64, 4, 16, 4});
    rect->setMinimumSize(50, 10);
    QCPAxis* time = rect->axis(QCPAxis::atBottom);
    QCPAxis* value = rect->axis(QCPAxis::atLeft);
    time->setTicker(m_ticker);
    value->setLabel(unit == u"°" ? "degrees" : unit);
    value->setNumberFormat("g");
    value->setNumberPrecision(10);
    for (QCPAxis* axis : {time, value}) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }

    auto* line = new QCPItemStraightLine(this);
    line->setClipAxisRect(rect);
    line->setPen(QPen(themeColor(ColorRole::Text)));
    for (QCPItemPosition* position : line->positions()) {
        position->setType(QCPItemPosition::ptAbsolute);
        position->setAxes(time, value);
        position->setAxisRect(rect);
        position->setTypeX(QCPItemPosition::ptPlotCoords);
    }
    return m_panes.emplace_back(Pane{rect, names, line, {}});
}

void PlotStack::draw(TimeRange range, std::optional<UnixMicros> cursor) {
    m_ticker->setDateTimeSpec(isDate(range.to) ? Qt::LocalTime : Qt::UTC);
    m_ticker->setDateTimeFormat(range.span() < 10'000'000 ? "hh:mm:ss.zzz" : "hh:mm:ss");
    for (const Pane& pane : m_panes) {
        drawPane(pane, range, cursor);
    }
    replot();
}

void PlotStack::drawPane(const Pane& pane, TimeRange range, std::optional<UnixMicros> cursor) {
    double low = INFINITY;
    double high = -INFINITY;
    for (const auto& [index, graph] : pane.graphs) {
        const SeriesSet::Curve& curve = m_series.curves().at(index);
        QVector<QCPGraphData> points;
        for (const Sample& sample : curve.series.decimated(range.from, range.to, width())) {
            points.append({plotSeconds(sample.time), sample.value});
            low = std::fmin(low, sample.value);
            high = std::fmax(high, sample.value);
        }
        graph->data()->set(points, true);
        const bool sparse = points.size() < width() / 20;
        graph->setScatterStyle({sparse ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 4});
        graph->setName(curve.reader.key().label() + "   " +
                       legendValue(curve, cursor.value_or(range.to)));
    }
    QCPAxis* value = pane.rect->axis(QCPAxis::atLeft);
    value->setRange(roomFor(low, high));
    value->ticker()->setTickCount(std::clamp(height() / int(m_panes.size()) / 45, 2, 6));
    pane.rect->axis(QCPAxis::atBottom)->setRange(plotSeconds(range.from), plotSeconds(range.to));
    pane.cursor->setVisible(cursor.has_value());
    pane.cursor->point1->setCoords(plotSeconds(cursor.value_or(0)), 0);
    pane.cursor->point2->setCoords(plotSeconds(cursor.value_or(0)), 100);
}

UnixMicros PlotStack::timeAt(double x, TimeRange range) const {
    const QRect area = m_panes.empty() ? rect() : m_panes[0].rect->rect();
    return range.from +
           UnixMicros((x - area.left()) / std::max(area.width(), 1) * double(range.span()));
}

} // namespace mavtower
