#pragma once

#include "core/transport/serial/port_info.h"

namespace mavtower {

/// The ports that the system knows, sorted by name. PortScanner adds `identity`, `plug` and
/// `appearedAt`. Slow.
[[nodiscard]] std::vector<PortInfo> listPorts();
/// The existing paths that a `device` option means. `*` may stand in any part of it.
[[nodiscard]] std::vector<PortMatch> findMatches(const QString& device,
                                                 const std::vector<PortInfo>& listed);

} // namespace mavtower
