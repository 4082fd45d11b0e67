#include "core/simulator/station.h"

#include "core/mavlink/heartbeat.h"
#include "core/simulator/mav_commands.h"
#include "core/simulator/reports.h"

namespace mavtower::sim {

void Station::receive(FrameView frame) {
    if (frame.isVerified() && frame.id() == message::kHeartbeat &&
        Heartbeat::read(frame).role() == Role::Vehicle &&
        m_vehicles.insert(frame.source()).second) {
        askForStreams(frame.source());
        m_outbox.send(FrameBuilder("PARAM_REQUEST_LIST").to(frame.source()));
        m_outbox.send(FrameBuilder("MISSION_REQUEST_LIST").to(frame.source()));
    }
}

std::vector<Frame> Station::advance(TimePoint now) {
    if (now >= m_nextSecondAt) {
        m_nextSecondAt = std::max(m_nextSecondAt + 1s, now);
        sendRoutine();
        if (m_seconds % 60 >= 15 && m_seconds % 60 < 21 && !m_vehicles.empty()) {
            sendFilePart();
        }
        ++m_seconds;
    }
    return m_outbox.take();
}

void Station::askForStreams(Address vehicle) {
    for (const auto& [group, hertz] : kUsualRates) {
        m_outbox.send(FrameBuilder("REQUEST_DATA_STREAM")
                          .to(vehicle)
                          .set(u"req_stream_id", int(group))
                          .set(u"req_message_rate", hertz)
                          .set(u"start_stop", 1));
    }
}

void Station::sendRoutine() {
    constexpr int kGroundStation = 6, kNoAutopilot = 8, kActive = 4;
    m_outbox.send(FrameBuilder("HEARTBEAT")
                      .set(u"type", kGroundStation)
                      .set(u"autopilot", kNoAutopilot)
                      .set(u"system_status", kActive)
                      .set(u"mavlink_version", 3));
    const QByteArray corrections = QByteArray::number(m_seconds).leftJustified(140, '\xd3');
    m_outbox.send(FrameBuilder("GPS_RTCM_DATA")
                      .set(u"flags", (m_seconds % 32) << 3)
                      .set(u"len", corrections.size())
                      .setBytes(u"data", corrections));
    for (const Address vehicle : m_vehicles) {
        if (m_seconds % 15 == 14) {
            askForStreams(vehicle);
        }
        if ((m_seconds + vehicle.system) % 5 == 0) {
            m_outbox.send(FrameBuilder("COMMAND_LONG")
                              .to(vehicle)
                              .set(u"command", int(MavCommand::RequestMessage))
                              .set(u"param1", message::kAutopilotVersion));
        }
    }
}

void Station::sendFilePart() {
    constexpr int kFramesPerSecond = 24, kWriteFile = 7, kDataSize = 239;
    for (int count = 0; count < kFramesPerSecond; ++count, ++m_filePart) {
        m_outbox.send(FrameBuilder("FILE_TRANSFER_PROTOCOL")
                          .to(*m_vehicles.begin())
                          .setBytes(u"payload", QByteArray(12, '\0') + QByteArray(kDataSize, '.'))
                          .set(u"payload", m_filePart, 0)
                          .set(u"payload", m_filePart >> 8, 1)
                          .set(u"payload", kWriteFile, 3)
                          .set(u"payload", kDataSize, 4));
    }
}

} // namespace mavtower::sim
