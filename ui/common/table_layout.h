#pragma once

#include "ui/common/table_model.h"

#include <QSettings>

namespace mavtower {

/// Sizes a table's columns. One of them takes the room that the others leave, but never less than
/// its sample needs.
class TableLayout : public QObject {
public:
    TableLayout(QTreeView& view, const TableModel& model, int wideColumn);

    void save(QSettings& settings) const;
    /// Empty settings give the default widths.
    void restore(const QSettings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();

    QTreeView& m_view;
    const TableModel& m_model;
    int m_wideColumn;
    int m_leastWidth = 0;
};

} // namespace mavtower
