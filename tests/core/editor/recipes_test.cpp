#include "core/config/config_source.h"
#include "core/config/edit/config_edits.h"
#include "core/editor/recipes.h"
#include "core/editor/rule_placement.h"
#include "core/routing/access.h"
#include "core/rules/rule_set.h"
#include "core/runtime/cut_off/dry_run.h"
#include "tests/support/connection_samples.h"
#include "tests/support/suite.h"

#include <cmath>

namespace mavtower {

using namespace test;

class RecipesTest : public QObject {
    Q_OBJECT

    static const Dialect& dialect() { return *Dialect::builtIn(); }

    static FrameBuilder command(const char* message, int number, double first) {
        return FrameBuilder(message).to(kVehicle).set(u"command", number).set(u"param1", first);
    }

private Q_SLOTS:
    void eachIsCleanAndAddedOnce() {
        for (const QString& text : {builtInProfile(), fieldLinks(), fieldConfig("accept;")}) {
            for (const Recipe& recipe : recipes()) {
                const QString cooked = recipe.cook(text, "station", dialect()).value();
                QVERIFY(cooked != text);
                QVERIFY(checkConfig(cooked).config);
                QVERIFY(checkConfig(cooked).diagnostics.size() <=
                        checkConfig(text).diagnostics.size());
                QCOMPARE(recipe.cook(cooked, "station", dialect()).value(), cooked);
                QVERIFY(!recipe.cook("udp { name station", "station", dialect()));
            }
        }
    }

    void rulesThatBecameCommentsAreWrittenAgain() {
        const LinkConfig scripts = configOf(fieldLinks())->links.back();
        for (const auto cook : {thinTelemetry, forbidArming}) {
            const QString cooked = cook(fieldLinks(), "scripts", dialect()).value();
            const QString back = addLink(removeLink(cooked, "scripts").value(), scripts).value();
            QCOMPARE(configOf(cook(back, "scripts", dialect()).value())->rules->rules.size(),
                     configOf(cooked)->rules->rules.size());
        }
    }

    void longRulesAreWrapped() {
        const QString text =
            thinTelemetry(fieldConfig("accept if LOG_DATA;"), "station", dialect()).value();
        QVERIFY2(text.contains("LOG_DATA;\n\n    # Limits what"), qPrintable(text));
        for (const QString& line : text.split(u'\n')) {
            QVERIFY2(line.size() <= 76 && !line.endsWith(u' '), qPrintable(line));
        }
    }

    void aGuestHearsAllAndSaysNothing() {
        const auto config = configOf(makeReadOnly(fieldLinks(), "scripts", dialect()).value());
        DryRun run(*config, fieldConnections());
        for (const MessageDef& message : dialect().messages()) {
            const FrameBuilder frame(message);
            QVERIFY(!accessAllows(run.linkOf(kScriptLine)->policy.access, frame.build(kScript)));
            QVERIFY(run.judge(frame.build(kVehicle), kRadioLine, kScriptLine)->accepted);
        }
    }

    void scriptsCannotArm() {
        const auto config =
            configOf(forbidArming(fieldConfig("accept;"), "scripts", dialect()).value());
        DryRun run(*config, fieldConnections());
        std::vector<FrameBuilder> arming{FrameBuilder("SET_MODE").set(u"base_mode", 0x81),
                                         FrameBuilder("MANUAL_CONTROL").set(u"r", 1000),
                                         FrameBuilder("RC_CHANNELS_OVERRIDE"),
                                         FrameBuilder("SERIAL_CONTROL")};
        std::vector<FrameBuilder> harmless{FrameBuilder("SET_MODE").set(u"base_mode", 1),
                                           FrameBuilder("HEARTBEAT")};
        for (const char* message : {"COMMAND_LONG", "COMMAND_INT"}) {
            for (const double first : {1.0, 0.6, -1.0, std::nan("")}) {
                arming.push_back(command(message, 400, first));
            }
            arming.insert(arming.end(), {command(message, 400, 1).to({0, 0}),
                                         command(message, 176, 129), command(message, 176, -1),
                                         command(message, 300, 0), command(message, 209, 1),
                                         command(message, 218, 153), command(message, 310, 1)});
            harmless.insert(harmless.end(), {command(message, 400, 0), command(message, 176, 1),
                                             command(message, 20, 0)});
        }
        for (const auto version : {FrameBuilder::Version::V1, FrameBuilder::Version::V2}) {
            for (const FrameBuilder& builder : arming) {
                const Frame frame = builder.build(kScript, 0, version);
                QVERIFY(!run.judge(frame, kScriptLine, kRadioLine)->accepted);
                const FrameView unverifiable(frame.bytes(), nullptr);
                QVERIFY(!run.judge(unverifiable, kScriptLine, kRadioLine)->accepted);
                QVERIFY(run.judge(builder.build(kStation, 0, version), kStationLine, kRadioLine)
                            ->accepted);
            }
            for (const FrameBuilder& builder : harmless) {
                QVERIFY(run.judge(builder.build(kScript, 0, version), kScriptLine, kRadioLine)
                            ->accepted);
            }
        }
    }

