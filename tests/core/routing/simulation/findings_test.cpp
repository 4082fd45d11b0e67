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

    void aTwinKeepsTheCommandsWhenItsPortChanges() {
        Engine engine;
        Connection& station = engine.station("station");
        Connection& lte = engine.vehicle("lte");
        Connection& radio = engine.vehicle("radio");
        Connection& moved = engine.open("lte", {.name = "moved"});
        engine.receive(lte, attitude(1));
        engine.receive(radio, attitude(1) + attitude(2));
        engine.receive(moved, attitude(2));
        engine.receive(station, command(1));
        QCOMPARE(commandsOn(engine, moved), {command(1)});
    }

    void whatTheAutopilotForwardsDoesNotHideAChangedPort() {
        Engine engine;
        Connection& station = engine.station("station");
        engine.receive(engine.vehicle("lte"), attitude(1));
        engine.receive(station, stationHeartbeat(kStation, 9));
        Connection& moved = engine.open("lte", {.name = "moved"});
        engine.receive(moved, stationHeartbeat(kStation, 9) + attitude(2));
        engine.receive(station, command(1));
        QCOMPARE(commandsOn(engine, moved), {command(1)});
    }

    void aFrameThatWaitedIsNoRetry() {
        Engine engine;
        Connection& station = engine.station("station");
        Connection& active = engine.vehicle("active");
        Connection& standby = engine.vehicle("standby");
        for (const int number : {1, 2}) {
            engine.receive(standby, attitude(number));
            engine.receive(active, attitude(number));
        }
        engine.run(1s);
        QCOMPARE(engine.sent(station), QList({attitude(1), attitude(2)}));
    }

    void anAutopilotThatForwardsIsNoPathToAnotherAircraft() {
        Engine engine;
        Connection& own = engine.vehicle("own", {2, 1});
        engine.vehicle("up");
        Connection& down = engine.open("down");
        for (const int number : {1, 2}) {
            engine.receive(own, attitude(number, {2, 1}));
            engine.receive(down,
                           attitude(number, {2, 1}) + vehicleHeartbeat(kVehicle, 40 + number));
        }
        QCOMPARE(Engine::addresses(down), {"1.1"});
    }

    void aSecondSenderThatRepeatsACommandIsNoRing() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& first = engine.station("first");
        Connection& second = engine.open("second");
        engine.receive(first, command(1) + stationHeartbeat(kStation, 2));
        engine.run(2s);
        engine.receive(second, command(1) + command(1) + stationHeartbeat(kStation, 2));
        QCOMPARE(engine.sent(radio).size(), 5);
        QCOMPARE(engine.alert(AlertKind::Loop), "");
    }

    void aRequestThatComesAgainGoesUpTheActivePathOnly() {
        Engine engine;
        Connection& station = engine.station("station");
        Connection& active = engine.vehicle("active");
        Connection& standby = engine.vehicle("standby");
        const QByteArray request =
            bytesOf(FrameBuilder("REQUEST_DATA_STREAM").to(kVehicle).build(kStation));
        engine.receive(station, request + request);
        QCOMPARE(engine.sent(active).size(), 2);
        QCOMPARE(engine.sent(standby).size(), 1);
    }

    void aCommandCrossesFromOnePathToAnotherOnce() {
        Engine engine;
        Connection& active = engine.vehicle("active");
        Connection& router = engine.vehicle("router");
        engine.receive(router, command(1) + command(1));
        QCOMPARE(commandsOn(engine, active), {command(1)});
    }

    void aSlowMirrorThatFeedsBackGetsNoThirdLap() {
        Engine engine;
        engine.policies["mirror"].mirror = true;
        Connection& mirror = engine.open("mirror");
        Connection& back = engine.open("back");
        engine.vehicle("radio");
        engine.receive(engine.station("station"), command(1) + command(1));
        for (int lap = 0; lap < 2; ++lap) {
            engine.run(6s);
            engine.receive(back, engine.sent(mirror).join());
        }
        QCOMPARE(commandsOn(engine, mirror).size(), 0);
    }
};

MAVTOWER_TEST(FindingsTest)

} // namespace mavtower

#include "findings_test.moc"
