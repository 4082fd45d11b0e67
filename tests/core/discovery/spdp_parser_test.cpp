#include "core/discovery/participant_text.h"
#include "core/discovery/spdp_parser.h"
#include "tests/support/sample_logs.h"
#include "tests/support/spdp_packet.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <rapidcheck.h>

namespace mavtower {

using test::SpdpBuilder;

class SpdpParserTest : public QObject {
    Q_OBJECT

    static SpdpPacket parse(const QByteArray& datagram) { return parseSpdp(asBytes(datagram)); }
    static QJsonObject fieldsOf(const SpdpBuilder& builder) {
        return parse(builder.announce()).announcements.at(0).fields;
    }

    static QString detailsOf(const SpdpBuilder& builder) {
        QString text;
        for (const ParticipantDetail& detail : describeParticipant(fieldsOf(builder))) {
            text += detail.label + ": " + detail.value + '\n';
            for (const ParticipantDetail& part : detail.parts) {
                text += "  " + part.label + ": " + part.value + '\n';
            }
        }
        return text;
    }

    static SpdpBuilder secured() {
        return SpdpBuilder(1, "0101")
            .name("drone\x1b[2J")
            .userData("enclave=/uav1;")
            .parameter(0x8000, "\x07\x06\x01\x02")
            .parameter(0x0058, SpdpBuilder::word(0x00030007))
            .parameter(0x0031,
                       QByteArray::fromHex("02000000 f31c0000 fd000000000000000000000000000007"))
            .parameter(0x0059, QByteArray::fromHex("01000000 02000000 61000000 02000000 6200"))
            .parameter(0x1005, SpdpBuilder::word(0x80000003) + SpdpBuilder::word(0x80000002))
            .parameter(0x1011, SpdpBuilder::word(6) + SpdpBuilder::word(4));
    }

private Q_SLOTS:
    void decodesEverySample_data() {
        const QDir folder(test::sharedPath("data/dds"));
        if (!folder.exists()) {
            QSKIP("The captured packets are not beside this checkout");
        }
        QTest::addColumn<QString>("stem");
        for (const QFileInfo& file : folder.entryInfoList({"*.bin"})) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath().chopped(4);
        }
    }

    void decodesEverySample() {
        QFETCH(QString, stem);
        const auto expected = QJsonDocument::fromJson(test::loadFile(stem + ".expected.json"));
        const SpdpPacket packet = parse(test::loadFile(stem + ".bin"));
        QCOMPARE(packet.malformed, 0);
        const bool announces = expected["kind"] == "announce";
        const bool leaves = expected["kind"] == "leave";
        QCOMPARE(packet.announcements.size(), announces || leaves ? 1U : 0U);
        for (Announcement found : packet.announcements) {
            QCOMPARE(found.leaving, leaves);
            if (leaves) {
                QCOMPARE(found.key(), expected["key"].toString());
                continue;
            }
            QCOMPARE(found.fields.take("cyclone_version"), expected["cyclone_version_string"]);
            QCOMPARE(found.fields, expected["fields"].toObject());
            QCOMPARE(toSeconds(found.lease), expected["lease_seconds"].toDouble());
        }
    }

    void readsVendorParametersOnlyFromTheirVendor() {
        const auto version = [](const char* vendor) {
            return fieldsOf(SpdpBuilder(1, vendor).parameter(0x8000, "\x07\x06\x01\x02"))
                .value("product_version");
        };
        QCOMPARE(version("0101"), "7.6.1.2");
        QVERIFY(version("0103").isNull());
    }

    void namesVendorsBitsLocatorsAndAlgorithms() {
        const QString text = detailsOf(secured());
        for (const char* line :
             {"rtps_vendor_id: RTI Connext (0x0101)", "participant_name: drone\\u001b[2J",
              "  participants: writer, reader", "  publications: writer",
              "  secure publications: writer, reader", "  UDPv6: fd00::7 port 7411", "  a: b",
              "  protected: RTPS, discovery", "  plugin: discovery encrypted",
              "  key establishment required: ECDHE-P384", "  user endpoints require: AES256-GCM",
              "partition: not announced"}) {
            QVERIFY2(text.contains(line + QString('\n')), qPrintable(line + ('\n' + text)));
        }
        const ParticipantSummary summary = summarizeParticipant(fieldsOf(secured()));
        QCOMPARE(summary.enclave, "/uav1");
        QCOMPARE(summary.product, "RTI Connext 7.6.1.2");
        QCOMPARE(summary.secured, true);
        QCOMPARE(summarizeParticipant(fieldsOf(SpdpBuilder(1))).secured, false);
        const QJsonArray process{QJsonArray{"__Pid", "7"}, QJsonArray{"__ProcessName", "ddsperf"}};
        QCOMPARE(summarizeParticipant({{"property", process}}).name, "ddsperf 7");
    }

    void countsAPacketThatIsCutAnywhere() {
        const QByteArray whole = secured().announce();
        for (qsizetype size = 21; size < whole.size(); ++size) {
            for (const bool lengthToTheEnd : {false, true}) {
                const SpdpPacket packet = parse(
                    (lengthToTheEnd ? QByteArray(whole).replace(22, 2, QByteArray(2, 0)) : whole)
                        .left(size));
                QVERIFY(packet.announcements.empty());
                QCOMPARE(packet.malformed, 1);
            }
        }
    }

    void countsLiesAndWhatItCannotRead() {
        for (const quint16 id : {0x0029, 0x002c, 0x0031, 0x0050, 0x0059, 0x0062}) {
            QCOMPARE(parse(SpdpBuilder(1).parameter(id, "\xff\xff\xff\xff").announce()).malformed,
                     1);
        }
        QCOMPARE(parse(SpdpBuilder(1).lease(-5).announce()).malformed, 1);
        QCOMPARE(parse("not RTPS at all, though long enough").malformed, 1);
        QCOMPARE(parse("RTPS\x02\x01\x01\x01NDDSPING").malformed, 0);
        QCOMPARE(parse(SpdpBuilder(1).userData(QByteArray(40'000, 'x')).announce()).oversized, 1);
        QCOMPARE(parse(SpdpBuilder(1).announce().replace(20, 1, "\x16")).fragments, 1);
        QCOMPARE(parse(SpdpBuilder(1).announce().replace(20, 1, "\x33")).encrypted, 1);
    }

    void anyDamageGivesAWholeEntryOrNone() {
        QVERIFY(rc::check([](const std::vector<std::pair<quint16, char>>& changes) {
            QByteArray datagram = secured().announce();
            for (const auto& [place, byte] : changes) {
                datagram[place % datagram.size()] = byte;
                for (const Announcement& announcement : parse(datagram).announcements) {
                    RC_ASSERT(announcement.key().size() == 32);
                    RC_ASSERT(describeParticipant(announcement.fields).size() >= 16U);
                }
            }
        }));
    }
};

MAVTOWER_TEST(SpdpParserTest)

} // namespace mavtower

#include "spdp_parser_test.moc"
