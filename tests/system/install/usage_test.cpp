#include "tests/support/router_process.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace mavtower {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void bashIsToldHowALineGoesOn_data() {
        QTest::addColumn<QString>("line"); // The cursor is at the bar.
        QTest::addColumn<QString>("words");
        const auto add = [](const char* line, const char* words) {
            QTest::newRow(line) << line << words;
        };
        add("mavtowerd --con|", "--conf --config --control");
        add("mavtowerd --config |", "");
        add("mavtowerctl us|", "usb use-path");
        add("mavtowerctl sta| --json", "status");
        add("mavtowerctl --control dump sta|", "status");
        add("mavtowerctl status --p|", "--prometheus");
        add("mavtowerctl status --json --con|", "--control");
        add("mavtowerctl dump \"a b.tlog\" --format j|", "json");
        add("mavtowerctl dump --format=c|", "csv");
        add("mavtowerctl dump s|", "");
        add("mavtowerctl usb |", "release take use");
        add("mavtowerctl usb use |", "");
    }

    void bashIsToldHowALineGoesOn() {
        QFETCH(QString, line);
        QFETCH(QString, words);
        qputenv("COMP_POINT", QByteArray::number(line.indexOf(u'|')));
        qputenv("COMP_LINE", line.remove(u'|').toUtf8());
        const test::ProgramRun run = test::runProgram(line.section(u' ', 0, 0), {"--complete"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.simplified(), words);
    }

    void theManPageHasAllThatHelpHas() {
        const QString page =
            test::runProgram("mavtowerctl", {"--man-page"}).out.remove("\\&").replace("\\-", "-");
        const QString help = test::runProgram("mavtowerctl", {"--help"}).out;
        const QRegularExpression entry("^  ([a-z-]+)", QRegularExpression::MultilineOption);
        int options = 0;
        for (const auto& command : entry.globalMatch(help.section("Subcommands:", 1))) {
            const QString name = command.captured(1);
            const QString section =
                page.section(".SS \\fB" + name + "\\fR", 1).section(".SS", 0, 0);
            QVERIFY2(!section.isEmpty(), qPrintable(name));
            const QString own = test::runProgram("mavtowerctl", {name, "--help"}).out;
            for (const auto& option : entry.globalMatch(own)) {
                if (option.captured(1) != "-h") {
                    QVERIFY2(section.contains(option.captured(1)), qPrintable(option.captured(1)));
                    ++options;
                }
            }
        }
        QVERIFY(options > 10);
    }
};

MAVTOWER_TEST(UsageTest)

} // namespace mavtower

#include "usage_test.moc"
