#include "core/editor/line_match.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace mavtower {

class LineMatchTest : public QObject {
    Q_OBJECT

    /// One line per letter.
    static QString spelled(const QString& letters) {
        return letters.split("", Qt::SkipEmptyParts).join(u'\n');
    }

    static QString anyText() {
        return spelled(QString::fromStdString(
            *rc::gen::container<std::string>(rc::gen::inRange<char>('a', 'p'))));
    }

private Q_SLOTS:
    void followsLinesThroughEdits() {
        const QString before = spelled("ab}cd}");
        const QString after = spelled("xab}Cd}y");
        QCOMPARE(matchLines(linesOf(before), linesOf(after)),
                 (std::vector{-1, 0, 1, 2, -1, 4, 5, -1}));
    }

    void merges_data() {
        QTest::addColumn<QStringList>("baseOursTheirsMerged");
        QTest::addColumn<int>("conflict");
        const auto row = [](const char* name, const QStringList& texts, int conflict = 0) {
            QTest::newRow(name) << texts << conflict;
        };
        row("apart", {"abcde", "aBcde", "abcDe", "aBcDe"});
        row("removed and added", {"abcde", "acde", "xabcdey", "xacdey"});
        row("both add at one place", {"ab", "axb", "ayb", "ayxb"});
        row("the same edit", {"abc", "aBc", "aBc", "aBc"});
        row("one line two ways", {"abcde", "aXcde", "aYcdE", "aXcdE"}, 2);
        row("edited and removed", {"abc", "aXc", "ac", "aXc"}, 2);
    }

    void merges() {
        QFETCH(QStringList, baseOursTheirsMerged);
        QFETCH(int, conflict);
        const auto text = [&](int i) { return spelled(baseOursTheirsMerged[i]); };
        const MergedText merged = mergeTexts(text(0), text(1), text(2));
        QCOMPARE(merged.text, text(3));
        QCOMPARE(merged.conflicts, conflict > 0 ? std::vector{conflict} : std::vector<int>());
    }

    void matchesOnlyEqualLinesInOrder() {
        QVERIFY(rc::check([] {
            const QString before = anyText();
            const QString after = anyText();
            const Lines original = linesOf(before);
            const Lines edited = linesOf(after);
            int last = -1;
            for (int index = 0; const int origin : matchLines(original, edited)) {
                if (origin >= 0) {
                    RC_ASSERT(origin > last);
                    last = origin;
                    RC_ASSERT(bool(original[origin] == edited[index]));
                }
                ++index;
            }
        }));
    }

    void aMergeNeverLosesALineThatWasTyped() {
        QVERIFY(rc::check([] {
            const QString base = anyText();
            const QString ours = anyText();
            const QString theirs = anyText();
            RC_ASSERT(bool(mergeTexts(base, ours, base).text == ours));
            RC_ASSERT(bool(mergeTexts(base, base, theirs).text == theirs));
            const QString merged = mergeTexts(base, ours, theirs).text;
            RC_ASSERT(std::ranges::all_of(ours, [&](QChar line) {
                return line == u'\n' || base.contains(line) || merged.contains(line);
            }));
        }));
    }
};

MAVTOWER_TEST(LineMatchTest)

} // namespace mavtower

#include "line_match_test.moc"
