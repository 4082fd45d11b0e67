// The engine and the library interface, without the kernel's cost per datagram.

#include "core/config/key_file.h"
#include "core/routing/router.h"
#include "tests/support/frames.h"
#include "tests/support/running_router.h"

#include <QCoreApplication>

#include <benchmark/benchmark.h>

namespace mavtower::test {
namespace {

struct Shape {
    int vehicles = 1;
    int stations = 3;
    int rules = 0;
    int paths = 1;
    bool signs = false;
    bool taps = false;
};

QString rulesThatNeverMatch(int count) {
    QString text = "default_action accept; chain default { reject if in vehicles out vehicles;";
    for (int rule = 0; rule < count; ++rule) {
        text += QString("reject if ATTITUDE from %1.%2 to 99.0/8;")
                    .arg(1 + rule % 250)
                    .arg(1 + rule / 250);
    }
    return text + u'}';
}

void route(benchmark::State& state, Shape shape) {
    const auto config = configOf(rulesThatNeverMatch(shape.rules));
    TimePoint now(1h);
    Router router({config->dialect, std::make_shared<Filter>(config->rules), {}}, now);
    router.tap().setDetail(shape.taps, shape.taps);
    RouterLink& air = router.addLink("air", {});
    RouterLink& ground =
        router.addLink("ground", {.key = shape.signs ? std::optional(randomKey()) : std::nullopt,
                                  .signFor = {"air"}});
    const auto vehicle = [&](int index) {
        return Address{std::uint8_t(1 + index % shape.vehicles), 1};
    };
    std::vector<Connection*> inlets;
    for (int index = 0; index < shape.vehicles * shape.paths; ++index) {
        inlets.push_back(&router.open(air, {QString::number(index)}, now));
        router.receive(*inlets.back(), asBytes(vehicleHeartbeat(vehicle(index))), now);
    }
    for (int index = 0; index < shape.stations; ++index) {
        router.topology().preload(router.open(ground, {"station"}, now),
                                  Address::fromValue(0xFC00 + index), now);
    }
    std::vector<QByteArray> frames(1 << 16);
    for (int index = 0; index < int(frames.size()); ++index) {
        frames[index] = attitude(1 + index / shape.vehicles, vehicle(index));
    }

    std::array<std::uint8_t, 296> datagram{};
    std::size_t next = 0;
    std::int64_t copies = 0;
    for ([[maybe_unused]] const auto pass : state) {
        for (int burst = 0; burst < 16; ++burst, next = (next + 1) % frames.size()) {
            for (int path = 0; path < shape.paths; ++path) {
                router.receive(*inlets[path * shape.vehicles + next % shape.vehicles],
                               asBytes(frames[next]), now);
            }
        }
        while (Outlet* outlet = router.nextSendable(now)) {
            while (outlet->take(datagram, 0, now) > 0) {
                ++copies;
            }
        }
        if (router.tap().isFull()) {
            benchmark::DoNotOptimize(router.tap().takeBatch(1));
        }
        router.advance(now += 100us);
    }
    state.SetItemsProcessed(copies);
}

void throughInProcessLinks(benchmark::State& state) {
    LocalRouter router(configOf("default_action accept;"));
    InProcessLink aircraft = router.openLink("aircraft");
    InProcessLink station = router.openLink("station");
    const QByteArray frame = attitude(1);
    for ([[maybe_unused]] const auto pass : state) {
        for (int count = 0; count < state.range(0); ++count) {
            aircraft.send(viewOf(frame));
        }
        for (int count = 0; count < state.range(0); ++count) {
            benchmark::DoNotOptimize(station.nextFrame(1s));
        }
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

BENCHMARK_CAPTURE(route, usual, Shape{});
BENCHMARK_CAPTURE(route, rules1000, Shape{.rules = 1000});
BENCHMARK_CAPTURE(route, rules10000, Shape{.rules = 10'000});
BENCHMARK_CAPTURE(route, tapped, Shape{.taps = true});
BENCHMARK_CAPTURE(route, twoPaths, Shape{.paths = 2});
BENCHMARK_CAPTURE(route, signing, Shape{.signs = true});
BENCHMARK_CAPTURE(route, vehicles25stations25, Shape{25, 25, 1000});
BENCHMARK_CAPTURE(route, vehicles250stations250, Shape{250, 250, 10'000});
BENCHMARK(throughInProcessLinks)->Arg(1)->Arg(1000)->UseRealTime();

} // namespace
} // namespace mavtower::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
