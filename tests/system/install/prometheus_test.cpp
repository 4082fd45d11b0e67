#include "core/mavlink/frame_builder.h"
#include "core/runtime/control/control_server.h"
#include "core/runtime/local_router.h"
#include "tests/support/router_process.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

namespace mavtower {

class PrometheusTest : public QObject {
    Q_OBJECT

    QString m_metrics;

private slots:
    void initTestCase() {
        const QTemporaryDir folder;
        LocalRouter router(checkConfig("record { } chain default { accept; }").config);
        ControlServer server(router);
        const Result<QString> socket = server.listen(folder.filePath("control"));
        QVERIFY(socket);
        // A program may call its links anything.
        std::vector<InProcessLink> links;
        for (const QString& name : {u"a\"b\\c\nd"_qs, u"\"} 1\nfake_metric 2 #"_qs, u"end\\"_qs,
                                    u"nul\0after"_qs, u"\r\t%1 é✈"_qs, QString(QChar(0xD800))}) {
            links.push_back(router.openLink(name));
        }
        links.front().send(
            FrameBuilder("HEARTBEAT").set(u"type", 2).set(u"autopilot", 3).build({1, 1}));
        const auto fetch = [&] {
            return test::runProgram("mavtowerctl", {"status", "--prometheus", "--control", *socket})
                .out;
        };
        QTRY_VERIFY((m_metrics = fetch()).contains("mavtower_vehicle_armed{address=\"1.1\"} 0\n"));
    }

    void namesStayInsideTheirLabels() {
        QVERIFY(m_metrics.contains("mavtower_link_up{link=\"a\\\"b\\\\c\\\\u000ad\"} 1\n"));
        QCOMPARE(m_metrics.count("\nmavtower_link_up{"), 6);
        QVERIFY(!m_metrics.contains("\nfake_metric"));
    }

    void promtoolFindsNoFault() {
        if (QStandardPaths::findExecutable("promtool").isEmpty()) {
            QSKIP("promtool is not installed");
        }
        QProcess promtool;
        promtool.setProcessChannelMode(QProcess::MergedChannels);
        promtool.start("promtool", {"check", "metrics"});
        promtool.write(m_metrics.toUtf8());
        promtool.closeWriteChannel();
        QVERIFY(promtool.waitForFinished(60'000));
        QCOMPARE(promtool.readAll(), QByteArray());
        QCOMPARE(promtool.exitCode(), 0);
    }
};

MAVTOWER_TEST(PrometheusTest)

} // namespace mavtower

#include "prometheus_test.moc"
