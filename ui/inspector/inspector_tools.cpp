#include "ui/inspector/inspector_tools.h"

#include "core/inspector/frame_choice.h"
#include "ui/common/table_layout.h"

#include <QBoxLayout>

namespace mavtower {

InspectorTools::InspectorTools(Session& session, const Traffic& traffic, FrameMatches& matches,
                               InspectorPages& pages, QAction* last)
    : m_traffic(traffic),
      m_matches(matches),
      m_pages(pages),
      m_filter(new FilterEdit(session, traffic)),
      m_find(new FindBar(matches, pages.list())) {
    makeCommands();
    for (const char* title : {"Summary", "Frames", "Commands"}) {
        m_tabs->addTab(title);
    }
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setAccessibleName("What to list");
    auto* row = new QHBoxLayout;
    row->addWidget(m_tabs);
    row->addWidget(m_filter, 1);
    for (QAction* action : {m_droppedOnly, m_problemsOnly, m_pause, m_follow, last}) {
        row->addWidget(makeButton(action));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_find);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int page) { m_pages.setPage(InspectorPages::Page(page)); });
    connect(&pages, &InspectorPages::pageChanged, m_tabs, &QTabBar::setCurrentIndex);
    connect(&pages, &InspectorPages::pageChanged, this, &InspectorTools::showToolsOf);
    connect(&pages.frameActions(), &FrameActions::listRequested, this,
            [this](const QString& condition) {
                m_filter->setCondition(condition);
                m_pages.setPage(InspectorPages::Frames);
            });
    connect(m_filter, &FilterEdit::filterChanged, this, &InspectorTools::applyFilter);
    connect(&traffic, &Traffic::replaced, this, &InspectorTools::showSource);
    connect(&session, &Session::snapshotChanged, this,
            [this, &session] { noteVehicles(session.snapshot()); });
    showSource();
    showToolsOf(pages.page());
}

void InspectorTools::makeCommands() {
    using Direction = FrameSearch::Direction;
    const auto command = [this](const char* text, const char* key, const char* icon,
                                std::function<void()> run) {
        return makeCommand(this, text, QKeySequence(key), icon, std::move(run));
    };
    const auto inList = [this](std::function<void()> run) {
        return [this, run = std::move(run)] {
            m_pages.setPage(InspectorPages::Frames);
            run();
        };
    };

    m_pause = command("&Pause", "Ctrl+P", "pause", [] {});
    m_pause->setToolTip("Hold the view still. Routing and recording go on");
    m_follow = command("F&ollow", "Ctrl+End", "", inList([] {}));
    m_follow->setToolTip("Keep the newest frame in sight");
    m_droppedOnly = command("&Dropped Only", "Ctrl+D", "", [] {});
    m_droppedOnly->setToolTip("Only frames that did not reach some connection they were meant for");
    m_problemsOnly = command("Pro&blems Only", "Ctrl+Shift+P", "warning", [] {});
    m_problemsOnly->setToolTip("Only outages, alerts and blocked commands, and when they ended");
    for (QAction* action : {m_pause, m_follow, m_droppedOnly, m_problemsOnly}) {
        action->setCheckable(true);
    }
    m_follow->setChecked(true);
    connect(m_pause, &QAction::toggled, &m_pages, &InspectorPages::setPaused);
    connect(m_follow, &QAction::toggled, &m_pages.list(), &FrameList::setFollowing);
    connect(&m_pages.list(), &FrameList::followingChanged, m_follow, &QAction::setChecked);
    connect(m_droppedOnly, &QAction::toggled, this, &InspectorTools::applyFilter);
    connect(m_problemsOnly, &QAction::toggled, &m_pages, &InspectorPages::setProblemsOnly);

    QAction* clearFilter = command("Clear Filter", "Ctrl+Shift+F", "", [this] { listOnly({}); });
    m_pages.offerToClearFilter(clearFilter);

    m_commands = {
        command("&Summary or Frames", "Ctrl+L", "",
                [this] {
                    const bool listing = m_pages.page() == InspectorPages::Frames;
                    m_pages.setPage(listing ? InspectorPages::Summary : InspectorPages::Frames);
                    m_pages.setFocus();
                }),
        command("Next &Tab", "Ctrl+Tab", "",
                [this] {
                    m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % m_tabs->count());
                    m_pages.setFocus();
                }),
        m_pause,
        m_follow,
        nullptr,
        command("&Filter", "Ctrl+F", "",
                [this] {
                    if (!m_filter->isEnabled()) {
                        m_pages.setPage(InspectorPages::Frames);
                    }
                    m_filter->setFocus();
                    m_filter->selectAll();
                }),
        m_droppedOnly,
        m_problemsOnly,
        clearFilter,
        command("F&ind…", "Ctrl+G", "search", inList([this] { m_find->open(); })),
        command("Find &Next", "F3", "", inList([this] { m_find->findNext(Direction::Forward); })),
        command("Find Previous", "Shift+F3", "",
                inList([this] { m_find->findNext(Direction::Backward); })),
        nullptr};
}

void InspectorTools::listOnly(const QString& condition) {
    m_droppedOnly->setChecked(false);
    m_filter->setCondition(condition);
}

void InspectorTools::noteVehicles(const Snapshot& router) {
    const qsizetype known = m_vehicleConnections.size();
    for (const ConnectionStatus& connection : router.connections) {
        if (connection.vehicles) {
            m_vehicleConnections.insert(connection.id);
        }
    }
    if (m_vehicleConnections.size() > known &&
        m_filter->text().contains("vehicles", Qt::CaseInsensitive)) {
        applyFilter();
    }
}

void InspectorTools::applyFilter() {
    m_matches.setTest(testOf({m_filter->filter(), m_traffic.source().dialect(),
                              m_droppedOnly->isChecked(), m_vehicleConnections}));
}

void InspectorTools::showSource() {
    const bool live = m_traffic.log() == nullptr;
    resume();
    m_pause->setVisible(live);
    m_follow->setVisible(live);
    if (live && m_pages.page() == InspectorPages::Events) {
        m_pages.setPage(InspectorPages::Summary);
    }
    if (live) {
        m_tabs->removeTab(InspectorPages::Events);
    } else if (m_tabs->count() == InspectorPages::Events) {
        m_tabs->addTab("Events");
    }
    m_tabs->updateGeometry(); // A hidden tab bar does not tell its layout that it has grown.
    TableLayout::of(m_pages.list().table())
        .setUnused(live ? QList<int>() : QList<int>{FrameWindow::Link, FrameWindow::Verdicts});
}

void InspectorTools::showToolsOf(int page) {
    m_filter->setEnabled(page == InspectorPages::Summary || page == InspectorPages::Frames);
    // Only one of these two buttons applies to a page, so they take turns in the row.
    m_droppedOnly->setVisible(page != InspectorPages::Events);
    m_problemsOnly->setVisible(page == InspectorPages::Events);
}

} // namespace mavtower
