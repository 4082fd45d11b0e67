#include "core/routing/router.h"
#include "core/transport/link/exchange.h"
#include "core/transport/network/udp_link.h"
#include "tests/support/dice.h"
#include "tests/support/frames.h"
#include "tests/support/namespaces.h"
#include "tests/support/running_router.h"
#include "tests/support/suite.h"
#include "tests/support/udp_peer.h"

namespace mavtower {

using namespace test;

class UdpLinkTest : public QObject {
    Q_OBJECT

    /// A link on this thread, so that it reads nothing until the test waits. What system 7 sends
    /// costs it work, and goes nowhere.
    struct Listener {
        explicit Listener(const QString& host = "127.0.0.1", int maxDatagram = 296)
            : link(linkPort, {.local = {host, port}, .maxDatagram = maxDatagram}) {}

        void introduce() {
            QTRY_COMPARE(link.condition().state, LinkState::Up);
            station.send(stationHeartbeat());
            vehicle.send(vehicleHeartbeat());
            QTRY_COMPARE(station.frames().size(), 1);
            station.clear();
        }

        quint16 port = freePort();
        std::shared_ptr<const Config> config =
            configOf("default_action accept; chain default { reject if from 7.1; }");
        Router router{{config->dialect, std::make_shared<Filter>(config->rules), config->routing},
                      Clock::now()};
        Exchange exchange{router, [] {}};
        RouterLink& routerLink = router.addLink("net", {.maxDelay = 100s});
        LinkPort linkPort{exchange, routerLink};
        UdpLink link;
        UdpPeer vehicle{port};
        UdpPeer station{port};
    };

    /// More than any buffer of the kernel holds.
    static void flood(UdpPeer& peer, const QByteArray& piece) {
        const QByteArray datagram = piece.repeated(8000 / piece.size());
        for (int count = 0; count < 1500; ++count) {
            peer.send(count < 1400 ? datagram : piece); // The small ones fill the last gap.
        }
    }
private Q_SLOTS:
    void aFloodCostsAnotherPeerOfThePortNoCommand_data() {
        QTest::addColumn<QByteArray>("piece");
        QTest::newRow("frames") << attitude(1, {7, 1});
        QTest::newRow("junk") << QByteArray(100, '\xFD');
    }

    void aFloodCostsAnotherPeerOfThePortNoCommand() {
        QFETCH(QByteArray, piece);
        Listener listener;
        listener.introduce();
        UdpPeer flooder(listener.port);
        UdpPeer script(listener.port);
        flood(flooder, piece);
        QTRY_VERIFY(listener.routerLink.dropped[std::size_t(Outcome::Overrun)] > 0);
        // The flood that came before it was noticed has been read once this has arrived.
        QTRY_VERIFY(
            (script.send(stationHeartbeat({254, 1})), !listener.station.frames().isEmpty()));

        flood(flooder, piece);
        listener.station.send(command(1));
        script.send(command(2, kVehicle, {254, 1}));
        QTRY_COMPARE(listener.vehicle.frames(message::kCommandLong).size(), 2);

        QUdpSocket other;
        QVERIFY(!other.bind(QHostAddress::LocalHost, listener.port, QUdpSocket::ShareAddress));
    }

    void aPeerThatIsSetApartKeepsItsOrder() {
        Listener listener;
        listener.introduce();
        QList<QByteArray> sent;
        const auto send = [&](int datagrams) {
            for (int count = 0; count < datagrams; ++count) {
                for (int each = 0; each < 20; ++each) {
                    sent.append(attitude(sent.size() + 1));
                }
                listener.vehicle.send(sent.last(20).join() + attitude(1, {7, 1}).repeated(20));
            }
        };
        send(80);
        QCoreApplication::processEvents();
        send(10);
        QTRY_COMPARE(listener.station.frames().size(), sent.size());
        QVERIFY(listener.station.frames() == sent);
    }

    void datagramsLeaveAsTheyWerePacked() {
        Dice dice(1);
        for (const int maxDatagram : {0, 100, 296, 1200}) {
            Listener listener("127.0.0.1", maxDatagram);
            listener.introduce();
            QList<QByteArray> frames;
            QList<QByteArray> expected;
            for (int number = 1; number <= 150; ++number) {
                frames.append(dice.oneIn(4)   ? bulk(number, kStation, kVehicle)
                              : dice.oneIn(4) ? vehicleHeartbeat(kVehicle, number)
                                              : attitude(number));
                if (expected.isEmpty() ||
                    expected.last().size() + frames.last().size() > maxDatagram) {
                    expected.emplace_back();
                }
                expected.last() += frames.last();
            }
            listener.vehicle.send(frames.join());
            QTRY_COMPARE(listener.station.frames().size(), frames.size());
            QCOMPARE(listener.station.datagrams(), expected);
        }
    }

    void aBroadcastFromAPeerThatIsSetApartArrivesOnce() {
        if (!enterPrivateNetwork()) {
            QSKIP("this needs a network of its own");
        }
        Listener listener("");
        listener.introduce();
        QUdpSocket flooder;
        QVERIFY(flooder.bind(QHostAddress::LocalHost, 0));
        const auto send = [&](const QByteArray& datagram, const char* host) {
            QVERIFY(flooder.writeDatagram(datagram, QHostAddress(host), listener.port) > 0);
        };
        for (int count = 0; count < 80; ++count) {
            send(attitude(1, {7, 1}).repeated(40), "127.0.0.1");
        }
        send(attitude(1, {8, 1}), "127.0.0.1");
        QTRY_COMPARE(listener.station.frames().size(), 1);
        send(attitude(2, {8, 1}), "127.255.255.255");
        QTRY_COMPARE(listener.station.frames().size(), 2);
        send(attitude(3, {8, 1}), "127.0.0.1");
        QTRY_VERIFY(listener.station.frames().contains(attitude(3, {8, 1})));
        QCOMPARE(listener.station.frames().size(), 3);
    }
};

MAVTOWER_TEST(UdpLinkTest)

} // namespace mavtower

#include "udp_link_test.moc"
