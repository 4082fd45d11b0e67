#include "core/config/explain.h"
#include "core/config/import/mavlink_router.h"
#include "core/config/links/link_text.h"
#include "tests/support/configs.h"
#include "tests/support/suite.h"

#include <QDir>

namespace mavtower {
namespace {

Result<ImportedConfig> imported(const QByteArray& text) {
    const QTemporaryDir folder;
    return importMavlinkRouter(test::saveAs(folder, "main.conf", text));
}

QStringList importedLinks(const ImportedConfig& config) {
    QStringList blocks;
    const auto checked = test::configOf(config.text);
    std::ranges::transform(checked->links, std::back_inserter(blocks), formatLink);
    return blocks;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void aCommentAfterAValueIsNoPartOfIt() {
        const auto result = imported("[General] ; ours\nTcpServerPort = 0 # off\n"
                                     "[UartEndpoint a]\nDevice = /dev/a#1\t# radio\n");
        QCOMPARE(std::get<SerialSettings>(test::configOf(result.value().text)->links.at(0).settings)
                     .device,
                 "/dev/a#1");
    }

    void convertsEndpoints() {
        const auto result =
            imported("; comment\r\n[uartendpoint fc]\r\nDEVICE=/dev/x\r\nFlowControl = 1\r\n"
                     "[UartEndpoint radio]\nDevice = /dev/y\nBaud = 57600, 115200\n"
                     "[UdpEndpoint fc]\nMode = Server\nAddress = [::1]\nPort = 10\n"
                     "[UdpEndpoint second]\nMode = Normal\nAddress = 127.0.0.1\n"
                     "[UdpEndpoint first]\nMode = Normal\nAddress = 127.0.0.1\n"
                     "[TcpEndpoint vehicles]\nAddress = 127.0.0.1\nPort = 11");
        QCOMPARE(importedLinks(result.value()).join(u'\n'),
                 "serial { name fc; device /dev/x; baudrate 115200; flow_control yes; "
                 "send_when_silent yes; }\n"
                 "serial { name radio; device /dev/y; baudrate auto; send_when_silent yes; }\n"
                 "udp { name fc_2; port 10; address ::1; }\n"
                 "udp { name second; remote 127.0.0.1:14551; }\n"
                 "udp { name first; remote 127.0.0.1:14550; }\n"
                 "tcp { name vehicles_2; remote 127.0.0.1:11; }\n"
                 "tcp { name server; port 5760; address 0.0.0.0; }");
        const qsizetype serverLine = result->text.section("name server", 0, 0).count(u'\n') + 1;
        QVERIFY(result->remarks.last().contains(
            u"line %1 of the result: anyone who can reach"_qs.arg(serverLine)));
    }

    void namesWhatHasNoEquivalent() {
        const auto result = imported("[General]\nLog = /var/my logs\nLogTelemetry = "
                                     "true\nSnifferSysid = 254\nMaxLogFiles = 3\n"
                                     "[TcpEndpoint sitl]\nAddress = 127.0.0.1\nPort = "
                                     "5760\nBlockMsgIdsOut = 1\n[UdpEndpoints x]\n");
        for (const char* part : {"SnifferSysid = 254", "MaxLogFiles", "did you mean BlockMsgIdOut?",
                                 "did you mean UdpEndpoint?", "port 5760 was left out"}) {
            QVERIFY2(result->remarks.join(u'\n').contains(part) && result->text.contains(part),
                     part);
        }
        QCOMPARE(test::configOf(result->text)->record->directory, "/var/my logs");
    }

    void filtersAndGroupsBecomeRules() {
        const auto config =
            test::configOf(imported("[UartEndpoint a]\nDevice = a\nAllowSrcSysIn = "
                                    "1,2\nBlockMsgIdIn = 30\nGroup = air\n"
                                    "[UartEndpoint b]\nDevice = b\nAllowMsgIdOut = "
                                    "0,30,33\nAllowSrcCompOut = 1\nBlockSrcSysOut = 2\n"
                                    "[UartEndpoint c]\nDevice = c\nGroup = air\n")
                               ->text);
        const auto passes = [&](const char* message, Address from, const char* in,
                                const char* out) {
            const Frame frame = composeFrame(*config->dialect, message, from, {}, {}).value();
            return explain(*config, frame, {9, 9}, {in}, {out}).verdict.accepted;
        };
        QVERIFY(passes("0", {1, 1}, "a", "b"));
        QVERIFY(!passes("30", {1, 1}, "a", "b") && passes("30", {1, 1}, "c", "b"));
        QVERIFY(!passes("0", {3, 1}, "a", "b") && passes("0", {3, 1}, "c", "b"));
        QVERIFY(!passes("0", {2, 1}, "a", "b") && passes("0", {2, 1}, "a", "server"));
        QVERIFY(!passes("0", {1, 2}, "a", "b") && !passes("4", {1, 1}, "a", "b"));
        QVERIFY(!passes("0", {1, 1}, "a", "c") && !passes("0", {1, 1}, "c", "a"));
    }

    void readsTheFolderBesideMainConf() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("config.d"));
        test::saveAs(folder, "config.d/port.conf", "[general]\nTcpServerPort = 7\n");
        const auto result = importMavlinkRouter(
            test::saveAs(folder, "main.conf", "[General]\nTcpServerPort = 0\n"));
        QCOMPARE(importedLinks(result.value()),
                 QStringList{"tcp { name server; port 7; address 0.0.0.0; }"});
    }

    void namesTheLineOfAFault() {
        QVERIFY(imported("").error().contains("no section"));
        QVERIFY(imported("udp { }").error().contains("main.conf:1: expected a section"));
        QVERIFY(imported("[General\n").error().contains("main.conf:1: expected ']'"));
        const QString errors =
            imported("[UdpEndpoint a]\nMode = Server\nAddress = ::1\nBlockSrcSysIn = 256\n")
                .error();
        QVERIFY(errors.contains("main.conf:1: [UdpEndpoint a] has no Port"));
        QVERIFY(errors.contains("main.conf:4: BlockSrcSysIn: expected an id from 0 to 255"));
    }
};

MAVTOWER_TEST(ImportTest)

} // namespace mavtower

#include "import_test.moc"
