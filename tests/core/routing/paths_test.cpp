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
        const RouteStatus route = flight.engine.router()
                                      .topology()
                                      .routes(*flight.lte.connection, flight.engine.now())
                                      .at(0);
        QVERIFY(route.path == PathRole::Standby && std::abs(route.lagMs - delayMs) < 150);

        flight.engine.receive(flight.station, stationHeartbeat() + command(1, {0, 0}));
        QCOMPARE(flight.engine.sent(*flight.lte.connection), {stationHeartbeat()});
        QCOMPARE(flight.engine.sent(*flight.radio.connection).size(), 2);
    }

    void timeNeverRunsBackAcrossFailovers_data() { addKindsAndDelays(); }

    void timeNeverRunsBackAcrossFailovers() {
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
        QVERIFY(rises(seen));
        QCOMPARE(seen.back(), flight.uptimeMs - 100);
        QCOMPARE_GE(seen.size(), 659 - delayMs / 100 - (oneStream ? 1 : 25));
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
        QCOMPARE(flight.engine.sent(flight.station), QList({reply, reply}));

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
        QCOMPARE(flight.engine.sent(*flight.lte.connection),
                 QList({command(1), command(2), command(3)}));
        QVERIFY(flight.engine.sent(*flight.radio.connection).isEmpty());
    }

    void theOperatorsChoiceHoldsWhileThePathWorks() {
        Flight flight(Kind::OneStream, "failover { links radio lte; }");
        flight.fly(5s);
        QVERIFY(flight.engine.router().topology().usePath(1, *flight.lte.connection,
                                                          flight.engine.now()));
        flight.fly(10s);
        QCOMPARE(flight.commandPath(), "lte");
        flight.engine.close(*std::exchange(flight.lte.connection, nullptr));
        QCOMPARE(flight.commandPath(), "radio");
        QVERIFY(!flight.engine.router().topology().usePath(1, flight.station, flight.engine.now()));
    }

    void aChosenPathHoldsEvenIfItIsLate() {
        Flight flight(Kind::OneStream);
        flight.lte.delay = 5s;
        flight.fly(10s);
        QVERIFY(flight.engine.router().topology().usePath(1, *flight.lte.connection,
                                                          flight.engine.now()));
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
        QCOMPARE(flight.engine.sent(*flight.lte.connection), {command(1)});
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

    void whoeverBorrowsTheAircraftsAddressNeverGetsItsCommands() {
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
        flight.engine.receive(flight.station, attitude(5));
        flight.fly(1s);
        QCOMPARE(flight.commandPath(), "radio");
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

    void aLateCommandNeverUndoesANewerOne() {
        Engine engine;
        Connection& autopilot = engine.vehicle("autopilot");
        Connection& fast = engine.open("fast");
        Connection& slow = engine.open("slow");
        for (int beat = 0; beat < 5; ++beat) {
            engine.receive(fast, stationHeartbeat(kStation, beat));
            engine.receive(slow, stationHeartbeat(kStation, beat));
        }
        engine.receive(fast, command(6));
        engine.receive(slow, command(5) + command(6));
        QCOMPARE(withId(engine.sent(autopilot), message::kCommandLong), {command(6)});
    }
};

MAVTOWER_TEST(PathsTest)

} // namespace mavtower

#include "paths_test.moc"
