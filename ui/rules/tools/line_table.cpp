#include "ui/rules/tools/line_table.h"

#include "ui/common/table_layout.h"

namespace mavtower {

LineTable::LineTable(const QString& name, std::vector<Column> columns, const QList<int>& wide)
    : m_model(new Model(std::move(columns), this)) {
    setAccessibleName(name);
    setModel(m_model);
    styleTable(*this);
    new TableLayout(*this, *m_model, {.wide = wide});
    const auto choose = [this](const QModelIndex& index) {
        if (const LineRow* row = m_model->rowAt(index); row != nullptr && row->line > 0) {
            Q_EMIT lineChosen(row->line);
        }
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

} // namespace mavtower
