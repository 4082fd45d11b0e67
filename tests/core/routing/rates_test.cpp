#include "tests/core/routing/airfield.h"
#include "tests/support/suite.h"

#include <random>

namespace mavtower {

using namespace test;

/// Several stations that ask one autopilot for streams.
class RatesTest : public QObject {
    Q_OBJECT

    static constexpr int kAll = 0, kPosition = 6, kExtra1 = 10;
    static constexpr MessageId kHud = 74, kLandedState = 245;
    static constexpr MessageId kAttitude = message::kAttitude;
    static constexpr MessageId kPlace = message::kGlobalPositionInt;

    struct Day : Airfield {
        explicit Day(const QString& more = {}) : Airfield(more) { fly(2s); }

        QByteArray tell(Connection& from, const FrameBuilder& message) {
            const QByteArray bytes = bytesOf(message.build(kStation, std::uint8_t(++sequence)));
            engine.receive(from, bytes);
            return bytes;
        }
        QByteArray askGroup(Connection& from, int group, int hertz) {
            return tell(from, FrameBuilder("REQUEST_DATA_STREAM")
                                  .to(kVehicle)
                                  .set(u"req_stream_id", group)
                                  .set(u"req_message_rate", hertz > 0 ? hertz : 7)
                                  .set(u"start_stop", int(hertz > 0)));
        }
        /// As on the wire, 0 is the default and -1 stops it.
        QByteArray askMessage(Connection& from, MessageId id, int hertz) {
            return tell(from, FrameBuilder("COMMAND_LONG")
                                  .to(kVehicle)
                                  .set(u"command", 511)
                                  .set(u"param1", id)
                                  .set(u"param2", hertz > 0 ? 1e6 / hertz : hertz));
        }
        /// What the station gets in the next seconds.
        std::map<MessageId, int> rates() {
            fly(1s);
            engine.forgetSent();
            fly(3s);
            std::map<MessageId, int> counts;
            for (const QByteArray& frame : engine.sent(station)) {
                ++counts[viewOf(frame).id()];
            }
            for (auto& [id, count] : counts) {
                count = (count + 1) / 3;
            }
            return counts;
        }
        void reboot(Duration silence, bool savedRates = false) {
            radio.down = false;
            fly(silence);
            radio.falling.clear();
            radio.vehicle = &vehicles.emplace_back(
                sim::VehicleSetup{.boot = engine.now(), .savedRates = savedRates});
            radio.down = true;
        }
        RateKeeper& keeper() { return engine.router().topology().fleet().rates(); }
        QList<QByteArray> requestsAboard() const {
            QList<QByteArray> frames = radio.arrived;
            frames.removeIf([](const auto& each) { return viewOf(each).id() == 0; });
            return frames;
        }

        Line& radio = connect("radio", addVehicle(1, 1), 0, 40ms);
        Connection& other = engine.open("local");
        int sequence = 0;
    };

    /// What the random stations have asked for, as if each had a wire of its own.
    struct Asker {
        Connection* connection;
        std::map<MessageId, int> ofGroup, wanted;
    };

    static void askAtRandom(Day& day, Asker& asker, std::mt19937& dice) {
        const std::map<MessageId, int> groups{
            {kAttitude, kExtra1}, {kPlace, kPosition}, {kHud, 11}, {kLandedState, -1}};
        const auto& [id, group] = *std::next(groups.begin(), int(dice() % groups.size()));
        const int hertz = std::array{-1, 0, 1, 2, 5, 10}[dice() % 6];
        if (group < 0 || dice() % 2 == 0) {
            day.askMessage(*asker.connection, id, hertz);
            asker.wanted[id] = hertz == 0 ? asker.ofGroup[id] : hertz;
            return;
        }
        const int asked = dice() % 2 == 0 ? kAll : group;
        day.askGroup(*asker.connection, asked, hertz);
        for (const auto& [member, itsGroup] : groups) {
            if (itsGroup >= 0 && (asked == kAll || asked == itsGroup)) {
                asker.wanted[member] = asker.ofGroup[member] = hertz;
            }
        }
    }

private Q_SLOTS:
    void twoStationsAskInTurn_data() {
        QTest::addColumn<bool>("shares");
        QTest::newRow("the profile") << true;
        QTest::newRow("share_rates no") << false;
    }

