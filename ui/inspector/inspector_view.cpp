#include "ui/inspector/inspector_view.h"

#include "core/inspector/frame_choice.h"
#include "ui/common/format.h"
#include "ui/common/table_layout.h"
#include "ui/inspector/bars/filter_edit.h"
#include "ui/inspector/bars/find_bar.h"
#include "ui/inspector/bars/replay_bar.h"
#include "ui/inspector/inspector_pages.h"
#include "ui/traffic/export_bar.h"
#include "ui/traffic/frame_text.h"
#include "ui/traffic/log_bar.h"

#include <QTabBar>

namespace mavtower {

InspectorView::InspectorView(Session& session)
    : m_session(session),
      m_traffic(std::make_shared<Traffic>()),
      m_digest(std::make_shared<TrafficDigest>(*m_traffic)),
      m_matches(std::make_unique<FrameMatches>(*m_traffic)),
      m_pages(new InspectorPages(session, *m_traffic, *m_digest, *m_matches)),
      m_tabs(new QTabBar),
      m_filter(new FilterEdit(session, *m_traffic)),
      m_find(new FindBar(*m_matches, m_pages->list())),
      m_logBar(new LogBar(*m_traffic)),
      m_replayBar(new ReplayBar(*m_traffic)),
      m_exportBar(new ExportBar),
      m_status(new PlainLabel({}, ColorRole::MutedText)) {
    makeCommands();
    layOut();
    listenToSession();

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int page) { m_pages->setPage(InspectorPages::Page(page)); });
    connect(m_pages, &InspectorPages::pageChanged, m_tabs, &QTabBar::setCurrentIndex);
    connect(m_pages, &InspectorPages::pageChanged, this, &InspectorView::showToolsOf);
    connect(m_pages, &InspectorPages::refreshed, this, &InspectorView::showStatus);
    connect(&m_pages->frameActions(), &FrameActions::plotRequested, this,
            &InspectorView::plotRequested);
    connect(m_filter, &FilterEdit::filterChanged, this, &InspectorView::applyFilter);
    connect(m_traffic.get(), &Traffic::replaced, this, &InspectorView::showSource);
    connect(m_traffic.get(), &Traffic::momentChanged, this,
            [this] { m_pages->goTo(m_traffic->moment()); });
    showSource();
    showToolsOf(m_pages->page());
}

