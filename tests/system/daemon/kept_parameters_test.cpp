#include "core/capture/log/log_reader.h"
#include "tests/support/parameter_store.h"
#include "tests/support/repeating.h"
#include "tests/support/router_process.h"
#include "tests/support/suite.h"
#include "tests/support/udp_peer.h"

#include <QDir>

#include <csignal>

namespace mavtower {

using namespace test;

class KeptParametersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGuestGetsThePilotsListAndTheLogHasItOnce() {
        constexpr int kCount = 100;
        const QTemporaryDir logs;
        const quint16 port = freePort();
        const quint16 guestPort = freePort();
        RouterProcess router(
            QString("default_action accept; record { directory %3; }"
                    "udp { name field; port %1; address 127.0.0.1; }"
                    "udp { name guests; port %2; address 127.0.0.1; access query; }")
                .arg(port)
                .arg(guestPort)
                .arg(logs.path()));
        UdpPeer aircraft(port);
        UdpPeer pilot(port);
        UdpPeer guest(guestPort);
        ParameterStore store(kCount);
        const Repeating heartbeats(100ms, [&](int count) {
            aircraft.send(vehicleHeartbeat(kVehicle, store.sequence++));
            pilot.send(stationHeartbeat(kStation, count));
        });
        QTRY_VERIFY(!pilot.frames(message::kHeartbeat).isEmpty());
        pilot.send(listRequest());
        QTRY_COMPARE(aircraft.frames(message::kParamRequestList).size(), 1);
        aircraft.send(store.answer(viewOf(listRequest())).join());
        QTRY_COMPARE(pilot.frames(message::kParamValue).size(), kCount);

        guest.send(listRequest());
        QTRY_COMPARE(guest.frames(message::kParamValue).size(), kCount);
        const QList<QByteArray> values = guest.frames(message::kParamValue);
        for (int index = 0; index < kCount; ++index) {
            QCOMPARE(Parameter::read(viewOf(values[index])).wire, store.all[index].wire);
        }
        QTRY_COMPARE(router.dropped("guests", "answered"), 1);
        QCOMPARE(aircraft.frames(message::kParamRequestList).size(), 1);

        QCOMPARE(router.stop(SIGTERM), 0);
        const QString path = QDir(logs.path()).entryInfoList({"*.tlog"}).value(0).filePath();
        LogReader reader = LogReader::open(path, *Dialect::builtIn()).value();
        int logged = 0;
        while (const auto record = reader.next()) {
            logged += record->frame.id() == message::kParamValue ? 1 : 0;
        }
        QCOMPARE(logged, kCount);
    }
};

MAVTOWER_TEST(KeptParametersTest)

} // namespace mavtower

#include "kept_parameters_test.moc"
