#include "ui/common/table_model.h"

#include "ui/common/format.h"
#include "ui/common/icons.h"

namespace mavtower {
namespace {

QVariant alignmentOf(const Column& column) {
    return int(Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft));
}

/// `cell` is a function, so that the cell is built only for the roles that need it.
QVariant valueIn(const auto& cell, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return cell().text;
    case Qt::ForegroundRole:
        return themeColor(cell().ink);
    case Qt::FontRole:
        return cell().bold ? headingFont() : QVariant();
    case Qt::ToolTipRole:
        // Without a tooltip of its own, a cell offers its text, which may be cut short.
        return plainToolTip(cell().toolTip.isEmpty() ? cell().text : cell().toolTip);
    case Qt::DecorationRole:
        return cell().icon.isEmpty() ? QVariant() : themeIcon(cell().icon, cell().ink);
    case TableModel::kSortRole:
        return cell().sortKey.isValid() ? cell().sortKey : cell().text;
    default:
        return {};
    }
}

} // namespace

TableModel::TableModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    QModelRoleData one(role);
    multiData(index, one);
    return one.data();
}

void TableModel::multiData(const QModelIndex& index, QModelRoleDataSpan roles) const {
    if (!index.isValid()) {
        std::ranges::for_each(roles, &QModelRoleData::clearData);
        return;
    }
    std::optional<Cell> built;
    const auto cell = [&]() -> const Cell& {
        return built ? *built : built.emplace(cellAt(index.row(), index.column()));
    };
    for (QModelRoleData& each : roles) {
        each.data() = each.role() == Qt::TextAlignmentRole
                          ? alignmentOf(m_columns.at(index.column()))
                          : valueIn(cell, each.role());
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

} // namespace mavtower
