#include "core/capture/log/event_log.h"
#include "tests/support/frames.h"
#include "tests/support/namespaces.h"
#include "tests/support/router_process.h"
#include "tests/support/sample_logs.h"
#include "tests/support/suite.h"
#include "tests/support/udp_peer.h"

#include <QDir>
#include <QScopeGuard>

#include <sys/mount.h>

#include <csignal>

namespace mavtower {

using namespace test;

class RecordingTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 60'000;

    static QString configFor(const QTemporaryDir& folder, quint16 port, const UdpPeer& station) {
        return QString("default_action accept; record { directory \"%1\"; }\n"
                       "udp { port %2; address 127.0.0.1; } udp { remote 127.0.0.1:%3; }")
            .arg(folder.path())
            .arg(port)
            .arg(station.port());
    }

    static QString logIn(const QTemporaryDir& folder) {
        return folder.filePath(QDir(folder.path()).entryList({"*.tlog"}).value(0, "none"));
    }

private Q_SLOTS:
    void aKilledRouterLeavesItsFramesAndEventsButNoKey() {
        const QTemporaryDir folder;
        const quint16 port = freePort();
        UdpPeer vehicle(port);
        const UdpPeer station;
        RouterProcess router(configFor(folder, port, station));
        const QByteArray key(32, 'k');
        const QByteArrayList kept{vehicleHeartbeat(), unknownMessage(1), attitude(3)};
        vehicle.send(kept[0]);
        vehicle.send(
            bytesOf(FrameBuilder("SETUP_SIGNING").setBytes(u"secret_key", key).build({1, 1})));
        vehicle.send(kept[1] + attitude(2).replace(11, 1, "x") + kept[2]);
        QTRY_VERIFY_WITH_TIMEOUT(loadFile(logIn(folder)).endsWith(kept[2]), kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(loadFile(eventLogPathFor(logIn(folder))).contains("address_found"),
                                 kPatience);
        router.stop(SIGKILL);

        QVERIFY(!loadFile(logIn(folder)).contains("kkkk"));
        ReadBack log(loadFile(logIn(folder)));
        QCOMPARE(viewOf(log.frames.takeAt(1)).id(), message::kSetupSigning);
        QCOMPARE(log.frames, kept);
        QCOMPARE(log.damaged.size(), 0);
    }

    void aFullDiskRaisesAnAlertWhileRoutingGoesOn() {
        const QTemporaryDir folder;
        if (!enterPrivateMounts() ||
            mount("tmpfs", qPrintable(folder.path()), "tmpfs", 0, "size=64k") != 0) {
            QSKIP("This user may not mount a file system");
        }
        const auto unmount = qScopeGuard([&] { umount2(qPrintable(folder.path()), MNT_DETACH); });
        QVERIFY(saveFile(folder.filePath("filler"), QByteArray(64 << 10, 'x')));
        const quint16 port = freePort();
        UdpPeer vehicle(port);
        UdpPeer station;
        RouterProcess router(configFor(folder, port, station));
        QTRY_VERIFY_WITH_TIMEOUT(router.alert("disk").contains("No space left"), kPatience);
        QTRY_COMPARE_WITH_TIMEOUT(router.status().value("connections").toArray().size(), 1,
                                  kPatience);
        vehicle.send(vehicleHeartbeat());
        QTRY_COMPARE_WITH_TIMEOUT(station.frames().size(), 1, kPatience);

        QVERIFY(QFile::remove(folder.filePath("filler")));
        QTRY_VERIFY_WITH_TIMEOUT(loadFile(logIn(folder)).endsWith(vehicleHeartbeat()), kPatience);
        QTRY_COMPARE_WITH_TIMEOUT(router.alert("disk"), "", kPatience);
    }
};

MAVTOWER_TEST(RecordingTest)

} // namespace mavtower

#include "recording_test.moc"
