#include "core/config/explain.h"
#include "core/mavlink/frame_builder.h"
#include "tests/support/configs.h"
#include "tests/support/suite.h"

namespace mavtower {
namespace {

Filter filterOf(const QString& text) {
    return Filter(test::configOf(text, {"a", "b"})->rules);
}

Frame frameOf(const QString& words, Address from = {1, 1}) {
    QStringList fields = words.split(u' ');
    const QString message = fields.takeFirst();
    return composeFrame(*Dialect::builtIn(), message, from, {}, fields).value();
}

} // namespace

class FilterTest : public QObject {
    Q_OBJECT

private slots:
    void needsRules() { QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Filter(nullptr)); }

    void followsChains_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("accepted");
        QTest::addColumn<int>("priority");
        QTest::newRow("rejects by default") << "chain default {}" << false << 0;
        QTest::newRow("last default wins")
            << "default_action reject; default_action accept;" << true << 0;
        QTest::newRow("first match")
            << "chain default { accept with priority -2; reject; }" << true << -2;
        QTest::newRow("reject with priority")
            << "chain default { reject with priority 3; }" << false << 0;
        QTest::newRow("call returns")
            << "chain x {} chain default { call x with priority 5; accept; }" << true << 0;
        QTest::newRow("goto does not")
            << "chain x {} chain default { goto x; accept; }" << false << 0;
        QTest::newRow("nor to an outer caller")
            << "default_action accept; chain y {} chain x { goto y with priority 2; }"
               "chain default { call x with priority 1; reject; }"
            << true << 0;
        QTest::newRow("innermost priority") << "chain y { accept; } chain x { goto y with priority "
                                               "+2; } chain default { call x with priority 1; }"
                                            << true << 2;
        QTest::newRow("own zero wins")
            << "chain x { accept with priority 0; } chain default { call x with priority 1; }"
            << true << 0;
        QTest::newRow("blocks append")
            << "chain default { accept with priority 4; } chain default { reject; }" << true << 4;
    }
    void followsChains() {
        QFETCH(QString, text);
        const Verdict verdict = filterOf(text).judge(frameOf("PING"), {});
        QTEST(verdict.accepted, "accepted");
        QTEST(verdict.priority, "priority");
    }

    void matches_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("yes");
        QTest::addColumn<QString>("no");
        const auto row = [](const char* condition, const char* yes, const char* no) {
            QTest::newRow(condition) << condition << yes << no;
        };
        row("param_*", "PARAM_SET", "PING");
        row("*_STATUS", "SYS_STATUS", "STATUSTEXT");
        row("{30, PING}", "ATTITUDE", "HEARTBEAT");
        row("16777215", "16777215", "65535");
        row("TRAJECTORY", "TRAJECTORY_REPRESENTATION_WAYPOINTS", "PING");
        row("where command == MAV_CMD_NAV_LAND", "COMMAND_INT command=21",
            "COMMAND_INT command=22");
        row("where command != 1", "COMMAND_ACK", "HEARTBEAT");
        row("where roll == 0.1", "ATTITUDE roll=0.1", "ATTITUDE roll=0.1001");
        row("where roll > -1 and roll <= 2", "ATTITUDE roll=2", "ATTITUDE roll=-1");
        row("where param4 == nan", "COMMAND_LONG param4=nan", "COMMAND_LONG");
        row("where param4 < 5", "COMMAND_LONG", "COMMAND_LONG param4=nan");
        row("where base_mode & MAV_MODE_FLAG_SAFETY_ARMED", "HEARTBEAT base_mode=129",
            "HEARTBEAT base_mode=127");
        row("where param1 & 0x80 and param1 & 0b1", "COMMAND_LONG param1=129",
            "COMMAND_LONG param1=128");
        row("PING where time_usec == 18446744073709551614", "PING time_usec=18446744073709551614",
            "PING time_usec=18446744073709551615");
        row("where lat < -1", "GPS_RAW_INT lat=-2", "GPS_RAW_INT lat=-1");
        row("where voltages[1] >= 7", "BATTERY_STATUS voltages[1]=7",
            "BATTERY_STATUS voltages[0]=7");
        row("where param_id == \"0123456789ABCDEF\"", "PARAM_SET param_id=0123456789ABCDEF",
            "PARAM_SET param_id=0123456789ABCDE");
        row("where param_id == Fence_Enable", "PARAM_SET param_id=FENCE_enable",
            "PARAM_SET param_id=FENCE_TYPE");
        row("where text == Armed", "STATUSTEXT text=Armed", "STATUSTEXT text=ARMED");
        row("where PARAM_ID != X", "PARAM_SET param_id=XY", "PARAM_SET param_id=X");
    }
    void matches() {
        QFETCH(QString, condition);
        QFETCH(QString, yes);
        QFETCH(QString, no);
        Filter filter = filterOf("chain default { accept if " + condition + "; }");
        QVERIFY(filter.judge(frameOf(yes), {}).accepted);
        QVERIFY(!filter.judge(frameOf(no), {}).accepted);
    }

    void knowsFourFormsOfSubnet() {
        const std::tuple<const char*, Address, Address> cases[]{{"1.100", {1, 100}, {1, 101}},
                                                                {"1.100/14", {1, 103}, {1, 104}},
                                                                {"9.128\\1", {77, 255}, {9, 127}},
                                                                {"2.1:3.1", {6, 3}, {3, 1}}};
        for (const auto& [subnet, inside, outside] : cases) {
            Filter filter = filterOf(u"chain default { accept if from %1 to %1; }"_qs.arg(subnet));
            QVERIFY2(filter.judge(frameOf("PING", inside), {inside}).accepted, subnet);
            QVERIFY2(!filter.judge(frameOf("PING", outside), {inside}).accepted, subnet);
            QVERIFY2(!filter.judge(frameOf("PING", inside), {outside}).accepted, subnet);
        }
    }

    void tellsLinksApart() {
        Filter filter = filterOf("chain default { accept if in a out vehicles; }");
        const std::uint16_t a = filter.tagOf("a");
        QCOMPARE(filter.tagOf("b"), 0);
        QVERIFY(filter.judge(frameOf("PING"), {{}, {a}, {0, true}}).accepted);
        QVERIFY(!filter.judge(frameOf("PING"), {{}, {a, true}, {a}}).accepted);
        QVERIFY(!filter.judge(frameOf("PING"), {{}, {}, {a, true}}).accepted);
    }

    void passesTreatmentDownCalls() {
        Filter filter = filterOf("chain default { call x limit 2hz within 1s latest; }\n"
                                 "chain x { accept within 500 ms unique; }");
        QCOMPARE(filter.judge(frameOf("PING"), {}),
                 (Verdict{true, true, true, 0, 1, 2, 500ms, 500ms}));
    }

    void rejectIsNotDodged() {
        Filter filter =
            filterOf("default_action accept; chain default {"
                     "accept if COMMAND_LONG where param1 == 0;"
                     "reject if COMMAND_LONG where command == 400 and confirmation == 0; }");
        const auto arm = FrameBuilder("COMMAND_LONG").set(u"command", 400).set(u"param1", 1);
        const Frame truncated = arm.build({9, 9});
        QVERIFY(truncated.view().payload().size() < 33);
        QVERIFY(!filter.judge(truncated, {}).accepted);
        QVERIFY(!filter.judge(arm.build({9, 9}, 0, FrameBuilder::Version::V1), {}).accepted);
        const Frame harmless = frameOf("COMMAND_LONG");
        QVERIFY(filter.judge(harmless, {}).accepted);
        QVERIFY(!filter.judge(FrameView(harmless.bytes(), nullptr), {}).accepted);
    }

    void norIsARejectBehindACall_data() {
        QTest::addColumn<QString>("jump");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<int>("priority"); // -1 if it is rejected.
        QTest::newRow("reject") << "call" << "accept if from 7.7; reject;" << -1;
        QTest::newRow("deeper") << "call" << "call y if where param1 == 1;" << -1;
        QTest::newRow("default_action") << "goto" << "accept if from 7.7;" << -1;
        QTest::newRow("undecided") << "call" << "reject if from 7.7;" << 1;
        QTest::newRow("no accept is earned") << "goto" << "accept with priority 2; reject;" << 1;
    }
    void norIsARejectBehindACall() {
        QFETCH(QString, jump);
        QFETCH(QString, chain);
        Filter filter = filterOf("chain default { " + jump +
                                 " x if where command == 400; accept with priority 1; }"
                                 "chain y { reject; } chain x { " +
                                 chain + " }");
        const Frame arm = frameOf("COMMAND_LONG command=400 param1=1");
        const Verdict verdict = filter.judge(FrameView(arm.bytes(), nullptr), {});
        QTEST(verdict.accepted ? verdict.priority : -1, "priority");
        QCOMPARE(filter.hits().front().hits, verdict.accepted ? 0U : 1U);
    }

    void reviewCountsNoHit() {
        Filter filter = filterOf("chain x { accept; }\nchain default { call x; }");
        QVERIFY(filter.judge(frameOf("PING"), {}).accepted);
        QVERIFY(filter.review(frameOf("PING"), {}).accepted);
        const std::vector<RuleHits> hits = filter.hits();
        QCOMPARE(std::tuple(hits[0].chain, hits[0].line, hits[0].hits), std::tuple("x", 1, 1U));
        QCOMPARE(std::tuple(hits[1].chain, hits[1].line, hits[1].hits),
                 std::tuple("default", 2, 1U));
    }

    void aRuleThatDidNotChangeKeepsItsHits() {
        Filter before = filterOf("chain x {} chain y {} chain z { call x; }"
                                 "chain default { call x; call x if PING; call x; call y; }");
        for (const char* message : {"PING", "PING", "ATTITUDE"}) {
            std::ignore = before.judge(frameOf(message), {});
        }
        Filter after = filterOf("chain x {} chain y {} chain z { call y; } chain default {\n"
                                "reject if 1; call x if\tPING; # moved\n"
                                "call x; call x; call x; call y if to 9.9; }");
        after.inheritHits(before);
        std::ignore = after.judge(frameOf("ATTITUDE"), {});
        QList<std::uint64_t> hits;
        std::ranges::transform(after.hits(), std::back_inserter(hits), &RuleHits::hits);
        QCOMPARE(hits, (QList<std::uint64_t>{0, 0, 2, 4, 4, 1, 0}));
    }

    void entersEachChainOncePerRun() {
        QString text = "chain default { call c0; accept; } chain c90 {}";
        for (int level = 0; level < 90; ++level) {
            text += u"chain c%1 { call c%2; call c%2; }"_qs.arg(level).arg(level + 1);
        }
        Filter filter = filterOf(text);
        QVERIFY(filter.judge(frameOf("PING"), {}).accepted);
        QCOMPARE(filter.hits().back().hits, 1U);

        filter = filterOf(text.replace("call c0", "call c0 if where seq == 0"));
        QVERIFY(filter.judge(FrameView(frameOf("PING").bytes(), nullptr), {}).accepted);
    }
};

MAVTOWER_TEST(FilterTest)

} // namespace mavtower

#include "filter_test.moc"
