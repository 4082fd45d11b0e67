#pragma once

#include "ui/common/empty_state.h"
#include "ui/plots/plot_canvas.h"

namespace mavtower {

/// The plots under their status line, with the commands that arrange, zoom and pause them.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    /// `save` gets the last button, and is enabled while there is a curve.
    PlotPanel(const Traffic& traffic, SeriesSet& series, QAction* save);

    [[nodiscard]] PlotCanvas& canvas() { return *m_canvas; }
    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    [[nodiscard]] bool isSeparate() const { return m_separate->isChecked(); }
    void setSeparate(bool separate) { m_separate->setChecked(separate); }

private:
    void makeCommands(QAction* save);
    void fillRemoveMenu(QMenu& menu);
    void arrange();
    void showSource();
    void showStatus();

    const Traffic& m_traffic;
    SeriesSet& m_series;
    PlotCanvas* m_canvas;
    EmptyState* m_empty;
    PlainLabel* m_status = new PlainLabel({}, ColorRole::MutedText);
    QAction* m_pause = nullptr;
    QAction* m_separate = nullptr;
    QList<QAction*> m_buttons; ///< These need a curve.
    QList<QAction*> m_commands;
};

} // namespace mavtower
