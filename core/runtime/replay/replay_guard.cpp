#include "core/runtime/replay/replay_guard.h"

namespace mavtower {

void ReplayGuard::learn(FrameView frame) {
    if (!frame.isVerified() || frame.id() != message::kHeartbeat) {
        return;
    }
    Role& role = m_roles[frame.source().value()];
    if (role != Role::Station) {
        role = Heartbeat::read(frame).role();
    }
    if (role == Role::Vehicle) {
        m_vehicleSystems.set(frame.source().system);
    }
}

bool ReplayGuard::allows(FrameView frame) const {
    const Address source = frame.source();
    constexpr std::array kNeverPlayed{message::kCommandInt, message::kCommandLong,
                                      message::kSetupSigning};
    if (isStation(source) || std::ranges::count(kNeverPlayed, frame.id()) > 0) {
        return false;
    }
    const bool fromVehicle = m_roles[source.value()] == Role::Vehicle;
    if (const auto target = frame.target()) {
        // A companion computer gives orders too, and so may one aircraft to another.
        return isStation(*target) || (fromVehicle && !m_vehicleSystems[target->system]);
    }
    // Corrections and the like have no target, so in a flight's log only its aircraft are trusted.
    return m_vehicleSystems[source.system] || frame.isRadioReport() ||
           (frame.isVerified() && m_vehicleSystems.none());
}

bool ReplayGuard::isStation(Address address) const {
    constexpr std::uint8_t kStationSystem = 255;
    constexpr std::uint8_t kStationComponent = 190;
    const Role role = m_roles[address.value()];
    // Stations often leave their own heartbeats out of their logs.
    return role == Role::Station ||
           (role != Role::Vehicle &&
            (address.system == kStationSystem || address.component == kStationComponent));
}

} // namespace mavtower
