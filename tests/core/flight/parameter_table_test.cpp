#include "core/capture/log/log_reader.h"
#include "core/flight/parameter_table.h"
#include "tests/support/dice.h"
#include "tests/support/parameter_store.h"
#include "tests/support/suite.h"

#include <QFile>

namespace mavtower {

using namespace test;

class ParameterTableTest : public QObject {
    Q_OBJECT

    using enum FtpPacket::Operation;

    struct Bench {
        /// Returns the answers, which the table has not seen yet.
        QList<QByteArray> request(const QByteArray& frame) {
            table.noteRequest(viewOf(frame), now);
            return store.answer(viewOf(frame));
        }
        void hear(const QList<QByteArray>& frames) {
            for (const QByteArray& frame : frames) {
                table.noteAnswer(viewOf(frame), now);
            }
        }
        void download(const QByteArray& path = "@PARAM/param.pck?withdefaults=1") {
            hear(request(fileRequest(OpenFileToRead, path)));
            hear(request(fileRequest(BurstReadFile)));
        }

        ParameterStore store{100};
        ParameterTable table;
        TimePoint now{1h};
    };

private Q_SLOTS:
    void aRealDownloadHasAllParametersAndPacksToTheSameBytes() {
        const QString path = sharedPath("data/logs/arducopter-two-stations.tlog");
        if (!QFile::exists(path)) {
            QSKIP("The real captures are not beside this checkout");
        }
        LogReader reader = LogReader::open(path, *Dialect::builtIn()).value();
        ParameterTable table;
        std::map<std::uint32_t, QByteArray> pieces;
        while (const auto record = reader.next()) {
            if (record->frame.id() != message::kFileTransferProtocol || table.isComplete()) {
                continue;
            }
            const TimePoint time{std::chrono::microseconds(record->time)};
            const FtpPacket packet = FtpPacket::read(record->frame);
            if (!packet.isAnswer()) {
                table.noteRequest(record->frame, time);
                continue;
            }
            table.noteAnswer(record->frame, time);
            if (packet.operation == Ack && !opensFile(packet.answers) && packet.size > 0) {
                pieces[packet.offset] = packet.data;
            }
        }
        QVERIFY(table.isComplete());
        QCOMPARE(table.count(), 1062U);
        QCOMPARE(table.at(table.indexOf("SYSID_MYGCS").value())->wire, wireOf(255));
        QByteArray real;
        for (const auto& [offset, piece] : pieces) {
            real += piece;
        }
        QCOMPARE(table.file(true).value().pack(int(pieces.at(0).size())), real);
    }

    void aFileSurvivesEveryReadSize() {
        const ParameterFile file{true, ParameterStore(40).all};
        for (int size = 1; size <= FtpPacket::kMostData; ++size) {
            QVERIFY(ParameterFile::unpack(file.pack(size)) == file);
        }
    }

    void cutAndHostileFilesAreRefused() {
        const QByteArray whole = ParameterStore(20).file(true, 80);
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QVERIFY(!ParameterFile::unpack(whole.first(size)));
        }
        QVERIFY(ParameterFile::unpack(QByteArray::fromHex("1b6701000100 0100 41 05")));
        for (const char* hex : {"1d6701000100 0100 41 05",            // Its magic.
                                "1b6701000200 0100 41 05",            // A part.
                                "1b6701000100 0500 41 05",            // Its type.
                                "1b6701000100 1100 41 05 06",         // A default.
                                "1b6701000100 0103 41 05",            // Shared letters.
                                "1b6701000100 0100 0a 05",            // A line break.
                                "1b6701000100 0100 41 05 0100 42 05", // One too many.
                                "1b6702000200 0100 41 05 0100 41 05"}) {
            QVERIFY2(!ParameterFile::unpack(QByteArray::fromHex(hex)), hex);
        }
        Dice dice(1);
        for (int round = 0; round < 3000; ++round) {
            QByteArray bytes = whole;
            bytes[dice.below(int(bytes.size()))] = char(dice.below(256));
            const auto file = ParameterFile::unpack(bytes);
            QVERIFY(!file || ParameterFile::unpack(file->pack(80)) == file);
        }
    }

