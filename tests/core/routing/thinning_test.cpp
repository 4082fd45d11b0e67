#include "core/config/config_source.h"
#include "core/config/key_file.h"
#include "tests/support/dice.h"
#include "tests/support/engine.h"
#include "tests/support/suite.h"
#include "tests/support/telemetry.h"

#include <map>
#include <set>

namespace mavtower {

using namespace test;

namespace {

/// A vehicle's frames on their way to a station, over a line that may be too slow for them.
class SlowLine {
public:
    struct Arrival {
        QByteArray frame;
        TimePoint time;
        Duration age;
    };

    static constexpr Duration kStep = 50ms;

    SlowLine(const QString& config, double bytesPerSecond, const LinkPolicy& policy = {})
        : engine(config), line(openLine(bytesPerSecond, policy)) {}

    /// The first stream comes at 20 Hz, the last four at 1 Hz, and the others at 4 Hz.
    static QList<QByteArray> streamsAt(int step) {
        QList<QByteArray> frames;
        for (std::size_t index = 0; index < kStreamNames.size(); ++index) {
            const int period = index == 0 ? 1 : index + 4 < kStreamNames.size() ? 5 : 20;
            if (step % period == 0) {
                frames.append(streamFrame(kStreamNames.at(index), step / period));
            }
        }
        return frames;
    }

    static double neededRate(bool isSigned = false) {
        double bytes = 0;
        for (int step = 0; step < 20; ++step) {
            for (const QByteArray& frame : streamsAt(step)) {
                bytes += double(frame.size() + (isSigned ? kSignatureSize : 0));
            }
        }
        return bytes;
    }

    QByteArray send(QByteArray frame) {
        if (signs) {
            frame = bytesOf(signFrame(viewOf(frame), {}, {0, ++m_signingTime}));
        }
        m_sentAt[frame] = engine.now();
        engine.receive(vehicle, frame);
        return frame;
    }

    /// Streams, and once a second a heartbeat, an acknowledgement and a text right behind them.
    void fly(Duration span, const std::function<void(int)>& more = {}) {
        for (const TimePoint end = engine.now() + span; engine.now() < end; ++m_step) {
            for (const QByteArray& frame : streamsAt(m_step)) {
                send(frame);
            }
            if (const int second = m_step / 20; m_step % 20 == 0) {
                vital.append(send(vehicleHeartbeat(kVehicle, 1 + second)));
                for (const char* name : {"COMMAND_ACK", "STATUSTEXT"}) {
                    vital.append(send(bytesOf(FrameBuilder(name).build(kVehicle, second))));
                }
            }
            if (more) {
                more(m_step);
            }
            engine.run(kStep);
        }
    }

    std::vector<Arrival> arrivals() {
        std::vector<Arrival> result;
        for (const Engine::Left& left : engine.sentWithTimes(line)) {
            result.push_back({left.frame, left.time, left.time - m_sentAt.at(left.frame)});
        }
        return result;
    }

    Engine engine;
    Connection& vehicle = engine.vehicle("autopilot");
    Connection& line;
    QList<QByteArray> vital;
    bool signs = false;

private:
    Connection& openLine(double bytesPerSecond, const LinkPolicy& policy) {
        engine.policies["line"] = policy;
        Connection& opened = engine.open("line", {.bytesPerSecond = bytesPerSecond});
        engine.receive(opened, stationHeartbeat());
        return opened;
    }

    std::map<QByteArray, TimePoint> m_sentAt;
    SigningTime m_signingTime = 0;
    int m_step = 0;
};

QList<QByteArray> framesOf(const std::vector<SlowLine::Arrival>& arrivals) {
    QList<QByteArray> frames;
    std::ranges::transform(arrivals, std::back_inserter(frames), &SlowLine::Arrival::frame);
    return frames;
}

bool holdsAll(const QList<QByteArray>& frames, const QList<QByteArray>& wanted) {
    return std::ranges::all_of(wanted, [&](const auto& each) { return frames.contains(each); });
}

const char* const kAcceptAll = "default_action accept;";

} // namespace

class ThinningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void atHalfTheRateEveryStreamIsFresh_data() {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("limit");
        QTest::addColumn<bool>("signs");
        const QString ranked =
            "default_action reject; chain default { accept with priority 5 if "
            "{ATTITUDE, RC_CHANNELS, SYS_STATUS, RAW_IMU, AHRS, VFR_HUD}; accept; }";
        QTest::newRow("no priorities") << kAcceptAll << "wire" << false;
        QTest::newRow("the profile") << builtInProfile() << "wire" << false;
        QTest::newRow("favourites that fill the line") << ranked << "wire" << false;
        QTest::newRow("max_bitrate") << kAcceptAll << "max_bitrate" << false;
        QTest::newRow("a short queue") << kAcceptAll << "queue_limit" << false;
        QTest::newRow("a short max_delay") << kAcceptAll << "max_delay" << false;
        QTest::newRow("signed") << kAcceptAll << "wire" << true;
        QTest::newRow("signed, with the profile") << builtInProfile() << "wire" << true;
    }

