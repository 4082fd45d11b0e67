#include "core/config/config_source.h"
#include "core/simulator/radio.h"
#include "tests/support/engine.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace mavtower {

using namespace test;

class QueueTest : public QObject {
    Q_OBJECT

    static constexpr double kWire = 5760;

    static LineTraits radioLine() { return {.serial = true, .bytesPerSecond = kWire}; }

    static double bytesIn(const std::vector<Engine::Left>& sent) {
        double bytes = 0;
        for (const Engine::Left& left : sent) {
            bytes += double(left.frame.size());
        }
        return bytes;
    }

private Q_SLOTS:
    void theQueueEqualsASortedList() {
        QVERIFY(rc::check([] {
            const auto limit = *rc::gen::inRange<std::size_t>(300, 30'000);
            std::size_t drops = 0;
            std::size_t expectedDrops = 0;
            PacketQueue queue(limit, [&](const QueuedFrame&, Outcome) { ++drops; });
            std::multimap<int, QByteArray, std::greater<>> model;
            std::size_t bytes = 0;
            for (int number = 0; number < 500; ++number) {
                if (*rc::gen::inRange(0, 4) == 3 && !model.empty()) {
                    QueuedFrame* front = queue.front({});
                    RC_ASSERT(toByteArray(front->bytes()) == model.begin()->second);
                    queue.pop(*front);
                    bytes -= model.extract(model.begin()).mapped().size();
                    continue;
                }
                const QByteArray frame =
                    *rc::gen::arbitrary<bool>() ? bulk(number) : command(number);
                const int priority = *rc::gen::inRange(-3, 4);
                queue.push(viewOf(frame), priority, {});
                model.emplace(priority, frame);
                for (bytes += frame.size(); bytes > limit; ++expectedDrops) {
                    bytes -=
                        model.extract(model.lower_bound(model.rbegin()->first)).mapped().size();
                }
                RC_ASSERT(queue.bytes() == bytes && queue.frames() == model.size() &&
                          drops == expectedDrops);
            }
        }));
    }

    void aStaleCommandIsDroppedAndReported() {
        Engine engine(builtInProfile());
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("qgc");
        const QByteArray sticks =
            bytesOf(FrameBuilder("MANUAL_CONTROL").to(kVehicle).build(kStation));
        engine.stall(radio);
        engine.receive(station, command(1));
        engine.run(4500ms);
        engine.receive(station, command(2) + sticks);
        engine.run(600ms);
        engine.stall(radio, false);
        QCOMPARE(engine.sent(radio), {command(2)});
        QCOMPARE(Engine::dropped(radio, Outcome::TooOld), 2U);
        QVERIFY(engine.events(EventKind::CommandBlocked)
                    .at(0)
                    .endsWith("was not sent on radio: too old"));
        QVERIFY(engine.alert(AlertKind::Congested).contains("radio"));
    }

    void sleepEmptiesQueuesAndInput() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        engine.stall(radio);
        engine.receive(station, command(1));
        engine.jump(3s);
        engine.router().wakeFromSleep(engine.now());
        engine.receive(station, command(2) + command(3).left(9));
        engine.router().inputIsFresh();
        engine.receive(station, command(3).mid(9) + command(4));
        engine.stall(radio, false);
        QCOMPARE(engine.sent(radio), {command(4)});
        QCOMPARE(Engine::dropped(radio, Outcome::Overslept) +
                     Engine::dropped(station, Outcome::Overslept),
                 2U);
    }

