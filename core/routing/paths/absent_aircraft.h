#pragma once

#include "core/routing/connection.h"
#include "core/routing/paths/vehicle_evidence.h"

namespace mavtower {

/// An aircraft whose active path has gone silent or has closed. Stations still mean it by its id,
/// so whoever comes next under that id is compared with it.
class AbsentAircraft {
public:
    AbsentAircraft(const Connection& connection, VehicleEvidence evidence);

    /// Whether an aircraft that was last heard then, and in that state, still has a claim.
    [[nodiscard]] static bool counts(const VehicleEvidence& evidence, const LastTime& heard,
                                     const RoutingPolicy& policy, TimePoint now);

    void connectionClosed();
    /// False for the line that it was on, where a redial or another uptime means nothing.
    [[nodiscard]] bool isElsewhere(const Connection& connection) const;
    /// Whether `newcomer` is another aircraft, or has yet to show that it is not.
    [[nodiscard]] bool disowns(const VehicleEvidence& newcomer, const Connection& connection,
                               Duration knownFor, TimePoint now) const;

    [[nodiscard]] ConnectionId connection() const { return m_connection; }
    [[nodiscard]] const VehicleEvidence& evidence() const { return m_evidence; }

private:
    VehicleEvidence m_evidence;
    ConnectionId m_connection;
    LinkId m_link;
    QString m_device; ///< Empty if any connection of the link is the same line.
};

} // namespace mavtower
