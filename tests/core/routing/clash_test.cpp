#include "tests/core/routing/flight.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

class ClashTest : public QObject {
    Q_OBJECT

    using Kind = Flight::Kind;

    /// The first aircraft is heard on the radio alone, and then no more.
    static void loseTheFirst(Flight& flight, bool closes, Duration silence) {
        flight.lte.up = false;
        flight.fly(3s);
        flight.radio.up = false;
        if (closes) {
            flight.engine.close(*std::exchange(flight.radio.connection, nullptr));
        }
        flight.fly(silence);
        flight.engine.forgetSent();
        flight.lte.up = true;
    }

    static QByteArray version(const QByteArray& uid2) {
        return bytesOf(FrameBuilder("AUTOPILOT_VERSION").setBytes(u"uid2", uid2).build(kVehicle));
    }

private Q_SLOTS:
    // A standby's frames would be recorded, and the log would end at the wrong aircraft's position.
    void theOtherAircraftIsNoStandbyWhileTheFirstIsSilent() {
        Flight flight(Kind::TwoPorts);
        flight.second.type = 1;
        flight.fly(5s);
        const auto dropped = [&](Outcome reason) {
            return Engine::dropped(*flight.lte.connection, reason);
        };
        const std::uint64_t asStandby = dropped(Outcome::StandbyPath);
        const std::uint64_t asOther = dropped(Outcome::OtherAircraft);
        flight.radio.up = false;
        flight.fly(7s);
        QCOMPARE(dropped(Outcome::StandbyPath), asStandby);
        QCOMPARE(dropped(Outcome::OtherAircraft), asOther + 77);
    }

    void whoeverComesAfterASilentAircraft_data() {
        QTest::addColumn<bool>("closes");
        QTest::addColumn<bool>("armed");
        QTest::addColumn<int>("type");
        QTest::addColumn<int>("uptimeAheadMs");
        QTest::addColumn<bool>("takesOver");
        for (const bool closes : {false, true}) {
            for (const bool armed : {false, true}) {
                const auto row = [&](const char* name) -> QTestData& {
                    return QTest::addRow("%s, %s, %s", closes ? "closed" : "silent",
                                         armed ? "armed" : "disarmed", name)
                           << closes << armed;
                };
                row("the same") << 2 << 0 << true;
                row("the same, 10 s late") << 2 << -10'000 << true;
                row("rebooted") << 2 << -610'000 << true;
                row("another kind") << 1 << 0 << !armed;
                row("booted earlier") << 2 << 60'000 << !armed;
                row("booted while the first was heard") << 2 << -300'000 << !armed;
            }
        }
    }

