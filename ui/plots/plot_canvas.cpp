#include "ui/plots/plot_canvas.h"

#include <cmath>

namespace mavtower {
namespace {

constexpr UnixMicros kLiveSpan = 30'000'000;
constexpr UnixMicros kShortestSpan = 10'000;
constexpr UnixMicros kLongestBlankSpan = 3'600'000'000;

} // namespace

PlotCanvas::PlotCanvas(const Traffic& traffic, const SeriesSet& series)
    : PlotStack(series), m_traffic(traffic), m_curves(series) {
    setAccessibleName("Plots");
    setFocusPolicy(Qt::StrongFocus);
    m_soon.setSingleShot(true);
    m_soon.setInterval(20ms);
    connect(&m_soon, &QTimer::timeout, this, &PlotCanvas::refresh);
    connect(&series, &FrameScan::advanced, this, &PlotCanvas::invalidate);
    connect(&traffic, &Traffic::partChanged, this, &PlotCanvas::resetRange);
    resetRange();
}

TimeRange PlotCanvas::extent() const {
    if (const std::optional<LogPart> part = m_traffic.part()) {
        return {part->from, part->to};
    }
    return {m_curves.source().startTime(), m_curves.source().endTime()};
}

TimeRange PlotCanvas::range() const {
    const UnixMicros end = m_end.value_or(isRunning() ? unixMicrosNow() : extent().to);
    const UnixMicros all = m_curves.source().isEmpty() ? kLiveSpan : end - extent().from;
    return {end - std::max(m_span.value_or(all), kShortestSpan), end};
}

void PlotCanvas::setRange(TimeRange range) {
    m_span = range.span();
    // Part of the frames always stays in sight.
    m_end = std::clamp(range.to, std::min(extent().from + range.span() / 10, *m_end),
                       std::max(extent().to + range.span() * 9 / 10, *m_end));
    redrawSoon();
}

void PlotCanvas::resetRange() {
    m_span = m_traffic.log() == nullptr ? std::optional(kLiveSpan) : std::nullopt;
    m_end.reset();
    m_cursor.reset();
    redrawSoon();
}

void PlotCanvas::showAll() {
    m_span.reset();
    if (m_end) {
        m_end = extent().to;
    }
    redrawSoon();
}

void PlotCanvas::setRunning(bool running) {
    m_end = running ? std::nullopt : std::optional(range().to);
    redrawSoon();
}

void PlotCanvas::zoom(double factor) {
    const TimeRange before = range();
    const UnixMicros longest = std::max(kLongestBlankSpan, extent().span());
    const auto span = UnixMicros(
        std::clamp(double(before.span()) * factor, double(kShortestSpan), double(longest)));
    if (isRunning()) {
        m_span = span;
        redrawSoon();
        return;
    }
    const UnixMicros anchor = m_cursor.value_or(before.from + before.span() / 2);
    const UnixMicros to =
        anchor + UnixMicros(double(before.to - anchor) * double(span) / double(before.span()));
    m_end = before.to;
    setRange({to - span, to});
}

void PlotCanvas::pan(UnixMicros distance) {
    Q_EMIT panned();
    const TimeRange before = range();
    m_end = before.to;
    setRange({before.from + distance, before.to + distance});
}

void PlotCanvas::setCursorTime(UnixMicros time) {
    m_pointerX.reset();
    m_cursor = time;
    if (const TimeRange shown = range(); time < shown.from || time > shown.to) {
        pan(time - shown.from - shown.span() / 2);
    }
    redrawSoon();
}

void PlotCanvas::redrawSoon() {
    m_stale = true;
    if (!m_soon.isActive()) {
        m_soon.start();
    }
}

void PlotCanvas::refresh() {
    if (!isVisible() || m_curves.curves().empty() || !(m_stale || isRunning())) {
        return;
    }
    m_stale = false;
    if (m_pointerX) {
        m_cursor = timeAt(*m_pointerX, range());
    }
    draw(range(), m_cursor);
    Q_EMIT drawn();
}

void PlotCanvas::wheelEvent(QWheelEvent* event) {
    m_cursor = timeAt(event->position().x(), range());
    zoom(std::pow(0.8, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)));
}

void PlotCanvas::mousePressEvent(QMouseEvent* event) {
    m_pointerX = event->position().x();
}

void PlotCanvas::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->buttons().testFlag(Qt::LeftButton) && m_pointerX) {
        const TimeRange shown = range();
        pan(timeAt(*m_pointerX, shown) - timeAt(x, shown));
    }
    m_pointerX = x;
    redrawSoon();
}

void PlotCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    Q_EMIT momentChosen(timeAt(event->position().x(), range()));
}

void PlotCanvas::leaveEvent(QEvent* /*event*/) {
    m_pointerX.reset();
    m_cursor = m_traffic.place() > 0 ? std::optional(m_traffic.moment()) : std::nullopt;
    redrawSoon();
}

void PlotCanvas::keyPressEvent(QKeyEvent* event) {
    const TimeRange shown = range();
    const UnixMicros place = m_cursor.value_or(shown.to);
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const UnixMicros step = shown.span() / (event->modifiers() == Qt::ShiftModifier ? 10 : 200);
        Q_EMIT panned();
        setCursorTime(place + (event->key() == Qt::Key_Left ? -step : step));
    } else if (event->key() == Qt::Key_Return) {
        Q_EMIT momentChosen(place);
    } else {
        PlotStack::keyPressEvent(event);
    }
}

void PlotCanvas::resizeEvent(QResizeEvent* event) {
    PlotStack::resizeEvent(event);
    redrawSoon();
}

} // namespace mavtower
