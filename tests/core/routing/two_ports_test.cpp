#include "tests/core/routing/airfield.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

/// One autopilot with a radio on one port and LTE on another.
class TwoPortsTest : public QObject {
    Q_OBJECT

    struct Day : Airfield {
        explicit Day(const QString& more = {}, bool signing = false) : Airfield(more) {
            signs = signing;
            lte.down = false;
            fly(1500ms);
            lte.down = true;
            fly(1500ms);
            askForStreams();
            fly(3s);
        }

        [[nodiscard]] qsizetype arrivals(const QByteArray& frame) const {
            return radio.arrived.count(frame) + lte.arrived.count(frame);
        }
        [[nodiscard]] RouteStatus route(const Line& line) {
            return engine.status(*line.connection).routes.at(0);
        }
        [[nodiscard]] QStringList alerts() {
            QStringList texts;
            for (const Alert& alert : findAlerts(engine.router(), engine.now())) {
                texts.append(alert.text);
            }
            return texts;
        }

        sim::Vehicle& copter = addVehicle(1, 3);
        Line& radio = connect("radio", copter, 0, 120ms);
        Line& lte = connect("lte", copter, 1, 40ms);
    };

    static FrameBuilder order(int command, int first = 0) {
        return FrameBuilder("COMMAND_LONG")
            .to(kVehicle)
            .set(u"command", command)
            .set(u"param1", first);
    }

    static Duration longestGap(const std::vector<Engine::Left>& frames, TimePoint end) {
        Duration longest{};
        TimePoint last = frames.at(0).time;
        for (const Engine::Left& left : frames) {
            if (viewOf(left.frame).id() == message::kGlobalPositionInt) {
                longest = std::max(longest, left.time - std::exchange(last, left.time));
            }
        }
        return std::max(longest, end - last);
    }

private Q_SLOTS:
    void twoHealthyPortsLookLikeOneWire() {
        Day day;
        day.engine.forgetSent();
        for (int round = 0; round < 20; ++round) {
            const QByteArray arming = day.say(order(400, 1 - round % 2));
            day.fly(5s);
            QCOMPARE(day.arrivals(arming), 1);
            QCOMPARE(day.alerts(), QStringList());
        }
        QCOMPARE(day.engine.events(EventKind::Failover), QStringList());
        const QList<QByteArray> seen = day.engine.sent(day.station);
        int lost = 0;
        for (qsizetype index = 1; index < seen.size(); ++index) {
            QVERIFY(viewOf(seen[index]).source() == kVehicle);
            lost += std::uint8_t(viewOf(seen[index]).sequence() -
                                 viewOf(seen[index - 1]).sequence() - 1);
        }
        QCOMPARE_LE(lost, 101); // The answers to our probes, and nothing else.
        QCOMPARE(withId(seen, message::kStatusText).size(), 20);
        QCOMPARE(withId(seen, message::kCommandAck).size(), 20);
        QVERIFY(day.route(day.lte).uplink == UplinkState::Good);
        QVERIFY(std::abs(*day.route(day.radio).roundTripMs - 260) <= 40);
    }

    void thePositionIsBackWithinASecondOfAnyCut() {
        Day day;
        day.engine.forgetSent();
        for (int cut = 0; cut < 24; ++cut) {
            Airfield::Line& line = cut % 4 < 2 ? day.radio : day.lte;
            line.up = line.down = false;
            day.fly(cut % 3 == 0 ? 1500ms : 6000ms);
            line.up = line.down = true;
            day.fly(3s + cut * Airfield::kStep);
            QVERIFY(!day.copter.autopilot().isStationLost());
        }
        QCOMPARE_LT(longestGap(day.engine.sentWithTimes(day.station), day.engine.now()), 1s);
    }

    void aPathThatJoinsLaterGetsTheStandingRequests() {
        Airfield field;
        sim::Vehicle& copter = field.addVehicle(1, 2);
        Airfield::Line& radio = field.connect("radio", copter, 0, 100ms);
        field.fly(2s);
        field.askForStreams();
        field.fly(20s);
        field.connect("lte", copter, 1, 40ms);
        field.fly(2s);
        field.engine.forgetSent();
        field.fly(1s);
        radio.up = radio.down = false;
        field.fly(5s);
        QCOMPARE_LT(longestGap(field.engine.sentWithTimes(field.station), field.engine.now()), 1s);
    }

    void aSingleCommandFourSecondsAfterTheUplinkDiedIsObeyed() {
        for (Duration phase{}; phase < 1s; phase += 240ms) {
            Day day;
            day.fly(phase);
            day.radio.up = false;
            day.fly(3600ms);
            const QByteArray home = day.say(order(20));
            day.fly(10s);
            QCOMPARE(day.arrivals(home), 1);
            QVERIFY(!day.copter.autopilot().isStationLost());
            QVERIFY(day.route(day.radio).uplink == UplinkState::Dead);
            QCOMPARE(day.engine.events(EventKind::Failover),
                     {"Commands to system 1 now go up lte: the uplink of radio is dead"});
            QCOMPARE(day.alerts(), {"Copter 1 is heard on radio, but nothing reaches it there. "
                                    "Commands go up lte."});
            day.radio.up = true;
            day.fly(2s);
            QCOMPARE(day.alerts(), QStringList());
        }
    }

