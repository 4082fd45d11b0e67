#include "core/transport/dds/dds_link.h"
#include "core/transport/dds/known_participants.h"

namespace mavtower {

std::unique_ptr<Link> makeDdsLink(LinkPort& port, const DdsSettings& /*settings*/) {
    return std::make_unique<UnavailableLink>(port, "this mavtower was built with MAVTOWER_DDS=OFF");
}

std::vector<KnownParticipant> participantsKnownToLinks(int /*domain*/) {
    return {};
}

} // namespace mavtower
