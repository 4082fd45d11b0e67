#include "core/mavlink/dialect.h"
#include "core/simulator/radio.h"
#include "core/simulator/station.h"
#include "tests/core/simulator/bench_flight.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace mavtower {

class SimulatedProtocolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersOnlyWhatIsMeantForIt() {
        test::BenchFlight flight;
        const auto unknown = FrameBuilder("COMMAND_LONG").set(u"command", 31010);
        flight.send(unknown, {2, 1});
        QVERIFY(flight.heard("COMMAND_ACK").empty());
        flight.send(unknown, {1, 0});
        QCOMPARE(flight.last("COMMAND_ACK", u"result"), int(sim::MavResult::Unsupported));
        QCOMPARE(flight.last("COMMAND_ACK", u"target_system"), 255);
    }

    void sendsMessagesOnRequestAndAtTheAskedRate() {
        test::BenchFlight flight;
        QCOMPARE(flight.command(sim::MavCommand::RequestMessage, 148), sim::MavResult::Accepted);
        QCOMPARE(flight.heard("AUTOPILOT_VERSION").size(), 1U);
        QCOMPARE(flight.command(sim::MavCommand::RequestMessage, 259), sim::MavResult::Denied);
        flight.command(sim::MavCommand::SetMessageInterval, 74, -1);
        flight.command(sim::MavCommand::SetMessageInterval, 30, 500'000);
        flight.fly(9700ms);
        QCOMPARE(flight.heard("ATTITUDE").size(), 20U);
        QVERIFY(flight.heard("VFR_HUD").empty());
        flight.command(sim::MavCommand::GetMessageInterval, 30);
        QCOMPARE(flight.last("MESSAGE_INTERVAL", u"interval_us"), 500'000);
    }

    void listsReadsAndSetsParameters() {
        test::BenchFlight flight;
        flight.send(FrameBuilder("PARAM_REQUEST_LIST"));
        flight.fly(2s);
        QCOMPARE(flight.heard("PARAM_VALUE").size(), flight.last("PARAM_VALUE", u"param_count"));
        flight.send(
            FrameBuilder("PARAM_SET").setBytes(u"param_id", "RTL_ALT").set(u"param_value", 900));
        const double index = flight.last("PARAM_VALUE", u"param_index");
        flight.send(FrameBuilder("PARAM_REQUEST_READ").set(u"param_index", index));
        QCOMPARE(fieldText(flight.heard("PARAM_VALUE").at(0), u"param_id"), "RTL_ALT");
        QCOMPARE(flight.last("PARAM_VALUE", u"param_value"), 900);
    }

    void givesBackTheMissionThatItTook() {
        test::BenchFlight flight;
        flight.send(FrameBuilder("MISSION_COUNT").set(u"count", 3));
        flight.fly(1s);
        QCOMPARE(flight.heard("MISSION_REQUEST_INT").size(), 2U);
        for (int index = 0; index < 3; ++index) {
            QCOMPARE(flight.last("MISSION_REQUEST_INT", u"seq"), index);
            flight.send(
                FrameBuilder("MISSION_ITEM_INT").set(u"seq", index).set(u"x", 473'977'001 + index));
        }
        QCOMPARE(flight.last("MISSION_ACK", u"type"), 0);
        flight.send(FrameBuilder("MISSION_REQUEST_LIST"));
        QCOMPARE(flight.last("MISSION_COUNT", u"count"), 3);
        flight.send(FrameBuilder("MISSION_REQUEST_INT").set(u"seq", 2));
        QCOMPARE(flight.last("MISSION_ITEM_INT", u"x"), 473'977'003);
        flight.send(FrameBuilder("MISSION_REQUEST_LIST").set(u"mission_type", 1));
        QCOMPARE(flight.last("MISSION_COUNT", u"count"), 0);
    }

    void keepsItsMissionWhenAnUploadFails() {
        test::BenchFlight flight;
        flight.send(FrameBuilder("MISSION_COUNT").set(u"count", 60000));
        QCOMPARE(flight.last("MISSION_ACK", u"type"), 4);
        flight.send(FrameBuilder("MISSION_COUNT").set(u"count", 2));
        flight.fly(10s);
        QCOMPARE(flight.last("MISSION_ACK", u"type"), 15);
        flight.send(FrameBuilder("MISSION_REQUEST_LIST"));
        QCOMPARE(flight.last("MISSION_COUNT", u"count"), 8);
    }

    void staysFiniteWhateverItIsTold() {
        test::BenchFlight flight;
        const auto value = rc::gen::element<double>(0, 1, -1, 3, 30, 1e30, -1e30, NAN, INFINITY);
        QVERIFY(rc::check([&] {
            FrameBuilder command("COMMAND_LONG");
            command.set(u"command",
                        *rc::gen::element(17, 20, 21, 22, 176, 192, 300, 400, 510, 511, 512));
            for (int param = 1; param <= 7; ++param) {
                command.set(QString("param%1").arg(param), *value);
            }
            flight.command(sim::MavCommand::ArmDisarm, 1);
            flight.send(command);
            RC_ASSERT(flight.heard("COMMAND_ACK").size() == 1U);
            flight.fly(1s);
            const sim::Motion& motion = flight.vehicle.autopilot().motion();
            RC_ASSERT(std::isfinite(motion.position.north + motion.position.up + motion.roll));
        }));
    }

    void theStationReadsEachNewVehicleOnce() {
        sim::Station station({});
        test::BenchFlight flight;
        flight.fly(3s);
        for (const Frame& frame : flight.heard("HEARTBEAT")) {
            station.receive(frame);
        }
        const auto ids = [](const Frame& frame) { return frame.view().id(); };
        const std::vector<Frame> sent = station.advance({});
        QCOMPARE(std::ranges::count(sent, message::kParamRequestList, ids), 1);
        QCOMPARE(std::ranges::count(sent, sim::kRequestDataStream, ids), 5);
        QCOMPARE(std::ranges::count(sent, message::kHeartbeat, ids), 1);
    }

    void theRadioFillsOverflowsAndReports() {
        sim::Radio radio({});
        radio.setAir(1000, 150);
        const Frame bulk = FrameBuilder("LOG_DATA").set(u"data", 1, 80).build({255, 190});
        QCOMPARE(bulk.bytes().size(), 100U);
        for (int count = 0; count < 22; ++count) {
            radio.write(bulk, {});
        }
        QCOMPARE(radio.overflows(), 2);
        QVERIFY(radio.takeReports().empty());
        QCOMPARE(radio.transmit(TimePoint(1s)).size(), 10U);
        radio.write(FrameBuilder("HEARTBEAT").build({255, 190}), TimePoint(1s));
        const Frame report = radio.takeReports().at(0);
        QVERIFY(report.view().isRadioReport());
        QCOMPARE(fieldNumber(report, u"txbuf"), 50);
    }
};

MAVTOWER_TEST(SimulatedProtocolsTest)

} // namespace mavtower

#include "protocols_test.moc"
