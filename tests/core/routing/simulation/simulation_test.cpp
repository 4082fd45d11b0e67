#include "tests/core/routing/simulation/flight.h"
#include "tests/core/routing/simulation/mesh.h"
#include "tests/support/suite.h"

#include <functional>

namespace mavtower {

using namespace test;

namespace {

/// How many seeds break a promise. `world` returns how many commands and texts were owed, and came.
int failures(int leastPaidEach, const std::function<int(Network&)>& world) {
    constexpr int kMostStories = 2;
    const int first = qEnvironmentVariableIntValue("MAVTOWER_FIRST_SEED");
    const int given = qEnvironmentVariableIntValue("MAVTOWER_SEEDS");
    const int seeds = given > 0 ? given : 16;
    int paid = 0;
    int failed = 0;
    for (int seed = first; seed < first + seeds; ++seed) {
        Network network(seed);
        paid += world(network);
        if (!network.broken().isEmpty()) {
            qInfo("seed %d breaks: %s", seed, qPrintable(network.broken().join("; ")));
            if (++failed <= kMostStories) {
                qInfo("%s", qPrintable(network.story().join(u'\n')));
            }
        }
    }
    if (paid < leastPaidEach * (seeds - 1)) {
        qInfo("only %d commands and texts were owed and came", paid);
        return seeds;
    }
    return failed;
}

} // namespace

/// To see every frame of a seed, run it alone with QT_LOGGING_RULES=simulation.debug=true.
class EngineSimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deliversInFlight() {
        QCOMPARE(failures(30, [](Network& network) { return Flight(network).run(); }), 0);
    }

    void deliversThroughJoinedRouters() {
        QCOMPARE(failures(20, [](Network& network) { return Mesh(network, {}).run(); }), 0);
    }

    void boundsTrafficInALoop() {
        QCOMPARE(
            failures(0,
                     [](Network& network) {
                         return Mesh(network,
                                     {Mesh::Loop(network.dice.below(int(Mesh::Loop::SecondBus)))})
                             .run();
                     }),
            0);
    }

    void boundsTrafficInSeveralLoops() {
        const int failed = failures(0, [](Network& network) {
            const auto any = [&] {
                return Mesh::Loop(network.dice.below(int(Mesh::Loop::SecondBus) + 1));
            };
            return Mesh(network, {any(), any(), any()}).run();
        });
        QCOMPARE(failed, 0);
    }
};

MAVTOWER_TEST(EngineSimulationTest)

} // namespace mavtower

#include "simulation_test.moc"
