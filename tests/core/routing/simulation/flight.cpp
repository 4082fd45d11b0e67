#include "tests/core/routing/simulation/flight.h"

#include "tests/support/frames.h"

namespace mavtower::test {

Flight::Flight(Network& network)
    : m_network(network),
      m_isHealthy(network.dice.oneIn(4)),
      m_isLossy(!m_isHealthy && network.dice.oneIn(3)),
      m_isProbed(!network.dice.oneIn(5)),
      m_hasHandheld(network.dice.oneIn(5)),
      m_hub(network.add<Hub>("router", !network.dice.oneIn(3))),
      m_ledger(network),
      m_start(network.now()),
      m_stationsLeave(m_start + 40s) {
    using enum Aircraft::Forwards;
    const int count = network.dice.oneIn(16) ? 10 : network.oneOf({1, 1, 1, 2, 3});
    for (int system = 1; system <= count; ++system) {
        m_fliers.push_back({&network.add<Aircraft>(Aircraft::Setup{
            std::uint8_t(system), network.oneOf({Nothing, AsArduPilot, AsArduPilot, AsPx4}),
            !m_isProbed || network.dice.oneIn(3), m_isProbed})});
    }
    // Multipoint radios. Unprobed, one aircraft's heartbeats would mask another's dead uplink.
    if (m_isProbed && network.dice.oneIn(3)) {
        addLines(m_fliers, {});
    } else {
        for (Flier& flier : m_fliers) {
            addLines({&flier, 1}, count > 8 ? "fleet" : "");
        }
    }
    if (m_hasHandheld) {
        addHandheld(*m_fliers.front().aircraft);
    }
    for (int index = 0, seats = 1 + network.dice.below(3); index < seats; ++index) {
        const Station::Habits habits = index == 0 ? Station::Habits{} : Station::anyHabits(network);
        m_seats.push_back({&network.add<Station>(QString("station%1").arg(index), habits)});
        Wire& wire = network.lay({});
        m_hub.join(wire);
        network.plug(*m_seats.back().station, wire);
    }
}

void Flight::addLines(std::span<Flier> fliers, const QString& link) {
    const TimePoint now = m_network.now();
    const bool areTwins = m_network.dice.oneIn(3);
    Duration slowest{};
    Duration quickest = Duration::max();
    for (int index = 0, count = m_network.oneOf({1, 2, 2, 2, 3}); index < count; ++index) {
        // Up one late line and down another takes longer than an echo is remembered.
        const bool mayBeLate = !m_isHealthy && slowest < 1s;
        Wire& wire = m_network.lay(
            {.delay = m_network.oneOf({50ms, 50ms, 100ms, 300ms, mayBeLate ? 3000ms : 200ms}),
             .jitter = m_network.oneOf({0ms, 100ms}),
             .lossPercent = m_isLossy ? m_network.oneOf({0, 2, 5}) : 0,
             .repeatPercent = m_isLossy ? m_network.oneOf({0, 10}) : 0,
             .isStar = true});
        slowest = std::max(slowest, wire.delay + wire.jitter);
        quickest = std::min(quickest, wire.delay);
        const bool isSerial = link.isEmpty() && m_network.dice.oneIn(3);
        Plug& plug = m_hub.join(
            wire,
            {.sendWhenSilent = m_network.dice.oneIn(2), .queueLimit = isSerial ? 3000U : 30'000U},
            {.serial = isSerial, .bytesPerSecond = isSerial ? 11'520.0 : 0},
            link.isEmpty() ? link : link + QString::number(index));
        Line& line = m_lines.emplace_back(
            Line{&plug, std::size_t(areTwins ? 0 : index), isSerial, false, now, now, now});
        for (Flier& flier : fliers) {
            m_network.plug(*flier.aircraft, wire, line.port);
            flier.lines.push_back(&line);
        }
    }
    for (Flier& flier : fliers) {
        flier.slowest = slowest;
        flier.spread = slowest - quickest;
        flier.askAt = now + 2s + slowest;
    }
}

// A station on the autopilot's last port. One with the pilot's address would keep the failsafe
// quiet by right, so that one sends a single frame.
void Flight::addHandheld(Aircraft& aircraft) {
    const bool isStray = m_network.dice.oneIn(2);
    auto& handheld = m_network.add<Station>(
        "handheld", Station::Habits{isStray ? kStation : Address{253, 190}, !isStray});
    Wire& wire = m_network.lay({.delay = isStray ? 4s : 0s});
    m_network.plug(aircraft, wire, 3);
    m_network.plug(handheld, wire).hears = false;
    handheld.send(viewOf(stationHeartbeat(isStray ? kStation : Address{253, 190}, 77)));
}

int Flight::run() {
    constexpr std::size_t kStorm = 20'000;
    while (m_network.now() < m_stationsLeave + 12s && m_network.underWay() < kStorm) {
        const bool isManned = m_network.now() < m_stationsLeave;
        if (isManned && m_network.dice.oneIn(60)) {
            disturbStation();
        }
        if (isManned && m_network.dice.oneIn(70)) {
            disturbLine();
        }
        for (Flier& flier : m_fliers) {
            excuseCopies(flier);
            checkUplink(flier);
            checkPositions(flier);
            if (isManned) {
                converse(flier);
            }
        }
        if (m_network.now() == m_stationsLeave) {
            m_network.tell("the stations fall silent");
            std::ranges::for_each(m_seats, &Station::stopBeating, &Seat::station);
        }
        m_network.step();
        if (m_network.now().time_since_epoch() % 1s == 0s) {
            m_ledger.collect();
            checkCalm();
        }
    }
    if (m_network.underWay() >= kStorm) {
        m_network.breach("traffic stays bounded", "a storm");
    }
    return m_ledger.close();
}

void Flight::converse(Flier& flier) {
    const Address address = flier.aircraft->address();
    Station& pilot = *m_seats.front().station;
    if (m_network.now() == flier.askAt) {
        pilot.askForStreams(address);
    }
    if (m_network.now() < m_start + 2s) {
        return;
    }
    if (m_network.now().time_since_epoch() % 1s == address.system * kStep) {
        const int number = m_network.newNumber();
        pilot.command(address, number);
        oweCommand(flier, number);
    }
    if (m_network.dice.oneIn(30)) {
        const int number = m_network.newNumber();
        const Frame frame = anyOf(m_seats).station->command(address, number);
        oweCommand(flier, number);
        // The same bytes again, as a retry or from a second run of a script.
        for (int repeats = m_network.oneOf({0, 0, 1, 2}); repeats > 0; --repeats) {
            anyOf(m_seats).station->send(frame);
            oweCommand(flier, number);
        }
    }
    if (flier.aircraft->isOn() && m_network.dice.oneIn(40)) {
        const int number = m_network.newNumber();
        flier.aircraft->say(number);
        oweText(flier, number);
    }
}

void Flight::disturbStation() {
    Seat& seat = anyOf(m_seats);
    Station& station = *seat.station;
    Plug& plug = station.plug().wire->plugs.front();
    const Address aircraft = anyOf(m_fliers).aircraft->address();
    switch (m_network.dice.below(m_isHealthy ? 4 : 5)) {
    case 0:
        m_network.tell(station.name() + " restarts");
        station.restart();
        m_hub.redial(plug);
        break;
    case 1:
        m_network.tell(station.name() + " changes its port");
        m_hub.changePort(plug);
        break;
    case 2:
        m_network.tell(station.name() + " sends a text as " + aircraft.toString());
        station.send(FrameBuilder("STATUSTEXT")
                         .setBytes(u"text", "borrowed")
                         .build(aircraft, std::uint8_t(m_network.newNumber())));
        seat.blindUntil = m_network.now() + 3s + 2 * kStep;
        m_ledger.forgive(station);
        break;
    case 3:
        m_hub.swapRules();
        break;
    default:
        m_network.tell(station.name() + " uploads to " + aircraft.toString());
        for (int part = 0; part < 15; ++part) {
            station.speak(FrameBuilder("FILE_TRANSFER_PROTOCOL")
                              .to(aircraft)
                              .setBytes(u"payload", QByteArray(251, char('a' + part))));
        }
    }
}

void Flight::disturbLine() {
    Line& line = anyOf(m_lines);
    const int choice = m_network.dice.below(m_isHealthy ? 1 : 10);
    const bool mayReopen = !line.isStalled && line.downSince < m_network.now() - 5s;
    // Each connection gets the time to bring a heartbeat. One that only ever carries up is ground,
    // and what the autopilot forwards from there cannot be told from retries.
    if (line.openedAt > m_network.now() - 5s) {
        return;
    }
    if (choice == 0 && mayReopen && !line.isSerial && !(m_isHealthy && m_hasHandheld)) {
        m_network.tell(line.plug->wire->name + " changes its port");
        m_hub.changePort(*line.plug);
        excuseNewConnection(line, !m_isLossy && !m_hasHandheld);
    } else if (choice == 1 && mayReopen) {
        m_network.tell(line.plug->wire->name + " redials");
        m_hub.redial(*line.plug);
        excuseNewConnection(line, false);
    } else if (choice == 2) {
        reboot(anyOf(m_fliers));
    } else if (choice > 2) {
        cutOrMend(line);
    }
}

void Flight::cutOrMend(Line& line) {
    const TimePoint now = m_network.now();
    const bool isMended = line.downSince == kNever || line.upSince == kNever;
    const QString fault = isMended ? "is mended"
                                   : m_network.dice.oneOf({"is cut", "is cut", "loses its uplink",
                                                           "loses its downlink", "stalls"});
    m_network.tell(line.plug->wire->name + u' ' + fault);
    line.plug->hears = fault != "is cut" && fault != "loses its downlink";
    line.plug->sends = fault != "is cut" && fault != "loses its uplink";
    line.isStalled = fault == "stalls";
    m_hub.stall(*line.plug, line.isStalled);

    line.downSince = line.plug->hears ? std::min(line.downSince, now) : kNever;
    line.upSince = line.plug->sends && !line.isStalled ? std::min(line.upSince, now) : kNever;
    if (!isMended) {
        excuseDeath(line);
    }
}

void Flight::reboot(Flier& flier) {
    const Duration off = m_network.oneOf({1s, 4s, 14s});
    m_network.tell(QString("%1 reboots, in %2 s").arg(flier.aircraft->name()).arg(off / 1s));
    flier.aircraft->reboot(off);
    m_ledger.forgive(*flier.aircraft);
    flier.askAt = m_network.now() + off + 2s + flier.slowest;
    flier.mayLoseUntil = flier.askAt + 2s;
}

std::vector<Flight::Flier*> Flight::fliersOn(const Line& line) {
    std::vector<Flier*> found;
    for (Flier& flier : m_fliers) {
        if (std::ranges::count(flier.lines, &line) > 0) {
            found.push_back(&flier);
        }
    }
    return found;
}

} // namespace mavtower::test
