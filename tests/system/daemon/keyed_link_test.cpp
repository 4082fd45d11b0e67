#include "core/config/key_file.h"
#include "core/routing/paths/probes.h"
#include "tests/support/frames.h"
#include "tests/support/router_process.h"
#include "tests/support/suite.h"
#include "tests/support/udp_peer.h"

#include <QDir>
#include <QTcpSocket>

#include <csignal>

namespace mavtower {

using namespace test;

class KeyedLinkTest : public QObject {
    Q_OBJECT

    static constexpr SigningTime kHour = 360'000'000;

    /// A router with a key of its own, between an aircraft and a station.
    struct Rig {
        Rig() { std::ignore = writeKeyFile(folder.filePath("key"), key); }

        void start(const QString& linkName) {
            router.emplace(
                QString("default_action accept; udp { name qgc; remote %1; }"
                        "udp { name %2; port %3; address 127.0.0.1; key_file %4; }")
                    .arg(station.name(), linkName, QString::number(port), folder.filePath("key")));
            station.clear();
        }
        [[nodiscard]] QByteArray signedAt(const QByteArray& frame, SigningTime time) const {
            return bytesOf(signFrame(viewOf(frame), key, {7, time}));
        }

        QTemporaryDir folder;
        SigningKey key = randomKey();
        quint16 port = freePort();
        UdpPeer station;
        std::optional<RouterProcess> router;
    };

    static QString storePath() {
        return qEnvironmentVariable("XDG_DATA_HOME") + "/mavtower/signing";
    }
    static SigningTime signingNow() { return signingTimeAt(unixMicrosNow()); }

private Q_SLOTS:
    void init() {
        QFile::remove(storePath());
        QDir(storePath()).removeRecursively();
    }

    void aReplayFailsAfterAKill_data() {
        QTest::addColumn<SigningTime>("ahead");
        QTest::addColumn<QString>("mishap");
        QTest::newRow("in time") << SigningTime(0) << "";
        QTest::newRow("clock ahead") << kHour << "";
        QTest::newRow("file missing") << SigningTime(0) << "missing";
        QTest::newRow("file damaged") << SigningTime(0) << "damaged";
    }

    void aReplayFailsAfterAKill() {
        QFETCH(SigningTime, ahead);
        QFETCH(QString, mishap);
        Rig rig;
        rig.start("lte");
        const QByteArray recorded = rig.signedAt(vehicleHeartbeat(), signingNow() + ahead);
        UdpPeer(rig.port).send(recorded);
        QTRY_COMPARE(rig.station.frames(), QList{recorded});
        if (mishap == "damaged") {
            QTRY_COMPARE(QDir(storePath()).entryList({"*.json"}).size(), 1);
        }
        rig.router->stop(SIGKILL);
        if (mishap == "missing") {
            QVERIFY(QDir(storePath()).removeRecursively());
        } else if (mishap == "damaged") {
            QVERIFY(QFile::resize(QDir(storePath()).entryInfoList({"*.json"})[0].filePath(), 9));
        }

        rig.start("renamed");
        UdpPeer vehicle(rig.port);
        vehicle.send(recorded);
        QTRY_VERIFY(!vehicle.frames().isEmpty());
        const QByteArray told = vehicle.frames().front();
        QCOMPARE(viewOf(told).source(), kRouterAddress);
        QCOMPARE(rig.router->status()["connections"].toArray().size(), 1);
        const QByteArray live = rig.signedAt(attitude(1), signatureOf(viewOf(told)).time + 1);
        vehicle.send(live);
        QTRY_COMPARE(rig.station.frames(), QList{live});
        QTRY_COMPARE(rig.router->err().contains("is damaged"), mishap == "damaged");
    }

    void aFileOfFormat1StillRefusesReplays() {
        const SigningTime time = signingNow() + kHour;
        QVERIFY(QDir().mkpath(storePath()));
        QFile file(storePath() + "/lte.json");
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            QString(R"({"format": 1, "latest": %1, "streams": {"65799": %1}})").arg(time).toUtf8());
        file.close();
        Rig rig;
        rig.start("lte");
        const QByteArray live = rig.signedAt(attitude(2), time + 400'000);
        UdpPeer(rig.port).send(rig.signedAt(attitude(1), time) + live);
        QTRY_COMPARE(rig.station.frames(), QList{live});
    }

    void anUnwritableStoreRaisesAnAlertAndCostsNoFrame() {
        QVERIFY(QDir().mkpath(QFileInfo(storePath()).path()));
        QVERIFY(QFile(storePath()).open(QIODevice::WriteOnly));
        Rig rig;
        rig.start("lte");
        const QByteArray frame = rig.signedAt(attitude(1), signingNow() + kHour);
        UdpPeer(rig.port).send(frame);
        QTRY_COMPARE(rig.station.frames(), QList{frame});
        QTRY_VERIFY(rig.router->alert("disk").contains("could be replayed"));
        QVERIFY(QFile::remove(storePath()));
        QTRY_COMPARE(rig.router->alert("disk"), "");
    }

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
                         signedAt(vehicleHeartbeat(kVehicle, 1), lastSent + 1));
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