    void gapsAreFilledInAnyOrder() {
        Bench bench;
        bench.hear(bench.request(fileRequest(OpenFileToRead, "@PARAM/param.pck")));
        QList<QByteArray> burst = bench.request(fileRequest(BurstReadFile));
        burst.removeAt(3);
        burst.removeAt(0);
        bench.hear(burst);
        bench.hear(bench.request(fileRequest(ReadFile, {}, 80, 240)));
        QVERIFY(!bench.table.isComplete());
        bench.hear(bench.request(fileRequest(ReadFile, {}, 80, 0)));
        QCOMPARE(bench.table.file(false).value().pack(239), bench.store.file(false, 239));
        QVERIFY(!bench.table.file(true));
    }

    void aPartOfTheFileAndAListGiveNoFile() {
        Bench bench;
        bench.download("@PARAM/param.pck?start=50&count=10");
        QCOMPARE(bench.table.count(), 0U);
        bench.hear(bench.request(listRequest()));
        QVERIFY(bench.table.isComplete());
        QVERIFY(!bench.table.file(false));
    }

    void aWrittenValueIsUnknownUntilItIsConfirmed() {
        Bench bench;
        bench.download();
        const QByteArray earlier = bench.store.value(2);
        const QList<QByteArray> confirmation = bench.request(writeRequest("GROUP_P2", 7));
        bench.hear({earlier});
        QVERIFY(!bench.table.isComplete() && bench.table.at(2) == nullptr);
        bench.hear(confirmation);
        QCOMPARE(bench.table.file(true).value().pack(80), bench.store.file(true, 80));
    }

    void aValueDuringADownloadOutlivesIt() {
        Bench bench;
        bench.hear(bench.request(fileRequest(OpenFileToRead, "@PARAM/param.pck")));
        const QList<QByteArray> burst = bench.request(fileRequest(BurstReadFile));
        bench.hear(bench.request(writeRequest("GROUP_P2", 7)));
        bench.hear(burst);
        QCOMPARE(bench.table.file(false).value().pack(80), bench.store.file(false, 80));
    }

    void aRoundedIntegerGivesNoFile() {
        Bench bench;
        bench.download();
        bench.hear(bench.request(writeRequest("GROUP_P2", 1e9)));
        QVERIFY(bench.table.isComplete() && !bench.table.file(false));
    }

    void anUploadLeavesNothingKnownUntilItIsClosed() {
        Bench bench;
        bench.download();
        bench.hear(bench.request(fileRequest(CreateFile, "@PARAM/param.pck")));
        bench.hear(bench.request(listRequest()));
        QVERIFY(bench.table.at(0) == nullptr);
        bench.hear(bench.request(fileRequest(TerminateSession)));
        bench.hear(bench.request(listRequest()));
        QVERIFY(bench.table.isComplete());
    }

    void px4sIntegersAndHashAreKeptApart() {
        Bench bench;
        const auto hash = [](std::uint32_t value) {
            return bytesOf(Parameter{"_HASH_CHECK", 5, value}.build(65535, 100, kVehicle, 0));
        };
        bench.store.all[2].wire = 0xFF800001; // As a float, a signalling NaN.
        bench.hear({hash(1)});
        bench.hear(bench.request(listRequest()));
        bench.hear(bench.request(writeRequest("_HASH_CHECK", 1)));
        bench.hear({hash(1)});
        QVERIFY(bench.table.isComplete() && !bench.table.indexOf("_HASH_CHECK"));
        QCOMPARE(bench.table.at(2)->wire, 0xFF800001);
        bench.hear({hash(2)});
        QVERIFY(!bench.table.isComplete());
    }
};

MAVTOWER_TEST(ParameterTableTest)

} // namespace mavtower

#include "parameter_table_test.moc"
