#include "ui/overview/rate_table.h"

#include "core/runtime/report/rate_text.h"
#include "ui/common/keyed_table_model.h"
#include "ui/common/table_layout.h"
#include "ui/common/widgets.h"

#include <algorithm>
#include <array>
#include <vector>

namespace mavtower {
namespace {

struct RateRow {
    QString key;
    std::array<QString, 4> texts;
    QString toolTip;

    friend bool operator==(const RateRow&, const RateRow&) = default;
};

bool concernsRow(const RateStatus& rate, const ConnectionRow& row, const Snapshot& snapshot) {
    const auto owner =
        std::ranges::find(snapshot.connections, rate.connection, &ConnectionStatus::id);
    const bool isAsker =
        owner != snapshot.connections.end() &&
        (row.connection != 0 ? owner->id == row.connection : owner->link == row.link);
    return isAsker || std::ranges::find(row.addresses, rate.vehicle) != row.addresses.end();
}

} // namespace

class RateTable::Model : public KeyedTableModel<RateRow> {
public:
    explicit Model(QObject* parent)
        : KeyedTableModel(
              {{"Rate of"}, {"Asked by"}, {"Asked", true, "50 Hz"}, {"Arrives", true, "50.0 Hz"}},
              parent) {}

    [[nodiscard]] Cell cellAt(int row, int column) const override {
        return {.text = rows().at(row).texts.at(column), .toolTip = rows().at(row).toolTip};
    }
};

RateTable::RateTable() : m_model(new Model(this)) {
    setAccessibleName("Requested rates");
    setModel(m_model);
    styleTable(*this);
    new TableLayout(*this, *m_model, {.wide = {0, 1}});
}

void RateTable::showRow(const ConnectionRow& row, const Snapshot& snapshot) {
    std::vector<RateRow> rows;
    for (const RateStatus& rate : snapshot.rates) {
        if (concernsRow(rate, row, snapshot)) {
            const QString vehicle = rate.vehicle.toString();
            const QString asker = askerOf(rate, snapshot.connections);
            rows.push_back(
                {QString("%1 %2 %3").arg(vehicle, rate.subject, QString::number(rate.connection)),
                 {rate.subject, asker, askedRateOf(rate), arrivingRateOf(rate)},
                 QString("%1 of vehicle %2, asked by %3").arg(rate.subject, vehicle, asker)});
        }
    }
    // A request that is repeated becomes the newest, and its row must stay put.
    std::ranges::sort(rows, {}, &RateRow::key);
    m_model->setRows(std::move(rows));
}

} // namespace mavtower
