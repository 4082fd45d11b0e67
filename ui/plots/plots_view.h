#pragma once

#include "ui/common/view.h"
#include "ui/inspector/inspector_view.h"
#include "ui/session/session.h"

class QSplitter;

namespace mavtower {

class EmptyState;
class FieldPicker;
class PlotCanvas;
class SeriesSet;

/// Numeric fields over time, from the frames that the inspector holds.
class PlotsView : public View {
    Q_OBJECT

public:
    static constexpr std::size_t kMaxCurves = 12;

    PlotsView(Session& session, InspectorView& inspector);
    ~PlotsView() override;

    void plot(const SeriesKey& key);
    /// Saves the range on screen: its picture as `.png`, or every sample in it as `.csv`.
    void saveTo(const QString& path);

    [[nodiscard]] QList<QAction*> commands() const override { return m_commands; }
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;
    [[nodiscard]] QString unfinishedWork() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeCommands();
    void layOut();
    void arrange();
    void showSource();
    void showStatus();
    void fillRemoveMenu(QMenu& menu);

    Session& m_session;
    std::shared_ptr<Traffic> m_traffic;
    std::shared_ptr<const TrafficDigest> m_digest;
    std::unique_ptr<SeriesSet> m_series;
    FieldPicker* m_picker;
    PlotCanvas* m_canvas;
    EmptyState* m_empty;
    QSplitter* m_split;
    LogBar* m_logBar;
    ExportBar* m_exportBar;
    PlainLabel* m_status;
    QTimer* m_refresh;
    QAction* m_pause = nullptr;
    QAction* m_separate = nullptr;
    QList<QAction*> m_buttons; ///< These need a curve.
    QList<QAction*> m_commands;
};

} // namespace mavtower
