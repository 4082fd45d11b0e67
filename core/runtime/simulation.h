#pragma once

#include "core/base/time.h"

#include <QString>

#include <memory>

namespace mavtower {

class LocalRouter;

/// Simulated vehicles that fly on in-process links of a router, on a thread of their own, from
/// construction to destruction. The router must outlive it.
class Simulation {
public:
    static constexpr int kMaxVehicles = 250;

    /// Three aircraft and a station. One aircraft is on a slow radio that fades now and then, and
    /// has a second path. The links are `radio`, `lte`, `wifi`, `mesh` and `station`.
    [[nodiscard]] static std::unique_ptr<Simulation> demo(LocalRouter& router);
    /// The rules that the demo is meant to run under. The text has no link.
    [[nodiscard]] static QString demoConfig();
    /// Systems 1 to `vehicles`, on one link named `vehicles-sim`. They wait on the ground for
    /// commands unless `flying`. Throws std::invalid_argument outside 1 to kMaxVehicles.
    [[nodiscard]] static std::unique_ptr<Simulation> fleet(LocalRouter& router, int vehicles,
                                                           bool flying = true);

    struct Runner;
    explicit Simulation(std::unique_ptr<Runner> runner);
    ~Simulation();

private:
    std::unique_ptr<Runner> m_runner;
};

} // namespace mavtower
