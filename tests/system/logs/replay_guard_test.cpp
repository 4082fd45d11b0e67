#include "core/mavlink/frame_builder.h"
#include "core/replay/playhead.h"
#include "tests/support/sample_logs.h"
#include "tests/support/suite.h"

namespace mavtower {

class ReplayGuardTest : public QObject {
    Q_OBJECT

    static Frame heartbeatOf(Address source, int type, int autopilot) {
        return FrameBuilder("HEARTBEAT")
            .set(u"type", type)
            .set(u"autopilot", autopilot)
            .build(source);
    }

private Q_SLOTS:
    void playsOnlyWhatTheAircraftReported_data() {
        QTest::addColumn<bool>("played");
        for (const char* row :
             {"ATTITUDE 1.1 0.0", "CAMERA_INFORMATION 1.100 0.0", "RADIO_STATUS 51.68 0.0",
              "COMMAND_ACK 1.1 0.0", "MISSION_ITEM_INT 1.1 200.1", "COMMAND_ACK 1.100 255.0",
              "MISSION_COUNT 1.1 200.0", "DISTANCE_SENSOR 1.1 0.0",
              "GIMBAL_DEVICE_ATTITUDE_STATUS 1.154 0.0"}) {
            QTest::newRow(row) << true;
        }
        for (const char* row :
             {"HEARTBEAT 200.1 0.0", "MANUAL_CONTROL 255.0 1.0", "GPS_RTCM_DATA 77.1 0.0",
              "HEARTBEAT 1.190 0.0", "COMMAND_LONG 1.1 0.0", "COMMAND_INT 1.1 200.1",
              "SET_MODE 1.191 1.0", "SET_POSITION_TARGET_LOCAL_NED 1.191 0.0", "PARAM_SET 2.1 1.1",
              "SETUP_SIGNING 1.1 255.190", "GPS_INPUT 1.191 0.0",
              "VISION_POSITION_ESTIMATE 1.1 0.0", "FOLLOW_TARGET 2.1 0.0", "ODOMETRY 1.191 0.0",
              "SET_MODE 2.1 0.0", "SET_POSITION_TARGET_GLOBAL_INT 1.1 3.1",
              "RC_CHANNELS_OVERRIDE 1.191 1.190", "PARAM_SET 1.191 0.190"}) {
            QTest::newRow(row) << false;
        }
    }

    void playsOnlyWhatTheAircraftReported() {
        ReplayGuard guard;
        guard.learn(heartbeatOf({1, 1}, 2, 3));
        guard.learn(heartbeatOf({2, 1}, 1, 12));
        guard.learn(heartbeatOf({1, 191}, 18, 8));
        guard.learn(heartbeatOf({200, 1}, 6, 8));
        const QStringList words = QString(QTest::currentDataTag()).split(u' ');
        const Frame frame =
            FrameBuilder(words[0]).to(*Address::parse(words[2])).build(*Address::parse(words[1]));
        QTEST(guard.allows(frame), "played");
    }

    void playsNoCorrectionsFromALogWithoutAircraft() {
        const ReplayGuard guard;
        QVERIFY(guard.allows(FrameBuilder("ATTITUDE").build({1, 1})));
        QVERIFY(!guard.allows(FrameBuilder("GPS_RTCM_DATA").build({77, 1})));
    }

    void playsUnknownMessagesOfAnAutopilotOnly() {
        const QByteArray bytes = test::frameOfUnknownId("x");
        const FrameView unknown(asBytes(bytes), nullptr);
        ReplayGuard guard;
        guard.learn(heartbeatOf({1, 2}, 2, 3));
        QVERIFY(!guard.allows(unknown));
        guard.learn(heartbeatOf(unknown.source(), 2, 3));
        QVERIFY(guard.allows(unknown));
    }

    void keepsTheRecordedPaceAndShortensSilences() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("log");
        QVERIFY(test::saveFile(path, test::sampleLog(0, 4) + test::sampleLog(1'000'000, 2)));
        Playhead playhead = Playhead::open(path, *Dialect::builtIn(), test::sampleTime(2)).value();
        QList<double> waits;
        while (playhead.due() || !playhead.atEnd()) {
            waits.append(playhead.microsToWait());
            QCOMPARE(playhead.due().has_value(), waits.last() == 0);
            playhead.advance(waits.last());
            QVERIFY(playhead.due());
            playhead.pop();
        }
        QCOMPARE(waits, (QList<double>{0, 10'000, Playhead::kLongestGap, 10'000}));
        QCOMPARE(playhead.problem(), "");
    }
};

MAVTOWER_TEST(ReplayGuardTest)

} // namespace mavtower

#include "replay_guard_test.moc"