    void aPortTooBusyToAnswerIsLeftOnlyWhenACommandIsDue() {
        Day day;
        day.radio.up = false;
        for (int step = 0; step < 60; ++step) {
            day.engine.receive(*day.radio.connection, bulk(step, kStation, kVehicle));
            day.fly(100ms);
        }
        day.say(order(mav_cmd::kGetHomePosition));
        QCOMPARE(day.alerts(), QStringList());
        const QByteArray home = day.say(order(20));
        day.fly(200ms);
        QCOMPARE(day.arrivals(home), 1);
    }

    void twoLostProbesAreNoDeadUplink() {
        Day day;
        for (int fade = 0; fade < 10; ++fade) {
            day.radio.up = false;
            day.fly(1200ms);
            day.radio.up = true;
            day.fly(2100ms);
        }
        QCOMPARE(day.engine.events(EventKind::Failover), QStringList());
    }

    void withoutProbesARepeatedCommandMovesThePathAndTheFailsafeIsNotMasked_data() {
        QTest::addColumn<bool>("signing");
        QTest::newRow("signing") << true;
        QTest::newRow("probe no") << false;
    }

    void withoutProbesARepeatedCommandMovesThePathAndTheFailsafeIsNotMasked() {
        QFETCH(bool, signing);
        Day day(signing ? "" : "udp { name radio; port 1; probe no; }", signing);
        day.radio.up = false;
        day.fly(7s);
        QVERIFY(day.copter.autopilot().isStationLost());
        const QByteArray first = day.say(order(20));
        day.fly(1s);
        const QByteArray again = day.say(order(20));
        day.fly(2s);
        QCOMPARE(day.arrivals(first), 0);
        QCOMPARE(day.arrivals(again), 1);
        QVERIFY(!day.copter.autopilot().isStationLost());
        QVERIFY(withId(day.radio.arrived, message::kTimesync).isEmpty());
        QCOMPARE(withId(day.lte.arrived, message::kRequestDataStream).isEmpty(), signing);
        QCOMPARE(day.engine.events(EventKind::Failover).size(), 1);
    }

    void aStationOnAThirdPortDoesNotCircleOrDelayTheFailsafe() {
        Day day;
        day.stationBeats = false;
        day.radio.arrived.clear();
        day.lte.arrived.clear();
        QList<QByteArray> beats;
        for (int second = 0; second < 7; ++second) {
            beats.append(stationHeartbeat({254, 190}, second));
            day.copter.receive(2, asBytes(beats.back()), day.engine.now());
            day.fly(1s);
        }
        QVERIFY(withId(day.radio.arrived + day.lte.arrived, message::kHeartbeat).isEmpty());
        QVERIFY(day.copter.autopilot().isStationLost());
        const QList<QByteArray> seen = day.engine.sent(day.station);
        QVERIFY(
            std::ranges::all_of(beats, [&](const auto& beat) { return seen.count(beat) == 1; }));
        QCOMPARE(day.alerts(), QStringList());
    }

    void correctionsGoUpOnceToEachAircraftAndEachCanFollowTheOther() {
        Day day;
        sim::Vehicle& second = day.addVehicle(2, 2);
        const Airfield::Line& radio = day.connect("radio2", second, 0, 100ms);
        const Airfield::Line& lte = day.connect("lte2", second, 1, 200ms);
        day.fly(2s);
        day.askForStreams({2, 1});
        day.fly(2s);
        const qsizetype before = radio.arrived.size();
        for (int number = 0; number < 50; ++number) {
            const QByteArray correction =
                day.say(FrameBuilder("GPS_RTCM_DATA").set(u"len", number));
            day.fly(600ms);
            QCOMPARE(day.arrivals(correction), 1);
            QCOMPARE(radio.arrived.count(correction) + lte.arrived.count(correction), 1);
            QCOMPARE(day.alerts(), QStringList());
        }
        QList<QByteArray> ofLeader = radio.arrived.mid(before);
        ofLeader.removeIf(
            [](const QByteArray& frame) { return viewOf(frame).source() != kVehicle; });
        QCOMPARE(withId(ofLeader, message::kGlobalPositionInt), ofLeader);
        QVERIFY(std::abs(ofLeader.size() - 60) <= 2);
        QCOMPARE(Engine::addresses(*lte.connection), {"2.1"});

        const QList orders{command(1, {2, 1}, {1, 191}), command(2, {2, 1}, {1, 191})};
        day.engine.receive(*day.radio.connection, orders.join());
        QCOMPARE(withId(day.engine.sent(*radio.connection), message::kCommandLong), orders);
    }

    void anAircraftLostWhileArmedIsRoutedAtOnceWhenItComesBackByAnotherLink() {
        Airfield field;
        Airfield::Line& radio = field.connect("radio", field.addVehicle(1, 1), 0, 100ms);
        field.fly(2s);
        field.askForStreams();
        field.say(order(400, 1));
        field.fly(3s);
        QVERIFY(radio.vehicle->autopilot().isArmed());
        radio.up = radio.down = false;
        field.fly(8s);
        sim::Vehicle& again = field.vehicles.emplace_back(
            sim::VehicleSetup{.system = 1, .boot = field.engine.now() - 1s});
        const Airfield::Line& lte = field.connect("lte", again, 0, 40ms);
        for (int second = 0; second < 5; ++second) {
            field.fly(1100ms);
            const QByteArray home = field.say(order(20));
            field.fly(100ms);
            QVERIFY(lte.arrived.contains(home));
        }
        QVERIFY(field.engine.alert(AlertKind::Failover).contains("was armed"));
        QCOMPARE(field.engine.alert(AlertKind::DuplicateId), "");
    }
};

MAVTOWER_TEST(TwoPortsTest)

} // namespace mavtower

#include "two_ports_test.moc"
