#include "core/capture/export/log_summary.h"
#include "tests/support/sample_logs.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace mavtower {

class RealCapturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsEqualPymavlinks_data() {
        const QDir folder(test::sharedPath("data/captures"));
        if (!folder.exists()) {
            QSKIP("The real captures are not beside this checkout");
        }
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : folder.entryInfoList({"*.tlog", "*.raw"})) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void countsEqualPymavlinks() {
        QFETCH(QString, path);
        LogReader reader = LogReader::open(path, *Dialect::builtIn()).value();
        LogSummary summary(*Dialect::builtIn());
        QCryptographicHash hash(QCryptographicHash::Sha256);
        while (const auto record = reader.next()) {
            summary.add(*record);
            if (record->frame.isVerified()) {
                hash.addData(toByteArray(record->frame.bytes()));
            }
        }
        QJsonObject found = summary.toJson(reader);
        found["frames_sha256"] = QString(hash.result().toHex());

        QByteArray json = test::loadFile(path.section(u'.', 0, -2) + ".expected.json");
        const QJsonObject expected = QJsonDocument::fromJson(json.replace('/', '.')).object();
        QVERIFY(expected["frames"].toInt() > 0);
        for (const QString& key : expected.keys()) {
            if (key != "bytes" && key != "sha256" && key != "dialect") {
                QVERIFY2(found[key] == expected[key], qPrintable(key));
            }
        }
    }
};

MAVTOWER_TEST(RealCapturesTest)

} // namespace mavtower

#include "real_captures_test.moc"
