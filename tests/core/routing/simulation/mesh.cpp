#include "tests/core/routing/simulation/mesh.h"

namespace mavtower::test {
namespace {

/// Sends all that it hears on its last plug: a parrot if it has only one.
class Feedback : public Node {
public:
    using Node::Node;

private:
    void receive(Plug& plug, FrameView frame) override {
        if (&plug == m_plugs.front()) {
            m_network.send(*m_plugs.back(), frame);
        }
    }
};

/// Every router has heard every aircraft by then, and the streams flow.
constexpr Duration kWarmUp = 6s;

} // namespace

Mesh::Mesh(Network& network, const std::vector<Loop>& loops)
    : m_network(network),
      m_hasLoops(!loops.empty()),
      m_mustFallQuiet(loops.size() <= 1),
      m_ledger(network) {
    using enum Aircraft::Forwards;
    addRouters();
    Wire* radio = nullptr;
    for (int system = 1, count = 1 + network.dice.below(3); system <= count; ++system) {
        m_aircraft.push_back(&network.add<Aircraft>(Aircraft::Setup{
            std::uint8_t(system), network.oneOf({AsArduPilot, AsPx4}), network.dice.oneIn(2)}));
        if (radio == nullptr || !network.dice.oneIn(3)) { // Else it shares a multipoint radio.
            radio = &network.lay({.delay = 100ms});
            anyHub().join(*radio);
        }
        network.plug(*m_aircraft.back(), *radio);
    }
    for (int index = 0, count = 1 + network.dice.below(3); index < count; ++index) {
        m_stations.push_back(
            &network.add<Station>(QString("station%1").arg(index), Station::anyHabits(network)));
        Wire& wire = network.lay({});
        anyHub().join(wire);
        network.plug(*m_stations.back(), wire);
    }
    for (const Loop loop : loops) {
        addLoop(loop);
    }
}

Hub& Mesh::anyHub() {
    return *m_hubs[m_network.dice.below(int(m_hubs.size()))];
}

Wire& Mesh::anyWire() {
    return m_network.lay({.delay = m_network.oneOf({50ms, 50ms, 200ms, 700ms, 1500ms, 3000ms}),
                          .jitter = m_network.oneOf({0ms, 100ms})});
}

void Mesh::addRouters() {
    Wire* last = nullptr;
    for (int index = 0, count = (m_hasLoops ? 1 : 2) + m_network.dice.below(4); index < count;
         ++index) {
        // A rule that keeps vehicles apart would cut off a script that sends no heartbeat.
        Hub& hub = m_network.add<Hub>(QString("router%1").arg(index),
                                      m_hasLoops && m_network.dice.oneIn(2));
        if (index > 0) {
            if (last == nullptr ||
                !m_network.dice.oneIn(3)) { // Else it is a bus, as a DDS topic is.
                last = &m_network.lay({.delay = m_network.oneOf({50ms, 200ms})});
                anyHub().join(*last);
            }
            hub.join(*last);
        }
        m_hubs.push_back(&hub);
    }
}

void Mesh::addLoop(Loop loop) {
    Wire& wire = anyWire();
    Hub& hub = anyHub();
    Plug& plug = hub.join(
        wire, {.mirror = loop == Loop::MirrorEchoes || loop == Loop::MirrorReturnsElsewhere});
    switch (loop) {
    case Loop::OneWayRing:
        m_network.tell(wire.name + " goes one way");
        plug.hears = false;
        [[fallthrough]];
    case Loop::Ring:
        anyHub().join(wire);
        break;
    case Loop::SecondBus:
        for (Hub* other : m_hubs) {
            if (other != &hub) {
                other->join(wire);
            }
        }
        break;
    case Loop::Parrot:
    case Loop::MirrorEchoes:
        m_network.plug(m_network.add<Feedback>(loop == Loop::Parrot ? "parrot" : "mirror"), wire);
        break;
    case Loop::MirrorReturnsElsewhere: {
        auto& mirror = m_network.add<Feedback>("mirror");
        Wire& back = anyWire();
        m_network.plug(mirror, wire);
        m_network.plug(mirror, back, 1);
        hub.join(back);
        break;
    }
    case Loop::AutopilotPort:
        m_network.plug(*m_aircraft.front(), wire, 1 + m_network.dice.below(2));
        break;
    }
    if (m_network.dice.oneIn(3)) {
        m_network.tell(wire.name + " comes up late");
        for (Plug& each : wire.plugs) {
            each.sends = false;
            m_late.push_back(&each);
        }
    }
}

int Mesh::run() {
    const TimePoint start = m_network.now();
    const Duration length = m_hasLoops ? 40s : 20s;
    for (Duration time{}; time < length; time = m_network.now() - start) {
        if (time == length / 2) {
            for (Plug* plug : m_late) {
                plug->sends = true;
            }
        }
        if (time == kWarmUp / 2) {
            for (const Aircraft* aircraft : m_aircraft) {
                m_stations.front()->askForStreams(aircraft->address());
            }
        }
        if (time >= kWarmUp && time < length - 3s) {
            converse();
        }
        m_network.step();
        if (!m_hasLoops && time >= kWarmUp && time % 1s == 0s) {
            m_ledger.collect();
            checkPositions();
        }
        if (!isBounded()) {
            return 0;
        }
    }
    if (m_mustFallQuiet) {
        checkFallsQuiet();
    }
    return m_ledger.close();
}

void Mesh::converse() {
    Aircraft& aircraft = *m_aircraft[m_network.dice.below(int(m_aircraft.size()))];
    const TimePoint due = m_network.now() + 2s;
    const auto owe = [&](const QString& what, int number, const Node* to) {
        if (!m_hasLoops) {
            m_ledger.owe({what, number, to, due});
        }
    };
    for (Station* station : m_stations) {
        if (m_network.dice.oneIn(20)) {
            const int number = m_network.newNumber();
            const Frame frame = station->command(aircraft.address(), number);
            owe("command", number, &aircraft);
            if (m_network.dice.oneIn(4)) {
                station->send(frame);
                owe("command", number, &aircraft);
            }
        }
    }
    if (m_network.dice.oneIn(20)) {
        const int number = m_network.newNumber();
        aircraft.say(number);
        for (const Station* station : m_stations) {
            owe("text", number, station);
        }
    }
}

void Mesh::checkPositions() {
    for (Station* station : m_stations) {
        for (const Aircraft* aircraft : m_aircraft) {
            if (station->sightOf(aircraft->address()).time < m_network.now() - 1s) {
                m_network.breach("positions keep coming",
                                 aircraft->name() + " at " + station->name());
            }
        }
    }
}

// No wire brings anyone more than a fixed multiple of all that the senders say.
bool Mesh::isBounded() {
    constexpr int kFactor = 10;
    constexpr int kWindowSeconds = 5;
    const int saidEachSecond = int(20 * m_aircraft.size() + 3 * m_stations.size());
    const bool windowEnds = m_network.now().time_since_epoch() % (kWindowSeconds * 1s) == 0s;
    for (Wire& wire : m_network.wires()) {
        for (Plug& plug : wire.plugs) {
            if (plug.carried > kFactor * saidEachSecond * kWindowSeconds) {
                m_network.breach("traffic stays bounded",
                                 QString("%1 has brought %2 %3 frames in %4 s")
                                     .arg(wire.name, plug.node->name())
                                     .arg(plug.carried)
                                     .arg(kWindowSeconds));
                return false;
            }
            plug.carried = windowEnds ? 0 : plug.carried;
        }
    }
    return true;
}

void Mesh::checkFallsQuiet() {
    m_network.tell("the senders stop");
    std::ranges::for_each(m_stations, &Station::stopBeating);
    std::ranges::for_each(m_aircraft, &Aircraft::stopSpeaking);
    const TimePoint end = m_network.now() + 120s;
    for (TimePoint busy = m_network.now(); m_network.now() < busy + 3s && isBounded();
         m_network.step()) {
        busy = m_network.underWay() > 0 ? m_network.now() : busy;
        if (busy >= end) {
            m_network.breach("the world falls quiet",
                             QString("%1 frames are under way").arg(m_network.underWay()));
            return;
        }
    }
}

} // namespace mavtower::test
