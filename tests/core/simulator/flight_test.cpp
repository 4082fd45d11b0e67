#include "tests/core/simulator/bench_flight.h"
#include "tests/support/suite.h"

namespace mavtower {

using sim::MavCommand;
using sim::MavResult;

class SimulatedFlightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("plane");
        QTest::newRow("copter") << false;
        QTest::newRow("plane") << true;
    }

    void takesOffReturnsAndLandsOnCommand() {
        test::BenchFlight flight(airframe());
        QCOMPARE(flight.heartbeat().role(), Role::Vehicle);
        QCOMPARE(flight.command(MavCommand::Takeoff, 0, 0, 25), MavResult::Failed);
        QCOMPARE(flight.command(MavCommand::ArmDisarm, 1), MavResult::Accepted);
        QCOMPARE(fieldText(flight.heard("STATUSTEXT").at(0), u"text"), "Arming motors");
        QCOMPARE(flight.command(MavCommand::Takeoff, 0, 0, 25), MavResult::Accepted);
        flight.fly(30s);
        QVERIFY(std::abs(flight.height() - 25) < 1);
        QCOMPARE(flight.command(MavCommand::ArmDisarm, 0), MavResult::Failed);

        QCOMPARE(flight.command(MavCommand::SetMode, 1, 999), MavResult::Denied);
        QCOMPARE(flight.command(MavCommand::StartMission), MavResult::Accepted);
        flight.fly(40s);
        QCOMPARE(flight.heartbeat().modeName(), "Auto");
        QVERIFY(distanceFromHome(flight) > 80);

        QCOMPARE(flight.command(MavCommand::ReturnToLaunch), MavResult::Accepted);
        QCOMPARE(flight.heartbeat().modeName().toUpper(), "RTL");
        flight.fly(120s);
        QVERIFY(!flight.heartbeat().isArmed());
        QCOMPARE(flight.height(), 0);
        QVERIFY(distanceFromHome(flight) < (airframe() == sim::Airframe::Plane ? 250 : 3));
    }

    void toursSmoothlyAndComesHomeOnALowBattery() {
        test::BenchFlight flight(airframe());
        flight.vehicle.startTouring();
        for (const int id : {1, 2, 24, 30, 42, 74, 125, 147, 241}) { // Saves the test's time.
            flight.command(MavCommand::SetMessageInterval, id, -1);
        }
        flight.fly(32min);
        QVERIFY(flight.heard("MISSION_ITEM_REACHED").size() > 20);
        const auto& track = flight.heard("GLOBAL_POSITION_INT");
        for (std::size_t index = 1; index < track.size(); ++index) {
            QVERIFY(std::abs(fieldNumber(track[index], u"lat") -
                             fieldNumber(track[index - 1], u"lat")) < 450);
        }
        QStringList texts;
        for (const Frame& frame : flight.heard("STATUSTEXT")) {
            texts.append(fieldText(frame, u"text"));
        }
        texts.removeIf([](const QString& text) { return text.startsWith("Reached"); });
        QCOMPARE(texts,
                 QStringList({"Arming motors", "Battery failsafe: returning", "Land complete",
                              "Disarming motors", "Battery replaced", "Arming motors"}));
    }

    void staysDownOnceAStationHasLandedIt() {
        test::BenchFlight flight(airframe());
        flight.vehicle.startTouring();
        flight.fly(15s);
        QVERIFY(flight.height() > 5);
        QCOMPARE(flight.command(MavCommand::Land), MavResult::Accepted);
        flight.fly(70s);
        QVERIFY(!flight.heartbeat().isArmed());
    }

private:
    static sim::Airframe airframe() {
        QFETCH_GLOBAL(bool, plane);
        return plane ? sim::Airframe::Plane : sim::Airframe::Copter;
    }
    static double distanceFromHome(test::BenchFlight& flight) {
        return sim::Position::at(flight.last("GLOBAL_POSITION_INT", u"lat"),
                                 flight.last("GLOBAL_POSITION_INT", u"lon"), 0)
            .distanceTo(flight.vehicle.autopilot().home());
    }
};

MAVTOWER_TEST(SimulatedFlightTest)

} // namespace mavtower

#include "flight_test.moc"
