#include "tests/support/engine.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

#include <random>

namespace mavtower {

using namespace test;

class FairnessTest : public QObject {
    Q_OBJECT

    static constexpr Address kScript{245, 190};

    static Connection& radioOf(Engine& engine) {
        return engine.vehicle("radio", kVehicle, {.serial = true, .bytesPerSecond = 5760});
    }

private Q_SLOTS:
    void aFloodDelaysAndDropsNoCommandOfAnother_data() {
        QTest::addColumn<int>("queueLimit");
        QTest::addColumn<int>("flooders");
        QTest::newRow("one") << (1 << 20) << 1;
        QTest::newRow("a short queue") << 600 << 1;
        QTest::newRow("more than there are lanes") << 60'000 << 12;
    }

    void aFloodDelaysAndDropsNoCommandOfAnother() {
        QFETCH(int, queueLimit);
        QFETCH(int, flooders);
        Engine engine;
        engine.policies["radio"].queueLimit = queueLimit;
        Connection& radio = radioOf(engine);
        Connection& station = engine.station("station");
        std::vector<Connection*> scripts(flooders);
        std::ranges::generate(scripts, [&] { return &engine.open("scripts"); });
        for (int step = 1; step <= 40; ++step) {
            for (int index = 0; index < 600; ++index) {
                const int script = index % flooders;
                engine.receive(*scripts[script], command(step * 1000 + index, kVehicle,
                                                         {245, std::uint8_t(1 + script)}));
            }
            engine.receive(station, command(step));
            engine.run(step == 1 ? 250ms * flooders : 100ms);
            const QList<QByteArray> sent = engine.sent(radio);
            QVERIFY(sent.contains(command(step)));
            QVERIFY(sent.size() > 10);
        }
    }

    void sendersWithinTheirShareKeepTheirOrder() {
        Engine engine;
        Connection& radio = radioOf(engine);
        Connection& station = engine.station("station");
        Connection& script = engine.open("script");
        QList<QByteArray> orders;
        for (int number = 0; number < 30; ++number) {
            const bool byScript = number % 7 < 4;
            orders.append(command(number, kVehicle, byScript ? kScript : kStation));
            engine.receive(byScript ? script : station, orders.back());
        }
        engine.run(1s);
        QCOMPARE(engine.sent(radio), orders);
    }

    void aFloodUnderTheStationsAddressStarvesNobody() {
        Engine engine;
        Connection& radio = radioOf(engine);
        Connection& station = engine.station("station");
        Connection& script = engine.open("script");
        engine.run(1ms);
        for (int number = 1000; number < 2000; ++number) {
            engine.receive(script, command(number));
        }
        engine.receive(station, stationHeartbeat() + command(1));
        engine.run(300ms);
        QVERIFY(engine.sent(radio).contains(command(1)));
    }

    void oneStationOnTwoLinksStaysInOrder() {
        Engine engine("default_action accept; udp { name fast; port 1; } udp { name slow; port 2; }"
                      "failover { links fast slow; }");
        Connection& radio = radioOf(engine);
        Connection& fast = engine.open("fast");
        Connection& slow = engine.open("slow");
        QList<QByteArray> orders;
        for (int number = 1; number <= 100; ++number) {
            orders.append(command(number));
            if (number < 90) {
                engine.receive(fast, orders.back());
            }
            engine.receive(slow, orders.back());
        }
        engine.run(2s);
        QCOMPARE(engine.sent(radio), orders);
    }

    void aRedialOvertakesNothing() {
        for (const bool closes : {false, true}) {
            Engine engine;
            Connection& radio = radioOf(engine);
            Connection& before = engine.station("station");
            for (int number = 0; number < 20; ++number) {
                engine.receive(before, bulk(number));
            }
            engine.receive(before, command(1));
            engine.run(50ms);
            if (closes) {
                engine.close(before);
            }
            engine.receive(engine.open("station"), command(2));
            engine.run(2s);
            QCOMPARE(withId(engine.sent(radio), message::kCommandLong),
                     QList({command(1), command(2)}));
        }
    }

    void twoHeavySendersGetEqualBytes() {
        Engine engine;
        Connection& radio = radioOf(engine);
        Connection& station = engine.station("station");
        Connection& script = engine.open("script");
        for (int number = 0; number < 1000; ++number) {
            engine.receive(script, bulk(number, kVehicle, kScript));
        }
        for (int number = 0; number < 1000; ++number) {
            engine.receive(station, command(number));
        }
        engine.run(4s);
        const QList<QByteArray> sent = engine.sent(radio);
        const double share =
            double(withId(sent, message::kCommandLong).join().size()) / double(sent.join().size());
        QVERIFY2(share > 0.45 && share < 0.55, qPrintable(QString::number(share)));
    }

    void eachSendersFramesStayInOrderAndAreCounted() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            Engine engine("default_action accept; chain default { accept latest if ATTITUDE; }");
            engine.policies["line"].queueLimit = 2000 << random() % 6;
            Connection& line =
                engine.vehicle("line", kVehicle, {.bytesPerSecond = seed % 2 == 0 ? 5760.0 : 0});
            std::vector<Connection*> senders(1 + random() % 12);
            std::ranges::generate(senders, [&] { return &engine.open("senders"); });
            for (int number = 1; number < 1500;) {
                const auto sender = std::uint8_t(random() % senders.size());
                for (auto burst = 1 + random() % 60; burst > 0; --burst, ++number) {
                    engine.receive(*senders[sender],
                                   random() % 8 == 0 ? attitude(number, {245, sender})
                                                     : command(number, kVehicle, {245, sender}));
                }
                engine.stall(line, random() % 3 == 0);
                engine.run(random() % 400 * 1ms);
            }
            std::map<Address, double> newest;
            for (const QByteArray& frame : withId(engine.sent(line), message::kCommandLong)) {
                const double number = fieldNumber(viewOf(frame), u"param1");
                QVERIFY(std::exchange(newest[viewOf(frame).source()], number) < number);
            }
            const ConnectionStatus status = line.status(engine.now());
            std::uint64_t accounted = status.tx.frames + status.queue.frames;
            for (const Outcome reason :
                 {Outcome::Superseded, Outcome::Thinned, Outcome::QueueFull, Outcome::TooOld}) {
                accounted += Engine::dropped(line, reason);
            }
            QVERIFY(status.offered >= 1499);
            QCOMPARE(accounted, status.offered);
        }
    }
};

MAVTOWER_TEST(FairnessTest)

} // namespace mavtower

#include "fairness_test.moc"
