#pragma once

#include "ui/inspector/detail/frame_detail.h"

#include <QMenu>

namespace mavtower {

/// What can be done with the frame in the detail pane: list, block, limit and plot its kind.
class FrameActions : public QObject {
    Q_OBJECT

public:
    FrameActions(Session& session, FrameDetail& detail);

    /// For the context menu of a table of frames.
    [[nodiscard]] QList<QAction*> ofFrame() const;
    [[nodiscard]] QAction* showFrames() const { return m_showFrames; }
    [[nodiscard]] QAction* plotField() const { return m_plotField; }

Q_SIGNALS:
    void listRequested(const QString& condition);
    void plotRequested(const mavtower::SeriesKey& key);

private:
    /// `ATTITUDE from 1.1`.
    [[nodiscard]] QString condition() const;
    QAction* makeDraftCommand(const QString& text, const QKeySequence& key, const QString& action,
                              bool forLink);
    void fillPlotMenu();
    void enableActions();

    Session& m_session;
    FrameDetail& m_detail;
    QMenu m_plotMenu{"&Plot"};
    QAction* m_showFrames;
    QAction* m_plotField;
    QList<QAction*> m_drafts;
    QList<QAction*> m_linkDrafts;
};

} // namespace mavtower
