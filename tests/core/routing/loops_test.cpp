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
        QCOMPARE(engine.sent(radio), orders);
        // Without a station behind it, it is first tried as a second path, for half a second.
        QVERIFY(withId(echoed, message::kAttitude).size() >= (isStation ? 980 : 955));
        QVERIFY(engine.alert(AlertKind::Loop).startsWith("parrot"));
    }

    void aPeerThatOnlyEchoesIsTriedTwiceAndNoMore() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& peer = engine.open("parrot");
        QList<QByteArray> echoed;
        for (int step = 1; step <= 4000; ++step) {
            engine.receive(radio, attitude(step));
            engine.run(100ms);
            echo(engine, peer, echoed);
            if (step == 1000) {
                echoed.clear();
            }
        }
        QCOMPARE(echoed.size(), 3000);
        QVERIFY(engine.alert(AlertKind::Loop).startsWith("parrot"));
    }

    void aRingIsToldFromASecondPath_data() {
        QTest::addColumn<bool>("isRing");
        QTest::addColumn<int>("delayMs");
        QTest::addColumn<bool>("positions");
        for (const int delay : {0, 300}) {
            for (const bool positions : {false, true}) {
                QTest::addRow("ring, %d ms, %d", delay, int(positions))
                    << true << delay << positions;
                QTest::addRow("path, %d ms, %d", delay, int(positions))
                    << false << delay << positions;
            }
        }
    }

    void aRingIsToldFromASecondPath() {
        QFETCH(bool, isRing);
        QFETCH(int, delayMs);
        QFETCH(bool, positions);
        Flight flight(Flight::Kind::OneStream);
        Connection& exit = flight.engine.open("exit");
        Downlink ring{&flight.engine.open("back"), delayMs * 1ms};
        flight.first.positions = positions;
        flight.lte.up = !isRing;
        flight.lte.delay = ring.delay;
        QList<QByteArray> left;
        for (int step = 0; step < 600; ++step) {
            flight.fly(100ms);
            const QList<QByteArray> frames = flight.engine.sent(exit);
            left += frames;
            ring.carry(flight.engine, isRing ? frames : QList<QByteArray>());
            if (!isRing || step > 250) {
                QCOMPARE(flight.engine.alert(AlertKind::Loop).section(u' ', 0, 0),
                         isRing ? "back" : "");
            }
        }
        QCOMPARE(left, flight.emitted);
        QCOMPARE(flight.engine.sent(flight.station), flight.emitted);
        flight.engine.close(*std::exchange(flight.radio.connection, nullptr));
        QCOMPARE(flight.commandPath(), isRing ? "" : "lte");
        QVERIFY(!flight.engine.sent(*ring.connection).contains(command(1)));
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

    void aStrayFrameCostsAStationThreeSeconds() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        engine.receive(station, attitude(123'456));
        for (int step = 1; step <= 100; ++step) {
            engine.receive(radio, attitude(step));
            engine.run(100ms);
        }
        QVERIFY(engine.sent(station).size() >= 70);
        QCOMPARE(Engine::addresses(station), {"255.190"});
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
        QCOMPARE(ring[1].sent(station), telemetry);
        QCOMPARE(ring[0].sent(radio).size(), 500);
        QVERIFY(carried <= 3 * 500 * 2 * size);
        QVERIFY(alerted);
    }
};

MAVTOWER_TEST(LoopsTest)

} // namespace mavtower

#include "loops_test.moc"
