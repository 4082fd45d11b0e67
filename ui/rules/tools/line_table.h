#pragma once

#include "ui/common/keyed_table_model.h"
#include "ui/common/widgets.h"

namespace mavtower {

struct LineRow {
    QString key;
    int line = 0; ///< What the row leads to; 0 for nothing.
    std::vector<Cell> cells;

    friend bool operator==(const LineRow&, const LineRow&) = default;
};

/// A table whose rows lead to a line of the draft, by a click or by Return.
class LineTable : public QTreeView {
    Q_OBJECT

public:
    LineTable(const QString& name, std::vector<Column> columns, const QList<int>& wide);

    void setRows(std::vector<LineRow> rows) { m_model->setRows(std::move(rows)); }
    [[nodiscard]] const std::vector<LineRow>& rows() const { return m_model->rows(); }

Q_SIGNALS:
    void lineChosen(int line);

private:
    class Model : public KeyedTableModel<LineRow> {
    public:
        using KeyedTableModel::KeyedTableModel;
        [[nodiscard]] Cell cellAt(int row, int column) const override {
            return rows().at(row).cells.at(column);
        }
    };

    Model* m_model;
};

} // namespace mavtower
