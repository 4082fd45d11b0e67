#include "tests/support/engine.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

/// Faults that the simulation has found, each in its plainest form.
class FindingsTest : public QObject {
    Q_OBJECT

    static QList<QByteArray> commandsOn(Engine& engine, const Connection& connection) {
        return withId(engine.sent(connection), message::kCommandLong);
    }

private Q_SLOTS:
    void aRebootIsNoSecondAircraftWhileTheDeadLinkStillCountsAsLive() {
        Engine engine;
        Connection& station = engine.station("station");
        Connection& lte = engine.open("lte");
        Connection& radio = engine.open("radio");
        engine.receive(lte, vehicleHeartbeat(kVehicle, 1, true));
        engine.run(1s);
        engine.receive(radio, vehicleHeartbeat(kVehicle, 100, true));
        engine.receive(lte, attitude(600'000));
        engine.run(1s);
        for (int time = 100; time < 4000; time += 250) {
            engine.receive(radio, attitude(time));
            engine.run(250ms);
        }
        engine.receive(station, command(1));
        QCOMPARE(commandsOn(engine, radio), {command(1)});
    }

    void aLinkThatMissedARebootReachesNoOtherAircraft() {
        Engine engine;
        Connection& station = engine.station("station");
        Connection& radio = engine.vehicle("radio");
        engine.receive(radio, attitude(600'000));
        engine.run(10s);
        Connection& lte = engine.open("lte");
        engine.receive(lte, vehicleHeartbeat(kVehicle, 1, true) + attitude(1000));
        engine.run(5s);
        engine.receive(radio, vehicleHeartbeat(kVehicle, 7, true));
        engine.receive(station, command(1));
        QCOMPARE(commandsOn(engine, radio), {command(1)});
    }
};

MAVTOWER_TEST(FindingsTest)

} // namespace mavtower

#include "findings_test.moc"
