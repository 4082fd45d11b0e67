#include "core/config/key_file.h"
#include "tests/support/frames.h"
#include "tests/support/router_process.h"
#include "tests/support/suite.h"
#include "tests/support/udp_peer.h"

#include <QTcpSocket>

namespace mavtower {

using namespace test;

class KeyedLinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strangersGetNothingAndAReplayFailsAfterARestart() {
        const QTemporaryDir folder;
        const QString keyFile = folder.filePath("key");
        QCOMPARE(runProgram("mavtowerctl", {"key", keyFile, "--passphrase", "sha256"}, "mavtower\n")
                     .status,
                 0);
        QCOMPARE(runProgram("mavtowerctl", {"key", keyFile}).status, 1);
        const SigningKey key = *readKeyFile(keyFile);
        const QString hex = toByteArray(key.bytes).toHex();
        QVERIFY(hex.startsWith("6afb761d"));

        const quint16 udpPort = freePort();
        const quint16 tcpPort = freePort();
        UdpPeer station;
        const QString config =
            QString("default_action accept; udp { name qgc; remote %1; }"
                    "udp { name lte; port %2; address 127.0.0.1; key_file %4; sign_for qgc; }"
                    "tcp { name door; port %3; key_file %4; sign_for lte; }")
                .arg(station.name(), QString::number(udpPort), QString::number(tcpPort), keyFile);
        // The aircraft's clock is an hour ahead, and the router's timestamps must follow it.
        const SigningTime time = signingTimeAt(unixMicrosNow()) + 360'000'000;
        const auto signedAt = [&](const QByteArray& frame, SigningTime at) {
            return bytesOf(signFrame(viewOf(frame), key, {7, at}));
        };
        SigningTime lastSent = time;
        for (int life = 0; life < 2; ++life) {
            RouterProcess router(config, {"--loglevel", "3"});
            UdpPeer vehicle(udpPort);
            UdpPeer stranger(udpPort);
            QTcpSocket caller;
            caller.connectToHost(QHostAddress::LocalHost, tcpPort);
            QVERIFY(caller.waitForConnected());
            station.clear();
            stranger.send(stationHeartbeat({200, 1}));
            vehicle.send(signedAt(vehicleHeartbeat(), time) +
                         signedAt(vehicleHeartbeat(kVehicle, 1), time + 1 + life));
            QTRY_COMPARE(station.frames().size(), life == 0 ? 2 : 1);
            station.send(stationHeartbeat());
            QTRY_COMPARE(vehicle.frames().size(), 1);
            const FrameView sent = viewOf(vehicle.frames().front());
            QVERIFY(isSignedWith(sent, key));
            QVERIFY(std::exchange(lastSent, signatureOf(sent).time) < signatureOf(sent).time);

            QCOMPARE(router.status()["connections"].toArray().size(), 2);
            QVERIFY(stranger.frames().isEmpty() && caller.bytesAvailable() == 0);
            QVERIFY(router.alert("bad_signature").contains("lte"));
            QVERIFY(!(router.control({"status", "--json"}).out + router.out() + router.err())
                         .contains(hex.left(8)));
        }
    }
};

MAVTOWER_TEST(KeyedLinkTest)

} // namespace mavtower

#include "keyed_link_test.moc"
