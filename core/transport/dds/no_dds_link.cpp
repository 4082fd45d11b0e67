#include "core/transport/dds/dds_link.h"

namespace mavtower {

std::unique_ptr<Link> makeDdsLink(LinkPort& port, const DdsSettings& /*settings*/) {
    return std::make_unique<UnavailableLink>(port, "this mavtower was built with MAVTOWER_DDS=OFF");
}

} // namespace mavtower
