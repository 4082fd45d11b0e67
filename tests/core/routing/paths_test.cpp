#include "tests/core/routing/flight.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

class PathsTest : public QObject {
    Q_OBJECT

    using Kind = Flight::Kind;

    static bool rises(const QList<std::uint32_t>& times) {
        return !times.isEmpty() && std::ranges::is_sorted(times);
    }

    static void addKindsAndDelays() {
        QTest::addColumn<bool>("oneStream");
        QTest::addColumn<int>("delayMs");
        for (const int delay : {0, 300, 10'000}) {
            QTest::addRow("one stream, %d ms", delay) << true << delay;
            QTest::addRow("two ports, %d ms", delay) << false << delay;
        }
    }

private Q_SLOTS:
    void oneAircraftOnTwoLinks_data() { addKindsAndDelays(); }

    void oneAircraftOnTwoLinks() {
        QFETCH(bool, oneStream);
        QFETCH(int, delayMs);
        Flight flight(oneStream ? Kind::OneStream : Kind::TwoPorts);
        flight.first.speed = flight.second.speed = 1500;
        flight.lte.delay = delayMs * 1ms;
        for (int second = 0; second < 60; ++second) { // The sequence number wraps twice.
            flight.first.mode = flight.second.mode = second / 7;
            flight.fly(1s);
            QCOMPARE(flight.engine.alert(AlertKind::DuplicateId) +
                         flight.engine.alert(AlertKind::Loop),
                     "");
        }
        QCOMPARE(flight.engine.sent(flight.station), flight.emitted);
        QCOMPARE(Engine::addresses(*flight.lte.connection), {"1.1"});
        QCOMPARE(flight.commandPath(), "radio");
        const RouteStatus route = flight.engine.status(*flight.lte.connection).routes.at(0);
        QVERIFY(route.path == PathRole::Standby && std::abs(route.lagMs - delayMs) < 150);

        // Nobody answers the probes here, so heartbeats up the standby could mask the failsafe.
        flight.engine.forgetSent();
        flight.engine.receive(flight.station, stationHeartbeat() + command(1, {0, 0}));
        QVERIFY(flight.engine.sent(*flight.lte.connection).isEmpty());
        QCOMPARE(flight.engine.sent(*flight.radio.connection).size(), 2);
    }

    void timeRunsBackOnlyOnceAndOnlyOnALatePath_data() { addKindsAndDelays(); }

    void timeRunsBackOnlyOnceAndOnlyOnALatePath() {
        QFETCH(bool, oneStream);
        QFETCH(int, delayMs);
        Flight flight(oneStream ? Kind::OneStream : Kind::TwoPorts,
                      "failover { links radio lte; }");
        flight.lte.delay = delayMs * 1ms;
        flight.fly(20s);
        flight.radio.up = false;
        flight.fly(1800ms);
        QCOMPARE(flight.commandPath(), "radio");
        flight.fly(600ms);
        QCOMPARE(flight.commandPath(), "lte");
        QVERIFY(
            flight.engine.alert(AlertKind::Failover).contains("now go up lte: radio is silent"));
        flight.fly(20s);
        flight.radio.up = true;
        flight.fly(2500ms);
        QCOMPARE(flight.commandPath(), "lte");
        flight.fly(1s);
        QCOMPARE(flight.commandPath(), "radio");
        flight.fly(20s);
        const QList<std::uint32_t> seen = flight.positionsSeen();
        int stepsBack = 0;
        for (qsizetype index = 1; index < seen.size(); ++index) {
            stepsBack += seen[index] <= seen[index - 1] ? 1 : 0;
        }
        QCOMPARE(stepsBack, delayMs > 2000 ? 1 : 0);
        QCOMPARE(seen.back(), flight.uptimeMs - 100);
        QCOMPARE_GE(seen.size(), delayMs > 2000 ? 630 : oneStream ? 655 : 652);
        QCOMPARE(flight.engine.events(EventKind::Failover).size(), 2);
    }

    void aPathThatFallsBehindIsLeft_data() {
        QTest::addColumn<bool>("oneStream");
        QTest::newRow("one stream") << true;
        QTest::newRow("two ports") << false;
    }

    void aPathThatFallsBehindIsLeft() {
        QFETCH(bool, oneStream);
        Flight flight(oneStream ? Kind::OneStream : Kind::TwoPorts);
        flight.fly(5s);
        for (int step = 0; step < 40; ++step) {
            flight.radio.delay += 100ms;
            flight.fly(200ms);
        }
        QCOMPARE(flight.commandPath(), "lte");
        QVERIFY(flight.engine.events(EventKind::Failover).at(0).endsWith("s late"));
        QVERIFY(rises(flight.positionsSeen()));
    }

    void retriesRepliesAndRebootsPass() {
        Flight flight(Kind::TwoPorts);
        flight.fly(3s);
        flight.engine.forgetSent();
        const QByteArray reply =
            bytesOf(FrameBuilder("COMMAND_ACK").set(u"command", 400).build(kVehicle));
        flight.engine.receive(*flight.lte.connection, reply + reply + attitude(flight.uptimeMs));
        flight.engine.receive(*flight.radio.connection, reply);
        flight.fly(1s);
        QCOMPARE(withId(flight.engine.sent(flight.station), message::kCommandAck),
                 QList({reply, reply}));

        Flight rebooting(Kind::OneStream);
        rebooting.lte.delay = 1s;
        for (int life = 0; life < 3; ++life) {
            rebooting.first = {};
            rebooting.uptimeMs = 100;
            rebooting.fly(4s);
        }
        QCOMPARE(rebooting.engine.sent(rebooting.station), rebooting.emitted);
    }

    void aScriptThatIsRunTwiceIsObeyedTwice() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        for (int run = 0; run < 12; ++run) {
            Connection& script = engine.open("scripts", {.name = QString::number(run)});
            engine.receive(script, stationHeartbeat());
            engine.run(10ms);
            engine.receive(script, command(1));
            engine.run(500ms);
            QCOMPARE(withId(engine.sent(radio), message::kCommandLong), {command(1)});
        }
        QCOMPARE(engine.alert(AlertKind::DuplicateId), "");
    }

