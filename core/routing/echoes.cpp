#include "core/routing/echoes.h"

namespace mavtower {

bool Echoes::isEcho(Connection& from, FrameView frame, Fingerprint fingerprint,
                    TimePoint now) const {
    const Address source = frame.source();
    const bool leads = m_fleet.ledBy(source) != nullptr;
    if (leads && from.reach.pathOf[source.system]) {
        return false; // Its own frames are never sent up there.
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

bool Echoes::cameThroughAutopilot(const Connection& from, std::uint32_t fingerprint,
                                  TimePoint now) const {
    const auto wasSentOn = [&](const Connection& connection) {
        return connection.outlet.departures().contains(fingerprint,
                                                       connection.link().policy.maxDelay, now);
    };
    for (const std::uint8_t system : from.reach.vehicles) {
        for (const Path& path : m_fleet.vehicle(system)->paths()) {
            if (wasSentOn(*m_book.find(path.line.id))) {
                return true;
            }
        }
    }
    // A mirror that feeds back looks like a standby, since it is never the first with a frame.
    return !from.reach.isActive &&
           std::ranges::any_of(m_book.connections(), [&](const Connection* each) {
               return each->isMirror() && wasSentOn(*each);
           });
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