InspectorView::~InspectorView() {
    // They refer to members, which would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

std::shared_ptr<const TrafficDigest> InspectorView::digest() const {
    return m_digest;
}

void InspectorView::layOut() {
    for (const char* title : {"Summary", "Frames", "Commands"}) {
        m_tabs->addTab(title);
    }
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setAccessibleName("What to list");
    m_logBar->addButton(m_replay);
    m_status->setObjectName("inspectorStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* tools = new QHBoxLayout;
    tools->addWidget(m_tabs);
    tools->addWidget(m_filter, 1);
    for (QAction* action : {m_droppedOnly, m_problemsOnly, m_pause, m_follow, m_export}) {
        tools->addWidget(makeButton(action));
    }
    // It shares the status line, so that the table stays put while the user types.
    auto* filterProblem = new ValidityLabel;
    filterProblem->setObjectName("filterProblem");
    filterProblem->hide();
    connect(m_filter, &FilterEdit::checked, filterProblem,
            [this, filterProblem](Validity validity, const QString& reason) {
                filterProblem->setValidity(validity, reason);
                filterProblem->setVisible(!reason.isEmpty());
                m_status->setVisible(reason.isEmpty());
            });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_logBar);
    column->addWidget(m_replayBar);
    column->addLayout(tools);
    column->addWidget(m_find);
    column->addWidget(m_pages, 1);
    for (QWidget* line : QWidgetList{m_exportBar, filterProblem, m_status}) {
        column->addWidget(line);
    }
    setFocusProxy(m_pages);
    m_exportBar->keepKeyFromLineEdits(*this);
}

void InspectorView::listenToSession() {
    const auto takeDialect = [this] { m_traffic->setDialect(m_session.config()->dialect); };
    takeDialect();
    connect(&m_session, &Session::configChanged, this, takeDialect);
    connect(&m_session, &Session::tapArrived, m_traffic.get(), &Traffic::take);
    connect(&m_session, &Session::snapshotChanged, this, [this] {
        const qsizetype known = m_vehicleConnections.size();
        for (const ConnectionStatus& connection : m_session.snapshot().connections) {
            if (connection.vehicles) {
                m_vehicleConnections.insert(connection.id);
            }
        }
        if (m_vehicleConnections.size() > known &&
            m_filter->text().contains("vehicles", Qt::CaseInsensitive)) {
            applyFilter();
        }
    });
    connect(&m_session, &Session::inspectRequested, this, [this](const QString& condition) {
        m_traffic->closeLog();
        m_droppedOnly->setChecked(false);
        m_filter->setCondition(condition);
        Q_EMIT raiseRequested();
    });
    connect(&m_pages->frameActions(), &FrameActions::listRequested, this,
            [this](const QString& condition) {
                m_filter->setCondition(condition);
                m_pages->setPage(InspectorPages::Frames);
            });
    connect(&m_session, &Session::momentRequested, this, &InspectorView::showMoment);
    connect(&m_session, &Session::openLogRequested, this, [this](const QString& path) {
        if (const Result<> opened = m_traffic->openLog(path); !opened) {
            Q_EMIT m_session.notice(opened.error(), Severity::Critical);
            return;
        }
        m_pages->setPage(InspectorPages::Summary);
        Q_EMIT raiseRequested();
    });
}

void InspectorView::applyFilter() {
    m_matches->setTest(testOf({m_filter->filter(), m_traffic->source().dialect(),
                               m_droppedOnly->isChecked(), m_vehicleConnections}));
}

void InspectorView::showMoment(UnixMicros time) {
    m_traffic->closeLog();
    m_pause->setChecked(false);
    if (const FrameStore& live = m_traffic->live(); live.first() > 0 && time < live.startTime()) {
        Q_EMIT m_session.notice("The frames of " + formatMoment(time) +
                                    " are no longer held. Open the recording to see them.",
                                Severity::Info);
    }
    goTo(time);
}

void InspectorView::goTo(UnixMicros time) {
    m_pages->goTo(time);
    Q_EMIT raiseRequested();
}

void InspectorView::showSource() {
    const bool live = m_traffic->log() == nullptr;
    m_pause->setChecked(false);
    m_pause->setVisible(live);
    m_follow->setVisible(live);
    m_replay->setEnabled(!live);
    if (live && m_pages->page() == InspectorPages::Events) {
        m_pages->setPage(InspectorPages::Summary);
    }
    if (live) {
        m_tabs->removeTab(InspectorPages::Events);
    } else if (m_tabs->count() == InspectorPages::Events) {
        m_tabs->addTab("Events");
    }
    m_tabs->updateGeometry(); // A hidden tab bar does not tell its layout that it has grown.
    TableLayout::of(m_pages->list().table())
        .setUnused(live ? QList<int>() : QList<int>{FrameWindow::Link, FrameWindow::Verdicts});
}

void InspectorView::showToolsOf(int page) {
    m_filter->setEnabled(page == InspectorPages::Summary || page == InspectorPages::Frames);
    // These two share a place.
    m_droppedOnly->setVisible(page != InspectorPages::Events);
    m_problemsOnly->setVisible(page == InspectorPages::Events);
}

void InspectorView::showStatus() {
    const FrameSource& source = m_matches->source();
    const bool live = m_traffic->log() == nullptr;
    QStringList parts{formatCount(source.end() - source.first(), "frame") + (live ? " held" : "")};
    if (m_matches->test()) {
        parts << formatCount(m_matches->end() - m_matches->first()) + " match";
    }
    if (const double done = std::min(m_matches->progress(), m_digest->progress()); done < 1) {
        parts << "working… " + formatPercent(100 * done);
    }
    if (const auto unlisted = m_digest->summary().unlistedFrames(); unlisted > 0) {
        parts << formatCount(unlisted, "frame") + " beyond the summary's last row";
    }
    if (const auto skipped = m_traffic->live().skippedFrames(); live && skipped > 0) {
        parts << formatCount(skipped, "frame") + " skipped by this view, but routed as usual";
    }
    if (m_pause->isChecked()) {
        parts << "paused, " + formatCount(m_traffic->live().end() - source.end(), "newer frame");
    }
    m_status->setText(parts.join("  ·  "));
    m_export->setEnabled(!source.isEmpty() && !m_traffic->isLoading());
}

void InspectorView::saveLayout(QSettings& settings) const {
    m_pages->saveLayout(settings);
}

void InspectorView::restoreLayout(const QSettings& settings) {
    m_pages->restoreLayout(settings);
}

QString InspectorView::unfinishedWork() const {
    return m_exportBar->unfinishedWork();
}

} // namespace mavtower
