#pragma once

#include "core/routing/event.h"

namespace mavtower {

class Router;

/// What is wrong now, as far as the engine can see.
[[nodiscard]] std::vector<Alert> findAlerts(Router& router, TimePoint now);

} // namespace mavtower
