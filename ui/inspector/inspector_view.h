#pragma once

#include "core/inspector/series_key.h"
#include "ui/common/view.h"
#include "ui/session/session.h"

class QTabBar;

namespace mavtower {

class ExportBar;
class FilterEdit;
class FindBar;
class FrameMatches;
class InspectorPages;
class LogBar;
class PlainLabel;
class ReplayBar;
class Traffic;
class TrafficDigest;

/// The frames that pass through the router, or those of a log.
class InspectorView : public View {
    Q_OBJECT

public:
    explicit InspectorView(Session& session);
    ~InspectorView() override;

    /// The plots show the same frames, and keep these for as long as they need them.
    [[nodiscard]] std::shared_ptr<Traffic> traffic() const { return m_traffic; }
    [[nodiscard]] std::shared_ptr<const TrafficDigest> digest() const;

    /// Raises the view at the first matching frame from this time on.
    void goTo(UnixMicros time);
    /// Writes the frames that match the filter, in the format that the path's suffix names.
    void exportTo(const QString& path);

    [[nodiscard]] QList<QAction*> commands() const override { return m_commands; }
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;
    [[nodiscard]] QString unfinishedWork() const override;

Q_SIGNALS:
    void plotRequested(const mavtower::SeriesKey& key);

private:
    void makeCommands();
    void layOut();
    void listenToSession();
    void applyFilter();
    void showMoment(UnixMicros time);
    void showSource();
    void showToolsOf(int page);
    void showStatus();

    Session& m_session;
    std::shared_ptr<Traffic> m_traffic;
    std::shared_ptr<TrafficDigest> m_digest;
    std::unique_ptr<FrameMatches> m_matches;
    QSet<ConnectionId> m_vehicleConnections;
    InspectorPages* m_pages;
    QTabBar* m_tabs;
    FilterEdit* m_filter;
    FindBar* m_find;
    LogBar* m_logBar;
    ReplayBar* m_replayBar;
    ExportBar* m_exportBar;
    PlainLabel* m_status;
    QAction* m_pause = nullptr;
    QAction* m_follow = nullptr;
    QAction* m_droppedOnly = nullptr;
    QAction* m_problemsOnly = nullptr;
    QAction* m_export = nullptr;
    QAction* m_replay = nullptr;
    QList<QAction*> m_commands;
};

} // namespace mavtower
