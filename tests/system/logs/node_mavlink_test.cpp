#include "tests/support/router_process.h"
#include "tests/support/sample_logs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace mavtower {

using namespace test;

class NodeMavlinkTest : public QObject {
    Q_OBJECT

    static QByteArray everyMessageWithRandomValues() {
        QRandomGenerator random(1);
        QByteArray log;
        for (const MessageDef& message : Dialect::builtIn()->messages()) {
            FrameBuilder builder(message);
            for (const FieldDef& field : message.fields) {
                QByteArray bytes(field.size(), 0);
                for (char& byte : bytes) {
                    byte = char(field.isText() ? random.bounded('a', 'z') : random.bounded(256));
                }
                builder.setBytes(field.name, bytes);
            }
            log += toByteArray(builder.build({1, 1}).bytes());
        }
        return log;
    }

    QString m_modules = sourcePath("tests/system/node/node_modules");
    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("node").isEmpty() || !QDir(m_modules).exists()) {
            QSKIP("Needs node, and npm ci in tests/system/node");
        }
    }

    void fieldValuesAgree_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::newRow("every message") << everyMessageWithRandomValues();
        const QDir captures(sharedPath("data/captures"));
        for (const QFileInfo& file : captures.entryInfoList({"*.tlog", "*.raw"})) {
            QTest::newRow(qPrintable(file.fileName())) << loadFile(file.filePath()).left(400'000);
        }
    }

    void fieldValuesAgree() {
        QFETCH(QByteArray, log);
        const QString frames = m_folder.filePath("frames");
        const QString lines = m_folder.filePath("lines");
        QVERIFY(saveFile(frames, ReadBack(log).frames.join()));
        QVERIFY(saveFile(
            lines, runProgram("mavtowerctl", {"dump", "-", "--format", "json"}, log).out.toUtf8()));
        qputenv("NODE_PATH", m_modules.toLocal8Bit());
        QProcess node;
        node.start("node", {sourcePath("tests/system/logs/compare_fields.js"), frames, lines});
        QVERIFY(node.waitForFinished(120'000));
        QVERIFY2(node.exitCode() == 0, node.readAllStandardError());
        QVERIFY(node.readAllStandardOutput().toInt() > 2000);
    }
};

MAVTOWER_TEST(NodeMavlinkTest)

} // namespace mavtower

#include "node_mavlink_test.moc"