    void whoeverComesAfterASilentAircraft() {
        QFETCH(bool, closes);
        QFETCH(bool, armed);
        QFETCH(int, type);
        QFETCH(int, uptimeAheadMs);
        QFETCH(bool, takesOver);
        Flight flight(Kind::TwoPorts);
        flight.first.armed = armed;
        flight.second.type = type;
        flight.secondUptimeAhead = uptimeAheadMs;
        loseTheFirst(flight, closes, 20s);
        for (const Duration span : {300ms, 500ms, 2000ms, 60'000ms}) {
            flight.fly(span);
            QCOMPARE(flight.commandPath(), takesOver ? "lte" : closes ? "" : "radio");
        }
        QCOMPARE(flight.positionsSeen().size() > 3, takesOver);
        QCOMPARE(flight.engine.alert(AlertKind::DuplicateId).contains("on radio and on lte"),
                 !takesOver);
        QCOMPARE(flight.engine.events(EventKind::Failover).join(u' ').contains("was armed"),
                 armed && (takesOver || type == 2));
    }

    void aSuccessorThatGivesItselfAwayLateLosesTheCommands_data() {
        QTest::addColumn<bool>("closes");
        QTest::addColumn<QByteArray>("proof");
        for (const bool closes : {false, true}) {
            QTest::addRow("by its uptime, %d", int(closes)) << closes << attitude(900'000);
            QTest::addRow("by its uid2, %d", int(closes)) << closes << version("second");
        }
    }

    void aSuccessorThatGivesItselfAwayLateLosesTheCommands() {
        QFETCH(bool, closes);
        QFETCH(QByteArray, proof);
        Flight flight(Kind::TwoPorts);
        flight.first.armed = true;
        flight.second.positions = false;
        flight.engine.receive(*flight.radio.connection, vehicleHeartbeat() + version("first"));
        loseTheFirst(flight, closes, 5s);
        flight.fly(4s);
        QCOMPARE(flight.commandPath(), "lte");
        flight.engine.receive(*flight.lte.connection, proof);
        flight.fly(300ms);
        QCOMPARE(flight.commandPath(), closes ? "" : "radio");
        QVERIFY(flight.engine.alert(AlertKind::DuplicateId).contains("on radio and on lte"));
    }

    void aClashEndsWithTheClaim() {
        Flight flight(Kind::TwoPorts, "address_timeout 12s;");
        flight.first.armed = true;
        flight.second.type = 1;
        loseTheFirst(flight, false, 3s);
        flight.fly(5s);
        QCOMPARE(flight.commandPath(), "radio");
        flight.fly(5s);
        QCOMPARE(flight.commandPath(), "lte");
        QCOMPARE(flight.engine.alert(AlertKind::DuplicateId), "");
    }

    void anArmedAircraftThatRedialsOnBothLinksAfterARebootIsOne() {
        for (const Duration lteAhead : {0s, 3s}) {
            Flight flight(Kind::OneStream);
            flight.first.armed = true;
            flight.fly(4s);
            flight.engine.run(3s);
            flight.uptimeMs = 100;
            flight.radio = {&flight.engine.open("radio", {.name = "radio2"}), 0s, false};
            flight.lte = {&flight.engine.open("lte", {.name = "lte2"})};
            flight.fly(lteAhead);
            flight.radio.up = true;
            flight.fly(5s);
            QCOMPARE(flight.engine.alert(AlertKind::DuplicateId), "");
            flight.radio.up = false;
            flight.fly(3s);
            QCOMPARE(flight.commandPath(), "lte2");
        }
    }

    void devicesOfOneLinkAreLinesOfTheirOwn() {
        for (const bool unplugged : {false, true}) {
            Flight flight(Kind::TwoPorts);
            flight.radio.connection = &flight.engine.open("usb", {.name = "0", .serial = true});
            flight.lte.connection = &flight.engine.open("usb", {.name = "1", .serial = true});
            flight.first.armed = true;
            flight.second.type = 1;
            loseTheFirst(flight, unplugged, 5s);
            flight.fly(3s);
            QCOMPARE(flight.commandPath(), unplugged ? "" : "0");
        }
    }

    void theAircraftThatWasNotChosenCountsAsArmed() {
        Flight flight(Kind::TwoPorts);
        flight.second.type = 1;
        flight.second.armed = true;
        const auto status = [&] {
            return flight.engine.router().componentStatus(flight.engine.now()).front();
        };
        flight.fly(3s);
        QVERIFY(status().isArmed() && !status().heartbeat->isArmed());
        QVERIFY(flight.engine.alert(AlertKind::DuplicateId).endsWith("is armed."));
        flight.lte.up = false;
        flight.fly(30s);
        QVERIFY(status().isArmed());
        flight.lte.up = true;
        flight.second.armed = false;
        flight.fly(2s);
        QVERIFY(!status().isArmed());
    }

    void aReplugAfterAClashIsNoClash() {
        Flight flight(Kind::OneStream);
        Connection& rival = flight.engine.open("lte", {.name = "rival"});
        AutopilotPort plane{.type = 1};
        for (int step = 0; step < 30; ++step) {
            flight.fly(100ms);
            flight.engine.receive(rival, plane.tick(flight.uptimeMs).join());
        }
        QVERIFY(!flight.engine.alert(AlertKind::DuplicateId).isEmpty());
        flight.fly(11s);
        QCOMPARE(flight.engine.alert(AlertKind::DuplicateId), "");
        flight.lte.up = false;
        flight.fly(6s);
        flight.engine.close(*flight.radio.connection);
        QVERIFY(flight.engine.alert(AlertKind::LinkDown).contains("no longer heard on lte"));
        flight.radio.connection = &flight.engine.open("radio");
        flight.fly(1500ms);
        QCOMPARE(flight.engine.alert(AlertKind::DuplicateId), "");
        QCOMPARE(flight.commandPath(), "radio");
    }

    void aStandbyThatFadesWhileTheModeChangesIsNoClash() {
        Flight flight(Kind::TwoPorts);
        flight.second.positions = false;
        flight.fly(3s);
        flight.lte.up = false;
        flight.first.mode = flight.second.mode = 5;
        flight.fly(20s);
        flight.first.mode = flight.second.mode = 6;
        flight.lte.up = true;
        flight.fly(3s);
        QCOMPARE(flight.engine.alert(AlertKind::DuplicateId), "");
        flight.radio.up = false;
        flight.fly(3s);
        QCOMPARE(flight.commandPath(), "lte");
    }

    void aRebootThatALatePathHasYetToShowIsNoClash() {
        Flight flight(Kind::TwoPorts);
        flight.lte.delay = 8s;
        flight.fly(12s);
        flight.uptimeMs = 100;
        for (int second = 0; second < 20; ++second) {
            flight.fly(1s);
            QCOMPARE(flight.engine.alert(AlertKind::DuplicateId), "");
            QCOMPARE(flight.commandPath(), "radio");
        }
    }

    void twoAircraftWithOneId_data() {
        QTest::addColumn<int>("uptimeAheadMs");
        QTest::addColumn<int>("type");
        QTest::addColumn<QByteArray>("hardware");
        QTest::newRow("the second booted a minute before") << 60'000 << 2 << QByteArray();
        QTest::newRow("the second booted 16 s after") << -16'000 << 2 << QByteArray();
        QTest::newRow("a plane and a copter") << 0 << 1 << QByteArray();
        QTest::newRow("other hardware") << 0 << 2 << QByteArray("second");
    }

    void twoAircraftWithOneId() {
        QFETCH(int, uptimeAheadMs);
        QFETCH(int, type);
        QFETCH(QByteArray, hardware);
        Flight flight(Kind::TwoPorts);
        flight.secondUptimeAhead = uptimeAheadMs;
        flight.second.type = type;
        flight.fly(100ms);
        flight.engine.receive(*flight.radio.connection, version("first"));
        flight.engine.receive(*flight.lte.connection, version(hardware));
        for (int step = 0; step < 9; ++step) {
            flight.fly(500ms);
            QCOMPARE(flight.commandPath(), "radio");
        }
        QVERIFY(flight.engine.alert(AlertKind::DuplicateId)
                    .contains("system id 1, on radio and on lte"));

        flight.radio.up = false;
        flight.engine.forgetSent();
        flight.fly(200s);
        QVERIFY(flight.engine.sent(flight.station).isEmpty());
        QCOMPARE(flight.commandPath(), "radio");
        flight.engine.close(*std::exchange(flight.radio.connection, nullptr));
        flight.fly(3s);
        QCOMPARE(flight.commandPath(), "");

        QVERIFY(flight.usePath(*flight.lte.connection));
        flight.fly(1s);
        QCOMPARE(flight.commandPath(), "lte");
        QVERIFY(!flight.engine.sent(flight.station).isEmpty());
    }

    void twoStationsWithOneIdRaiseAnAlert() {
        Engine engine;
        engine.policies["guest"].access = Access::Observe;
        Connection& first = engine.station("first");
        Connection& guest = engine.station("guest");
        Connection& second = engine.open("second");
        for (int beat = 0; beat < 6; ++beat) {
            QCOMPARE(engine.alert(AlertKind::DuplicateId).contains("on first and on second"),
                     beat > 4);
            engine.receive(first, stationHeartbeat(kStation, beat));
            engine.receive(guest, stationHeartbeat(kStation, 50 + beat));
            if (beat >= 3) {
                engine.receive(second, stationHeartbeat(kStation, 100 + beat));
            }
            engine.run(1s);
        }
    }
};

MAVTOWER_TEST(ClashTest)

} // namespace mavtower

#include "clash_test.moc"