    void commandsCrossASaturatedRadioInOrder() {
        Engine engine(builtInProfile());
        Connection& radio = engine.vehicle("radio", kVehicle, radioLine());
        Connection& station = engine.station("qgc");
        std::map<QByteArray, TimePoint> sentAt;
        QList<QByteArray> orders;
        for (int step = 0; step < 1300; ++step) {
            engine.receive(station, bulk(step));
            if (step % 33 == 0) {
                for (const QByteArray& order :
                     {bytesOf(FrameBuilder("SET_MODE").to(kVehicle).build(kStation, step)),
                      command(step)}) {
                    sentAt[order] = engine.now();
                    orders.append(order);
                    engine.receive(station, order);
                }
            }
            engine.run(15ms);
        }
        const std::vector<Engine::Left> sent = engine.sentWithTimes(radio);
        QList<QByteArray> arrived;
        for (const Engine::Left& left : sent) {
            if (sentAt.contains(left.frame)) {
                QVERIFY(left.time - sentAt[left.frame] < 55ms);
                arrived.append(left.frame);
            }
        }
        QCOMPARE(arrived, orders);
        const double fill = bytesIn(sent) / (19.5 * kWire);
        QVERIFY(fill > 0.95 && fill <= 1);
        QCOMPARE(sent.size() + engine.status(radio).queue.frames +
                     Engine::dropped(radio, Outcome::TooOld),
                 1300U + orders.size());
    }

    void thePaceFollowsTheAir() {
        Engine engine(builtInProfile());
        Connection& line = engine.vehicle("radio", kVehicle, radioLine());
        Connection& station = engine.station("qgc");
        sim::Radio radio(engine.now());
        std::map<QByteArray, TimePoint> sentAt;
        int step = 0;
        for (const double air : {4000, 1200, 4000, 8000}) {
            radio.setAir(air, 180);
            double carried = 0;
            Duration slowest{};
            int overflows = 0;
            for (int tick = 0; tick < 3000; ++tick, ++step) {
                const bool settled = tick >= 1500;
                overflows = settled ? overflows : radio.overflows();
                if (step % 100 == 0) {
                    sentAt[command(step)] = engine.now();
                    engine.receive(station, stationHeartbeat(kStation, step) + command(step));
                }
                engine.receive(station, step % 3 == 0 ? bulk(step) : QByteArray());
                for (const QByteArray& frame : engine.sent(line)) {
                    radio.write(viewOf(frame), engine.now());
                }
                for (const Frame& report : radio.takeReports()) {
                    engine.receive(line, bytesOf(report));
                }
                for (const Frame& frame : radio.transmit(engine.now())) {
                    const auto order = sentAt.extract(bytesOf(frame));
                    carried += settled ? double(frame.bytes().size()) : 0;
                    slowest =
                        std::max(slowest, settled && order ? engine.now() - order.mapped() : 0s);
                }
                engine.run(10ms);
            }
            QCOMPARE(radio.overflows(), overflows);
            QCOMPARE_GT(carried / 15, 0.85 * std::min(air, kWire));
            QCOMPARE_LT(toSeconds(slowest), 1000 / air + 0.1); // The buffer stays under half full.
        }
    }

