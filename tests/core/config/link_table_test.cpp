#include "core/config/config_source.h"
#include "core/config/edit/config_edits.h"
#include "tests/support/random_links.h"
#include "tests/support/suite.h"

namespace mavtower {

class LinkTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyOptionSurvivesWritingAndEditing() {
        test::Dice dice(1);
        for (const LinkType& type : linkTypes()) {
            std::vector<const LinkOption*> neverWritten = type.allOptions();
            for (int round = 0; round < 60; ++round) {
                const LinkConfig link = test::readLinkBlock(test::randomLinkBlock(type, dice));
                QCOMPARE(&typeOf(link), &type);
                const QString written = formatLink(link);
                QVERIFY2(test::isSameLink(test::readLinkBlock(written), link), qPrintable(written));
                std::erase_if(neverWritten, [&](const LinkOption* option) {
                    return !writtenValues(*option, link).isEmpty();
                });

                const LinkType& otherType =
                    dice.oneIn(2) ? type : linkTypes()[dice.below(int(linkTypes().size()))];
                const QString other = test::randomLinkBlock(otherType, dice);
                const QString edited =
                    replaceLink(other, test::readLinkBlock(other).name, link).value();
                QVERIFY2(test::isSameLink(test::readLinkBlock(edited), link),
                         qPrintable(other + " became " + edited + ", not " + written));
            }
            QVERIFY2(neverWritten.empty(), qPrintable(type.title));
        }
    }

    void everyOptionIsInTheManual() {
        const QString manual = readConfigFile(test::sourcePath("docs/configuration.md")).value();
        const QString links = manual.section("\n## Links\n", 1).section("\n## ", 0, 0);
        QHash<QString, QString> optionsByBlock;
        QString block;
        for (const QString& row : links.section("Every link also", 0, 0).split(u'\n')) {
            const QStringList cells = row.split(u'|');
            block = cells.value(1).contains(u'`') ? cells[1].trimmed().remove(u'`') : block;
            optionsByBlock[block] += cells.value(2);
        }
        for (const LinkType& type : linkTypes()) {
            for (const LinkOption& option : type.options) {
                QVERIFY2(optionsByBlock[type.block.name].contains(
                             QString("`%1`").arg(option.keyword.name)),
                         option.keyword.name);
            }
        }
        for (const LinkOption& option : commonLinkOptions()) {
            QVERIFY2(links.contains(QString("\n| `%1` |").arg(option.keyword.name)),
                     option.keyword.name);
        }
    }
};

MAVTOWER_TEST(LinkTableTest)

} // namespace mavtower

#include "link_table_test.moc"