    void waitingCommandsMoveToTheNewPathInOrder() {
        Flight flight(Kind::TwoPorts);
        flight.fly(2s);
        flight.engine.stall(*flight.radio.connection);
        flight.radio.up = false;
        flight.engine.receive(flight.station, command(1) + command(2));
        flight.fly(3s);
        flight.engine.receive(flight.station, command(3));
        flight.engine.stall(*flight.radio.connection, false);
        QCOMPARE(flight.commandsUp(flight.lte), QList({command(1), command(2), command(3)}));
        QVERIFY(flight.commandsUp(flight.radio).isEmpty());
    }

    void theOperatorsChoiceHoldsWhileThePathWorks() {
        Flight flight(Kind::OneStream, "failover { links radio lte; }");
        flight.fly(5s);
        QVERIFY(flight.usePath(*flight.lte.connection));
        flight.fly(10s);
        QCOMPARE(flight.commandPath(), "lte");
        flight.engine.close(*std::exchange(flight.lte.connection, nullptr));
        QCOMPARE(flight.commandPath(), "radio");
        QVERIFY(!flight.usePath(flight.station));
    }

    void aChosenPathHoldsEvenIfItIsLate() {
        Flight flight(Kind::OneStream);
        flight.lte.delay = 5s;
        flight.fly(10s);
        QVERIFY(flight.usePath(*flight.lte.connection));
        flight.fly(10s);
        QCOMPARE(flight.commandPath(), "lte");
        flight.radio.up = false;
        flight.fly(6s);
        QCOMPARE(flight.engine.alert(AlertKind::LinkDown),
                 "Copter 1 is no longer heard on radio. Commands go up lte.");
    }

