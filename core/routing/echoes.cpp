#include "core/routing/echoes.h"

namespace mavtower {
namespace {

bool wasSentOn(const Connection& connection, std::uint32_t fingerprint, TimePoint now) {
    return connection.outlet.departures().contains(fingerprint, connection.link().policy.maxDelay,
                                                   now);
}

} // namespace

bool Echoes::isEcho(Connection& from, FrameView frame, Fingerprint fingerprint, LineId first,
                    TimePoint now) const {
    const Address source = frame.source();
    const bool leads = m_fleet.ledBy(source) != nullptr;
    if (leads && from.reach.pathOf[source.system]) {
        // Its own frames are never sent up there, but may be to another vehicle behind it.
        const Connection* origin = m_book.find(first);
        return origin != nullptr && wasSentToVehicles(from, origin, shortOf(fingerprint), now);
    }
    if (from.reach.isPath()) {
        return from.outlet.departures().contains(shortOf(fingerprint), kEchoTime, now) ||
               cameThroughAutopilot(from, shortOf(fingerprint), now);
    }
    // A twin that was silent at first has been sent the very frames that it now brings.
    const bool mayBeTwin =
        leads && !from.isMirror() && !m_fleet.hasHeardGround(from, from.openedAt() - 1ns);
    if (mayBeTwin || !from.outlet.departures().contains(shortOf(fingerprint), kEchoTime, now)) {
        return false;
    }
    // Two programs that start together send the same heartbeats, but none sends a vehicle's.
    if (m_fleet.vehicle(source.system) != nullptr) {
        from.intake.echoed.set(now);
    }
    return true;
}

bool Echoes::wasSentToVehicles(const Connection& from, const Connection* except,
                               std::uint32_t fingerprint, TimePoint now) const {
    return std::ranges::any_of(from.reach.vehicles, [&](std::uint8_t system) {
        return (except == nullptr || !except->reach.pathOf[system]) &&
               std::ranges::any_of(m_fleet.vehicle(system)->paths(), [&](const Path& path) {
                   return wasSentOn(*m_book.find(path.line.id), fingerprint, now);
               });
    });
}

bool Echoes::cameThroughAutopilot(const Connection& from, std::uint32_t fingerprint,
                                  TimePoint now) const {
    // A mirror that feeds back looks like a standby, since it is never the first with a frame.
    return wasSentToVehicles(from, nullptr, fingerprint, now) ||
           (!from.reach.isActive &&
            std::ranges::any_of(m_book.connections(), [&](const Connection* each) {
                return each->isMirror() && wasSentOn(*each, fingerprint, now);
            }));
}

bool Echoes::isCircling(Connection& from, FrameHistory::Sighting& seen, TimePoint now) {
    // Once a ring is proven, its first lap need not be let through.
    if (!seen.endsALap() && !(seen.mayBeOurs() && from.intake.ringed.within(kLostAfter, now))) {
        return false;
    }
    from.intake.ringed.set(now);
    from.intake.echoed.set(now);
    return true;
}

} // namespace mavtower
