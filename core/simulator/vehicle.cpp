#include "core/simulator/vehicle.h"

#include <cmath>
#include <numbers>

namespace mavtower::sim {
namespace {

constexpr Duration kFlightStep = 20ms;
constexpr MessageId kMissionSetCurrent = 41;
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

} // namespace

Vehicle::Vehicle(std::uint8_t system, Airframe airframe, TimePoint now, UnixMicros timeOfDay)
    : m_outbox({system, 1}),
      m_parameters(airframe, system),
      m_missions(circuitOf(system, airframe)),
      m_autopilot(airframe, standOf(system), m_parameters, m_missions, m_outbox),
      m_telemetry(m_autopilot, m_outbox, now, timeOfDay),
      m_flownUntil(now),
      m_nextStartAt(now + 1s + system % 10 * 1s) {}

void Vehicle::receive(FrameView frame, TimePoint now) {
    const std::optional<Address> target = frame.target();
    const Address self = m_outbox.source();
    if (!target || (target->system != 0 && target->system != self.system) ||
        (target->component != 0 && target->component != self.component)) {
        return;
    }
    switch (frame.id()) {
    case message::kCommandLong:
    case message::kCommandInt:
        answerCommand(frame, now);
        break;
    case message::kSetMode:
        m_touring &= setMode(fieldNumber(frame, u"custom_mode")) != MavResult::Accepted;
        break;
    case kMissionSetCurrent:
        m_autopilot.setCurrentItem(std::size_t(fieldNumber(frame, u"seq")));
        break;
    case message::kFileTransferProtocol:
        refuseFileTransfer(frame);
        break;
    default:
        m_parameters.receive(frame, m_outbox);
        m_missions.receive(frame, now, m_outbox);
    }
}

std::vector<Frame> Vehicle::advance(TimePoint now) {
    // After a sleep it flies on from where it was.
    for (m_flownUntil = std::max(m_flownUntil, now - 1s); m_flownUntil + kFlightStep <= now;
         m_flownUntil += kFlightStep) {
        m_autopilot.step(toSeconds(kFlightStep));
        m_parameters.continueList(m_outbox);
    }
    tour(now);
    m_missions.advance(now, m_outbox);
    m_telemetry.advance(now);
    return m_outbox.take();
}

void Vehicle::tour(TimePoint now) {
    if (m_autopilot.isArmed()) {
        m_nextStartAt = now + 10s;
    } else if (m_touring && now >= m_nextStartAt) {
        m_autopilot.arm();
        m_autopilot.setMode(Autopilot::Mode::Auto);
    }
}

void Vehicle::answerCommand(FrameView frame, TimePoint now) {
    const MissionItem command = MissionItem::read(frame);
    const auto acknowledge = [&](MavResult result) {
        m_outbox.send(FrameBuilder("COMMAND_ACK")
                          .to(frame.source())
                          .set(u"command", int(command.command))
                          .set(u"result", int(result)));
        return result == MavResult::Accepted;
    };
    if (const auto result = steer(command)) {
        m_touring &= !acknowledge(*result);
        return;
    }
    constexpr MessageId kHomePosition = 242;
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
            m_telemetry.send(id, now);
        }
        break;
    case MavCommand::SetMessageInterval:
        if (acknowledge(result)) {
            m_telemetry.setInterval(id, command.params[1], now);
        }
        break;
    case MavCommand::GetMessageInterval:
        if (acknowledge(result)) {
            m_telemetry.sendInterval(id);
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

/// Stations try a file for the parameters first, and would otherwise wait for a timeout.
void Vehicle::refuseFileTransfer(FrameView request) {
    constexpr int kNak = 129, kFileNotFound = 10;
    const auto byte = [&](int index) {
        return request.payloadByte(request.message()->field(u"payload")->offset + index);
    };
    const int sequence = (byte(0) | byte(1) << 8) + 1;
    const std::array<std::uint8_t, 13> answer{std::uint8_t(sequence),
                                              std::uint8_t(sequence >> 8),
                                              byte(2),
                                              kNak,
                                              1,
                                              byte(3),
                                              0,
                                              0,
                                              0,
                                              0,
                                              0,
                                              0,
                                              kFileNotFound};
    m_outbox.send(FrameBuilder("FILE_TRANSFER_PROTOCOL")
                      .to(request.source())
                      .setBytes(u"payload", toByteArray(answer)));
}

} // namespace mavtower::sim
