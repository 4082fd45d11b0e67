#include "core/config/config_source.h"
#include "tests/support/dice.h"
#include "tests/support/engine.h"
#include "tests/support/parameter_store.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

class ParametersTest : public QObject {
    Q_OBJECT

    using enum FtpPacket::Operation;
    using Values = std::map<QByteArray, std::uint32_t>;

    static constexpr const char* kPath = "@PARAM/param.pck?withdefaults=1";
    static constexpr const char* kLinks = "tcp { name second; port 1; answer_parameters yes; }"
                                          "tcp { name guests; port 2; access query; }";

    struct Field {
        explicit Field(int count = 200) : store(count) { run(1s); }

        /// The autopilot sends two frames of its answers in each step, and its uptime now and then.
        void run(Duration span) {
            for (; span > 0s; span -= 10ms) {
                for (const QByteArray& request : engine.sent(radio)) {
                    if (viewOf(request).id() != message::kHeartbeat) {
                        ++requests;
                        falling += loses() ? QList<QByteArray>() : store.answer(viewOf(request));
                    }
                }
                if (++steps % 25 == 0) {
                    const auto uptime = std::uint32_t((engine.now() - boot) / 1ms);
                    falling.prepend(
                        bytesOf(attitudeAt(uptime, 0).build(kVehicle, store.sequence++)));
                    falling.prepend(vehicleHeartbeat(kVehicle, store.sequence++));
                }
                for (int count = 0; count < 2 && !falling.isEmpty(); ++count) {
                    const QByteArray frame = falling.takeFirst();
                    if (!isCut && !loses()) {
                        engine.receive(radio, frame);
                    }
                }
                engine.run(10ms);
            }
        }
        QList<QByteArray> ask(Connection& asker, const QByteArray& request, Duration span = 300ms) {
            std::ignore = engine.sent(asker);
            engine.receive(asker, request);
            run(span);
            QList<QByteArray> answers = engine.sent(asker);
            answers.removeIf([](const QByteArray& frame) {
                return viewOf(frame).kind() != MessageKind::Transfer;
            });
            return answers;
        }
        QByteArray download(Connection& asker, int size = 80) {
            ask(asker, fileRequest(OpenFileToRead, kPath), 50ms);
            const QByteArray file = fileIn(ask(asker, fileRequest(BurstReadFile, {}, size), 1s));
            ask(asker, fileRequest(TerminateSession), 50ms);
            return file;
        }
        /// Whether the router answers, and the aircraft is not asked.
        bool answersItself() {
            const int before = requests;
            return ask(second, readRequest(1), 50ms).size() == 1 && requests == before;
        }

        Engine engine{builtInProfile() + kLinks};
        Connection& radio = engine.vehicle("radio");
        Connection& pilot = engine.station("station");
        Connection& second = engine.station("second");
        Connection& guest = engine.station("guests");
        ParameterStore store;
        TimePoint boot = engine.now() - 60s;
        QList<QByteArray> falling;
        std::function<bool()> loses = [] { return false; };
        bool isCut = false;
        int requests = 0;
        int steps = 0;
    };

    static void noteValues(Values& values, const QList<QByteArray>& frames) {
        for (const QByteArray& frame : withId(frames, message::kParamValue)) {
            const Parameter parameter = Parameter::read(viewOf(frame));
            values[parameter.name] = parameter.wire;
        }
    }
    static Values valuesIn(const QList<QByteArray>& frames) {
        Values values;
        noteValues(values, frames);
        return values;
    }
    static Values valuesIn(const std::vector<Parameter>& parameters) {
        Values values;
        for (const Parameter& parameter : parameters) {
            values[parameter.name] = parameter.wire;
        }
        return values;
    }

private Q_SLOTS:
    void theRouterGivesWhatAStationThatWasAlwaysThereShows() {
        const int given = qEnvironmentVariableIntValue("MAVTOWER_SEEDS");
        int answered = 0;
        for (int seed = 0; seed < (given > 0 ? given : 20); ++seed) {
            Dice dice(seed);
            Field field(12);
            field.loses = [&] { return dice.oneIn(25); };
            Values shown;
            for (int round = 0; round < 60; ++round) {
                const int index = dice.below(int(field.store.all.size()));
                const auto value = float(dice.below(100));
                const int event = dice.below(16);
                if (event < 4) {
                    field.engine.receive(field.pilot, listRequest());
                } else if (event < 6) {
                    const auto file = ParameterFile::unpack(field.download(field.pilot));
                    shown = file ? valuesIn(file->parameters) : shown;
                } else if (event < 12) {
                    field.engine.receive(field.pilot,
                                         writeRequest(field.store.all[index].name, value));
                } else if (event < 14) {
                    field.store.set(index, value);
                    field.falling.append(field.store.value(index, true));
                } else { // A reboot, which may be too quick for an outage.
                    field.isCut = true;
                    field.run(dice.oneIn(2) ? 3500ms : 500ms);
                    field.isCut = false;
                    field.store = ParameterStore(12 + dice.below(2));
                    field.boot = field.engine.now();
                    shown.clear();
                    field.run(3s);
                }
                field.run(400ms);
                noteValues(shown, field.engine.sent(field.pilot));

                const auto before = Engine::dropped(field.second, Outcome::Answered);
                const Values values = valuesIn(field.ask(field.second, listRequest(), 400ms));
                noteValues(shown, field.engine.sent(field.pilot));
                if (Engine::dropped(field.second, Outcome::Answered) > before) {
                    answered += values.size() == field.store.all.size() ? 1 : 0;
                    QVERIFY2(std::ranges::includes(shown, values),
                             qPrintable(QString("seed %1, round %2").arg(seed).arg(round)));
                }
            }
        }
        QVERIFY2(answered > 200, qPrintable(QString::number(answered)));
    }

