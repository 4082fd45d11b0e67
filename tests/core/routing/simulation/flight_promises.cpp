#include "tests/core/routing/simulation/flight.h"

namespace mavtower::test {
namespace {

/// The longest that finding a dead link or uplink may take, beyond the link's own delay.
constexpr Duration kFindingTime = 4s;
constexpr Duration kFailoverTimeout = 2s;
constexpr Duration kFailsafeTime = 5s;
/// A heartbeat comes in this time, and makes its connection a path.
constexpr Duration kBeat = 1s + 2 * kStep;

void extend(TimePoint& until, TimePoint to) {
    until = std::max(until, to);
}

} // namespace

void Flight::excuseCopies(Flier& flier) {
    const TimePoint now = m_network.now();
    const Duration beat = kBeat + (m_isLossy ? 3s : 0s);
    // Until its first heartbeat a connection is ground, where no frame is merged or held back.
    const auto isStrange = [&](const Line* line) {
        return std::max(line->openedAt, flier.aircraft->boot()) > now - beat;
    };
    if (std::ranges::any_of(flier.lines, isStrange)) {
        flier.strangeUntil = now + 2 * flier.slowest + 1s;
        m_ledger.allowCopies(*flier.aircraft);
    }
    // A late path that takes over is not held back for long, and shows older things again.
    const bool mayFallBack =
        flier.spread >= kFailoverTimeout &&
        !std::ranges::all_of(flier.lines, [&](const Line* line) { return isWhole(flier, *line); });
    // A port tells the time in its positions, and none has told it in this life before it streams.
    const bool isSettling = now < flier.askAt + 2 * flier.slowest + 1s;
    flier.mayCopy = mayFallBack || isSettling || now < flier.strangeUntil;
    if (flier.mayCopy) {
        for (const Seat& seat : m_seats) {
            m_ledger.allowCopies(*seat.station);
        }
    }
}

void Flight::excuseDeath(const Line& line) {
    for (Flier* flier : fliersOn(line)) {
        extend(flier->mayLoseUntil, m_network.now() + kFindingTime + 2 * flier->slowest);
        m_ledger.forgive(*flier->aircraft);
    }
}

void Flight::excuseNewConnection(Line& line, bool continues) {
    const TimePoint now = m_network.now();
    line.openedAt = now;
    if (!continues) {
        excuseDeath(line);
    }
    for (Flier* flier : fliersOn(line)) {
        m_ledger.forgive(*flier->aircraft);
        extend(flier->mayLoseUntil, now + kBeat);
    }
}

void Flight::oweCommand(const Flier& flier, int number) {
    m_ledger.owe({.what = "command",
                  .number = number,
                  .to = flier.aircraft,
                  .due = m_network.now() + flier.slowest + 500ms,
                  .least = isReachable(flier) ? 1 : 0,
                  .most = m_network.now() < flier.strangeUntil ? Ledger::kAnyNumber : 1});
}

void Flight::oweText(const Flier& flier, int number) {
    const TimePoint now = m_network.now();
    for (const Seat& seat : m_seats) {
        m_ledger.owe({.what = "text",
                      .number = number,
                      .to = seat.station,
                      .due = now + flier.slowest + 1s,
                      .least = now >= seat.blindUntil ? 1 : 0,
                      .most = flier.mayCopy ? Ledger::kAnyNumber : 1,
                      .via = &m_hub});
    }
}

bool Flight::isWhole(const Flier& flier, const Line& line) const {
    return std::max(line.downSince, line.upSince) <=
           m_network.now() - kFindingTime - 2 * flier.slowest;
}

bool Flight::isReachable(const Flier& flier) const {
    // Without probes, only a repeated command finds a dead uplink, and the path then moves just
    // once.
    const auto deceives = [&](const Line* line) {
        return !m_isProbed && line->downSince != kNever && !isWhole(flier, *line) &&
               line->upSince > line->downSince;
    };
    return m_network.now() >= flier.mayLoseUntil && std::ranges::none_of(flier.lines, deceives) &&
           std::ranges::any_of(flier.lines,
                               [&](const Line* line) { return isWhole(flier, *line); });
}

void Flight::checkUplink(Flier& flier) {
    const TimePoint now = m_network.now();
    const Aircraft& aircraft = *flier.aircraft;
    if (now >= m_stationsLeave) {
        const Duration longestQueued = LinkPolicy().maxDelay;
        if (aircraft.stationHeard() > m_stationsLeave + flier.slowest + longestQueued) {
            m_network.breach("the failsafe is never masked",
                             aircraft.name() + " hears a station that has left");
        }
        return;
    }
    flier.reachableSince = isReachable(flier) ? std::min(flier.reachableSince, now) : kNever;
    if (std::max(flier.reachableSince, aircraft.stationHeard()) <
        now - kFailsafeTime - (m_isLossy ? 2s : 0s)) {
        m_network.breach("the failsafe is never caused", aircraft.name());
    }
    // The pilot commands each second, so heartbeats that go on without commands hide a fault.
    // On a shared radio, those for another aircraft cannot be kept from one that is not heard.
    const bool isKnown =
        m_fliers.size() == 1 ||
        std::ranges::any_of(flier.lines, [](const Line* line) { return line->plug->hears; });
    const bool isFooled =
        isKnown && aircraft.stationHeard() > now - kBeat && aircraft.commanded() < now - kBeat;
    flier.fooledSince = isFooled ? std::min(flier.fooledSince, now) : kNever;
    if (std::max(flier.fooledSince, flier.mayLoseUntil - kFindingTime) <
        now - kFailsafeTime - 2 * flier.slowest) {
        m_network.breach("the failsafe is never masked",
                         aircraft.name() + " gets heartbeats, and no commands");
    }
    if (now == flier.askAt) {
        flier.wasAsked =
            std::ranges::any_of(
                flier.lines,
                [&](const Line* line) { return line->downSince < now - kBeat - flier.slowest; }) &&
            !m_isLossy && now >= flier.strangeUntil - 2 * flier.slowest;
    }
    for (const Line* line : flier.lines) {
        // Nothing tells the router of an uplink that was dead for a moment, or on the only path.
        const bool hasReturned = flier.lines.size() > 1 && line->upSince == line->downSince &&
                                 line->upSince > flier.askAt + kFindingTime;
        const bool couldBeAsked = line->upSince <= flier.askAt || hasReturned;
        if (flier.wasAsked && couldBeAsked &&
            flier.askAt < now - kFindingTime - 2 * flier.slowest && isReachable(flier) &&
            isWhole(flier, *line) && aircraft.streamsSince(line->port) == kNever) {
            m_network.breach("requests for streams go up every path",
                             aircraft.name() + " on " + line->plug->wire->name);
        }
    }
}

void Flight::checkPositions(Flier& flier) {
    const TimePoint now = m_network.now();
    const Aircraft& aircraft = *flier.aircraft;
    TimePoint streamingSince = kNever;
    for (const Line* line : flier.lines) {
        streamingSince =
            std::min(streamingSince, std::max(line->downSince, aircraft.streamsSince(line->port)));
    }
    // A later path has nothing newer to show until it has caught up.
    const Duration longestGap =
        1s + std::min(flier.spread, kFailoverTimeout) + (m_isLossy ? 1s : 0s);
    for (const Seat& seat : m_seats) {
        Station::Sight& sight = seat.station->sightOf(aircraft.address());
        const auto where = [&] { return aircraft.name() + " at " + seat.station->name(); };
        if (streamingSince < now - longestGap - flier.slowest &&
            std::max(sight.time, seat.blindUntil) < now - longestGap) {
            m_network.breach("positions keep coming", where());
        }
        const Duration step = std::exchange(sight.step, std::nullopt).value_or(kStep);
        if (!flier.mayCopy && step < (m_isLossy ? 0ms : 1ms)) { // Lossy wires repeat.
            m_network.breach("time moves on", where() + QString(" by %1 ms").arg(step / 1ms));
        }
    }
}

// The first seconds are left out. Until a port is known as a path, what its autopilot forwards
// seems to echo, or passes for a path of another aircraft.
void Flight::checkCalm() {
    const qsizetype failovers = m_hub.engine().events(EventKind::Failover).size();
    if (!m_isHealthy || m_network.now() < m_start + 15s) {
        m_earlyFailovers = failovers;
        return;
    }
    // Bytes that one connection has brought once, and that another repeats, look like a ring.
    const bool maySeemRinged = !std::ranges::all_of(m_seats, &Station::countsUp, &Seat::station) ||
                               std::ranges::any_of(m_lines, [&](const Line& line) {
                                   return line.openedAt > m_network.now() - 12s;
                               });
    for (const Alert& alert : findAlerts(m_hub.engine().router(), m_hub.engine().now())) {
        const bool mayBeLeftOver = m_fliers.size() > 1 && alert.text.contains("no longer heard");
        const bool isTrue = alert.key.startsWith("station id");
        if (!mayBeLeftOver && !isTrue && !(maySeemRinged && alert.kind == AlertKind::Loop)) {
            m_network.breach("a healthy world has no alert", alert.text);
        }
    }
    if (failovers > (m_fliers.size() > 1 ? m_earlyFailovers : 0)) {
        m_network.breach("a healthy world has no failover", "see above");
    }
}

} // namespace mavtower::test
