#include "ui/inspector/bars/filter_edit.h"
#include "ui/inspector/bars/find_bar.h"
#include "ui/inspector/bars/replay_bar.h"
#include "ui/inspector/inspector_pages.h"
#include "ui/inspector/inspector_view.h"
#include "ui/traffic/export_bar.h"
#include "ui/traffic/log_bar.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QTabBar>

namespace mavtower {

void InspectorView::makeCommands() {
    using Direction = FrameSearch::Direction;
    const auto command = [this](const char* text, const char* key, const char* icon,
                                std::function<void()> run) {
        return makeCommand(this, text, QKeySequence(key), icon, std::move(run));
    };
    const auto inList = [this](std::function<void()> run) {
        return [this, run = std::move(run)] {
            m_pages->setPage(InspectorPages::Frames);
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
    connect(m_pause, &QAction::toggled, m_pages, &InspectorPages::setPaused);
    connect(m_follow, &QAction::toggled, &m_pages->list(), &FrameList::setFollowing);
    connect(&m_pages->list(), &FrameList::followingChanged, m_follow, &QAction::setChecked);
    connect(m_droppedOnly, &QAction::toggled, this, &InspectorView::applyFilter);
    connect(m_problemsOnly, &QAction::toggled, m_pages, &InspectorPages::setProblemsOnly);

    m_export = command("&Export…", "Ctrl+E", "save", [this] {
        m_exportBar->askForFile("Export Frames",
                                {"Telemetry log (*.tlog)", "CSV (*.csv)", "JSON lines (*.json)"},
                                [this](const QString& path) { exportTo(path); });
    });
    m_export->setToolTip("Save the frames that match the filter");
    m_replay = command("&Replay…", "Ctrl+Shift+R", "play", [this] { m_replayBar->open(); });
    QAction* copy = command("&Copy", "Ctrl+C", "", [this] {
        QGuiApplication::clipboard()->setText(m_pages->selectedText());
    });
    QAction* clearFilter = command("Clear Filter", "Ctrl+Shift+F", "", [this] {
        m_droppedOnly->setChecked(false);
        m_filter->setCondition({});
    });
    m_pages->offerToClearFilter(clearFilter);
    for (QTreeView* table : m_pages->findChildren<QTreeView*>()) {
        table->addAction(copy);
    }

    m_commands = {
        command("&Summary or Frames", "Ctrl+L", "",
                [this] {
                    const bool listing = m_pages->page() == InspectorPages::Frames;
                    m_pages->setPage(listing ? InspectorPages::Summary : InspectorPages::Frames);
                    m_pages->setFocus();
                }),
        command("Next &Tab", "Ctrl+Tab", "",
                [this] {
                    m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % m_tabs->count());
                    m_pages->setFocus();
                }),
        m_pause,
        m_follow,
        nullptr,
        command("&Filter", "Ctrl+F", "",
                [this] {
                    if (!m_filter->isEnabled()) {
                        m_pages->setPage(InspectorPages::Frames);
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
    m_commands << m_pages->frameActions().ofFrame() << m_pages->frameActions().plotField()
               << nullptr << copy << m_export << nullptr << m_replay << m_logBar->backToLive();
}

void InspectorView::exportTo(const QString& path) {
    static const QHash<QString, ExportFormat> kFormats{{"tlog", ExportFormat::Tlog},
                                                       {"csv", ExportFormat::Csv},
                                                       {"json", ExportFormat::Json},
                                                       {"jsonl", ExportFormat::Json}};
    const auto format = kFormats.constFind(QFileInfo(path).suffix().toLower());
    if (format == kFormats.cend()) {
        m_exportBar->report(failure("The file's name must end in .tlog, .csv or .json: " + path));
        return;
    }
    const auto isTarget = [target = QFileInfo(path)](const QString& other) {
        return target.exists() && target == QFileInfo(other);
    };
    const LogSource* log = m_traffic->log();
    if (isTarget(m_session.snapshot().recording.file) ||
        (log != nullptr && isTarget(log->path()))) {
        m_exportBar->report(
            failure(path + " is open or being recorded, and would be lost. Choose another name."));
        return;
    }
    const FrameFilter filter = m_filter->filter().value_or(FrameFilter());
    const auto named = filter.messages();
    const MessageDef* only =
        named.size() == 1 ? m_matches->source().dialect()->message(named[0]) : nullptr;
    m_exportBar->run(
        ExportJob::frames(path, m_matches->source(), m_matches->test(), {*format, only}), path);
}

} // namespace mavtower
