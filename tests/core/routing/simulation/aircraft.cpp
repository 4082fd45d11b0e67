#include "tests/core/routing/simulation/aircraft.h"

#include "core/mavlink/message_ids.h"

namespace mavtower::test {

Aircraft::Aircraft(Network& network, Setup setup)
    : Node(network, QString("aircraft%1").arg(setup.system)),
      m_setup(setup),
      m_forwarding(address()) {
    network.tell(QString("%1 forwards %2, streams %3 and %4 probes")
                     .arg(name(),
                          std::array{"nothing", "as ArduPilot", "as PX4"}.at(int(setup.forwards)),
                          setup.streamsUnasked ? "unasked" : "when asked",
                          setup.answersProbes ? "answers" : "ignores"));
    reboot(-network.dice.below(4000) * kStep);
    for (Port& port : m_ports) {
        port.sequence = std::uint8_t(network.oneOf({0, network.dice.below(256)}));
    }
}

void Aircraft::reboot(Duration offFor) {
    m_boot = m_network.now() + offFor;
    m_forwarding = sim::Forwarding(address());
    for (Port& port : m_ports) {
        port = {.streamsSince = m_setup.streamsUnasked ? std::max(m_boot, m_network.now()) : kNever,
                .phase = m_network.dice.below(5) * kStep};
    }
}

void Aircraft::say(int number) {
    for (std::size_t port = 0; port < m_ports.size(); ++port) {
        speak(port, FrameBuilder("STATUSTEXT").setBytes(u"text", QByteArray::number(number)));
    }
}

void Aircraft::step() {
    const Duration uptime = m_network.now() - m_boot;
    for (std::size_t port = 0; isOn() && port < m_ports.size(); ++port) {
        if (std::ranges::count(m_plugs, port, &Plug::port) == 0) {
            continue;
        }
        const Duration beat = uptime + m_ports[port].phase;
        if (beat % 1s == 0s) {
            speak(port, FrameBuilder("HEARTBEAT")
                            .set(u"type", 2)
                            .set(u"autopilot", 3)
                            .set(u"base_mode", 128));
        }
        if (streamsSince(port) != kNever && beat % 250ms == 0s) {
            speak(port, FrameBuilder("GLOBAL_POSITION_INT")
                            .set(u"time_boot_ms", uptime / 1ms)
                            .set(u"lat", m_network.now().time_since_epoch() / 1ms));
        }
        if (streamsSince(port) != kNever && beat % 1s == 500ms) {
            speak(port, FrameBuilder("ATTITUDE").set(u"time_boot_ms", uptime / 1ms));
            speak(port, FrameBuilder("POWER_STATUS").set(u"Vcc", 5000)); // It never changes.
        }
    }
}

void Aircraft::receive(Plug& plug, FrameView frame) {
    if (!isOn()) {
        return;
    }
    const Address target = frame.target().value_or(Address{});
    const std::set<std::size_t> learned = m_forwarding.route(frame, plug.port).ports;
    for (std::size_t port = 0; port < m_ports.size(); ++port) {
        if ((m_setup.forwards == Forwards::AsArduPilot && learned.contains(port)) ||
            (m_setup.forwards == Forwards::AsPx4 && port != plug.port && target != address())) {
            sendOn(port, frame);
        }
    }
    if (frame.source() != address() && (target.system == 0 || target == address())) {
        obey(plug.port, frame);
    }
}

void Aircraft::obey(std::size_t port, FrameView frame) {
    if (frame.id() == message::kHeartbeat && frame.source().system == 255) {
        m_stationHeard = m_network.now();
    } else if (frame.id() == message::kRequestDataStream) {
        m_ports.at(port).streamsSince = std::min(streamsSince(port), m_network.now());
    } else if (frame.id() == message::kCommandLong) {
        m_commanded = m_network.now();
        speak(port, FrameBuilder("COMMAND_ACK")
                        .to(frame.source())
                        .set(u"command", fieldNumber(frame, u"command")));
    } else if (frame.id() == message::kTimesync && m_setup.answersProbes &&
               fieldNumber(frame, u"tc1") == 0) {
        speak(port, FrameBuilder("TIMESYNC")
                        .set(u"tc1", (m_network.now() - m_boot) / 1ns + 1)
                        .setNumber(u"ts1", readNumber(frame, *frame.message()->field(u"ts1"))));
    }
}

void Aircraft::speak(std::size_t port, const FrameBuilder& message) {
    if (m_speaks) {
        sendOn(port, message.build(address(), m_ports.at(port).sequence++));
    }
}

void Aircraft::sendOn(std::size_t port, FrameView frame) {
    for (const Plug* plug : m_plugs) {
        if (plug->port == port) {
            m_network.send(*plug, frame);
        }
    }
}

} // namespace mavtower::test
