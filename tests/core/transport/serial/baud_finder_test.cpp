#include "core/mavlink/dialect.h"
#include "core/mavlink/frame_builder.h"
#include "core/transport/serial/baud_finder.h"
#include "tests/support/suite.h"
#include "tests/support/uart.h"

#include <rapidcheck.h>

namespace mavtower {
namespace {

QByteArray heartbeatBytes() {
    return toByteArray(FrameBuilder("HEARTBEAT").set(u"mavlink_version", 3).build({1, 1}).bytes());
}

/// A finder on a made-up clock, and a device that repeats itself at its own baud rate.
struct Listening {
    void run(Duration length, const QByteArray& burst = {}, int rate = 0, Duration every = 1s) {
        for (const TimePoint end = now + length; now < end && !found(); now += 10ms) {
            if (!burst.isEmpty() && now.time_since_epoch() % every == 0s) {
                const QByteArray heard = test::heardByUart(burst, rate, finder.rate());
                finder.hear(asBytes(heard), *Dialect::builtIn(), now);
            }
            finder.advance(now);
        }
    }
    [[nodiscard]] bool found() const { return finder.state() == BaudFinder::State::Found; }

    BaudFinder finder{BaudFinder::usualRates(std::nullopt)};
    TimePoint now{};
};

} // namespace

class BaudFinderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsEveryRateFromOneHeartbeatASecond_data() {
        QTest::addColumn<int>("rate");
        for (const int rate : BaudFinder::usualRates(std::nullopt)) {
            QTest::addRow("%d", rate) << rate;
        }
    }
    void findsEveryRateFromOneHeartbeatASecond() {
        QFETCH(int, rate);
        Listening listening;
        listening.run(12s, heartbeatBytes(), rate);
        QVERIFY(listening.found());
        QCOMPARE(listening.finder.rate(), rate);
        QVERIFY(listening.finder.heard().contains(heartbeatBytes()));
    }

    void isQuickOnABusyLine() {
        Listening listening;
        listening.run(1500ms, heartbeatBytes().repeated(20), 921600, 10ms);
        QVERIFY(listening.found());
        QCOMPARE(listening.finder.rate(), 921600);
    }

    void triesTheRememberedRateFirst() {
        QCOMPARE(BaudFinder::usualRates(921600).front(), 921600);
        QCOMPARE(BaudFinder::usualRates(921600).size(), 9U);
        QCOMPARE(BaudFinder::usualRates(500000).size(), 10U);
    }

    void restsThroughSilenceAndShortNoise() {
        Listening listening;
        listening.run(10ms, QByteArray(2000, '\xfe'), 57600);
        listening.run(1h - 10ms);
        QCOMPARE(listening.finder.state(), BaudFinder::State::Resting);
        QCOMPARE(listening.finder.deadline(), kNever);
        listening.run(10ms, heartbeatBytes(), 57600);
        QVERIFY(listening.found());
    }

    void comesBackToRestWhenTheJunkEnds() {
        Listening listening;
        listening.run(2s, heartbeatBytes(), 9600, 100ms);
        QCOMPARE(listening.finder.state(), BaudFinder::State::Searching);
        listening.run(15s);
        QCOMPARE(listening.finder.state(), BaudFinder::State::Resting);
        QCOMPARE(listening.finder.rate(), 57600);
        QCOMPARE(listening.finder.otherSpeech(), BaudFinder::Speech::Undecided);
    }

    void knowsAConsoleByItsText() {
        Listening listening;
        listening.run(8s, "sensor 3: 21.5 C\r\n", 115200, 200ms);
        QCOMPARE(listening.finder.otherSpeech(), BaudFinder::Speech::Text);
    }

    void outwaitsAnAutopilotsBootText() {
        Listening listening;
        listening.run(3s, "Init ArduCopter\r\n", 57600, 200ms);
        listening.run(20s);
        listening.run(3s, "Init ArduCopter\r\n", 57600, 200ms);
        QCOMPARE(listening.finder.otherSpeech(), BaudFinder::Speech::Undecided);
        listening.run(10ms, heartbeatBytes(), 57600);
        QVERIFY(listening.found());
    }

    void knowsAnotherProtocolAfterTwoRounds() {
        const QByteArray ubx = QByteArray::fromHex("b5620107") + QByteArray(96, '\x91');
        Listening listening;
        listening.run(7s, ubx, 38400, 100ms);
        QCOMPARE(listening.finder.otherSpeech(), BaudFinder::Speech::Undecided);
        listening.run(20s, ubx, 38400, 100ms);
        QCOMPARE(listening.finder.otherSpeech(), BaudFinder::Speech::Binary);
    }

    void findsTheRateWhateverCameBefore() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& noise) {
            const int rate = *rc::gen::elementOf(BaudFinder::usualRates(std::nullopt));
            Listening listening;
            listening.run(*rc::gen::inRange(0, 400) * 10ms, toByteArray(noise), 57600, 100ms);
            listening.run(*rc::gen::inRange(0, 400) * 10ms);
            listening.run(14s, heartbeatBytes(), rate);
            RC_ASSERT(listening.found() && listening.finder.rate() == rate);
        }));
    }
};

MAVTOWER_TEST(BaudFinderTest)

} // namespace mavtower

#include "baud_finder_test.moc"
