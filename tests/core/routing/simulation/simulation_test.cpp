#include "tests/core/routing/simulation/world.h"
#include "tests/support/suite.h"

namespace mavtower {

using namespace test;

class EngineSimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsItsPromises() {
        const int first = qEnvironmentVariableIntValue("MAVTOWER_FIRST_SEED");
        const int given = qEnvironmentVariableIntValue("MAVTOWER_SEEDS");
        const int seeds = given > 0 ? given : 1000;
        qsizetype delivered = 0;
        int broken = 0;
        for (int seed = first; seed < first + seeds; ++seed) {
            World world(seed);
            if (const QString promise = world.run(); !promise.isEmpty()) {
                qInfo("seed %d: %s", seed, qPrintable(promise));
                ++broken;
            }
            delivered += world.delivered();
        }
        QCOMPARE(broken, 0);
        QVERIFY(delivered > 100 * seeds);
    }
};

MAVTOWER_TEST(EngineSimulationTest)

} // namespace mavtower

#include "simulation_test.moc"