    void thinningChangesOnlyRates_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("no chain") << fieldLinks();
        QTest::newRow("catch-all") << fieldConfig("reject if VFR_HUD; accept with priority 3;");
        QTest::newRow("allow list") << fieldConfig("accept latest if {ATT*, HEARTBEAT} from 1.1;")
                                           .replace("n accept", "n reject");
        QTest::newRow("faster and slower limits")
            << fieldConfig("accept limit 10hz if ATTITUDE; accept limit 1hz if VFR_HUD;");
        QTest::newRow("chains") << fieldConfig("call down with priority -1 if in radio; reject;") +
                                       "chain down { reject if GPS*; accept; }";
        QTest::newRow("goto") << fieldConfig("goto down if in radio;") +
                                     "chain down { reject if GPS*; }";
        QTest::newRow("capitals") << fieldLinks() + "CHAIN DEFAULT { REJECT IF VFR_HUD; }";
        QTest::newRow("another's field") << fieldConfig("accept if where command == 20;");
        QTest::newRow("field") << fieldConfig("accept with priority 1 if where roll >= 0;");
        QTest::newRow("to stations") << fieldConfig("accept with priority 1 if to 255.0/8;");
    }

    void thinningChangesOnlyRates() {
        QFETCH(QString, text);
        const auto plain = configOf(text);
        const auto thin = configOf(thinTelemetry(text, "station", dialect()).value());
        DryRun before(*plain, fieldConnections());
        DryRun after(*thin, fieldConnections());
        const QRegularExpression vital("^(HEARTBEAT|COMMAND_|PARAM_|STATUSTEXT|MISSION_[^C])");
        for (const MessageDef& message : dialect().messages()) {
            for (const Address source : {kVehicle, Address{2, 1}}) {
                for (const ConnectionId out : {kStationLine, kScriptLine}) {
                    const Frame frame = FrameBuilder(message).build(source);
                    const Verdict was = *before.judge(frame, kRadioLine, out);
                    const Verdict is = *after.judge(frame, kRadioLine, out);
                    QCOMPARE(is.accepted, was.accepted);
                    QCOMPARE(is.priority, was.priority);
                    QCOMPARE(is.latest, was.latest);
                    if (out == kScriptLine || message.name.contains(vital)) {
                        QCOMPARE(is.interval, was.interval);
                    } else if (is.accepted &&
                               (message.name == "ATTITUDE" || message.name == "VFR_HUD")) {
                        QCOMPARE(is.interval, std::max<Duration>(was.interval, 500ms));
                    }
                }
            }
        }
    }

    void aLimitLiftsNoBan() {
        const QString text = "chain default { accept with priority 1 if ATT* from 0.1\\8;\n"
                             "    accept if from 2.1;\n"
                             "    reject if ATTITUDE; accept; }";
        const auto limit = RuleParts::parse("accept limit 1hz if ATTITUDE from 1.0/8;").value();
        QCOMPARE(placeLimit(text, dialect(), limit).value(),
                 "chain default {\n"
                 "    accept with priority 1 limit 1hz if ATTITUDE from 1.1:255.255;\n"
                 "    accept with priority 1 if ATT* from 0.1\\8;\n"
                 "    accept if from 2.1;\n"
                 "    reject if ATTITUDE;\n"
                 "    accept limit 1hz if ATTITUDE from 1.0/8;\n"
                 "    accept; }");
    }

    void placesAnAcceptBelowTheLeadingRejects() {
        const QString text = "chain default {\n\treject if PING; # why\n\taccept;\n}\n";
        const RuleParts limit = RuleParts::parse("accept limit 2hz if ATTITUDE;").value();
        QCOMPARE(placeRule(text, limit).value(),
                 "chain default {\n\treject if PING; # why\n\taccept limit 2hz if ATTITUDE;\n"
                 "\taccept;\n}\n");
        QCOMPARE(placeRule("chain default {\n    reject if PING;\n}", limit).value(),
                 "chain default {\n    reject if PING;\n    accept limit 2hz if ATTITUDE;\n}");
    }

    void readsAndWritesEveryPartOfARule() {
        const QString rule =
            "accept with priority -2 limit 5hz within 200ms latest unique if "
            "{STATUSTEXT, PARAM_*} from 1.0/8 to 255.190 in \"my radio\" out vehicles "
            "where text == \"5\" and severity <= MAV_SEVERITY_ERROR;";
        QCOMPARE(RuleParts::parse(rule).value().toText(), rule);
        QVERIFY(!RuleParts::parse("call other;"));
        QVERIFY(!RuleParts::parse("accept; accept;"));
        QVERIFY(RuleParts{.from = "1.1; accept"}.fault(dialect(), {}));
        QVERIFY((RuleParts{.accepts = true, .limit = "often"}.fault(dialect(), {})));
    }
};

MAVTOWER_TEST(RecipesTest)

} // namespace mavtower

#include "recipes_test.moc"