    void twoStationsAskInTurn() {
        QFETCH(bool, shares);
        Day day(shares ? "" : "share_rates no;");
        for (int round = 0; round < 3; ++round) {
            day.askGroup(day.station, kAll, 10);
            QCOMPARE(day.rates()[kAttitude], 10);
            const QByteArray slow = day.askGroup(day.other, kAll, 2);
            QCOMPARE(day.rates()[kAttitude], shares ? 10 : 2);
            QCOMPARE(day.radio.arrived.contains(slow), !shares);
        }
        QCOMPARE(Engine::dropped(*day.radio.connection, Outcome::Outbid), shares ? 3 : 0);
        QCOMPARE(day.requestsAboard().size(), shares ? 3 : 6);
        const auto rates = day.keeper().status(day.engine.router().dialect());
        QCOMPARE(rates.size(), shares ? 2 : 0);
        if (shares) {
            QCOMPARE(rates[1].connection, day.other.id());
            QCOMPARE(rates[1].subject, "all streams");
            QCOMPARE(rates[1].askedHertz, 2);
            QVERIFY(std::abs(rates[1].arrivingHertz - 10) <= 1);
        }
    }

    void aStationThatIsAloneSeesAWire() {
        Day day;
        QList<QByteArray> said{day.askGroup(day.station, kAll, 10)};
        QCOMPARE(day.rates()[kAttitude], 10);
        said << day.askMessage(day.station, kAttitude, 2)
             << day.askGroup(day.station, kPosition, 0);
        auto rates = day.rates();
        QCOMPARE(QList({rates[kAttitude], rates[kPlace], rates[kHud]}), QList({2, 0, 10}));
        said << day.askMessage(day.station, kAttitude, 0) << day.askMessage(day.station, kHud, -1);
        rates = day.rates();
        QCOMPARE(QList({rates[kAttitude], rates[kHud]}), QList({10, 0}));
        said << day.askGroup(day.station, kAll, 0);
        day.fly(30s);
        QCOMPARE(day.rates()[kAttitude], 0);
        QCOMPARE(day.requestsAboard(), said);
        QCOMPARE(day.engine.alert(AlertKind::NoStreams), "");
    }

    void aGroupDoesNotWipeAnothersIntervalOnAQueuedLink() {
        Day day;
        day.askMessage(day.other, kAttitude, 10);
        day.fly(2s);
        day.engine.stall(*day.radio.connection);
        day.askGroup(day.station, kAll, 2);
        day.fly(600ms);
        day.engine.stall(*day.radio.connection, false);
        auto rates = day.rates();
        QCOMPARE(QList({rates[kAttitude], rates[kPlace]}), QList({10, 2}));
    }

    void aHeldBackCommandIsAnsweredOnlyToItsSenderAndNeverForALostAircraft() {
        Day day;
        day.askGroup(day.station, kAll, 10);
        day.fly(3s);
        day.engine.forgetSent();
        const QByteArray slow = day.askMessage(day.other, kAttitude, 2);
        day.fly(1s);
        const auto answers = withId(day.engine.sent(day.other), message::kCommandAck);
        QCOMPARE(answers.size(), 1);
        QVERIFY(viewOf(answers[0]).source() == kVehicle && viewOf(answers[0]).target() == kStation);
        QCOMPARE(fieldNumber(viewOf(answers[0]), u"command"), 511);
        QCOMPARE(fieldNumber(viewOf(answers[0]), u"result"), 0);
        QVERIFY(withId(day.engine.sent(day.station), message::kCommandAck).isEmpty());
        QVERIFY(!day.radio.arrived.contains(slow));
        QCOMPARE(day.engine.events(EventKind::CommandBlocked), QStringList());

        day.radio.down = false;
        day.fly(3s);
        day.askMessage(day.other, kAttitude, -1);
        day.fly(1s);
        QVERIFY(withId(day.engine.sent(day.other), message::kCommandAck).isEmpty());
    }