    void atHalfTheRateEveryStreamIsFresh() {
        QFETCH(QString, config);
        QFETCH(QString, limit);
        QFETCH(bool, signs);
        const double rate = SlowLine::neededRate(signs) / 2;
        LinkPolicy policy;
        policy.maxBitrate =
            limit == "max_bitrate" ? std::optional<std::uint64_t>(8 * rate) : std::nullopt;
        policy.queueLimit = limit == "queue_limit" ? 1000 : policy.queueLimit;
        policy.maxDelay = limit == "max_delay" ? 900ms : policy.maxDelay;
        SlowLine link(config, policy.maxBitrate ? 0 : rate, policy);
        link.signs = signs;
        const TimePoint settled = link.engine.now() + 5s;
        link.fly(20s);
        const ConnectionStatus status = link.line.status(link.engine.now());
        QVERIFY(status.congested);
        QVERIFY(std::abs(status.offeredBytesPerSecond / status.tx.bytesPerSecond - 2) < 0.2);

        const std::vector<SlowLine::Arrival> arrivals = link.arrivals();
        QVERIFY(holdsAll(framesOf(arrivals), link.vital));
        std::map<MessageId, int> counts;
        SigningTime signedAt = 0;
        for (const auto& [frame, time, age] : arrivals) {
            const FrameView view = viewOf(frame);
            QVERIFY(!signs ||
                    std::exchange(signedAt, signatureOf(view).time) < signatureOf(view).time);
            if (time >= settled) {
                ++counts[view.id()];
                const bool isAhead = !signs && link.vital.contains(frame);
                QCOMPARE_LT(toSeconds(age), isAhead ? 0.15 : 1.0);
            }
        }
        QCOMPARE(counts.size(), kStreamNames.size() + 3);
        for (const auto& [id, count] : counts) {
            QCOMPARE_GE(count, 14);
        }
        QCOMPARE(status.tx.frames + status.queue.frames + status.dropped[Outcome::Thinned] +
                     status.dropped[Outcome::Overtaken],
                 status.offered);
    }

    void anAllowListOnAVerySlowLinePassesEveryHeartbeatAndAnswer() {
        SlowLine link("default_action reject; chain default { accept if {HEARTBEAT, COMMAND_ACK, "
                      "STATUSTEXT, ATTITUDE, GLOBAL_POSITION_INT, SYS_STATUS, VFR_HUD, GPS_RAW_INT,"
                      "RC_CHANNELS, RAW_IMU}; }",
                      0, {.maxBitrate = 5000});
        link.fly(10s);
        QVERIFY(holdsAll(framesOf(link.arrivals()), link.vital));
    }

    void aFavouriteThatFitsIsNotThinned() {
        SlowLine link(
            "default_action accept; chain default { accept with priority 1 if ATTITUDE; }",
            SlowLine::neededRate() / 2);
        link.fly(10s);
        QCOMPARE(withId(framesOf(link.arrivals()), message::kAttitude).size(), 200);
    }

    void aBurstWaitsInOrderAlsoAfterAnOverload() {
        SlowLine link(kAcceptAll, 1500);
        for (const int first : {1000, 2000}) {
            QList<QByteArray> burst;
            for (int number = first; number < first + 100; ++number) {
                burst.append(link.send(number % 10 == 0 ? command(number, kStation, kVehicle)
                                                        : attitude(number)));
                link.engine.run(5ms);
            }
            link.engine.run(4s);
            QCOMPARE(link.engine.sent(link.line), burst);
            link.fly(5s);
            link.engine.run(3s);
            link.engine.forgetSent();
        }
    }

    void aPeerThatStalledGetsTheNewest() {
        SlowLine link(kAcceptAll, 0);
        link.engine.stall(link.line);
        link.fly(4s);
        link.engine.stall(link.line, false);
        const QList<QByteArray> frames = link.engine.sent(link.line);
        QVERIFY(holdsAll(frames, link.vital));
        QCOMPARE(withId(frames, message::kAttitude).last(), streamFrame("ATTITUDE", 79));
        QCOMPARE_LE(frames.size(), link.vital.size() + std::ssize(kStreamNames) + 1);
    }

