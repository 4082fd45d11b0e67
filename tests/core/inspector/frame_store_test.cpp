#include "core/inspector/frame_store.h"
#include "tests/support/inspect_samples.h"
#include "tests/support/suite.h"

namespace mavtower {

class FrameStoreTest : public QObject {
    Q_OBJECT

    static void fill(FrameStore& store, test::TapBuilder& tap, int frames) {
        for (int index = 0; index < frames; ++index) {
            tap.add(test::attitudeSample(double(store.end() + index)));
            tap.wait(1ms);
        }
        store.append(tap.batch());
    }

private Q_SLOTS:
    void keepsRowNumbersWhileOldFramesGo() {
        FrameStore store({.frames = 3000});
        test::TapBuilder tap;
        for (int round = 0; round < 20; ++round) {
            fill(store, tap, 500);
            QVERIFY(store.end() - store.first() >= std::min<Row>(store.end(), 3000));
            QVERIFY(store.end() - store.first() < 3000 + 2048);
        }
        for (const Row row : {store.first(), Row(8191), Row(8192), store.end() - 1}) {
            const FrameRecord record = store.at(row);
            QCOMPARE(fieldNumber(record.frame, u"roll"), double(row));
            QCOMPARE(record.incoming()->link, "radio");
            QCOMPARE(store.rowAt(record.time), row);
        }
        QCOMPARE(store.rowAt(0), store.first());
        QCOMPARE(store.rowAt(tap.now()), store.end());
    }

    void boundsItsBytesToo() {
        FrameStore store({.bytes = 300'000});
        test::TapBuilder tap;
        fill(store, tap, 10'000);
        QVERIFY(store.end() - store.first() < 5000);
        QVERIFY(!store.isEmpty());
    }

    void framesWithTheSameVerdictsShareThem() {
        FrameStore store({.bytes = 2'000'000});
        test::TapBuilder tap;
        std::vector<TapCopy> copies(500);
        for (ConnectionId id = 0; TapCopy & copy : copies) {
            copy.connection = ++id;
        }
        std::uint64_t last = 0;
        for (int count = 0; count < 5000; ++count) {
            last = tap.add(test::attitudeSample(0), {.copies = copies});
        }
        tap.dropLate({last, 3, Outcome::TooOld});
        store.append(tap.batch());
        QCOMPARE(store.first(), 0);
        QCOMPARE(store.at(0).copies.size(), 500U);
        QVERIFY(store.at(4999).hasDrop() && !store.at(4998).hasDrop());
    }

    void patchesLateDropsButNotIntoFrozenCopies() {
        FrameStore store;
        test::TapBuilder tap;
        const auto serial = tap.add(test::attitudeSample(0), {.copies = {{2, 7}, {3, 9}}});
        fill(store, tap, 3000);
        const auto frozen = store.frozen();

        tap.dropLate({serial, 3, Outcome::TooOld});
        tap.dropLate({serial + 100'000, 3, Outcome::TooOld});
        QCOMPARE(store.append(tap.batch()), std::vector<Row>{0});
        fill(store, tap, 10);

        QVERIFY(store.at(0).copies[0].outcome == Outcome::Accepted);
        QVERIFY(store.at(0).copies[1].outcome == Outcome::TooOld);
        QCOMPARE(int(store.at(0).copies[1].line), 9);
        QVERIFY(store.at(0).hasDrop());
        QVERIFY(!store.at(0).whyNotSent());
        QVERIFY(!frozen->at(0).hasDrop());
        QCOMPARE(frozen->end(), store.end() - 10);
    }

    void marksWhereFramesWereSkipped() {
        FrameStore store;
        test::TapBuilder tap;
        fill(store, tap, 1);
        store.skip(40);
        fill(store, tap, 2);
        QCOMPARE(store.skippedFrames(), 40U);
        QVERIFY(!store.at(0).afterGap && store.at(1).afterGap && !store.at(2).afterGap);
    }

    void decodesHeldFramesWithALaterDialect() {
        FrameStore store;
        test::TapBuilder tap;
        store.setDialect(
            std::make_shared<Dialect>(std::vector<MessageDef>(), std::vector<EnumDef>()));
        fill(store, tap, 1);
        QVERIFY(!store.at(0).frame.isVerified());
        store.setDialect(Dialect::builtIn());
        QCOMPARE(store.at(0).frame.message()->name, "ATTITUDE");
    }
};

MAVTOWER_TEST(FrameStoreTest)

} // namespace mavtower

#include "frame_store_test.moc"
