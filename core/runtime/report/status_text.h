#pragma once

#include "core/runtime/client/snapshot.h"

namespace mavtower {

/// A router's state for a person at a terminal.
[[nodiscard]] QString formatStatus(const Snapshot& snapshot);

} // namespace mavtower
