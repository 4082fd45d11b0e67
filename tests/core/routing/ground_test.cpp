#include "tests/core/routing/flight.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

/// Stations and scripts, which share and borrow addresses.
class GroundTest : public QObject {
    Q_OBJECT

    static QByteArray heartbeatOf(int type, int autopilot, Address source, int sequence = 0) {
        return bytesOf(FrameBuilder("HEARTBEAT")
                           .set(u"type", type)
                           .set(u"autopilot", autopilot)
                           .build(source, sequence));
    }

private Q_SLOTS:
    void twoProgramsWithOneAddressAreBothObeyed_data() {
        QTest::addColumn<int>("apartMs");
        QTest::addColumn<bool>("sameAircraft");
        QTest::addColumn<bool>("countsUp");
        for (const int apart : {0, 500, 3000, 12'000}) {
            for (const int flags : {0, 1, 2, 3}) {
                QTest::addRow("%d ms, %d", apart, flags)
                    << apart << (flags % 2 == 0) << (flags < 2);
            }
        }
    }

    void twoProgramsWithOneAddressAreBothObeyed() {
        QFETCH(int, apartMs);
        QFETCH(bool, sameAircraft);
        QFETCH(bool, countsUp);
        Engine engine;
        const std::array radios{&engine.vehicle("one"), &engine.vehicle("two", {2, 1})};
        const std::array programs{&engine.open("first"), &engine.open("second")};
        std::array<QList<QByteArray>, 2> orders;
        for (int ms = 0; ms < 30'000; ms += 500) {
            for (int index = 0; index < 2; ++index) {
                const int age = ms - index * apartMs;
                const int number = countsUp ? age / 500 : 0;
                const int aircraft = sameAircraft ? 0 : index;
                if (age >= 0 && age % 1000 == 0) {
                    engine.receive(*programs.at(index), stationHeartbeat(kStation, number));
                } else if (age >= 0) {
                    orders.at(aircraft) << command(number, {std::uint8_t(1 + aircraft), 1});
                    engine.receive(*programs.at(index), orders.at(aircraft).back());
                }
            }
            engine.run(500ms);
        }
        QCOMPARE(withId(engine.sent(*radios[0]), message::kCommandLong), orders[0]);
        QCOMPARE(withId(engine.sent(*radios[1]), message::kCommandLong), orders[1]);
        QCOMPARE(engine.alert(AlertKind::Loop), "");
    }

    void aOneShotScriptIsObeyedOverEachLink() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& udp = engine.open("udp");
        Connection& tcp = engine.open("tcp");
        for (Connection* script : {&udp, &tcp, &tcp, &tcp, &udp}) {
            engine.receive(*script, command(1));
            QCOMPARE(engine.sent(radio), {command(1)});
        }
    }

    void onlyAnAirframeWithAnAutopilotIsAVehicle_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<int>("autopilot");
        QTest::addColumn<bool>("isVehicle");
        QTest::newRow("all zeros") << 0 << 0 << false;
        QTest::newRow("a station") << 6 << 0 << false;
        QTest::newRow("a companion") << 18 << 0 << false;
        QTest::newRow("a gimbal that names ArduPilot") << 26 << 3 << false;
        QTest::newRow("a camera") << 30 << 12 << false;
        QTest::newRow("a generic type on PX4") << 0 << 12 << true;
        QTest::newRow("a copter with a generic autopilot") << 2 << 0 << true;
    }

    void onlyAnAirframeWithAnAutopilotIsAVehicle() {
        QFETCH(int, type);
        QFETCH(int, autopilot);
        QFETCH(bool, isVehicle);
        Engine engine(
            "default_action accept; chain default { reject if in vehicles out vehicles; }");
        Connection& radio = engine.vehicle("radio");
        Connection& script = engine.open("script");
        engine.receive(script,
                       heartbeatOf(type, autopilot, {200, 1}) + command(1, kVehicle, {200, 1}));
        engine.receive(radio, attitude(1));
        QCOMPARE(engine.sent(radio).isEmpty(), isVehicle);
        QCOMPARE(engine.sent(script).isEmpty(), isVehicle);
    }

    void aScriptInTheAircraftsSystemHidesNoAlarm() {
        for (const Address address : {Address{1, 0}, kVehicle}) {
            Engine engine;
            engine.vehicle("radio");
            Connection& script = engine.open("script");
            for (int second = 0; second < 8; ++second) {
                engine.receive(script, heartbeatOf(0, 0, address, second));
                engine.run(1s);
            }
            QVERIFY(engine.alert(AlertKind::VehicleLost).startsWith("Copter 1 is not heard"));
        }
    }

    void aStationHeardBehindTheAircraftChangesNothing() {
        Engine engine(
            "default_action accept; chain default { reject if in vehicles out vehicles; }");
        Connection& radio = engine.vehicle("radio");
        Connection& other = engine.vehicle("other", {2, 1});
        Connection& station = engine.station("station");
        engine.receive(radio, stationHeartbeat(kStation, 77));
        for (int second = 0; second < 10; ++second) {
            const QList ours{stationHeartbeat(kStation, second), command(second)};
            engine.receive(station, ours.join());
            engine.receive(other, attitude(1 + second, {2, 1}));
            QCOMPARE(engine.sent(radio), ours);
            QCOMPARE(engine.alert(AlertKind::DuplicateId) + engine.alert(AlertKind::Loop), "");
            engine.run(1s);
        }
    }

    void aBorrowedAddressBlindsForThreeSecondsAtMost() {
        for (const Address borrowed : {kVehicle, Address{1, 100}}) {
            Engine engine;
            Connection& radio = engine.vehicle("radio");
            Connection& script = engine.open("radio", {.name = "script"});
            engine.receive(script, bytesOf(FrameBuilder("STATUSTEXT").build(borrowed, 1)));
            for (int step = 1; step <= 100; ++step) {
                engine.receive(radio, attitude(step, borrowed));
                engine.run(100ms);
            }
            QCOMPARE(engine.sent(script).size(), borrowed == kVehicle ? 100 : 70);
        }
    }
};

MAVTOWER_TEST(GroundTest)

} // namespace mavtower

#include "ground_test.moc"
