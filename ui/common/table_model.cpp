#include "ui/common/table_model.h"

#include "ui/common/format.h"
#include "ui/common/icons.h"

#include <QTreeView>

namespace mavtower {
namespace {

QVariant alignmentOf(const Column& column) {
    return int(Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

TableModel::TableModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto cell = [&] { return cellAt(index.row(), index.column()); };
    switch (role) {
    case Qt::DisplayRole:
        return cell().text;
    case Qt::TextAlignmentRole:
        return alignmentOf(m_columns.at(index.column()));
    case Qt::ForegroundRole:
        return themeColor(cell().ink);
    case Qt::FontRole:
        return cell().bold ? headingFont() : QVariant();
    case Qt::ToolTipRole: {
        // Without a tooltip of its own, a cell offers its text, which may be cut short.
        const Cell shown = cell();
        return plainToolTip(shown.toolTip.isEmpty() ? shown.text : shown.toolTip);
    }
    case Qt::DecorationRole: {
        const Cell shown = cell();
        return shown.icon.isEmpty() ? QVariant() : themeIcon(shown.icon, shown.ink);
    }
    case kSortRole: {
        const Cell shown = cell();
        return shown.sortKey.isValid() ? shown.sortKey : shown.text;
    }
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = m_columns.at(section);
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::ToolTipRole:
        return plainToolTip(column.toolTip);
    default:
        return {};
    }
}

void TableModel::sizeColumns(QTreeView& view) const {
    const QFontMetrics metrics = view.fontMetrics();
    for (int index = 0; const Column& column : m_columns) {
        const int text = std::max(metrics.horizontalAdvance(column.title),
                                  metrics.horizontalAdvance(column.sample));
        view.setColumnWidth(index++, text + metrics.height() * 3 / 2);
    }
}

} // namespace mavtower
