#pragma once

#include "core/mavlink/frame.h"

#include <set>
#include <vector>

namespace mavtower::sim {

/// ArduPilot's routing between its own ports. It never forgets where it has heard an address.
class Forwarding {
public:
    struct Decision {
        std::set<std::size_t> ports; ///< Where the frame goes on.
        bool isForAutopilot = false;
    };

    explicit Forwarding(Address self) : m_self(self) {}

    [[nodiscard]] Decision route(FrameView frame, std::size_t port);

private:
    [[nodiscard]] std::set<std::size_t> portsTowards(Address target) const;

    Address m_self;
    std::set<std::size_t> m_portsInUse;
    std::set<std::pair<Address, std::size_t>> m_routes;
};

} // namespace mavtower::sim
