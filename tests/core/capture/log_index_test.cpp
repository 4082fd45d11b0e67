#include "core/capture/log/log_cursor.h"
#include "tests/support/sample_logs.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

class LogIndexTest : public QObject {
    Q_OBJECT

    std::shared_ptr<LogIndex> indexOf(const QByteArray& log) {
        saveFile(m_path, log);
        const auto index = LogIndex::open(m_path, Dialect::builtIn()).value();
        return QTest::qWaitFor([&] { return index->progress().finished; }, 30'000) ? index
                                                                                   : nullptr;
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("flight.tlog");

private Q_SLOTS:
    void givesTheSameRowsAsAStreamInAnyOrder() {
        for (const LogFormat format : {LogFormat::Tlog, LogFormat::Raw}) {
            const QByteArray log =
                sampleLog(0, 256, format) + "\xfe\x09 junk" + sampleLog(256, 2000, format) + "\xfd";
            const ReadBack streamed(log);
            const auto index = indexOf(log);
            QCOMPARE(index->progress().rows, 2256U);
            QCOMPARE(index->progress().format, format);
            QCOMPARE(index->progress().lastTime, streamed.times.last());
            LogCursor cursor(index);
            for (const int stride : {1, 997}) {
                for (int step = 0; step < (stride == 1 ? 2256 : 50); ++step) {
                    const int row = step * stride % 2256;
                    const LogRecord record = cursor.at(row).value();
                    QCOMPARE(toByteArray(record.frame.bytes()), streamed.frames[row]);
                    QCOMPARE(record.time, streamed.times[row]);
                }
            }
            QVERIFY(!cursor.at(2256));
            QVERIFY(!cursor.at(1'000'000));
        }
    }

    void readsALongGapOnlyToIndexIt() {
        const QByteArray head = sampleLog(0, 300);
        const QByteArray tail = sampleLog(300, 300);
        constexpr int kGap = 1 << 20;
        const auto index = indexOf(head + QByteArray(kGap, 0) + tail);
        // A cursor that searched the gap again would find these.
        const QByteArray decoys = sampleLog(9000, 300).leftJustified(kGap, 0);
        QVERIFY(saveFile(m_path, head + decoys + tail));
        LogCursor cursor(index);
        for (int row = 0; row < 600; ++row) {
            const LogRecord record = cursor.at(row).value();
            QCOMPARE(toByteArray(record.frame.bytes()), sampleFrame(row));
            QCOMPARE(record.time, sampleTime(row));
        }
    }

    void findsARowByTime() {
        LogCursor cursor(indexOf(sampleLog(0, 1024)));
        QCOMPARE(cursor.rowAt(0), 0U);
        QCOMPARE(cursor.rowAt(sampleTime(256)), 256U);
        QCOMPARE(cursor.rowAt(sampleTime(700) - 1), 700U);
        QCOMPARE(cursor.rowAt(sampleTime(5000)), 1024U);
    }

    void itsDurationLeavesOutJumpsOfTheClock() {
        const QByteArray beforeTheClockWasSet =
            tlogRecord(5'000'000, sampleFrame(0)) + tlogRecord(6'000'000, sampleFrame(1));
        const auto index =
            indexOf(beforeTheClockWasSet + sampleLog(100'000, 101) + sampleLog(0, 101));
        QCOMPARE(index->progress().duration.total(), 3'000'000);
        QCOMPARE(index->progress().duration.parts(),
                 (std::vector<LogPart>{{0, 2, 5'000'000, 6'000'000},
                                       {2, 103, sampleTime(100'000), sampleTime(100'100)},
                                       {103, 204, sampleTime(0), sampleTime(100)}}));
    }

    void survivesAFileThatShrinksOrGrows() {
        LogCursor cursor(indexOf(sampleLog(0, 1000)));
        QVERIFY(saveFile(m_path, sampleLog(0, 2000)));
        QVERIFY(cursor.at(999));
        QVERIFY(!cursor.at(1000));
        QVERIFY(QFile::resize(m_path, sampleLog(0, 300).size()));
        QVERIFY(!cursor.at(600));
        QCOMPARE(cursor.at(299).value().time, sampleTime(299));
        QVERIFY(!cursor.at(300));
    }

    void saysWhyThereAreNoRows() {
        QVERIFY(indexOf("just some text")->progress().problem.contains("holds no MAVLink frames"));
        QVERIFY(indexOf("")->progress().problem.contains("holds no MAVLink frames"));
        const auto folder = LogIndex::open(m_folder.path(), Dialect::builtIn());
        QVERIFY(!folder && folder.error().contains("not a regular file"));
    }
};

MAVTOWER_TEST(LogIndexTest)

} // namespace mavtower

#include "log_index_test.moc"
