#include "core/config/text/limits.h"
#include "core/mavlink/crc.h"
#include "tests/support/configs.h"
#include "tests/support/namespaces.h"
#include "tests/support/router_process.h"
#include "tests/support/sample_logs.h"
#include "tests/support/spdp_packet.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QUdpSocket>

#include <sys/stat.h>

namespace mavtower {

/// Each stated limit in the real programs, at its edge and past it, with little memory.
class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t kMemory = std::size_t(512) << 20;

    using Make = std::function<QString(int size)>;

    /// Runs a shell line in the folder, in which `ctl` and `daemon` are the programs.
    [[nodiscard]] test::ProgramRun run(const QString& line) const {
        QString script = R"(bin=$1; ctl() { timeout 200 "$bin/mavtowerctl" "$@"; };
                            daemon() { timeout 200 "$bin/mavtowerd" "$@"; };)";
#ifndef MAVTOWER_SANITIZED // A sanitizer reserves terabytes.
        script += u"ulimit -v %1;"_qs.arg(kMemory >> 10);
#endif
        QProcess shell;
        shell.setWorkingDirectory(m_folder.path());
        shell.setStandardInputFile(QProcess::nullDevice());
        shell.start("sh", {"-c", script + line, "sh", test::programPath({})});
        const bool ended = shell.waitForFinished(-1) && shell.exitStatus() == QProcess::NormalExit;
        return {ended ? shell.exitCode() : -1, shell.readAllStandardOutput(),
                shell.readAllStandardError()};
    }

    void save(const QString& name, const QString& text) const {
        test::saveAs(m_folder, name, text.toUtf8());
    }

    void expectWorks(const QString& line) const {
        const test::ProgramRun done = run(line);
        QVERIFY2(done.status == 0, qPrintable(line + ": " + done.err.left(500)));
    }

    void expectRefusal(const QString& line, const QString& cause) const {
        const test::ProgramRun done = run(line);
        QVERIFY2(done.status == 1 && done.err.contains(cause),
                 qPrintable(line + ": " + done.err.left(500)));
    }

    /// Copies of the pattern, with `%1` counting from 1 and `%2` one ahead.
    static QString numbered(const QString& pattern, int count) {
        QString text;
        for (int number = 1; number <= count; ++number) {
            text += QString(pattern)
                        .replace("%1", QString::number(number))
                        .replace("%2", QString::number(number + 1));
        }
        return text;
    }

    static QString inChain(const QString& rules) { return "chain default {\n" + rules + "\n}"; }

    QTemporaryDir m_folder;
    QHash<QString, Make> m_makers;