    void waitingCommandsSurviveAPulledRadio() {
        Flight flight(Kind::TwoPorts);
        flight.fly(2s);
        flight.engine.stall(*flight.radio.connection);
        flight.engine.receive(flight.station, command(1));
        flight.engine.close(*flight.radio.connection);
        QCOMPARE(flight.commandsUp(flight.lte), {command(1)});
    }

    void anAutopilotThatPassesHeartbeatsBetweenItsPortsGetsCommandsOnBoth() {
        Flight flight(Kind::TwoPorts);
        for (int beat = 0; beat < 8; ++beat) {
            if (beat > 0) { // The first is older than the router.
                flight.engine.receive(flight.station, stationHeartbeat(kStation, beat));
            }
            flight.engine.receive(*flight.lte.connection, stationHeartbeat(kStation, beat));
            flight.fly(1s);
        }
        flight.radio.up = false;
        flight.fly(3s);
        QCOMPARE(flight.commandPath(), "lte");
    }

    void whoeverBorrowsTheAircraftsAddressTakesNoCommandsFromIt() {
        Flight flight(Kind::OneStream, "keep_vehicles yes;");
        Connection& script = flight.engine.open("script");
        flight.lte.up = false;
        flight.fly(2s);
        flight.radio.up = false;
        for (int second = 0; second < 130; ++second) {
            flight.engine.receive(script, bytesOf(FrameBuilder("NAMED_VALUE_FLOAT")
                                                      .set(u"value", second)
                                                      .build(kVehicle, second)));
            flight.fly(1s);
        }
        QVERIFY(flight.engine.sent(flight.station).size() > 120);
        QCOMPARE(flight.commandPath(), "radio");
        QVERIFY(flight.engine.alert(AlertKind::VehicleLost).contains("Commands still go up radio"));
    }

    void aFailoverDoesNotStayInARing() {
        Flight flight(Kind::OneStream);
        Connection& ring = flight.engine.open("ring");
        flight.lte.up = false;
        flight.lte.delay = 100ms;
        for (int step = 0; step < 66; ++step) {
            flight.lte.up = step > 20;
            if (step == 60) {
                flight.radio.up = false;
                flight.engine.close(*std::exchange(flight.radio.connection, nullptr));
            }
            flight.fly(100ms);
            flight.engine.receive(ring, flight.engine.sent(flight.station).join());
        }
        QCOMPARE(flight.commandPath(), "lte");
    }

    void aCompanionOnTheStandbyGetsItsCommandsOnce() {
        Flight flight(Kind::TwoPorts);
        flight.fly(1s);
        flight.engine.receive(*flight.lte.connection, attitude(1, {1, 191}));
        flight.engine.forgetSent();
        flight.engine.receive(flight.station,
                              command(1, {1, 191}) + command(2, {1, 0}) + command(3, {0, 0}));
        QCOMPARE(flight.engine.sent(*flight.lte.connection), {command(1, {1, 191})});
        QCOMPARE(flight.engine.sent(*flight.radio.connection),
                 QList({command(2, {1, 0}), command(3, {0, 0})}));
    }

    void aRouterAboardMergesOnlyTheLinksThatFailoverNames() {
        for (const bool named : {false, true}) {
            Engine engine(QString("default_action accept; udp { name fast; port 1; }"
                                  "udp { name slow; port 2; }") +
                          (named ? "failover { links fast slow; }" : ""));
            Connection& autopilot = engine.vehicle("autopilot");
            Connection& fast = engine.open("fast");
            Connection& slow = engine.open("slow");
            engine.receive(fast, command(6) + command(6));
            engine.receive(slow, command(5) + command(6) + command(6));
            QCOMPARE(engine.sent(autopilot).size(), named ? 3 : 5);
        }
    }

    void twinsFillEachOthersGaps() {
        Flight flight(Kind::OneStream);
        flight.fly(2s);
        for (int step = 0; step < 100; ++step) {
            flight.radio.up = step % 3 != 0;
            flight.lte.up = step % 3 != 1;
            flight.fly(100ms);
        }
        QCOMPARE(flight.engine.sent(flight.station), flight.emitted);
    }