    void oneDownloadServesFilesListsAndReads() {
        Field field;
        QCOMPARE(field.download(field.pilot), field.store.file(true, 80));
        const int requests = field.requests;
        for (Connection* asker : {&field.second, &field.guest}) {
            QCOMPARE(field.download(*asker, 239), field.store.file(true, 239));
            QVERIFY(valuesIn(field.ask(*asker, listRequest())) == valuesIn(field.store.all));
            const QList<QByteArray> one = field.ask(*asker, readRequest(-1, "group_p7"));
            QCOMPARE(one.size(), 1);
            QCOMPARE(fieldNumber(viewOf(one[0]), u"param_index"), 7);
        }
        QCOMPARE(field.requests, requests);
        QVERIFY(withId(field.engine.sent(field.pilot), message::kParamValue).isEmpty());
        field.ask(field.pilot, readRequest(1));
        field.ask(field.second, writeRequest("GROUP_P1", 9));
        QCOMPARE(field.requests, requests + 2);
    }

    void aListIsPacedAndContinuesTheSequence() {
        Field field(1100);
        field.ask(field.pilot, listRequest(), 7s);
        field.engine.forgetSent();
        field.engine.receive(field.radio, vehicleHeartbeat(kVehicle, 250));
        field.engine.receive(field.second, listRequest());
        field.engine.run(1s);
        const std::vector<Engine::Left> left = field.engine.sentWithTimes(field.second);
        QCOMPARE(left.size(), 1101U);
        for (std::size_t index = 1; index < left.size(); ++index) {
            QCOMPARE(viewOf(left[index].frame).sequence(), std::uint8_t(250 + index));
            QVERIFY(index <= 64 || left[index].time - left[index - 64].time > 40ms);
        }
    }

    void stationsShareARunningDownload() {
        Field field(1000);
        field.engine.receive(field.pilot, fileRequest(OpenFileToRead, kPath));
        for (Connection* asker : {&field.second, &field.guest}) {
            QCOMPARE(field.ask(*asker, fileRequest(OpenFileToRead, kPath), 50ms).size(), 1);
            field.engine.receive(*asker, fileRequest(BurstReadFile, {}, 200));
        }
        field.ask(field.pilot, fileRequest(BurstReadFile), 2s);
        QCOMPARE(fileIn(field.engine.sent(field.second)), field.store.file(true, 200));
        QCOMPARE(fileIn(field.engine.sent(field.guest)), field.store.file(true, 200));
        QCOMPARE(field.requests, 2);
    }

    void aValueThatChangesDuringADownloadFollowsTheFile() {
        Field field;
        field.download(field.pilot);
        field.ask(field.second, fileRequest(OpenFileToRead, kPath), 50ms);
        field.ask(field.pilot, writeRequest("GROUP_P1", 77));
        const QList<QByteArray> answers = field.ask(field.second, fileRequest(BurstReadFile), 1s);
        QCOMPARE(viewOf(answers.last()).id(), message::kParamValue);
        QCOMPARE(valuesIn(answers)["GROUP_P1"],
                 Parameter::read(viewOf(field.store.value(1, true))).wire);
    }

    void aGuestSharesARunningList() {
        Field field;
        field.ask(field.pilot, listRequest(), 500ms);
        QVERIFY(valuesIn(field.ask(field.guest, listRequest(), 1s)) == valuesIn(field.store.all));
        QCOMPARE(field.requests, 1);
    }

