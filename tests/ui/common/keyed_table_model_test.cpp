#include "tests/support/suite.h"
#include "ui/common/keyed_table_model.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <rapidcheck.h>

namespace mavtower {
namespace {

struct NumberRow {
    int key = 0;
    int value = 0;
    friend bool operator==(const NumberRow&, const NumberRow&) = default;
};

class NumberModel : public KeyedTableModel<NumberRow> {
public:
    NumberModel() : KeyedTableModel({{"Value"}}) {}
    [[nodiscard]] Cell cellAt(int row, int /*column*/) const override {
        return {"<b>" + QString::number(rows().at(row).value)};
    }
};

std::vector<NumberRow> anyRows() {
    std::vector<NumberRow> rows;
    for (const int key : *rc::gen::resize(12, rc::gen::unique<std::vector<int>>(
                                                  rc::gen::resize(100, rc::gen::inRange(0, 20))))) {
        rows.push_back({key, *rc::gen::inRange(0, 3)});
    }
    return rows;
}

} // namespace

class KeyedTableModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void selectionStaysWithItsRow() {
        QVERIFY(rc::check([] {
            NumberModel model;
            const QAbstractItemModelTester tester(&model);
            const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
            model.setRows(anyRows());
            std::map<int, QPersistentModelIndex> held;
            for (const NumberRow& row : model.rows()) {
                held[row.key] = model.indexOf(row.key);
            }
            const std::vector<NumberRow> next = anyRows();
            model.setRows(next);
            RC_ASSERT(model.rows() == next);
            RC_ASSERT(resets.isEmpty());
            for (const auto& [key, index] : held) {
                RC_ASSERT(index.row() == model.indexOf(key).row());
            }
        }));
    }

    void repaintsOnlyWhatChanged() {
        NumberModel model;
        model.setRows({{1, 0}, {2, 0}, {3, 0}});
        const QSignalSpy changes(&model, &QAbstractItemModel::dataChanged);
        model.setRows({{1, 0}, {2, 0}, {3, 0}});
        QCOMPARE(changes.size(), 0);
        model.setRows({{1, 0}, {2, 5}, {3, 0}});
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0][0].toModelIndex(), model.indexOf(2));
        QCOMPARE(changes[0][1].toModelIndex(), model.indexOf(2));
    }

    void toolTipsAreNeverMarkup() {
        NumberModel model;
        model.setRows({{1, 7}});
        QVERIFY(model.indexOf(1).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;7"));
    }
};

MAVTOWER_TEST(KeyedTableModelTest)

} // namespace mavtower

#include "keyed_table_model_test.moc"