    void aMessageThatOnlyTheStandbyBringsPassesInOrder() {
        Flight flight(Kind::TwoPorts);
        flight.fly(2s);
        QList<QByteArray> extra;
        for (int step = 0; step < 30; ++step) {
            extra.append(attitude(flight.uptimeMs));
            flight.engine.receive(*flight.lte.connection, extra.back());
            flight.fly(100ms);
        }
        QCOMPARE(withId(flight.engine.sent(flight.station), message::kAttitude), extra);
    }

    void aChangedPortTakesOverAtOnceAndInSilence() {
        Flight flight(Kind::TwoPorts);
        flight.lte.up = false;
        flight.first.armed = true;
        flight.fly(3300ms);
        Connection& before = *flight.radio.connection;
        flight.radio.connection = &flight.engine.open("radio", {.name = "new port"});
        flight.fly(100ms);
        QCOMPARE(flight.commandPath(), "new port");
        QVERIFY(withId(flight.engine.sent(before), message::kCommandLong).isEmpty());
        for (int second = 0; second < 12; ++second) {
            flight.fly(1s);
            QCOMPARE(findAlerts(flight.engine.router(), flight.engine.now()).size(), 0U);
        }
        QCOMPARE(flight.engine.sent(flight.station), flight.emitted);
        QVERIFY(Engine::addresses(before).isEmpty());
        QVERIFY(flight.engine.events(EventKind::Failover).isEmpty());
    }

    void aPeerThatOnlyHappensToContinueTheSequenceGivesTheCommandsBack() {
        Flight flight(Kind::TwoPorts);
        flight.lte.up = false;
        flight.fly(3300ms);
        flight.lte.connection = &flight.engine.open("radio", {.name = "second"});
        flight.second.sequence = flight.first.sequence + 1;
        flight.second.ticks = 1;
        flight.secondUptimeAhead = 60'000;
        flight.lte.up = true;
        flight.fly(400ms);
        QCOMPARE(flight.commandPath(), "radio");
        flight.fly(2s);
        QVERIFY(flight.engine.alert(AlertKind::DuplicateId).contains("only the one on radio."));
    }

    void aScriptThatBorrowsTheAddressOnTheAircraftsLinkNeverBecomesAPath() {
        Flight flight(Kind::TwoPorts);
        flight.lte.up = false;
        flight.fly(1s);
        Connection& script = flight.engine.open("radio", {.name = "script"});
        for (int second = 0; second < 40; ++second) { // Each has the aircraft's next number.
            flight.engine.receive(
                script,
                bytesOf(FrameBuilder("NAMED_VALUE_FLOAT").build(kVehicle, flight.first.sequence)));
            flight.fly(300ms);
            flight.engine.forgetSent();
            flight.fly(700ms);
            QVERIFY(flight.engine.sent(script).size() >= 7);
            QCOMPARE(flight.commandPath(), "radio");
        }
    }

    void whatWaitsMovesToAChangedPortAndALateFrameDoesNotMoveItBack() {
        Flight flight(Kind::TwoPorts);
        flight.lte.up = false;
        flight.fly(3300ms);
        Connection& before = *flight.radio.connection;
        flight.engine.stall(before);
        flight.engine.receive(flight.station, command(99));
        const QByteArray straggler = flight.first.tick(flight.uptimeMs - 50).join();
        flight.radio.connection = &flight.engine.open("radio", {.name = "new port"});
        flight.fly(700ms);
        QCOMPARE(flight.commandsUp(flight.radio), {command(99)});
        flight.engine.receive(before, straggler);
        QCOMPARE(flight.commandPath(), "new port");
    }