    void whoeverSharesADownloadThatStopsIsTold() {
        Field field;
        field.ask(field.pilot, fileRequest(OpenFileToRead, kPath));
        field.ask(field.second, fileRequest(OpenFileToRead, kPath));
        const QList<QByteArray> answers = field.ask(field.second, fileRequest(BurstReadFile), 3s);
        QCOMPARE(answers.size(), 1);
        QCOMPARE(FtpPacket::read(viewOf(answers[0])).operation, Nak);
    }

    void inDoubtTheAircraftIsAsked_data() {
        QTest::addColumn<QString>("doubt");
        for (const char* doubt :
             {"reboot", "count", "outage", "clash", "signing", "sleep", "write"}) {
            QTest::newRow(doubt) << doubt;
        }
    }

    void inDoubtTheAircraftIsAsked() {
        QFETCH(QString, doubt);
        Field field;
        field.download(field.pilot);
        QVERIFY(field.answersItself());
        if (doubt == "reboot") {
            field.boot = field.engine.now();
        } else if (doubt == "count") {
            field.store = ParameterStore(201);
            field.falling.append(field.store.value(0, true));
        } else if (doubt == "outage") {
            field.isCut = true;
            field.run(3500ms);
            field.isCut = false;
        } else if (doubt == "clash") {
            Connection& other = field.engine.vehicle("other");
            field.engine.receive(other, attitude(9'000'000));
        } else if (doubt == "signing") {
            const QByteArray beat = vehicleHeartbeat(kVehicle, field.store.sequence++);
            field.engine.receive(field.radio, bytesOf(signFrame(viewOf(beat), {}, {0, 1})));
            field.engine.run(300ms);
        } else if (doubt == "sleep") {
            field.engine.router().wakeFromSleep(field.engine.now());
            field.engine.router().inputIsFresh();
        } else {
            field.engine.receive(field.pilot, writeRequest("GROUP_P1", 9));
            field.engine.forgetSent();
        }
        field.run(500ms);
        QVERIFY(!field.answersItself());
    }

    void aSilentAircraftSaysNothing() {
        Field field;
        field.download(field.pilot);
        field.isCut = true;
        field.run(1600ms);
        QVERIFY(field.ask(field.second, listRequest(), 5s).isEmpty());
    }

    void theRulesHoldBothWays() {
        for (const char* rejected : {"PARAM_REQUEST_READ", "PARAM_VALUE"}) {
            Field field;
            field.download(field.pilot);
            field.engine.apply(
                QString("default_action accept; chain default { reject if %1; }").arg(rejected) +
                kLinks);
            QVERIFY(field.ask(field.second, readRequest(1)).isEmpty());
            QVERIFY(!field.ask(field.second, listRequest()).isEmpty() == (rejected[6] == 'R'));
        }
    }

    void aRequestToAllComponentsGoesOnUntilTheOthersHaveIgnoredOne() {
        Field field(10);
        field.download(field.pilot);
        field.engine.receive(field.radio, stationHeartbeat({1, 154}));
        const int requests = field.requests;
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(field.ask(field.second, listRequest({1, 0})).size(), 10);
            QCOMPARE(field.requests, requests + 1);
        }
    }

    void theTapTellsTheRoutersAnswersFromTheAircrafts() {
        Field field;
        field.download(field.pilot);
        Tap& tap = field.engine.router().tap();
        tap.setDetail(true, true);
        field.engine.receive(field.second, readRequest(1));
        field.engine.run(10ms);
        const auto batch = tap.takeBatch(0);
        QCOMPARE(batch->frames.size(), 2U);
        QCOMPARE(batch->frames[0].outcome, Outcome::Answered);
        QCOMPARE(batch->frames[1].connection, 0U);
    }

    void guestsThatAskWithoutEndShareOneBudget() {
        Field field;
        field.download(field.pilot);
        std::vector<Connection*> guests(20);
        std::ranges::generate(guests, [&] { return &field.engine.station("guests"); });
        for (int round = 0; round < 100; ++round) {
            for (Connection* guest : guests) {
                field.engine.receive(*guest, listRequest());
                field.engine.receive(*guest, fileRequest(OpenFileToRead, kPath));
            }
            field.run(10ms);
        }
        qsizetype total = 0;
        for (Connection* guest : guests) {
            const qsizetype got = withId(field.engine.sent(*guest), message::kParamValue).size();
            QVERIFY(got > 100);
            QVERIFY(Engine::dropped(*guest, Outcome::QueueFull) > 90);
            total += got;
        }
        QVERIFY(total < 6000);
        QCOMPARE(field.download(field.second), field.store.file(true, 80));
    }
};

MAVTOWER_TEST(ParametersTest)

} // namespace mavtower

#include "parameters_test.moc"
