#pragma once

#include "core/inspector/series_set.h"
#include "ui/common/view.h"
#include "ui/traffic/shared_traffic.h"

class QSplitter;

namespace mavtower {

class ExportBar;
class FieldPicker;
class PlotPanel;

/// Numeric fields over time, from the same frames that the Inspector lists.
class PlotsView : public View {
    Q_OBJECT

public:
    static constexpr std::size_t kMaxCurves = 12;

    PlotsView(Session& session, std::shared_ptr<SharedTraffic> shared);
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
    Session& m_session;
    std::shared_ptr<SharedTraffic> m_shared;
    SeriesSet m_series;
    FieldPicker* m_picker;
    PlotPanel* m_panel = nullptr;
    QSplitter* m_split;
    ExportBar* m_exportBar;
    QTimer m_refresh;
    QList<QAction*> m_commands;
};

} // namespace mavtower
