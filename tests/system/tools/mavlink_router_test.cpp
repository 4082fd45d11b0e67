#include "tests/support/configs.h"
#include "tests/support/other_router.h"
#include "tests/support/router_process.h"
#include "tests/support/suite.h"
#include "tests/support/udp_peer.h"

#include <array>

namespace mavtower {
namespace {

constexpr const char* kMavlinkRouter = "MAVTOWER_MAVLINK_ROUTER";

/// Each peer's first address, with DEBUG, gets through every list. That tells when all is through.
QString randomLists(test::Dice& dice) {
    QString text;
    for (const char* direction : {"In", "Out"}) {
        const auto maybe = [&](const char* key, const QString& values) {
            text += dice.oneIn(4) ? u"%1%2 = %3\n"_qs.arg(key, direction, values) : "";
        };
        const auto id = [&] {
            return QString::number(
                Dialect::builtIn()->message(dice.oneOf(test::kComparedMessages))->id);
        };
        maybe("AllowMsgId", "254, " + id() + u',' + id() + u',' + id() + u',' + id());
        maybe("BlockMsgId", id());
        maybe("AllowSrcSys", "1,255,129");
        maybe("BlockSrcSys", "2");
        maybe("AllowSrcComp", "1,190," + dice.oneOf({"2", "100", "191"}));
        maybe("BlockSrcComp", dice.oneOf({"2", "100", "100, 191"}));
    }
    return text;
}

/// Two peers send to servers, which may form a group, and the router sends to the third.
class EndpointPeers {
public:
    explicit EndpointPeers(bool grouped) : m_grouped(grouped) {}

    [[nodiscard]] QByteArray routerFile(const QStringList& lists) const {
        QString text = "[General]\nTcpServerPort = 0\n";
        for (int i = 0; i < 3; ++i) {
            text += u"[UdpEndpoint peer%1]\nMode = %2\nAddress = 127.0.0.1\nPort = %3\n%4"_qs.arg(
                QString::number(i), i < 2 ? "Server" : "Normal",
                QString::number(i < 2 ? m_ports[i] : m_peers[i].port()), lists[i]);
            text += m_grouped && i < 2 ? "Group = air\n" : "";
        }
        return text.toUtf8();
    }

    void exchange(const std::vector<QList<QByteArray>>& traffic,
                  std::vector<QStringList>& delivered) {
        for (int sender = 0; sender < 2; ++sender) {
            QVERIFY(sendMarkUntilHeard(sender, 1, {2}));
        }
        for (int sender = 0; sender < 3; ++sender) {
            for (const QByteArray& frame : traffic[sender]) {
                m_peers[sender].send(frame);
            }
            const std::vector others{(sender + 1) % 3, (sender + 2) % 3};
            QVERIFY(
                sendMarkUntilHeard(sender, 2, m_grouped && sender < 2 ? std::vector{2} : others));
        }
        for (test::UdpPeer& peer : m_peers) {
            delivered.push_back(test::sortedHex(peer.frames()));
        }
    }

private:
    bool sendMarkUntilHeard(int sender, std::uint8_t number, const std::vector<int>& receivers) {
        const QByteArray mark = test::bytesOf(
            FrameBuilder("DEBUG").build(test::kPeerAddresses[sender].front(), number));
        return QTest::qWaitFor(
            [&] {
                m_peers[sender].send(mark);
                return std::ranges::all_of(receivers, [&](int receiver) {
                    return m_peers[receiver].frames().contains(mark);
                });
            },
            20'000);
    }

    bool m_grouped;
    std::array<quint16, 2> m_ports{test::freePort(), test::freePort()};
    std::array<test::UdpPeer, 3> m_peers{test::UdpPeer(m_ports[0]), test::UdpPeer(m_ports[1]),
                                         test::UdpPeer()};
};

} // namespace

/// Compares an imported file with the real mavlink-router that MAVTOWER_MAVLINK_ROUTER names.
class MavlinkRouterTest : public QObject {
    Q_OBJECT

private slots:
    void deliversTheSame_data() { test::addSeedRows(kMavlinkRouter); }
    void deliversTheSame() {
        QFETCH(int, seed);
        test::Dice dice(seed);
        const QStringList lists{randomLists(dice), randomLists(dice), randomLists(dice)};
        const bool grouped = seed % 3 == 0;
        auto traffic = test::randomTraffic(dice, {{0, 0}, {129, 0}, {255, 0}, {9, 1}});
        // The two differ on purpose for a component that was not heard or whose frames are
        // filtered, and for a target behind a group.
        for (QList<QByteArray>& frames : traffic) {
            frames.removeIf([&](const QByteArray& frame) {
                const Address target = test::viewOf(frame).target().value_or(Address{});
                return target.system == 1 || target.system == 2 || target == Address{129, 2} ||
                       (grouped && target.system == 255);
            });
        }
        const QTemporaryDir folder;
        const QTemporaryDir noMoreFiles;

        std::vector<QStringList> theirs;
        EndpointPeers theirPeers(grouped);
        const test::OtherRouter other(
            qEnvironmentVariable(kMavlinkRouter),
            {"-c", test::saveAs(folder, "theirs.conf", theirPeers.routerFile(lists)), "-d",
             noMoreFiles.path()});
        theirPeers.exchange(traffic, theirs);

        std::vector<QStringList> ours;
        EndpointPeers ourPeers(grouped);
        const test::ProgramRun imported = test::runProgram(
            "mavtowerctl",
            {"import", test::saveAs(folder, "ours.conf", ourPeers.routerFile(lists))});
        QVERIFY2(imported.status == 0, qPrintable(imported.err));
        const test::RouterProcess router(imported.out);
        ourPeers.exchange(traffic, ours);

        QCOMPARE(ours, theirs);
        QVERIFY(
            std::ranges::any_of(ours, [](const QStringList& frames) { return !frames.isEmpty(); }));
    }
};

MAVTOWER_TEST(MavlinkRouterTest)

} // namespace mavtower

#include "mavlink_router_test.moc"
