#pragma once

#include "core/config/config.h"
#include "core/runtime/client/snapshot.h"

namespace mavtower {

/// Says in a sentence how going from `before` to `after` would cut heartbeats or commands of a
/// vehicle that is armed in the snapshot. Empty if it would not. In doubt, it finds a cut.
[[nodiscard]] QString findCutOff(const Config& before, const Config& after,
                                 const Snapshot& snapshot);

} // namespace mavtower
