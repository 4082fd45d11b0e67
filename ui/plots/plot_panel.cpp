#include "ui/plots/plot_panel.h"

#include "ui/common/format.h"
#include "ui/traffic/frame_text.h"

#include <QMenu>

namespace mavtower {

PlotPanel::PlotPanel(const Traffic& traffic, SeriesSet& series, QAction* save)
    : m_traffic(traffic),
      m_series(series),
      m_canvas(new PlotCanvas(traffic, series)),
      m_empty(new EmptyState("plots", "Tick a field to plot it",
                             "Every message that was heard is listed on the left. A plot starts "
                             "with the frames already held.")) {
    makeCommands(save);
    m_status->setObjectName("plotStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_status, 1);
    tools->addWidget(makeButton(m_pause));
    for (QAction* action : std::as_const(m_buttons)) {
        tools->addWidget(makeButton(action));
    }
    m_empty->cover(*m_canvas);
    auto* plots = new QVBoxLayout(this);
    plots->setContentsMargins({});
    plots->addLayout(tools);
    plots->addWidget(m_canvas, 1);

    connect(&series, &SeriesSet::curvesChanged, this, &PlotPanel::arrange);
    connect(&theme(), &Theme::changed, this, &PlotPanel::arrange);
    connect(&traffic, &Traffic::replaced, this, &PlotPanel::showSource);
    connect(&traffic, &Traffic::momentChanged, this,
            [this] { m_canvas->setCursorTime(m_traffic.moment()); });
    connect(m_canvas, &PlotCanvas::panned, this,
            [this] { m_pause->setChecked(m_pause->isEnabled()); });
    connect(m_canvas, &PlotCanvas::drawn, this, &PlotPanel::showStatus);
    showSource();
}

void PlotPanel::makeCommands(QAction* save) {
    m_pause = makeCommand(this, "&Pause", QKeySequence("Ctrl+P"), "pause", [] {});
    m_pause->setToolTip("Hold the plots still. Routing and recording go on");
    m_separate = makeCommand(this, "&Separate", QKeySequence("Ctrl+D"), {}, [] {});
    m_separate->setToolTip("Give each field a plot of its own");
    m_pause->setCheckable(true);
    m_separate->setCheckable(true);
    connect(m_pause, &QAction::toggled, this, [this](bool paused) {
        m_series.setPaused(paused);
        m_canvas->setRunning(!paused);
    });
    connect(m_separate, &QAction::toggled, this, &PlotPanel::arrange);

    QAction* showAll =
        makeCommand(this, "Show &All", QKeySequence("Ctrl+0"), {}, [this] { m_canvas->showAll(); });
    QAction* zoomIn = makeCommand(this, "Zoom &In", {}, {}, [this] { m_canvas->zoom(0.5); });
    zoomIn->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    QAction* zoomOut =
        makeCommand(this, "Zoom &Out", QKeySequence("Ctrl+-"), {}, [this] { m_canvas->zoom(2); });
    QAction* removeAll = makeCommand(this, "&Clear", QKeySequence("Ctrl+Shift+X"), "remove",
                                     [this] { m_series.removeAll(); });
    removeAll->setToolTip("Remove all plots");
    auto* remove = new QMenu("&Remove", this);
    connect(remove, &QMenu::aboutToShow, this, [this, remove] { fillRemoveMenu(*remove); });

    m_buttons = {showAll, m_separate, removeAll, save};
    m_commands = {
        remove->menuAction(), removeAll, m_separate, nullptr, m_pause, zoomIn, zoomOut, showAll};
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_canvas->addActions({remove->menuAction(), zoomIn, zoomOut, showAll, save});
}

void PlotPanel::fillRemoveMenu(QMenu& menu) {
    menu.clear();
    for (const SeriesSet::Curve& curve : m_series.curves()) {
        const SeriesKey key = curve.reader.key();
        menu.addAction(plainCaption(key.label()), this, [this, key] { m_series.remove(key); });
    }
}

void PlotPanel::arrange() {
    const bool any = !m_series.curves().empty();
    m_empty->setVisible(!any);
    m_status->clear();
    for (QAction* action : std::as_const(m_buttons)) {
        action->setEnabled(any);
    }
    m_canvas->arrange(m_separate->isChecked());
    m_canvas->invalidate();
}

void PlotPanel::showSource() {
    m_pause->setChecked(false);
    m_pause->setEnabled(m_traffic.log() == nullptr);
    m_canvas->resetRange();
    arrange();
}

void PlotPanel::showStatus() {
    QStringList parts{formatAge(m_canvas->range().span() / 1000) + " shown"};
    if (const auto time = m_canvas->cursorTime()) {
        parts << "cursor at " + formatMoment(*time);
    }
    if (m_series.isBehind()) {
        parts << "reading… " + formatPercent(100 * m_series.progress());
    }
    m_status->setText(parts.join("  ·  "));
}

} // namespace mavtower