    void rulesJudgeEachRequestFirst() {
        Day day;
        day.engine.apply("chain default { reject if COMMAND_LONG in local;"
                         "reject if REQUEST_DATA_STREAM where req_message_rate > 5; }" +
                         builtInProfile());
        day.askGroup(day.station, kAll, 5);
        day.fly(3s);
        day.askGroup(day.other, kAll, 10);
        day.askMessage(day.other, kAttitude, 1);
        day.fly(1s);
        QVERIFY(withId(day.engine.sent(day.other), message::kCommandAck).isEmpty());
        QCOMPARE(Engine::dropped(*day.radio.connection, Outcome::Rejected), 2);
        day.askGroup(day.station, kAll, 2);
        QCOMPARE(day.rates()[kAttitude], 2);
    }

    void signedRequestsArePassedOn() {
        Day day;
        day.askGroup(day.other, kAll, 10);
        day.fly(3s);
        day.signs = true;
        day.askForStreams();
        QCOMPARE(day.rates()[kAttitude], 4);
        day.askGroup(day.station, kAll, 1);
        QCOMPARE(Engine::dropped(*day.radio.connection, Outcome::Outbid), 0);
    }

    void aRequestThatTheLinkLostIsMadeUpFor() {
        Day day;
        day.askGroup(day.other, kAll, 2);
        day.fly(3s);
        day.radio.up = false;
        day.askGroup(day.station, kAll, 10);
        day.fly(1s);
        day.radio.up = true;
        day.askGroup(day.other, kAll, 2);
        QCOMPARE(day.rates()[kAttitude], 10);
    }

    void aRateFallsToTheNextHighestAndNeverToNothing() {
        Day day;
        Connection& third = day.engine.open("local");
        day.askGroup(day.other, kAll, 10);
        day.askGroup(third, kAll, 2);
        day.askGroup(day.station, kAll, 0);
        QCOMPARE(day.rates()[kAttitude], 10);
        day.engine.close(day.other);
        QCOMPARE(day.rates()[kAttitude], 2);
        day.engine.close(third);
        QCOMPARE(day.rates()[kAttitude], 2);
        day.reboot(3s);
        day.fly(1s);
        QCOMPARE(day.rates()[kAttitude], 2);
        day.askGroup(day.station, kAll, 1);
        QCOMPARE(day.rates()[kAttitude], 1);
    }

    void aSilentScriptKeepsItsRateAndAStationWhoseHeartbeatsStopDoesNot() {
        Day day("address_timeout 10s;");
        day.askGroup(day.other, kAll, 2);
        day.askGroup(day.station, kAll, 10);
        day.fly(1s);
        day.stationBeats = false;
        QCOMPARE(day.rates()[kAttitude], 10);
        day.fly(20s);
        QCOMPARE(day.rates()[kAttitude], 2);
        day.askGroup(day.station, kAll, 1);
        QCOMPARE(day.rates()[kAttitude], 2);
    }

    void aRebootOnTheOnlyPathAndALaterPathGetTheMergedRequests() {
        Day day;
        day.askMessage(day.other, kAttitude, 20);
        day.askGroup(day.station, kAll, 2);
        for (const bool savedRates : {false, true}) {
            day.fly(5s);
            day.reboot(savedRates ? 200ms : 3000ms, savedRates);
            day.fly(1s);
            auto rates = day.rates();
            QCOMPARE(QList({rates[kAttitude], rates[kPlace]}), QList({20, 2}));
        }
        day.engine.close(*day.radio.connection);
        day.radio.connection = &day.engine.open("usb");
        day.reboot(1s);
        day.fly(1s);
        auto rates = day.rates();
        QCOMPARE(QList({rates[kAttitude], rates[kPlace]}), QList({20, 2}));
    }

