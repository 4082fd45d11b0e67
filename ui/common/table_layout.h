#pragma once

#include "ui/common/table_model.h"

#include <QSettings>

class QTreeView;

namespace mavtower {

struct ColumnFit {
    QList<int> wide;     ///< These share the room that the others leave.
    QList<int> optional; ///< Hidden, in this order, for as long as the rest does not fit.
};

/// Fits a table's columns to its width, so that it need not scroll sideways on a small screen.
class TableLayout : public QObject {
    Q_OBJECT

public:
    /// The view owns it.
    TableLayout(QTreeView& view, const TableModel& model, ColumnFit fit);

    [[nodiscard]] static TableLayout& of(const QTreeView& view);

    /// Hides columns that have nothing to show.
    void setUnused(const QList<int>& columns);
    /// Tables that share the settings need object names.
    void save(QSettings& settings) const;
    /// Empty settings give the default widths.
    void restore(const QSettings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QString settingsKey() const;
    void fit();

    QTreeView& m_view;
    ColumnFit m_fit;
    QList<int> m_sampleWidths;
    QList<int> m_unused;
    QByteArray m_defaultState;
};

} // namespace mavtower
