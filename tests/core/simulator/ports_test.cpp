#include "core/simulator/vehicle.h"
#include "tests/support/suite.h"

#include <set>

namespace mavtower {
namespace {

/// A copter with three ports, on a made-up clock.
class ThreePorts {
public:
    void fly(Duration length) {
        for (const TimePoint end = m_now + length; m_now < end;) {
            m_now += 50ms;
            const auto sent = vehicle.advance(m_now);
            for (std::size_t port = 0; port < heard.size(); ++port) {
                heard[port].insert(heard[port].end(), sent[port].begin(), sent[port].end());
            }
        }
    }
    /// Forgets what was heard before. The bytes go in one by one.
    void send(std::size_t port, const FrameBuilder& message, Address source = {255, 190}) {
        heard = {};
        const Frame frame = message.build(source);
        for (const std::uint8_t& byte : frame.bytes()) {
            vehicle.receive(port, Bytes(&byte, 1), m_now);
        }
        fly(50ms);
    }
    [[nodiscard]] std::vector<Frame> frames(std::size_t port, const char* message,
                                            Address source = {1, 1}) const {
        std::vector<Frame> found = heard[port];
        std::erase_if(found, [&](FrameView frame) {
            return frame.message()->name != message || frame.source() != source;
        });
        return found;
    }
    /// How many came on each port: "1 0 0".
    [[nodiscard]] QString counts(const char* message, Address source = {1, 1}) const {
        return QString("%1 %2 %3")
            .arg(frames(0, message, source).size())
            .arg(frames(1, message, source).size())
            .arg(frames(2, message, source).size());
    }

    sim::Vehicle vehicle{{.ports = 3}};
    std::array<std::vector<Frame>, 3> heard;

private:
    TimePoint m_now{};
};

FrameBuilder allStreamsAt(int hertz) {
    return FrameBuilder("REQUEST_DATA_STREAM")
        .to({1, 1})
        .set(u"req_message_rate", hertz)
        .set(u"start_stop", 1);
}

FrameBuilder commandOf(sim::MavCommand command, double first, double second = 0) {
    return FrameBuilder("COMMAND_LONG")
        .to({1, 1})
        .set(u"command", int(command))
        .set(u"param1", first)
        .set(u"param2", second);
}

} // namespace

class SimulatedPortsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPortHasItsOwnRatesAndSequence() {
        ThreePorts copter;
        copter.send(1, allStreamsAt(4));
        copter.fly(20400ms);
        QCOMPARE(copter.counts("ATTITUDE"), "0 82 0");
        QCOMPARE(copter.counts("HEARTBEAT"), "21 21 21");
        QCOMPARE(copter.counts("TIMESYNC"), "2 2 2");
        QCOMPARE(copter.heard[0].size(), 23U);
        for (const auto& frames : copter.heard) {
            for (std::size_t index = 0; index < frames.size(); ++index) {
                QCOMPARE(frames[index].view().sequence(), std::uint8_t(index));
            }
        }
    }

