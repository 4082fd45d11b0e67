#include "core/inspector/link_budget.h"
#include "tests/support/suite.h"
#include "tests/support/tap_builder.h"
#include "tests/support/telemetry.h"

namespace mavtower {

using namespace test;

class LinkBudgetTest : public QObject {
    Q_OBJECT

    /// Each second, connection 2 is offered 20 attitudes of each of two vehicles, 4 positions and
    /// 10 parts of a file, and brings one heartbeat.
    static void feed(LinkBudget& budget, TimePoint& now, int seconds) {
        TapBuilder tap;
        for (int second = 0; second < seconds; ++second) {
            for (int number = 0; number < 20; ++number) {
                tap.add(viewOf(streamFrame("ATTITUDE", number)));
                tap.add(viewOf(streamFrame("ATTITUDE", number, {2, 1})));
                tap.add(viewOf(streamFrame("VFR_HUD", number)),
                        {.copies = {{2, 0, Outcome::RateLimited}, {3, 0, Outcome::Accepted}}});
            }
            for (int number = 0; number < 4; ++number) {
                tap.add(viewOf(streamFrame("GLOBAL_POSITION_INT", number)));
            }
            for (int number = 0; number < 10; ++number) {
                tap.add(viewOf(bulk(number)));
            }
            tap.add(viewOf(stationHeartbeat()), {.from = 2, .copies = {}});
            budget.add(tap.batch(), *Dialect::builtIn());
            budget.advance(now += 1s);
        }
    }

private Q_SLOTS:
    void listsBothDirectionsByBytesAndForgets() {
        LinkBudget budget;
        TimePoint now(1h);
        budget.watch({2}, now);
        feed(budget, now, 7);
        const std::vector<LinkBudget::Share> expected{
            {"FILE_TRANSFER_PROTOCOL", true, 10, 10.0 * double(bulk(0).size())},
            {"ATTITUDE", true, 40, 40 * 40},
            {"GLOBAL_POSITION_INT", true, 4, 4 * 39},
            {"HEARTBEAT", false, 1, 21}};
        QVERIFY(budget.shares() == expected);
        for (int second = 0; second < 4; ++second) {
            budget.advance(now += 1s);
        }
        QVERIFY(budget.shares().empty());
    }

    void limitsOnlyTheStreamsThatAreTooFast() {
        LinkBudget budget;
        TimePoint now(1h);
        budget.watch({2}, now);
        feed(budget, now, 3);
        QVERIFY(!budget.limitFor(1));
        QCOMPARE(budget.limitFor(0.85).value().hertz, 10);
        QCOMPARE(budget.limitFor(0.85).value().messages, {"ATTITUDE"});
        QCOMPARE(budget.limitFor(0.66).value().hertz, 2);
        QCOMPARE(budget.limitFor(0.66).value().messages.size(), 2);
        QVERIFY(!budget.limitFor(0.5)); // The file alone takes more.
    }
};

MAVTOWER_TEST(LinkBudgetTest)

} // namespace mavtower

#include "link_budget_test.moc"