    void maxBitrateIsSharedFairly() {
        Engine engine;
        engine.policies["lte"].maxBitrate = 64'000;
        Connection& radio = engine.vehicle("radio");
        Connection& large = engine.station("lte", {251, 1});
        Connection& small = engine.station("lte", {252, 1});
        Connection& light = engine.station("lte", {253, 1});
        Connection& stalled = engine.station("lte", {254, 1});
        engine.stall(stalled);
        for (int step = 0; step < 1000; ++step) {
            engine.receive(radio, bulk(step, {251, 1}, kVehicle) + bulk(step, {254, 1}, kVehicle) +
                                      command(step, {252, 1}, kVehicle).repeated(3));
            if (step % 100 == 0) {
                engine.receive(radio, command(step, {253, 1}, kVehicle));
            }
            engine.run(10ms);
        }
        const double largeBytes = bytesIn(engine.sentWithTimes(large));
        const double smallBytes = bytesIn(engine.sentWithTimes(small));
        QCOMPARE(withId(engine.sent(light), message::kCommandLong).size(), 10);
        QVERIFY(std::abs(largeBytes + smallBytes - 80'000) < 1500);
        QVERIFY(std::abs(largeBytes - smallBytes) < 1000);
    }

    void limitCountsPerSourceInstanceAndConnection() {
        Engine engine("default_action accept; udp { name lte; remote 127.0.0.1:1; }"
                      "chain default { accept limit 2hz if {ATTITUDE, BATTERY_STATUS} out lte; }");
        Connection& radio = engine.vehicle("radio");
        Connection& lte = engine.station("lte");
        Connection& local = engine.station("local", {254, 1});
        for (int step = 0; step < 1000; ++step) {
            engine.receive(
                radio,
                attitude(step) + attitude(step, {2, 1}) +
                    bytesOf(FrameBuilder("BATTERY_STATUS").set(u"id", step % 2).build(kVehicle)));
            engine.run(10ms);
        }
        QCOMPARE(engine.sent(local).size(), 3000);
        QCOMPARE(engine.sent(lte).size(), 4 * 21);
        QCOMPARE(Engine::dropped(lte, Outcome::RateLimited), 3000U - 4 * 21);
    }

    void latestKeepsThePlaceAndUniqueLastsASecond() {
        Engine engine("default_action accept; chain default { accept latest if ATTITUDE; accept "
                      "unique if GPS_RTCM_DATA; }");
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        engine.stall(station);
        engine.receive(radio, bytesOf(FrameBuilder("ATTITUDE").build(kVehicle)) +
                                  vehicleHeartbeat() + attitude(2) + attitude(3));
        engine.stall(station, false);
        QCOMPARE(engine.sent(station), QList({attitude(3), vehicleHeartbeat()}));
        QCOMPARE(Engine::dropped(station, Outcome::Superseded), 2U);

        const auto correction = [](int sequence) {
            return bytesOf(
                FrameBuilder("GPS_RTCM_DATA").setBytes(u"data", "rtcm").build(kStation, sequence));
        };
        engine.receive(station, correction(1) + correction(2));
        engine.run(1s);
        engine.receive(station, correction(3));
        QCOMPARE(engine.sent(radio), QList({correction(1), correction(3)}));
    }

    void framesThatNeedNotWaitKeepTheirOrder() {
        Engine engine(builtInProfile());
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("qgc");
        const QList<QByteArray> frames{bulk(1, kStation, kVehicle), attitude(2),
                                       vehicleHeartbeat(kVehicle, 3), attitude(4)};
        engine.receive(radio, frames.join());
        QCOMPARE(engine.sent(station), frames);
    }

    void aRaisedPriorityKeepsTheOrder() {
        Engine engine;
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        engine.stall(radio);
        engine.receive(station, bulk(1) + command(2));
        engine.apply(
            "default_action accept; chain default { accept with priority 1 if COMMAND_LONG; }");
        engine.receive(station, command(3));
        engine.stall(radio, false);
        QCOMPARE(engine.sent(radio), QList({command(2), command(3), bulk(1)}));
    }

    void queuedFramesThatNewRulesRejectDoNotLeave() {
        Engine engine("default_action accept; udp { name script; remote 127.0.0.1:1; }");
        Connection& radio = engine.vehicle("radio");
        Connection& station = engine.station("station");
        Connection& script = engine.station("script", {245, 1});
        engine.stall(radio);
        engine.receive(station, bulk(1) + command(2));
        engine.receive(script, command(3, kVehicle, {245, 1}));
        engine.apply(
            "default_action accept; udp { name script; remote 127.0.0.1:1; access observe; }"
            "chain default { reject if FILE_TRANSFER_PROTOCOL; }");
        engine.stall(radio, false);
        QCOMPARE(engine.sent(radio), {command(2)});
        QCOMPARE(Engine::dropped(radio, Outcome::Rejected), 2U);
        QCOMPARE(engine.router().filter().hits().at(0).hits, 0U);
    }
};

MAVTOWER_TEST(QueueTest)

} // namespace mavtower

#include "queue_test.moc"
