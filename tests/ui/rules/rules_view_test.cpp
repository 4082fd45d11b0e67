#include "core/editor/config_file.h"
#include "tests/ui/rules/rules_rig.h"
#include "ui/rules/editor/gutter.h"

#include <QCompleter>
#include <QSignalSpy>
#include <QTextBlock>

namespace mavtower {

class RulesViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedRuleStopsTheFramesOnTheSocket() {
        test::RulesRig rig;
        QVERIFY(rig.reachesStation("ATTITUDE"));
        rig.typeRule("reject if ATTITUDE;");
        QVERIFY(rig.says("Draft"));
        QVERIFY(!rig.view.unfinishedWork().isEmpty());
        QVERIFY(rig.reachesStation("ATTITUDE"));

        rig.press("Apply");
        QTRY_VERIFY(rig.says("Live"));
        QVERIFY(!rig.reachesStation("ATTITUDE"));
        QVERIFY(rig.reachesStation("VFR_HUD"));
        QTRY_COMPARE(rig.editor.gutter().hitsAt(rig.lineWith("reject if ATTITUDE")), 1U);
        QCOMPARE(rig.onDisk(), rig.editor.text());
        QCOMPARE(rig.view.unfinishedWork(), "");
        QVERIFY(rig.bar.isHidden());
    }

    void hitsStayWithTheirRuleWhileTheDraftIsEdited() {
        test::RulesRig rig;
        QVERIFY(!rig.reachesStation("PING"));
        const int line = rig.lineWith("reject if PING");
        QTRY_COMPARE(rig.editor.gutter().hitsAt(line), 1U);
        rig.typeRule("reject if WIND;");
        QCOMPARE(rig.editor.gutter().hitsAt(line), std::nullopt);
        QVERIFY(!rig.reachesStation("PING"));
        QTRY_COMPARE(rig.editor.gutter().hitsAt(line + 1), 2U);

        const QSignalSpy raised(&rig.view, &View::raiseRequested);
        Q_EMIT rig.session.ruleLineRequested(line);
        QCOMPARE(raised.size(), 1);
        QVERIFY(rig.editor.textCursor().block().text().contains("reject if PING"));
    }

    void underlinesAndListsAnError() {
        test::RulesRig rig;
        rig.typeRule("reject if ATITUDE;");
        QTRY_VERIFY(rig.tableText("Problems").contains("did you mean ATTITUDE"));
        QCOMPARE(rig.editor.extraSelections().back().cursor.selectedText(), "ATITUDE");
        QVERIFY(!rig.button("Apply").isEnabled());

        rig.press("Revert");
        QCOMPARE(rig.editor.text(), rig.startText);
        QTRY_COMPARE(rig.tableText("Problems"), "");
        rig.editor.undo();
        QVERIFY(rig.editor.text().contains("ATITUDE"));
    }

    void completesAsOneTypes() {
        test::RulesRig rig;
        QAbstractItemView* popup = rig.editor.findChild<QCompleter*>()->popup();
        rig.typeRule("");
        for (const char* start :
             {"rej", " if COMMAND_L", " in sta", " where comm", " == MAV_CMD_COMPONENT_A"}) {
            QTest::keyClicks(&rig.editor, start);
            QVERIFY2(popup->isVisible(), start);
            QTest::keyClick(popup, Qt::Key_Return);
        }
        QCOMPARE(rig.editor.textCursor().block().text(),
                 "    reject if COMMAND_LONG in station where command == "
                 "MAV_CMD_COMPONENT_ARM_DISARM");
    }

    void aDraftOutlivesAChangeFromOutside() {
        test::RulesRig rig;
        rig.typeRule("reject if WIND;");
        rig.router.execute(ApplyConfig{"address_timeout 90s;\n" + rig.startText}, this,
                           [](const Reply&) {});
        QTRY_VERIFY(rig.editor.text().startsWith("address_timeout"));
        QVERIFY(rig.editor.text().contains("reject if WIND;"));
        QVERIFY(rig.says("Your edits are kept"));

        rig.editor.replaceText(QString(rig.editor.text()).replace("90s", "91s"));
        rig.session.applyConfig("address_timeout 92s;\n" + rig.startText, "Dialog");
        QTRY_VERIFY(rig.says("first at line 1"));
        QVERIFY(rig.editor.text().contains("91s"));
    }

    void cuttingOffAnArmedVehicleCountsDown() {
        test::RulesRig rig;
        rig.arm();
        rig.typeRule("reject if COMMAND_LONG;");
        const QString draft = rig.editor.text();
        rig.press("Apply");
        QTRY_VERIFY(!rig.bar.isHidden());
        QVERIFY2(rig.bar.text().contains("Copter 1 is armed"), qPrintable(rig.bar.text()));
        QVERIFY(rig.session.snapshot().undoInMs <= 15'000);
        QCOMPARE(rig.onDisk(), rig.startText);

        rig.press("Undo now");
        QTRY_COMPARE(rig.session.config()->text, rig.startText);
        QTRY_VERIFY(rig.bar.isHidden());
        QCOMPARE(rig.onDisk(), rig.startText);
        QCOMPARE(rig.editor.text(), draft);

        rig.press("Apply");
        QTRY_VERIFY(!rig.bar.isHidden());
        rig.press("Keep");
        QTRY_COMPARE(rig.onDisk(), draft);
        QVERIFY(rig.bar.isHidden());
    }

    void aFurtherChangeDoesNotConfirmTheFirst() {
        test::RulesRig rig;
        rig.arm();
        for (const char* rule : {"reject if SET_MODE;", "reject if WIND;"}) {
            rig.typeRule(rule);
            rig.press("Apply");
            QTRY_VERIFY(rig.session.snapshot().configText.contains(rule));
            QTRY_VERIFY(!rig.bar.isHidden());
        }
        rig.press("Undo now");
        QTRY_COMPARE(rig.session.config()->text, rig.startText);
        QCOMPARE(rig.onDisk(), rig.startText);
    }

    void aFileThatChangedIsNotOverwrittenUnasked() {
        test::RulesRig rig;
        const QString byHand = "# by hand\n" + rig.startText;
        QVERIFY(saveConfigFile(rig.path, byHand));
        rig.typeRule("reject if ATTITUDE;");
        rig.press("Apply");
        QTRY_VERIFY(!rig.bar.isHidden());
        QVERIFY(!rig.reachesStation("ATTITUDE"));
        QCOMPARE(rig.onDisk(), byHand);
        QVERIFY(!rig.view.unfinishedWork().isEmpty());

        rig.press("Run the file instead");
        QTRY_COMPARE(rig.editor.text(), byHand);
        QVERIFY(rig.bar.isHidden());
        QVERIFY(rig.reachesStation("ATTITUDE"));
    }

    void aBrokenTextChangesNothing() {
        test::RulesRig rig;
        const QSignalSpy notices(&rig.session, &Session::notice);
        rig.session.applyConfig(rig.startText + "chain default { reject if ATITUDE; }", "Edit");
        QTRY_COMPARE(notices.size(), 1);
        QVERIFY(notices[0][0].toString().contains("ATITUDE"));
        QCOMPARE(rig.session.config()->text, rig.startText);
        QCOMPARE(rig.onDisk(), rig.startText);
    }
};

MAVTOWER_TEST(RulesViewTest)

} // namespace mavtower

#include "rules_view_test.moc"
