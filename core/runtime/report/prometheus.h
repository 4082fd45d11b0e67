#pragma once

#include "core/runtime/client/snapshot.h"

namespace mavtower {

/// A router's state in Prometheus' text format.
[[nodiscard]] QString formatPrometheus(const Snapshot& snapshot);

} // namespace mavtower