    void aRadioThatStillReportsIsASilentPathAndNoStation() {
        Flight flight(Kind::TwoPorts);
        flight.fly(2s);
        flight.radio.up = false;
        for (int second = 0; second < 8; ++second) {
            flight.engine.receive(*flight.radio.connection,
                                  bytesOf(FrameBuilder("RADIO_STATUS").build({52, 68}, second)));
            flight.fly(1s);
        }
        QVERIFY(flight.engine.alert(AlertKind::LinkDown).contains("no longer heard on radio"));
    }

    void twinsPassEachAnswerThatHasBytesOfItsOwn() {
        Flight flight(Kind::OneStream);
        flight.fly(2s);
        const FrameBuilder answer = FrameBuilder("COMMAND_ACK").set(u"command", 400);
        flight.engine.receive(*flight.radio.connection, bytesOf(answer.build(kVehicle, 1)));
        flight.engine.receive(*flight.lte.connection, bytesOf(answer.build(kVehicle, 2)));
        QCOMPARE(withId(flight.engine.sent(flight.station), message::kCommandAck).size(), 2);
    }

    void aCommandForAComponentOfAnUnpluggedAircraftHasNoRoute() {
        Engine engine("default_action accept; keep_vehicles yes;");
        engine.close(engine.vehicle("radio"));
        Connection& station = engine.station("station");
        engine.receive(station, command(1, {1, 154}));
        QVERIFY(engine.events(EventKind::CommandBlocked).at(0).endsWith("no route"));
    }

    void aRebootCostsNoFrameAndCountsNoLoss() {
        for (const bool newPort : {false, true}) {
            Flight flight(Kind::TwoPorts);
            flight.lte.up = false;
            flight.fly(14s);
            flight.engine.run(3s);
            flight.first = {};
            flight.uptimeMs = 100;
            if (newPort) {
                flight.radio.connection = &flight.engine.open("radio", {.name = "new port"});
            }
            flight.fly(100ms);
            QCOMPARE(flight.commandPath(), newPort ? "new port" : "radio");
            flight.fly(8s);
            QCOMPARE(flight.engine.sent(flight.station), flight.emitted);
            QCOMPARE(flight.engine.status(*flight.radio.connection).rx.lost, 0U);
            QCOMPARE(findAlerts(flight.engine.router(), flight.engine.now()).size(), 0U);
        }
    }

    void aSatelliteLinkGetsTheReturnAndNothingElse() {
        Flight flight(Kind::TwoPorts);
        flight.lte.up = false;
        Connection& satellite = flight.engine.open("satellite");
        const QByteArray rest =
            stationHeartbeat() + command(33, kVehicle, kStation, 511) +
            bytesOf(FrameBuilder("MANUAL_CONTROL").to(kVehicle).build(kStation)) +
            bytesOf(FrameBuilder("GPS_RTCM_DATA").build(kStation)) +
            bytesOf(FrameBuilder("REQUEST_DATA_STREAM").to(kVehicle).build(kStation));
        for (int report = 0; report < 8; ++report) {
            flight.radio.up = report < 3 || report > 5;
            flight.engine.receive(satellite, bytesOf(FrameBuilder("HIGH_LATENCY2")
                                                         .set(u"type", 2)
                                                         .set(u"autopilot", 3)
                                                         .build(kVehicle, report)));
            QVERIFY(flight.engine.sent(satellite).isEmpty());
            flight.fly(5s);
            flight.engine.receive(flight.station, rest + command(report));
            QCOMPARE(flight.engine.sent(satellite),
                     flight.radio.up ? QList<QByteArray>() : QList{command(report)});
            const QByteArray upTheRadio = flight.engine.sent(*flight.radio.connection).join();
            QVERIFY(upTheRadio.endsWith(flight.radio.up ? rest + command(report) : rest));
            QCOMPARE(flight.engine.alert(AlertKind::VehicleLost), "");
        }
        QCOMPARE(withId(flight.engine.sent(flight.station), message::kHighLatency2).size(), 8);
    }
};

MAVTOWER_TEST(PathsTest)

} // namespace mavtower

#include "paths_test.moc"