    void aDownloadAndTheStreamsBothGetThrough() {
        for (const QString& config : {QString(kAcceptAll), builtInProfile()}) {
            SlowLine link(config, 1800);
            link.fly(5s);
            QList<QByteArray> file;
            link.fly(8s, [&](int step) {
                if (step % 5 == 0) {
                    file.append(link.send(bulk(step, kStation, kVehicle)));
                }
            });
            QVERIFY(holdsAll(framesOf(link.arrivals()), file));

            link.fly(4s, [&](int step) { link.send(bulk(step, kStation, kVehicle)); });
            QCOMPARE_GE(withId(link.engine.sent(link.line), message::kAttitude).size(), 2);
        }
    }

    void whatTheNextFrameDoesNotRepeatIsNeverThinned() {
        SlowLine link(kAcceptAll, 1500);
        link.fly(5s);
        QList<QByteArray> frames;
        for (int number = 1; number <= 3; ++number) {
            for (const char* name :
                 {"HOME_POSITION", "CAMERA_TRIGGER", "TERRAIN_REQUEST", "ENCAPSULATED_DATA", "PING",
                  "TIMESYNC", "GPS_RTCM_DATA", "MANUAL_CONTROL", "PARAM_VALUE"}) {
                frames.append(bytesOf(FrameBuilder(name).build(kVehicle, number)));
            }
            frames.append(unknownMessage(number));
            frames.append(bytesOf(
                FrameBuilder("ADSB_VEHICLE").set(u"ICAO_address", number << 22).build(kVehicle)));
            frames.append(bytesOf(FrameBuilder("NAMED_VALUE_INT")
                                      .setBytes(u"name", QByteArray::number(number))
                                      .build(kVehicle)));
            frames.append(bytesOf(FrameBuilder("DEBUG").set(u"ind", number).build(kVehicle)));
        }
        link.engine.receive(link.vehicle, frames.join());
        link.fly(3s);
        QVERIFY(holdsAll(link.engine.sent(link.line), frames));
    }

    void anyLoadKeepsEachStreamInOrderAndLosesOnlyTelemetry() {
        std::uint64_t thinned = 0;
        for (quint32 seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            const QStringList configs{
                kAcceptAll, "default_action accept; chain default { accept latest if ATTITUDE; }",
                "default_action accept; chain default { accept with priority -1 if ATTITUDE; }"};
            SlowLine link(dice.oneOf(configs), 1000 * dice.below(4),
                          {.queueLimit = std::size_t(4000) << dice.below(6)});
            link.signs = dice.oneIn(3);
            std::set<QByteArray> orders;
            for (int number = 1; number < 1200;) {
                for (int burst = dice.below(50); burst > 0; --burst, ++number) {
                    link.send(attitude(number, {1, std::uint8_t(1 + dice.below(12))}));
                }
                orders.insert(link.send(command(number++, kStation, kVehicle)));
                link.engine.stall(link.line, dice.oneIn(4));
                link.engine.run(dice.below(300) * 1ms);
                if (dice.oneIn(20)) {
                    link.engine.apply(dice.oneOf(configs));
                }
            }
            link.engine.stall(link.line, false);
            link.engine.run(6s);
            std::map<Address, double> newest;
            std::map<Address, SigningTime> signedAt;
            for (const QByteArray& frame : link.engine.sent(link.line)) {
                const FrameView view = viewOf(frame);
                if (orders.erase(frame) == 0) {
                    const double number = fieldNumber(view, u"time_boot_ms");
                    QCOMPARE_LT(std::exchange(newest[view.source()], number), number);
                }
                QVERIFY(!link.signs ||
                        std::exchange(signedAt[view.source()], signatureOf(view).time) <
                            signatureOf(view).time);
            }
            QVERIFY2(orders.empty(), qPrintable(QString::number(seed)));
            const ConnectionStatus status = link.line.status(link.engine.now());
            QCOMPARE(status.queue.bytes, 0U);
            QCOMPARE(status.tx.frames + status.dropped.sum([](const auto&) { return true; }),
                     status.offered);
            thinned += status.dropped[Outcome::Thinned];
        }
        QCOMPARE_GT(thinned, 5000U);
    }
};

MAVTOWER_TEST(ThinningTest)

} // namespace mavtower

#include "thinning_test.moc"