    void nobodyAsksCopterForStreams() {
        Day day;
        day.fly(5s);
        QCOMPARE(day.engine.alert(AlertKind::NoStreams),
                 "Copter 1 sends only heartbeats. No station has asked it for streams.");
        QVERIFY(!day.keeper().askForStreams(2, 4, day.engine.now()));
        QVERIFY(!day.keeper().askForStreams(1, 0, day.engine.now()));
        QVERIFY(day.keeper().askForStreams(1, 4, day.engine.now()));
        QCOMPARE(day.rates()[kAttitude], 4);
        QCOMPARE(day.engine.alert(AlertKind::NoStreams), "");
        day.askGroup(day.station, kAll, 1);
        QCOMPARE(day.rates()[kAttitude], 1);
        QVERIFY(!day.keeper().askForStreams(1, 4, day.engine.now()));
    }

    void theLinkOptionAsksAgainAfterAReboot() {
        Day day("share_rates no; udp { name radio; port 1; request_streams 5hz; }");
        day.fly(1s);
        QCOMPARE(day.rates()[kAttitude], 5);
        day.reboot(3s);
        day.fly(3s);
        QCOMPARE(day.rates()[kAttitude], 5);
        QCOMPARE(day.requestsAboard().size(), 2);
        day.askGroup(day.station, kAll, 0);
        day.fly(20s);
        QCOMPARE(day.rates()[kAttitude], 0);
    }

    void px4AHighLatencyPathAndAVehicleThatStreamsAreLeftAlone() {
        const auto beat = [](const char* name, int autopilot) {
            return FrameBuilder(name).set(u"type", 2).set(u"autopilot", autopilot);
        };
        const std::vector<std::vector<FrameBuilder>> vehicles{
            {beat("HEARTBEAT", kAutopilotPx4)},
            {beat("HIGH_LATENCY2", kAutopilotArduPilot)},
            {beat("HEARTBEAT", kAutopilotArduPilot), FrameBuilder("VFR_HUD")}};
        for (const std::vector<FrameBuilder>& messages : vehicles) {
            Engine engine(builtInProfile() + "udp { name radio; port 1; request_streams 4hz; }");
            Connection& radio = engine.open("radio");
            for (std::uint8_t second = 0; second < 20; ++second) {
                for (const FrameBuilder& message : messages) {
                    engine.receive(radio, bytesOf(message.build(kVehicle, second)));
                }
                engine.run(1s);
                QCOMPARE(engine.alert(AlertKind::NoStreams), "");
            }
            QVERIFY(radio.reach.isPath());
            QCOMPARE(engine.sent(radio), QList<QByteArray>());
        }
    }

    void everyLiveRequestIsMetWhateverTheOrderClosesAndReboots() {
        const int seeds = std::max(8, qEnvironmentVariableIntValue("MAVTOWER_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            std::mt19937 dice(seed);
            Day day;
            std::vector<Asker> askers{
                {&day.other}, {&day.engine.open("local")}, {&day.engine.open("local")}};
            for (int round = 0; round < 12; ++round) {
                for (auto steps = 1 + dice() % 4; steps > 0; --steps) {
                    Asker& asker = askers[dice() % askers.size()];
                    const auto what = dice() % 12;
                    if (what == 0) {
                        day.engine.close(*asker.connection);
                        asker = {&day.engine.open("local")};
                    } else if (what == 1) {
                        day.reboot(3s);
                        day.fly(dice() % 2 * 1s);
                    } else {
                        askAtRandom(day, asker, dice);
                    }
                    day.fly(dice() % 4 * 100ms);
                }
                auto rates = day.rates();
                for (const Asker& asker : askers) {
                    for (const auto& [id, hertz] : asker.wanted) {
                        QVERIFY2(
                            rates[id] >= hertz,
                            qPrintable(QString("seed %1, round %2: message %3 at %4, not %5 Hz")
                                           .arg(seed)
                                           .arg(round)
                                           .arg(id)
                                           .arg(rates[id])
                                           .arg(hertz)));
                    }
                }
            }
        }
    }
};

MAVTOWER_TEST(RatesTest)

} // namespace mavtower

#include "rates_test.moc"
