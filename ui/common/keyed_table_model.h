#pragma once

#include "ui/common/table_model.h"

#include <QHash>

#include <algorithm>
#include <concepts>

namespace mavtower {

/// A table of live rows. It is never reset, so selection and scroll position stay with their rows.
///
/// A Row has a member `key`, unique in the table and fit for QHash. If rows can be compared with
/// `==`, those that did not change are not repainted.
template <typename Row>
class KeyedTableModel : public TableModel {
public:
    using Key = decltype(Row::key);
    using TableModel::TableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }
    /// Null for an invalid index. Good until the next setRows().
    [[nodiscard]] const Row* rowAt(const QModelIndex& at) const {
        return at.isValid() ? &m_rows.at(at.row()) : nullptr;
    }
    [[nodiscard]] QModelIndex indexOf(const Key& key) const {
        return index(int(std::ranges::find(m_rows, key, &Row::key) - m_rows.begin()), 0);
    }

    /// Makes the table hold these rows, in this order.
    void setRows(std::vector<Row> rows) {
        if (!std::ranges::equal(m_rows, rows, {}, &Row::key, &Row::key)) {
            Places places;
            for (int place = 0; const Row& row : rows) {
                places.insert(row.key, place++);
            }
            removeAllBut(places);
            sortBy(places);
            insertMissing(rows);
        }
        int first = rowCount();
        int last = -1;
        for (int row = 0; row < rowCount(); ++row) {
            if (differs(m_rows[row], rows[row])) {
                first = std::min(first, row);
                last = row;
            }
        }
        m_rows = std::move(rows);
        if (last >= 0) {
            Q_EMIT dataChanged(index(first, 0), index(last, columnCount() - 1));
        }
    }

private:
    using Places = QHash<Key, int>;

    static bool differs(const Row& a, const Row& b) {
        if constexpr (std::equality_comparable<Row>) {
            return a != b;
        }
        return true;
    }

    void removeAllBut(const Places& places) {
        for (int end = rowCount(); end > 0;) {
            int begin = end;
            while (begin > 0 && !places.contains(m_rows[begin - 1].key)) {
                --begin;
            }
            if (begin < end) {
                beginRemoveRows({}, begin, end - 1);
                m_rows.erase(m_rows.begin() + begin, m_rows.begin() + end);
                endRemoveRows();
            }
            end = begin - 1;
        }
    }

    void sortBy(const Places& places) {
        const auto placeOf = [&](const Row& row) { return places.value(row.key); };
        if (std::ranges::is_sorted(m_rows, {}, placeOf)) {
            return;
        }
        Q_EMIT layoutAboutToBeChanged();
        const std::vector<Row> before = m_rows;
        std::ranges::sort(m_rows, {}, placeOf);
        for (const QModelIndex& held : persistentIndexList()) {
            const auto now =
                std::ranges::lower_bound(m_rows, placeOf(before[held.row()]), {}, placeOf);
            changePersistentIndex(held, index(int(now - m_rows.begin()), held.column()));
        }
        Q_EMIT layoutChanged();
    }

    void insertMissing(const std::vector<Row>& rows) {
        for (int begin = 0; begin < std::ssize(rows);) {
            int end = begin;
            while (end < std::ssize(rows) &&
                   (begin == rowCount() || rows[end].key != m_rows[begin].key)) {
                ++end;
            }
            if (begin < end) {
                beginInsertRows({}, begin, end - 1);
                m_rows.insert(m_rows.begin() + begin, rows.begin() + begin, rows.begin() + end);
                endInsertRows();
            }
            begin = end + 1;
        }
    }

    std::vector<Row> m_rows;
};

} // namespace mavtower
