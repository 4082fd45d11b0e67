#pragma once

#include "ui/plots/plot_stack.h"

namespace mavtower {

/// The plots with their navigation. The wheel zooms, a drag pans, and the cursor follows the
/// pointer; the keys do the same.
class PlotCanvas : public PlotStack {
    Q_OBJECT

public:
    PlotCanvas(const Traffic& traffic, const SeriesSet& series);

    [[nodiscard]] TimeRange range() const;
    [[nodiscard]] std::optional<UnixMicros> cursorTime() const { return m_cursor; }
    /// Pans if it is out of sight.
    void setCursorTime(UnixMicros time);
    /// Below 1 zooms in. Live plots keep their end, and others the place of the cursor.
    void zoom(double factor);
    void showAll();
    /// Live plots show their last half minute; a log shows all of itself.
    void resetRange();
    /// Running live plots move with the clock.
    void setRunning(bool running);
    /// Draws, unless nothing would look different.
    void refresh();
    void invalidate() { m_stale = true; }

Q_SIGNALS:
    /// The user went back in time.
    void panned();
    void momentChosen(mavtower::UnixMicros time);
    void drawn();

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] bool isRunning() const { return m_traffic.log() == nullptr && !m_end; }
    /// What there is to show.
    [[nodiscard]] TimeRange extent() const;
    void setRange(TimeRange range);
    void pan(UnixMicros distance);
    void redrawSoon();

    const Traffic& m_traffic;
    const SeriesSet& m_curves;
    std::optional<UnixMicros> m_span; ///< Empty for all frames held.
    std::optional<UnixMicros> m_end;  ///< Empty for now, or the end of a log.
    std::optional<UnixMicros> m_cursor;
    std::optional<double> m_pointerX;
    bool m_stale = true;
    QTimer m_soon;
};

} // namespace mavtower
