#pragma once

#include "core/config/links/link_config.h"
#include "core/transport/link/link.h"

#include <memory>

namespace mavtower {

/// MAVLink on two DDS topics, in MAVROS 2's message type. All who are matched are one connection.
[[nodiscard]] std::unique_ptr<Link> makeDdsLink(LinkPort& port, const DdsSettings& settings);

} // namespace mavtower
