#pragma once

#include "ui/common/theme.h"

#include <QAbstractTableModel>

#include <vector>

namespace mavtower {

struct Column {
    QString title;
    bool numeric = false; ///< Right-aligned.
    QString sample;       ///< As wide as the column should start out.
    QString toolTip;
};

/// All of its texts are plain.
struct Cell {
    QString text;
    QVariant sortKey; ///< The raw value; the text if null.
    ColorRole ink = ColorRole::Text;
    QString toolTip;
    QString icon; ///< Names a themeIcon(), drawn in `ink`.
    bool bold = false;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// A read-only table that gives each of Qt's roles from one Cell, built on demand.
class TableModel : public QAbstractTableModel {
public:
    /// For QSortFilterProxyModel::setSortRole().
    static constexpr int kSortRole = Qt::UserRole;

    explicit TableModel(std::vector<Column> columns, QObject* parent = nullptr);

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// A view asks for all roles at once, so a cell is built once each time that it is drawn.
    void multiData(const QModelIndex& index, QModelRoleDataSpan roles) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }

    [[nodiscard]] virtual Cell cellAt(int row, int column) const = 0;

private:
    std::vector<Column> m_columns;
};

} // namespace mavtower
