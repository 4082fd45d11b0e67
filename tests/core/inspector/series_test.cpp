#include "core/inspector/series_set.h"
#include "tests/support/inspect_samples.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <cmath>

namespace mavtower {

class SeriesTest : public QObject {
    Q_OBJECT

    static Frame battery(int id, int millivolts, Address source = {1, 1}) {
        return FrameBuilder("BATTERY_STATUS")
            .set(u"id", id)
            .set(u"voltages", millivolts, 2)
            .build(source);
    }

private Q_SLOTS:
    void extremesSurviveThinningAndDecimation() {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint8_t, int>>& raw, bool inOrder) {
            RC_PRE(!raw.empty());
            const auto capacity = *rc::gen::inRange<std::size_t>(8, 120);
            const int columns = *rc::gen::inRange(1, 20);
            Series series(capacity);
            for (UnixMicros tick = 0; const auto& [time, value] : raw) {
                series.append({inOrder ? ++tick : time, double(value)});
            }
            series.sort();
            RC_ASSERT(series.samples().size() <= capacity);
            const std::vector<Sample> points = series.decimated(0, 255, columns);
            RC_ASSERT(std::ssize(points) <= 2 * (columns + 1));
            RC_ASSERT(std::ranges::is_sorted(points, {}, &Sample::time));
            const auto [low, high] =
                std::ranges::minmax(raw, {}, [](auto each) { return each.second; });
            RC_ASSERT(std::ranges::min(points, {}, &Sample::value).value == low.second);
            RC_ASSERT(std::ranges::max(points, {}, &Sample::value).value == high.second);
        }));
    }

    void anOutageLeavesAGapAndASlowMessageNone() {
        const auto gapsIn = [](const std::vector<int>& seconds) {
            Series series(100);
            for (const int second : seconds) {
                series.append({second * UnixMicros(1'000'000), 1});
            }
            return std::ranges::count_if(series.decimated(0, 100'000'000, 500),
                                         [](Sample each) { return std::isnan(each.value); });
        };
        QCOMPARE(gapsIn({1, 2, 3, 30, 31, 33}), 1);
        QCOMPARE(gapsIn({1, 2, 3, 200}), 1);
        QCOMPARE(gapsIn({0, 10, 20, 40, 50}), 0);
    }

    void aSpikeKeepsItsTime() {
        Series series(1000);
        for (UnixMicros time = 0; time < 50'000; ++time) {
            series.append({time, time == 31'337 ? 9.0 : time % 7 == 0 ? std::nan("") : 1.0});
        }
        const std::vector<Sample> points = series.decimated(10'000, 40'000, 50);
        QCOMPARE(std::ranges::count(points, Sample{31'337, 9}), 1);
        QVERIFY(points.front().time < 10'000 && points.back().time > 40'000);
    }

    void readsOneSourceAndInstanceInRealUnits() {
        test::TapBuilder tap;
        Traffic traffic;
        SeriesSet set(traffic);
        tap.add(battery(1, 12'600));
        tap.add(battery(0, 1));
        tap.add(battery(1, 2, {2, 1}));
        tap.add(battery(1, 3), {.copies = {}, .outcome = Outcome::Duplicate});
        tap.wait(1s);
        tap.add(battery(1, UINT16_MAX));
        traffic.take(tap.delivery());

        set.add({{1, 1}, "BATTERY_STATUS", "1", "voltages", 2});
        QTRY_VERIFY(!set.isBehind());
        set.add({{1, 1}, "BATTERY_STATUS", "1", "voltages", 99});
        QTRY_VERIFY(!set.isBehind());

        const Series& series = set.curves()[0].series;
        QCOMPARE(set.curves()[0].reader.unit(), "V");
        QCOMPARE(series.samples().size(), 2U);
        QCOMPARE(series.at(tap.now() - 1)->value, 12.6);
        QVERIFY(std::isnan(series.at(tap.now())->value));
        QVERIFY(set.curves()[1].series.samples().empty());
    }

    void reachesBackAsFarAsTheFramesHeld() {
        test::TapBuilder tap;
        Traffic traffic({.frames = 2048});
        SeriesSet set(traffic);
        set.add({{1, 1}, "ATTITUDE", "", "roll"});
        for (int round = 0; round < 5; ++round) {
            for (int index = 0; index < 1000; ++index) {
                tap.add(test::attitudeSample(index));
                tap.wait(1ms);
            }
            traffic.take(tap.delivery());
            QTRY_VERIFY(!set.isBehind());
        }
        QCOMPARE(std::ssize(set.curves()[0].series.samples()), 5000 - 2048);
    }
};

MAVTOWER_TEST(SeriesTest)

} // namespace mavtower

#include "series_test.moc"