private slots:
    void textsAtTheEdge_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("limit");
        QTest::addColumn<QString>("cause");
        QString command = "ctl check input";
        const auto row = [&](const char* name, int limit, const char* cause, const Make& make) {
            m_makers[name] = make;
            QTest::newRow(name) << command << limit << cause;
        };
        row("size", kMaxConfigSize, "larger than 4 MiB",
            [](int size) { return u"usb { }"_qs.leftJustified(size); });
        row("words", kMaxTokens, "500000 words and signs",
            [](int size) { return "usb { }" + QString(size - 3, u';'); });
        row("rules", kMaxRules, "20000 rules",
            [](int size) { return inChain(numbered("accept if %1;\n", size)); });
        row("chains", kMaxChains, "20000 chains",
            [](int size) { return numbered("chain c%1 {}\n", size - 1); });
        row("depth", kMaxChainDepth, "100 deep", [](int size) {
            return u"chain c%1 {}"_qs.arg(size - 1) + inChain("call c1;") +
                   numbered("chain c%1 { call c%2; }\n", size - 2);
        });
        row("links", kMaxLinks, "1000 links",
            [](int size) { return numbered("udp { remote 127.0.0.1:%1; }\n", size); });
        row("set", kMaxSetSize, "at most 1000 entries",
            [](int size) { return inChain("accept if {" + numbered("%1,", size) + "};"); });
        row("tests", kMaxFieldTests, "at most 16 tests", [](int size) {
            return inChain("accept if where roll > 0" + numbered(" and roll > %1", size - 1) + ';');
        });

        command = "echo 'dialect input;' > a.conf; ctl check a.conf";
        row("messages", kMaxMessages, "2000 messages", [](int size) {
            const auto builtIn = int(Dialect::builtIn()->messages().size());
            return "<mavlink><messages>" +
                   numbered("<message id='0xA0%1' name='M%1'><field type='float' name='x'/>"
                            "</message>",
                            size - builtIn) +
                   "</messages></mavlink>";
        });
        row("dialect size", 16 << 20, "16 MiB",
            [](int size) { return u"<mavlink/>"_qs.leftJustified(size); });

        command = "chmod 600 input; echo 'usb { key_file input; }' > a.conf; ctl check a.conf";
        row("key file", 1024, "64 hex digits and nothing else",
            [](int size) { return QString(64, u'a').leftJustified(size); });
        command = "rm -f key; ctl key key --passphrase sha256 < input";
        row("passphrase", 4096, "at most 4096", [](int size) { return QString(size, u'a'); });

        command = "ctl import input";
        row("imported size", kMaxConfigSize, "larger than 4 MiB",
            [](int size) { return u"[General]"_qs.leftJustified(size); });
        row("sections", kMaxLinks, "1000 sections", [](int size) {
            return numbered("[UdpEndpoint e%1]\nMode = Normal\nAddress = ::1\n", size);
        });
        row("keys", 200, "at most 200 keys",
            [](int size) { return "[General]\n" + numbered("Key%1 = 1\n", size); });
        row("list", kMaxSetSize, "at most 1000 numbers", [](int size) {
            return "[UartEndpoint a]\nDevice = a\nBlockMsgIdIn = " + numbered("%1,", size);
        });
    }
    void textsAtTheEdge() {
        QFETCH(QString, command);
        QFETCH(int, limit);
        QFETCH(QString, cause);
        const Make make = m_makers[QTest::currentDataTag()];
        save("input", make(limit));
        expectWorks(command);
        save("input", make(limit + 1));
        expectRefusal(command, cause);
    }

    void dialectsIncludeOthersUpToALimit() {
        for (int number = 1; number <= 129; ++number) {
            save(u"%1.xml"_qs.arg(number),
                 u"<mavlink><include>%1.xml</include></mavlink>"_qs.arg(std::min(number + 1, 129)));
        }
        expectWorks("echo 'dialect 2.xml;' | ctl check /dev/stdin");
        expectRefusal("echo 'dialect 1.xml;' | ctl check /dev/stdin", "128 dialect files");
    }

    void aDialectCannotUnfoldWithoutEnd() {
        save("a.xml", "<!DOCTYPE mavlink [<!ENTITY e1 'aaaaaaaaaa'>" +
                          numbered("<!ENTITY e%2 '&e%1;&e%1;&e%1;&e%1;'>", 30) +
                          "]><mavlink><include>&e31;</include></mavlink>");
        expectRefusal("echo 'dialect a.xml;' | ctl check /dev/stdin", "expands");
    }

    void onlyTheFirstFaultsAreShown() {
        save("input", numbered("x%1;\n", 100'000));
        const QString report = run("ctl check input").err;
        QCOMPARE(report.count(": error: "), kMaxDiagnostics);
        QVERIFY(report.contains("no more than 100 are shown"));
    }

    void endlessInputIsRefused_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, const char* cause) {
            QTest::newRow(line) << line << cause;
        };
        row("ctl check /dev/zero", "larger than 4 MiB");
        row("yes | ctl check /dev/stdin", "larger than 4 MiB");
        row("ctl check pipe", "nothing was written to this pipe");
        row("ctl apply /dev/zero", "larger than 4 MiB");
        row("ctl import /dev/zero", "larger than 4 MiB");
        row("daemon --config /dev/zero", "larger than 4 MiB");
        row("echo 'dialect /dev/zero;' | ctl check /dev/stdin", "not a regular file");
        row("ctl dump - --dialect pipe", "not a regular file");
        row("echo 'usb { key_file pipe; }' | ctl check /dev/stdin", "not a regular file");
        row("ctl key new.key --passphrase sha256 < /dev/zero", "at most 4096");
        row("ctl dump /dev/zero", "64 MiB without a MAVLink frame");
        row("echo 'usb { }' | ctl check /dev/stdin > /dev/full", "No space left");
    }
    void endlessInputIsRefused() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        ::mkfifo(qPrintable(m_folder.filePath("pipe")), 0600);
        expectRefusal(line, cause);
    }

    void anEndlessReplayOfNothingEnds() {
        QUdpSocket station;
        QVERIFY(station.bind(QHostAddress::LocalHost));
        expectRefusal(u"ctl replay /dev/zero udpout:127.0.0.1:%1"_qs.arg(station.localPort()),
                      "64 MiB without a MAVLink frame");
    }

    void aFileIsSearchedPastAGapThatEndsAPipe() {
        QFile log(m_folder.filePath("gap.tlog"));
        QVERIFY(log.open(QIODevice::WriteOnly));
        log.write(test::sampleLog(0, 10));
        QVERIFY(log.seek(LogReader::kLongestGapInStream + (1 << 20)));
        log.write(test::sampleLog(10, 10));
        log.close();
        QCOMPARE(run("ctl dump gap.tlog").out.count("ATTITUDE"), 20);
        const test::ProgramRun piped = run("cat gap.tlog | ctl dump -");
        QCOMPARE(piped.out.count("ATTITUDE"), 10);
        QCOMPARE(piped.status, 1);
    }

    void aSummaryListsOnlySoManyUnknownIds() {
        QByteArray log = test::sampleLog(0, 3);
        for (int number = 0; number < 10'005; ++number) {
            QByteArray frame = test::frameOfUnknownId("x");
            frame.replace(7, 3,
                          QByteArray{}.append(char(number)).append(char(number >> 8)).append(9));
            sealFrame({reinterpret_cast<std::uint8_t*>(frame.data()), std::size_t(frame.size())},
                      7);
            log += test::tlogRecord(test::sampleTime(3), frame);
        }
        test::saveAs(m_folder, "odd.tlog", log);
        const QJsonDocument summary =
            QJsonDocument::fromJson(run("ctl dump odd.tlog --summary --format json").out.toUtf8());
        QCOMPARE(summary["unknown_frames"], 10'005);
        QCOMPARE(summary["unknown_frames_by_id"]["other"], 5);
    }

    /// Last, since the test stays in its network.
    void participantsPastTheLimitsAreCounted_data() {
        QTest::addColumn<int>("dataBytes");
        QTest::addColumn<int>("sent");
        QTest::addColumn<int>("listed");
        QTest::addColumn<QString>("counter");
        constexpr int kOverhead = 36;
        QTest::newRow("number") << 4 << 4100 << 4096 << "over_limit";
        QTest::newRow("bytes") << (32 << 10) - kOverhead << 260 << 256 << "over_limit";
        QTest::newRow("size") << (32 << 10) - kOverhead + 1 << 3 << 0 << "oversized";
    }
    void participantsPastTheLimitsAreCounted() {
        QFETCH(int, dataBytes);
        QFETCH(int, sent);
        QFETCH(int, listed);
        QFETCH(QString, counter);
        if (!test::enterPrivateNetwork()) {
            QSKIP("This user may not make a network namespace");
        }
        test::RouterProcess router("discovery { domain 0; }");
        router.capMemory(kMemory);
        const auto domain = [&] { return router.status().value("discovery")[0]; };
        QTRY_COMPARE(domain()["state"], "up");
        // Announcements are repeated, as the socket may lose some.
        const auto hasRefusedSome = [&] {
            QUdpSocket socket;
            for (int number = 0; number < sent; ++number) {
                socket.writeDatagram(
                    test::SpdpBuilder(number).userData(QByteArray(dataBytes, 'x')).announce(),
                    QHostAddress("239.255.0.1"), 7400);
                QTest::qSleep(dataBytes > 1000 || number % 8 == 0 ? 1 : 0);
            }
            return domain()["skipped"][counter].toInt() > 0;
        };
        QTRY_VERIFY(hasRefusedSome());
        QCOMPARE(router.status()["participants"].toArray().size(), listed);
    }
};

MAVTOWER_TEST(LimitsTest)

} // namespace mavtower

#include "limits_test.moc"
