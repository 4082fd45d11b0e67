#include "core/routing/paths/absent_aircraft.h"

namespace mavtower {

AbsentAircraft::AbsentAircraft(const Connection& connection, VehicleEvidence evidence)
    : m_evidence(std::move(evidence)),
      m_connection(connection.id()),
      m_link(connection.link().id),
      m_device(connection.traits().serial ? connection.traits().identity : QString()) {}

bool AbsentAircraft::counts(const VehicleEvidence& evidence, const LastTime& heard,
                            const RoutingPolicy& policy, TimePoint now) {
    return evidence.hasHeartbeat() && (heard.within(policy.addressTimeout, now) ||
                                       (policy.keepVehicles && evidence.wasArmed()));
}

void AbsentAircraft::connectionClosed() {
    if (!m_evidence.wasArmed()) { // On the bench, one board is unplugged for the next.
        m_device.clear();
    }
}

bool AbsentAircraft::isElsewhere(const Connection& connection) const {
    return connection.link().id != m_link ||
           (!m_device.isEmpty() && connection.traits().identity != m_device);
}

bool AbsentAircraft::disowns(const VehicleEvidence& newcomer, const Connection& connection,
                             Duration knownFor, TimePoint now) const {
    using Boot = VehicleEvidence::Boot;
    const bool armed = m_evidence.wasArmed();
    if (!isElsewhere(connection)) {
        return armed && newcomer.isOtherHardware(m_evidence);
    }
    const bool yetToTell = m_evidence.uptime() && !newcomer.uptime() && knownFor < 1s;
    const Boot boot = newcomer.bootAgainst(m_evidence, now);
    // Batteries are swapped on the ground only.
    return newcomer.isOtherHardware(m_evidence) || yetToTell || boot == Boot::Other ||
           (boot == Boot::Later && armed);
}

} // namespace mavtower
