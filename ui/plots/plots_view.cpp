#include "ui/plots/plots_view.h"

#include "ui/common/empty_state.h"
#include "ui/common/format.h"
#include "ui/plots/field_picker.h"
#include "ui/plots/plot_canvas.h"
#include "ui/traffic/export_bar.h"
#include "ui/traffic/frame_text.h"
#include "ui/traffic/log_bar.h"

#include <QSplitter>

namespace mavtower {

PlotsView::PlotsView(Session& session, InspectorView& inspector)
    : m_session(session),
      m_traffic(inspector.traffic()),
      m_digest(inspector.digest()),
      m_series(std::make_unique<SeriesSet>(*m_traffic)),
      m_picker(new FieldPicker(*m_digest, *m_series)),
      m_canvas(new PlotCanvas(*m_traffic, *m_series)),
      m_empty(new EmptyState("plots", "Tick a field to plot it",
                             "Every message that was heard is listed on the left. A plot starts "
                             "with the frames already held.")),
      m_split(new QSplitter),
      m_logBar(new LogBar(*m_traffic)),
      m_exportBar(new ExportBar),
      m_status(new PlainLabel({}, ColorRole::MutedText)),
      m_refresh(new QTimer(this)) {
    m_series->setActive(false);
    makeCommands();
    layOut();

    connect(&inspector, &InspectorView::plotRequested, this, [this](const SeriesKey& key) {
        plot(key);
        Q_EMIT raiseRequested();
    });
    connect(m_picker, &FieldPicker::ticked, this, [this](const SeriesKey& key, bool plotted) {
        plotted ? plot(key) : m_series->remove(key);
    });
    connect(m_series.get(), &SeriesSet::curvesChanged, this, &PlotsView::arrange);
    connect(&theme(), &Theme::changed, this, &PlotsView::arrange);
    connect(m_traffic.get(), &Traffic::replaced, this, &PlotsView::showSource);
    connect(m_traffic.get(), &Traffic::momentChanged, this,
            [this] { m_canvas->setCursorTime(m_traffic->moment()); });
    connect(m_canvas, &PlotCanvas::panned, this,
            [this] { m_pause->setChecked(m_pause->isEnabled()); });
    connect(m_canvas, &PlotCanvas::momentChosen, &inspector, &InspectorView::goTo);
    connect(m_canvas, &PlotCanvas::drawn, this, &PlotsView::showStatus);
    m_refresh->setInterval(100ms);
    m_refresh->callOnTimeout(m_picker, &FieldPicker::refresh);
    m_refresh->callOnTimeout(m_canvas, &PlotCanvas::refresh);
    showSource();
}

PlotsView::~PlotsView() {
    // They refer to members, which would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PlotsView::layOut() {
    m_status->setObjectName("plotStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_status, 1);
    tools->addWidget(makeButton(m_pause));
    for (QAction* action : std::as_const(m_buttons)) {
        tools->addWidget(makeButton(action));
    }
    m_empty->cover(*m_canvas);
    auto* right = new QWidget;
    auto* plots = new QVBoxLayout(right);
    plots->setContentsMargins({});
    plots->addLayout(tools);
    plots->addWidget(m_canvas, 1);
    m_split->addWidget(m_picker);
    m_split->addWidget(right);
    m_split->setStretchFactor(1, 1);
    m_split->setChildrenCollapsible(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_logBar);
    column->addWidget(m_split, 1);
    column->addWidget(m_exportBar);
    setFocusProxy(m_picker);
    m_exportBar->keepKeyFromLineEdits(*this);
}

void PlotsView::plot(const SeriesKey& key) {
    if (m_series->curves().size() < kMaxCurves || m_series->contains(key)) {
        m_series->add(key);
    } else {
        Q_EMIT m_session.notice(
            QString("At most %1 fields can be plotted. Remove one first.").arg(kMaxCurves),
            Severity::Warning);
    }
}

void PlotsView::arrange() {
    const bool any = !m_series->curves().empty();
    m_empty->setVisible(!any);
    m_status->clear();
    for (QAction* action : std::as_const(m_buttons)) {
        action->setEnabled(any);
    }
    m_canvas->arrange(m_separate->isChecked());
    m_canvas->invalidate();
}

void PlotsView::showSource() {
    m_pause->setChecked(false);
    m_pause->setEnabled(m_traffic->log() == nullptr);
    m_canvas->resetRange();
    arrange();
}

void PlotsView::showStatus() {
    QStringList parts{formatAge(m_canvas->range().span() / 1000) + " shown"};
    if (const auto time = m_canvas->cursorTime()) {
        parts << "cursor at " + formatMoment(*time);
    }
    if (m_series->isBehind()) {
        parts << "reading… " + formatPercent(100 * m_series->progress());
    }
    m_status->setText(parts.join("  ·  "));
}

void PlotsView::showEvent(QShowEvent* /*event*/) {
    m_series->setActive(true);
    m_picker->refresh();
    m_refresh->start();
}

void PlotsView::hideEvent(QHideEvent* /*event*/) {
    m_series->setActive(false);
    m_refresh->stop();
}

void PlotsView::saveLayout(QSettings& settings) const {
    QVariantList keys;
    for (const SeriesSet::Curve& curve : m_series->curves()) {
        keys.append(QVariant(curve.reader.key().toList()));
    }
    settings.setValue("curves", keys);
    settings.setValue("separate", m_separate->isChecked());
    settings.setValue("split", m_split->saveState());
}

void PlotsView::restoreLayout(const QSettings& settings) {
    if (!m_split->restoreState(settings.value("split").toByteArray())) {
        m_split->setSizes(
            {fontMetrics().horizontalAdvance("__255.190 NAV_CONTROLLER_OUTPUT__"), width()});
    }
    m_separate->setChecked(settings.value("separate").toBool());
    m_series->removeAll();
    for (const QVariant& saved : settings.value("curves").toList()) {
        if (const auto key = SeriesKey::fromList(saved.toStringList())) {
            plot(*key);
        }
    }
}

QString PlotsView::unfinishedWork() const {
    return m_exportBar->unfinishedWork();
}

} // namespace mavtower
