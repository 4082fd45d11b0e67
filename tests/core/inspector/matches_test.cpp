#include "core/inspector/frame_choice.h"
#include "core/inspector/frame_search.h"
#include "tests/support/inspect_samples.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QThread>

namespace mavtower {

class MatchesTest : public QObject {
    Q_OBJECT

    struct Bench {
        test::TapBuilder tap;
        Traffic traffic{{.frames = 3000}};
        FrameMatches matches{traffic};

        void addFrames(int count) {
            for (int index = 0; index < count; ++index) {
                tap.add(test::attitudeSample(index));
            }
            traffic.take(tap.delivery());
            QTRY_VERIFY(!matches.isBehind());
        }
        [[nodiscard]] std::vector<Row> rows() const {
            std::vector<Row> found;
            for (MatchIndex position = matches.first(); position < matches.end(); ++position) {
                found.push_back(matches.rowOf(position));
            }
            return found;
        }
    };

    static FrameTest everyNth(int step) {
        return [step](const FrameRecord& record) { return record.row % step == 0; };
    }

private Q_SLOTS:
    void positionsOutliveOldFrames() {
        Bench bench;
        bench.matches.setTest(everyNth(1000));
        for (int round = 0; round < 6; ++round) {
            bench.addFrames(1000);
        }
        QCOMPARE(bench.rows(), (std::vector<Row>{3000, 4000, 5000}));
        QCOMPARE(bench.matches.first(), 3);
        QCOMPARE(bench.matches.positionOf(3001), 4);
        QCOMPARE(bench.matches.summary().tallies()[0].frames(), 6U);
    }

    void worksInSlicesAndIsCancelledByTheNextTest() {
        Bench bench;
        bench.addFrames(3000);
        bench.matches.setTest([](const FrameRecord&) {
            QThread::usleep(20);
            return true;
        });
        QSignalSpy advanced(&bench.matches, &FrameScan::advanced);
        connect(&bench.matches, &FrameScan::advanced, this, [&] {
            if (advanced.size() == 1) {
                QVERIFY(bench.matches.isBehind());
                bench.matches.setTest(everyNth(2000));
            }
        });
        QTRY_VERIFY(!bench.matches.isBehind());
        QCOMPARE(bench.rows(), (std::vector<Row>{0, 2000}));
    }

    void pauseKeepsItsFramesAndThenCatchesUp() {
        Bench bench;
        bench.addFrames(10);
        bench.matches.setPaused(true);
        bench.addFrames(9000);
        QCOMPARE(bench.matches.end(), 10);
        QCOMPARE(fieldNumber(bench.matches.source().at(3).frame, u"roll"), 3.0);
        bench.matches.setPaused(false);
        QCOMPARE(bench.matches.end(), 9010);
    }

    void looksAtNothingWhileInactive() {
        Bench bench;
        int looks = 0;
        bench.matches.setActive(false);
        bench.matches.setTest([&](const FrameRecord&) { return ++looks > 0; });
        bench.tap.add(test::attitudeSample(0));
        bench.traffic.take(bench.tap.delivery());
        QCoreApplication::processEvents();
        QCOMPARE(looks, 0);
        bench.matches.setActive(true);
        QTRY_COMPARE(looks, 1);
    }

    void droppedOnlyFindsLateDrops() {
        Bench bench;
        bench.matches.setTest(testOf({.droppedOnly = true}));
        const auto serial = bench.tap.add(test::attitudeSample(0));
        bench.tap.add(test::attitudeSample(1), {.copies = {{2}, {3, 0, Outcome::TargetElsewhere}}});
        bench.tap.add(test::attitudeSample(2), {.copies = {}, .outcome = Outcome::NoRoute});
        bench.addFrames(0);
        QCOMPARE(bench.rows(), std::vector<Row>{2});
        bench.tap.dropLate({serial, 2, Outcome::QueueFull});
        bench.addFrames(0);
        QCOMPARE(bench.rows(), (std::vector<Row>{0, 2}));
    }

    void filtersByLink() {
        Bench bench;
        bench.tap.add(test::attitudeSample(0), {.copies = {{3, 4, Outcome::Rejected}}});
        bench.tap.add(test::attitudeSample(1),
                      {.from = 3, .copies = {{3, 0, Outcome::SourceHere}}});
        bench.addFrames(0);
        for (const auto& [condition, row] :
             {std::pair("out lte", 0), {"in lte", 1}, {"ATTITUDE where roll > 0.5", 1}}) {
            bench.matches.setTest(
                testOf({FrameFilter::parse(condition, *Dialect::builtIn(), {"lte"}).filter}));
            QTRY_VERIFY(!bench.matches.isBehind());
            QCOMPARE(bench.rows(), std::vector<Row>{row});
        }
    }

    void droppedOnlyLooksAtTheLinkThatIsNamed() {
        Bench bench;
        bench.tap.add(test::attitudeSample(0), {.copies = {{2, 4, Outcome::Rejected}, {3}}});
        bench.tap.add(test::attitudeSample(1), {.copies = {{2}, {3, 4, Outcome::Rejected}}});
        bench.matches.setTest(
            testOf({.filter = FrameFilter::parse("out lte", *Dialect::builtIn(), {"lte"}).filter,
                    .droppedOnly = true}));
        bench.addFrames(0);
        QCOMPARE(bench.rows(), std::vector<Row>{1});
    }

    void searchGoesOnceRound() {
        Bench bench;
        bench.addFrames(100);
        FrameSearch search(bench.matches);
        QList<MatchIndex> found;
        connect(&search, &FrameSearch::found, this, [&](MatchIndex at) { found.append(at); });
        QSignalSpy exhausted(&search, &FrameSearch::exhausted);
        const auto run = [&](const FrameTest& test, MatchIndex from, FrameSearch::Direction way) {
            search.start(test, from, way);
            QTRY_VERIFY(!search.isRunning());
        };
        run(everyNth(40), 40, FrameSearch::Direction::Forward);
        run(everyNth(40), 80, FrameSearch::Direction::Forward);
        run(everyNth(40), 0, FrameSearch::Direction::Backward);
        run([](const FrameRecord&) { return false; }, 5, FrameSearch::Direction::Forward);
        QCOMPARE(found, (QList<MatchIndex>{80, 0, 80}));
        QCOMPARE(exhausted.size(), 1);
    }
};

MAVTOWER_TEST(MatchesTest)

} // namespace mavtower

#include "matches_test.moc"
