#include "core/mavlink/frame_builder.h"
#include "tests/support/configs.h"
#include "tests/support/dice.h"

#include <benchmark/benchmark.h>

namespace mavtower {
namespace {

constexpr int kSources = 250;

using RuleMaker = QString (*)(test::Dice& dice, int number);

// No run matches any of these rules, so each gets to the end: the worst case of a plain walk.

QString addressRule(test::Dice& dice, int /*number*/) {
    return u"reject if %1 from %2.1 to %3.7;"_qs.arg(dice.oneOf({"ATTITUDE", "PING", "VFR_HUD"}),
                                                     dice.number(256), dice.number(256));
}

QString subnetRule(test::Dice& dice, int number) {
    return u"reject if from %1.0/%2 to %3;"_qs.arg(
        dice.number(256), QString::number(4 + dice.below(5)),
        number % 2 == 0 ? "0.7\\8" : dice.number(256) + ".9");
}

QString oneFieldRule(test::Dice& /*dice*/, int number) {
    return u"reject if ATTITUDE where time_boot_ms == %1;"_qs.arg(2 * number + 1);
}

QString manyFieldsRule(test::Dice& dice, int number) {
    return u"reject if where %1 > %2 and time_boot_ms != %2;"_qs
        .arg(dice.oneOf({"roll", "pitch", "yaw"}))
        .arg(10 + number);
}

QString configOf(RuleMaker makeRule, std::int64_t count) {
    test::Dice dice(1);
    QString text = "default_action accept; chain default {\n";
    for (int number = 0; number < count; ++number) {
        text += makeRule(dice, number) + u'\n';
    }
    return text + u'}';
}

/// The time of one run. The arguments are the numbers of rules and of destinations per frame.
void judge(benchmark::State& state, RuleMaker makeRule) {
    Filter filter(test::configOf(configOf(makeRule, state.range(0)))->rules);
    test::Dice dice(2);
    std::vector<Frame> frames;
    for (int number = 0; number < 4 * kSources; ++number) {
        FrameBuilder attitude("ATTITUDE");
        attitude.set(u"time_boot_ms", 2 * dice.below(1000));
        for (const auto* angle : {u"roll", u"pitch", u"yaw"}) {
            attitude.set(angle, dice.below(600) / 100.0 - 3);
        }
        frames.push_back(attitude.build({std::uint8_t(1 + number % kSources), 1}));
    }
    const auto destinations = int(state.range(1));
    while (state.KeepRunningBatch(std::ssize(frames) * destinations)) {
        for (const Frame& frame : frames) {
            for (int to = 0; to < destinations; ++to) {
                const Route route{.to = {std::uint8_t(to), std::uint8_t(190 + to / 256)}};
                benchmark::DoNotOptimize(filter.judge(frame, route));
            }
        }
    }
}

void checkAndCompile(benchmark::State& state, RuleMaker makeRule) {
    const QString text = configOf(makeRule, state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        Filter filter(test::configOf(text)->rules);
        benchmark::DoNotOptimize(filter);
    }
}

[[maybe_unused]] const bool kRulesRegistered = [] {
    const std::array<std::pair<std::string, RuleMaker>, 4> makers{
        {{"addresses", addressRule},
         {"subnets", subnetRule},
         {"one_field", oneFieldRule},
         {"many_fields", manyFieldsRule}}};
    benchmark::RegisterBenchmark("judge/none", judge, addressRule)->Args({0, 1});
    for (const auto& [name, maker] : makers) {
        benchmark::RegisterBenchmark(("judge/" + name).c_str(), judge, maker)
            ->ArgsProduct({{1000, 10'000}, {1, 500}});
        benchmark::RegisterBenchmark(("compile/" + name).c_str(), checkAndCompile, maker)
            ->Arg(1000)
            ->Arg(10'000)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
} // namespace mavtower
