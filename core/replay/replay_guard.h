#pragma once

#include "core/mavlink/heartbeat.h"

#include <bitset>
#include <vector>

namespace mavtower {

/// Picks the frames of a log that are safe to play: what the aircraft's side reported, and nothing
/// that could steer an aircraft which happens to be listening.
class ReplayGuard {
public:
    /// Learns each sender's role from its heartbeats.
    void learn(FrameView frame);
    [[nodiscard]] bool allows(FrameView frame) const;

private:
    [[nodiscard]] bool isStation(Address address) const;

    std::vector<Role> m_roles = std::vector<Role>(1 << 16, Role::Unknown); ///< By address.
    std::bitset<256> m_vehicleSystems;
    std::bitset<256> m_stationSystems;
};

} // namespace mavtower
