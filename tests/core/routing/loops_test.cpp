#include "tests/core/routing/flight.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

class LoopsTest : public QObject {
    Q_OBJECT

    static void echo(Engine& engine, Connection& peer, QList<QByteArray>& got) {
        for (const QByteArray& frame : engine.sent(peer)) {
            got.append(frame);
            engine.receive(peer, frame);
        }
    }

    static QList<QByteArray> withoutProbes(QList<QByteArray> frames) {
        frames.removeIf([](const QByteArray& frame) {
            return FrameView(asBytes(frame), nullptr).source() == kRouterAddress;
        });
        return frames;
    }

private Q_SLOTS:
    void anEchoMultipliesAndCutsNothing_data() {
        QTest::addColumn<bool>("isStation");
        QTest::newRow("a station") << true;
        QTest::newRow("a peer that only echoes") << false;
    }

    void anEchoMultipliesAndCutsNothing() {
        QFETCH(bool, isStation);
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        Connection& peer = isStation ? engine.station("parrot", {254, 1}) : engine.open("parrot");
        // Where no station was heard, the echo passes for a twin, and is sent nothing more.
        QList<QByteArray> telemetry;
        QList<QByteArray> orders;
        QList<QByteArray> echoed;
        for (int step = 1; step <= 1000; ++step) {
            telemetry.append(step % 50 == 0 ? unknownMessage(step) : attitude(step));
            engine.receive(radio, telemetry.back());
            if (step % 50 == 0) {
                orders << stationHeartbeat(kStation, step) << command(step);
                engine.receive(station, orders[orders.size() - 2] + orders.back());
            }
            engine.run(20ms);
            echo(engine, peer, echoed);
        }
        QCOMPARE(engine.sent(station), telemetry);
        QCOMPARE(withoutProbes(engine.sent(radio)), orders);
        QCOMPARE(withId(echoed, message::kAttitude).size(), isStation ? 980 : 1);
        QCOMPARE(engine.alert(AlertKind::Loop).startsWith("parrot"), isStation);
    }

    void aRingNeverKeepsALostAircraftAliveOrItsCommands_data() {
        QTest::addColumn<int>("delayMs");
        QTest::addColumn<bool>("positions");
        for (const int delay : {0, 300, 3000}) {
            for (const bool positions : {false, true}) {
                QTest::addRow("%d ms, %d", delay, int(positions)) << delay << positions;
            }
        }
    }

    void aRingNeverKeepsALostAircraftAliveOrItsCommands() {
        QFETCH(int, delayMs);
        QFETCH(bool, positions);
        Flight flight(Flight::Kind::OneStream);
        Connection& exit = flight.engine.open("exit");
        Downlink ring{&flight.engine.open("back"), delayMs * 1ms};
        flight.first.positions = positions;
        flight.lte.up = false;
        const auto circle = [&](int steps) {
            for (int step = 0; step < steps; ++step) {
                flight.fly(100ms);
                ring.carry(flight.engine, flight.engine.sent(exit));
            }
        };
        circle(300);
        QCOMPARE(flight.engine.sent(flight.station), flight.emitted);
        flight.radio.up = false;
        circle(150);
        QVERIFY(!flight.engine.alert(AlertKind::VehicleLost).isEmpty());
        QCOMPARE(flight.commandPath(), "radio");
    }

    void aRingThatReturnsByAnotherConnectionIsCutAfterOneLap() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        Connection& exit = engine.open("exit");
        engine.policies["back"].sendWhenSilent = false;
        Downlink ring{&engine.open("back"), 50ms};
        for (int step = 0; step < 1000; ++step) {
            if (step % 20 == 0) {
                engine.receive(station, stationHeartbeat(kStation, step / 20));
            }
            ring.carry(engine, engine.sent(exit));
            engine.run(50ms);
        }
        QCOMPARE(engine.sent(radio).size(), 51);
        QVERIFY(engine.alert(AlertKind::Loop).startsWith("back"));
    }

    void aStationsHeartbeatsInARingAreNoSecondStation() {
        Engine engine;
        Connection& back = engine.open("back");
        Connection& station = engine.open("station");
        for (int beat = 0; beat < 8; ++beat) {
            engine.receive(station, stationHeartbeat(kStation, beat));
            engine.run(10ms);
            engine.receive(back, stationHeartbeat(kStation, beat));
            engine.run(990ms);
            QCOMPARE(engine.alert(AlertKind::DuplicateId), "");
        }
    }

    void aRadioThatEchoesStillGetsCommands() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        QList<QByteArray> got;
        for (int step = 0; step < 20; ++step) {
            engine.receive(station, stationHeartbeat(kStation, step) + command(step));
            echo(engine, radio, got);
            engine.run(500ms);
        }
        QCOMPARE(got.size(), 40);
        QVERIFY(engine.sent(station).isEmpty());
    }

    void aRingOfRoutersStaysQuiet_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<bool>("oneWay");
        for (const int size : {2, 3, 4}) {
            QTest::addRow("%d, both ways", size) << size << false;
            QTest::addRow("%d, one way", size) << size << true;
        }
    }

    void aRingOfRoutersStaysQuiet() {
        QFETCH(int, size);
        QFETCH(bool, oneWay);
        std::vector<Engine> ring(size);
        Connection& radio = ring[0].vehicle("radio");
        Connection& station = ring[1].station("station");
        std::vector<Connection*> next;
        std::vector<Connection*> previous;
        for (Engine& engine : ring) {
            next.push_back(&engine.open("next"));
            previous.push_back(&engine.open("previous"));
        }
        QList<QByteArray> telemetry;
        qsizetype carried = 0;
        bool alerted = false;
        for (int step = 1; step <= 500; ++step) {
            telemetry << (step % 10 == 1 ? vehicleHeartbeat(kVehicle, step) : attitude(step))
                      << unknownMessage(step, {1, 7});
            ring[0].receive(radio, telemetry[telemetry.size() - 2] + telemetry.back());
            ring[1].receive(station, stationHeartbeat(kStation, step));
            for (int hop = 0; hop < 2 * size; ++hop) {
                const int here = hop % size;
                const int there = (hop + 1) % size;
                const QList<QByteArray> forward = ring[here].sent(*next[here]);
                const QList<QByteArray> back = ring[there].sent(*previous[there]);
                ring[there].receive(*previous[there], forward.join());
                ring[here].receive(*next[here], oneWay ? QByteArray() : back.join());
                carried += forward.size() + back.size();
            }
            for (Engine& engine : ring) {
                engine.run(100ms);
                alerted |= !engine.alert(AlertKind::Loop).isEmpty();
            }
        }
        QCOMPARE(withoutProbes(ring[1].sent(station)), telemetry);
        QCOMPARE(withoutProbes(ring[0].sent(radio)).size(), 500);
        QVERIFY(carried <= 3 * 500 * 2 * size);
        QCOMPARE(alerted, oneWay); // Both ways, it is only a second path to the aircraft.
    }
};

MAVTOWER_TEST(LoopsTest)

} // namespace mavtower

#include "loops_test.moc"
