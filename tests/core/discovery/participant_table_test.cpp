#include "core/discovery/participant_table.h"
#include "core/discovery/spdp_parser.h"
#include "tests/support/spdp_packet.h"
#include "tests/support/suite.h"

namespace mavtower {

using test::SpdpBuilder;

class ParticipantTableTest : public QObject {
    Q_OBJECT

    bool hear(const QByteArray& datagram, Duration time = {}, int domain = 3) {
        return m_table.hear(parseSpdp(asBytes(datagram)).announcements.at(0),
                            {domain, "10.0.0.7", TimePoint(time)});
    }

    QStringList events() {
        QStringList texts;
        for (const Event& event : m_table.takeEvents()) {
            texts.append(event.text);
        }
        return texts;
    }

    ParticipantTable m_table;

private Q_SLOTS:
    void init() { m_table = {}; }

    void participantsJoinChangeAndLeave() {
        SpdpBuilder camera = SpdpBuilder(1).name("camera");
        hear(camera.announce());
        hear(camera.announce(), 1s);
        QCOMPARE(m_table.toJson().at(0)["domain_id"], 3);
        QCOMPARE(m_table.toJson().at(0)["source_address"], "10.0.0.7");
        hear(camera.userData("new").announce());
        hear(camera.leave());
        hear(camera.leave());
        const QString who = "DDS participant camera (Cyclone DDS, domain 3) ";
        QCOMPARE(events(), (QStringList{who + "joined", who + "changed", who + "left"}));
        QVERIFY(m_table.toJson().isEmpty());
    }

    void aRepeatRenewsTheLease() {
        hear(SpdpBuilder(1).lease(10).announce());
        hear(SpdpBuilder(1).lease(10).announce(), 8s);
        hear(SpdpBuilder(2).lease(INT32_MAX).announce());
        m_table.expire(TimePoint(17s));
        QCOMPARE(m_table.toJson().size(), 2);
        m_table.expire(TimePoint(18s));
        QCOMPARE(m_table.toJson().size(), 1);
        QVERIFY(events().last().endsWith("its lease ran out"));
        m_table.expire(TimePoint(ParticipantTable::kLongestLease));
        QVERIFY(m_table.toJson().isEmpty());
    }

    void aLinkThatLagsDoesNotBringBackTheDead() {
        hear(SpdpBuilder(1).lease(10).announce());
        const KnownParticipant known{
            QByteArray::fromHex(m_table.toJson().at(0)["key"].toString().toLatin1())};
        m_table.expire(TimePoint(10s));
        m_table.hearSecondHand(known, {3, {}, TimePoint(11s)});
        QVERIFY(m_table.toJson().isEmpty());
        m_table.expire(TimePoint(100s));
        m_table.hearSecondHand(known, {3, {}, TimePoint(100s)});
        QCOMPARE(m_table.toJson().size(), 1);
    }

    void aPartialEntryIsCompletedAndStaysSo() {
        const QByteArray bootstrap =
            SpdpBuilder(1, "0101").writer("00010082").parameter(0x8000, "\7\6\1\1").announce();
        const QByteArray rest = SpdpBuilder(1, "0101").writer("00010182").name("drone").announce();
        hear(bootstrap);
        QCOMPARE(m_table.toJson().at(0)["partial_configuration"], true);
        for (const QByteArray& datagram : {rest, bootstrap, rest}) {
            hear(datagram);
            const QJsonValue entry = m_table.toJson().at(0);
            QCOMPARE(entry["partial_configuration"], false);
            QCOMPARE(entry["product_version"], "7.6.1.1");
            QCOMPARE(entry["participant_name"]["name"], "drone");
        }
        QCOMPARE(events().size(), 2);
    }

    void forgetsOneDomain() {
        for (const int domain : {2, 3, 4}) {
            hear(SpdpBuilder(1).announce(), {}, domain);
        }
        m_table.forgetDomain(3);
        QCOMPARE(m_table.toJson().size(), 2);
        QCOMPARE(m_table.toJson().at(1)["domain_id"], 4);
    }

    void aCrowdIsRefusedAndThoseWhoAreKnownStay() {
        for (quint32 number = 0; number < ParticipantTable::kMaxParticipants; ++number) {
            QVERIFY(hear(SpdpBuilder(number).announce()));
        }
        QVERIFY(!hear(SpdpBuilder(99'999).announce()));
        QVERIFY(hear(SpdpBuilder(7).announce()));
        const QStringList told = events();
        QCOMPARE(told.size(), 21);
        QVERIFY(told.last().startsWith("4076 more"));
    }

    void largeAnnouncementsShareABudget() {
        const auto large = [](quint32 number) {
            return SpdpBuilder(number).userData(QByteArray(30'000, 'x'));
        };
        quint32 count = 0;
        while (hear(large(count).announce())) {
            ++count;
        }
        QCOMPARE(count, ParticipantTable::kMaxBytes / 30'036);
        hear(large(0).leave());
        QVERIFY(hear(large(count).announce()));
    }
};

MAVTOWER_TEST(ParticipantTableTest)

} // namespace mavtower

#include "participant_table_test.moc"
