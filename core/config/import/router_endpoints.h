#pragma once

#include "core/config/import/router_file.h"
#include "core/config/links/link_config.h"

namespace mavtower {

/// Empty if the section is no endpoint. A UDP remote without a port gets port 0.
[[nodiscard]] std::optional<LinkSettings> takeEndpoint(RouterSection& section);
/// Gives each UDP remote with port 0 the port that mavlink-router would choose.
void chooseUdpPorts(std::vector<LinkConfig>& links);

[[nodiscard]] Result<bool> parseRouterFlag(const QString& text);

} // namespace mavtower
