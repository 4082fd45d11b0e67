#include "core/simulator/vehicle.h"

#include "core/mavlink/dialect.h"

#include <cmath>
#include <numbers>

namespace mavtower::sim {
namespace {

constexpr Duration kFlightStep = 20ms;
constexpr double kForceDisarm = 21196;

Position standOf(int system) {
    const int row = (system - 1) / 16;
    return {12.0 * row, 12.0 * ((system - 1) % 16), 0};
}

/// Each vehicle has a ring and a height of its own.
std::vector<MissionItem> circuitOf(int system, Airframe airframe) {
    constexpr int kCorners = 5;
    const Position home = standOf(system);
    const double radius = (airframe == Airframe::Copter ? 110 : 450) + 9 * (system % 13);
    const double height = (airframe == Airframe::Copter ? 20 : 70) + 2 * (system % 17);
    std::vector items{MissionItem::at(MavCommand::Waypoint, home),
                      MissionItem::at(MavCommand::Takeoff, {home.north, home.east, height / 2})};
    for (int corner = 0; corner < kCorners; ++corner) {
        const double angle = system + 2 * std::numbers::pi * corner / kCorners;
        items.push_back(
            MissionItem::at(MavCommand::Waypoint,
                            {home.north + radius * std::cos(angle),
                             home.east + radius * std::sin(angle), height + 10 * (corner % 3)}));
    }
    items.push_back({.command = MavCommand::Jump, .params = {2, -1}});
    return items;
}

/// A float from the wire may be anything, and not everything converts.
std::uint32_t wholeNumber(double value) {
    return value >= 0 && value < UINT32_MAX ? std::uint32_t(value) : UINT32_MAX;
}

/// Stations try a file for the parameters first, and would otherwise wait for a timeout.
FrameBuilder fileNotFound(FrameView request) {
    constexpr int kNak = 129, kFileNotFound = 10;
    const auto byte = [&](int index) {
        return request.payloadByte(request.message()->field(u"payload")->offset + index);
    };
    const int sequence = (byte(0) | byte(1) << 8) + 1;
    return FrameBuilder("FILE_TRANSFER_PROTOCOL")
        .to(request.source())
        .set(u"payload", sequence, 0)
        .set(u"payload", sequence >> 8, 1)
        .set(u"payload", byte(2), 2) // The session.
        .set(u"payload", kNak, 3)
        .set(u"payload", 1, 4)       // The size of the data.
        .set(u"payload", byte(3), 5) // The request's opcode.
        .set(u"payload", kFileNotFound, 12);
}

struct KnownFrames : FrameParser::Sink {
    void onFrame(FrameView frame) override {
        if (frame.isVerified()) {
            frames.emplace_back(frame);
        }
    }
    std::vector<Frame> frames;
};

} // namespace

Vehicle::Vehicle(const VehicleSetup& setup)
    : m_parameters(setup.airframe, setup.system),
      m_missions(circuitOf(setup.system, setup.airframe)),
      m_autopilot(setup.airframe, standOf(setup.system), m_parameters, m_missions),
      m_forwarding({setup.system, 1}),
      m_flownUntil(setup.boot),
      m_nextStartAt(setup.boot + 1s + setup.system % 10 * 1s) {
    while (m_ports.size() < setup.ports) {
        m_ports.emplace_back(m_autopilot, setup);
    }
}

void Vehicle::receive(std::size_t port, Bytes bytes, TimePoint now) {
    KnownFrames input;
    m_ports.at(port).parser.feed(bytes, *Dialect::builtIn(), input);
    for (const Frame& frame : input.frames) {
        const Forwarding::Decision decision = m_forwarding.route(frame, port);
        for (const std::size_t other : decision.ports) {
            m_ports[other].outbox.forward(frame);
        }
        if (decision.isForAutopilot) {
            obey(frame, m_ports[port], now);
        }
    }
}

void Vehicle::obey(FrameView frame, Port& port, TimePoint now) {
    switch (frame.id()) {
    case message::kHeartbeat:
    case kManualControl:
    case kRcChannelsOverride:
        if (frame.source().system == m_parameters.value(u"SYSID_MYGCS")) {
            m_stationHeardAt = now;
        }
        break;
    case message::kCommandLong:
    case message::kCommandInt:
        answerCommand(frame, port, now);
        break;
    case message::kSetMode:
        m_touring &= setMode(fieldNumber(frame, u"custom_mode")) != MavResult::Accepted;
        break;
    case kRequestDataStream:
        port.telemetry.setGroupRate(StreamGroup(int(fieldNumber(frame, u"req_stream_id"))),
                                    fieldNumber(frame, u"start_stop") == 0
                                        ? 0
                                        : int(fieldNumber(frame, u"req_message_rate")),
                                    now);
        break;
    case kAutopilotVersionRequest:
        port.telemetry.send(message::kAutopilotVersion, now);
        break;
    case kTimesync:
        port.telemetry.answerTimesync(frame, now);
        break;
    case message::kParamRequestList:
        port.nextParameter = 0;
        break;
    case message::kParamRequestRead:
        if (const auto value = m_parameters.answer(frame)) {
            port.outbox.send(*value);
        }
        break;
    case message::kParamSet:
        if (const auto value = m_parameters.answer(frame)) {
            sendOnAllPorts(*value);
        }
        break;
    case kMissionSetCurrent:
        m_autopilot.setCurrentItem(std::size_t(fieldNumber(frame, u"seq")));
        break;
    case message::kFileTransferProtocol:
        port.outbox.send(fileNotFound(frame));
        break;
    default:
        m_missions.receive(frame, now, port.outbox);
    }
}

std::vector<std::vector<Frame>> Vehicle::advance(TimePoint now) {
    // After the computer has slept, it flies on from where it was.
    for (m_flownUntil = std::max(m_flownUntil, now - 1s); m_flownUntil + kFlightStep <= now;
         m_flownUntil += kFlightStep) {
        m_autopilot.step(toSeconds(kFlightStep));
        for (Port& port : m_ports) {
            if (const auto value = m_parameters.report(port.nextParameter)) {
                port.outbox.send(*value);
                ++port.nextParameter;
            }
        }
    }
    watchStation(now);
    tour(now);
    m_missions.advance(now);
    for (const FrameBuilder& news : m_autopilot.takeNews()) {
        sendOnAllPorts(news);
    }
    std::vector<std::vector<Frame>> sent;
    for (Port& port : m_ports) {
        port.telemetry.advance(now);
        sent.push_back(port.outbox.take());
    }
    return sent;
}

void Vehicle::sendOnAllPorts(const FrameBuilder& message) {
    for (Port& port : m_ports) {
        port.outbox.send(message);
    }
}

void Vehicle::watchStation(TimePoint now) {
    if (m_stationHeardAt && m_parameters.value(u"FS_GCS_ENABLE") != 0) {
        m_autopilot.setStationLost(toSeconds(now - *m_stationHeardAt) >
                                   m_parameters.value(u"FS_GCS_TIMEOUT"));
    }
}

void Vehicle::tour(TimePoint now) {
    if (m_autopilot.isArmed()) {
        m_nextStartAt = now + 10s;
    } else if (m_touring && now >= m_nextStartAt) {
        m_autopilot.arm();
        m_autopilot.setMode(Autopilot::Mode::Auto);
    }
}

void Vehicle::answerCommand(FrameView frame, Port& port, TimePoint now) {
    const MissionItem command = MissionItem::read(frame);
    const auto acknowledge = [&](MavResult result) {
        port.outbox.send(FrameBuilder("COMMAND_ACK")
                             .to(frame.source())
                             .set(u"command", int(command.command))
                             .set(u"result", int(result)));
        return result == MavResult::Accepted;
    };
    if (const auto result = steer(command)) {
        m_touring &= !acknowledge(*result);
        return;
    }
    const MessageId id = command.command == MavCommand::GetHomePosition ? kHomePosition
                         : command.command == MavCommand::RequestCapabilities
                             ? message::kAutopilotVersion
                             : wholeNumber(command.params[0]);
    const MavResult result = Telemetry::knows(id) ? MavResult::Accepted : MavResult::Denied;
    switch (command.command) {
    case MavCommand::GetHomePosition:
    case MavCommand::RequestCapabilities:
    case MavCommand::RequestMessage:
        if (acknowledge(result)) {
            port.telemetry.send(id, now);
        }
        break;
    case MavCommand::SetMessageInterval:
        if (acknowledge(result)) {
            port.telemetry.setInterval(id, command.params[1], now);
        }
        break;
    case MavCommand::GetMessageInterval:
        if (acknowledge(result)) {
            port.telemetry.sendInterval(id);
        }
        break;
    default:
        acknowledge(MavResult::Unsupported);
    }
}

std::optional<MavResult> Vehicle::steer(const MissionItem& command) {
    const Position here = m_autopilot.motion().position;
    switch (command.command) {
    case MavCommand::ArmDisarm:
        return command.params[0] == 1 ? m_autopilot.arm()
                                      : m_autopilot.disarm(command.params[1] == kForceDisarm);
    case MavCommand::SetMode:
        return setMode(command.params[1]);
    case MavCommand::Takeoff:
        return m_autopilot.takeOff(command.position(here).up);
    case MavCommand::Reposition:
        return m_autopilot.goTo(command.position(here));
    case MavCommand::StartMission:
        return m_autopilot.setMode(Autopilot::Mode::Auto);
    case MavCommand::LoiterUnlimited:
        return m_autopilot.setMode(Autopilot::Mode::Hold);
    case MavCommand::ReturnToLaunch:
        return m_autopilot.setMode(Autopilot::Mode::Return);
    case MavCommand::Land:
        return m_autopilot.setMode(Autopilot::Mode::Land);
    default:
        return std::nullopt;
    }
}

MavResult Vehicle::setMode(double customMode) {
    return m_autopilot.setCustomMode(wholeNumber(customMode));
}

} // namespace mavtower::sim
