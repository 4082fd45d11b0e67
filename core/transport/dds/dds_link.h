#pragma once

#include "core/config/link_config.h"
#include "core/transport/link.h"

#include <memory>

namespace mavtower {

[[nodiscard]] inline std::unique_ptr<Link> makeDdsLink(LinkPort& port, const DdsSettings&) {
    return std::make_unique<UnavailableLink>(port, "not built yet");
}

} // namespace mavtower