    void theLastRequestWins() {
        ThreePorts copter;
        copter.send(0, commandOf(sim::MavCommand::SetMessageInterval, 30, 100'000));
        copter.fly(900ms);
        QCOMPARE(copter.counts("COMMAND_ACK"), "1 0 0");
        QCOMPARE(copter.counts("ATTITUDE"), "10 0 0");
        copter.send(0, allStreamsAt(2));
        copter.fly(900ms);
        QCOMPARE(copter.counts("ATTITUDE"), "2 0 0");
    }

    void anUnchangingMessageRepeatsItsBytes() {
        ThreePorts copter;
        copter.send(0, allStreamsAt(10));
        copter.fly(30s);
        std::set<QByteArray> distinct;
        for (const Frame& frame : copter.frames(0, "POWER_STATUS")) {
            distinct.insert(toByteArray(frame.bytes()));
        }
        QVERIFY(distinct.size() < copter.frames(0, "POWER_STATUS").size());
    }

    void answersWhereItWasAskedAndTellsEveryPort() {
        ThreePorts copter;
        copter.send(2, commandOf(sim::MavCommand::ArmDisarm, 1));
        QCOMPARE(copter.counts("COMMAND_ACK"), "0 0 1");
        QCOMPARE(copter.counts("STATUSTEXT"), "1 1 1");

        const auto question = FrameBuilder("TIMESYNC").set(u"ts1", -0x1234'5678'9ABC'DEF1);
        copter.send(1, question);
        QCOMPARE(copter.counts("TIMESYNC"), "0 1 0");
        const Frame answer = copter.frames(1, "TIMESYNC").front();
        QVERIFY(fieldNumber(answer, u"tc1") > 0);
        QVERIFY(std::ranges::equal(answer.view().payload().subspan(8),
                                   question.build({}).view().payload().subspan(8)));
        copter.send(1, FrameBuilder(question).set(u"tc1", 5));
        QCOMPARE(copter.counts("TIMESYNC"), "0 0 0");

        copter.send(0, FrameBuilder("MISSION_COUNT").set(u"count", 2));
        copter.send(1, FrameBuilder("MISSION_ITEM_INT"));
        QCOMPARE(copter.counts("MISSION_REQUEST_INT"), "1 0 0");
    }

    void forwardsBetweenItsPorts() {
        const Address station{255, 190}, camera{1, 100};
        const FrameBuilder heartbeat("HEARTBEAT");
        ThreePorts copter;
        const auto forCamera = FrameBuilder("COMMAND_LONG").to(camera);
        copter.send(0, forCamera);
        QCOMPARE(copter.counts("COMMAND_ACK"), "1 0 0");

        copter.send(1, heartbeat, camera);
        QCOMPARE(copter.counts("HEARTBEAT", camera), "1 0 0");
        copter.send(0, forCamera);
        QCOMPARE(copter.counts("COMMAND_LONG", station), "0 1 0");
        QCOMPARE(copter.counts("COMMAND_ACK"), "0 0 0");

        copter.send(2, heartbeat);
        QCOMPARE(copter.counts("HEARTBEAT", station), "0 1 0");
        copter.send(2, FrameBuilder("GPS_RTCM_DATA"));
        QCOMPARE(copter.counts("GPS_RTCM_DATA", station), "1 1 0");
        copter.send(2, FrameBuilder("TIMESYNC").to({1, 1}));
        QCOMPARE(copter.counts("TIMESYNC", station), "1 1 0");
        copter.send(2, commandOf(sim::MavCommand::ArmDisarm, 0));
        QCOMPARE(copter.counts("COMMAND_LONG", station), "0 0 0");
        copter.send(2, FrameBuilder("RADIO_STATUS"), kRadioAddress);
        QCOMPARE(copter.counts("RADIO_STATUS", kRadioAddress), "0 0 0");
        copter.send(2, FrameBuilder("ATTITUDE"), {1, 1});
        QCOMPARE(copter.counts("ATTITUDE"), "0 0 0");
    }

    void onlyItsOwnStationKeepsTheFailsafeQuiet() {
        ThreePorts copter;
        const sim::Autopilot& autopilot = copter.vehicle.autopilot();
        copter.vehicle.startTouring();
        copter.fly(15s);
        for (std::size_t second = 0; second < 12; ++second) {
            QVERIFY(!autopilot.isStationLost());
            copter.send(second / 6, FrameBuilder("HEARTBEAT"));
            copter.fly(1s);
        }
        copter.fly(3s);
        copter.send(0, FrameBuilder("HEARTBEAT"), {254, 190});
        QVERIFY(!autopilot.isStationLost());
        copter.fly(1s);
        QVERIFY(autopilot.isStationLost());
        QCOMPARE(fieldText(copter.frames(2, "STATUSTEXT").back(), u"text"), "GCS Failsafe");
        QCOMPARE(autopilot.customMode(), 6U);
        copter.send(2, FrameBuilder("HEARTBEAT"));
        QVERIFY(!autopilot.isStationLost());
    }
};

MAVTOWER_TEST(SimulatedPortsTest)

} // namespace mavtower

#include "ports_test.moc"
