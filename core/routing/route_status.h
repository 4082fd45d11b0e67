#pragma once

#include "core/routing/topology.h"

namespace mavtower {

[[nodiscard]] std::vector<RouteStatus> routesOf(const Connection& connection, const Fleet& fleet,
                                                Duration addressTimeout, TimePoint now);
[[nodiscard]] std::vector<ComponentStatus> componentsOf(const Topology& topology,
                                                        Duration addressTimeout, TimePoint now);

} // namespace mavtower
