#include "core/routing/guest_requests.h"

#include "core/flight/ftp.h"
#include "core/mavlink/frame_builder.h"

namespace mavtower {

std::optional<Frame> boundedRequest(FrameView request, const Transfer* file, bool isSlowLine) {
    constexpr std::uint32_t kMostAtOnce = 900; // Ten LOG_DATA frames.
    const Address target = request.target().value_or(Address{});
    const std::uint32_t mostOfALog = isSlowLine ? kMostAtOnce : 20 * kMostAtOnce;
    if (request.id() == message::kLogRequestData && fieldNumber(request, u"count") > mostOfALog) {
        return FrameBuilder("LOG_REQUEST_DATA")
            .to(target)
            .set(u"id", fieldNumber(request, u"id"))
            .set(u"ofs", fieldNumber(request, u"ofs"))
            .set(u"count", mostOfALog)
            .build(request.source(), request.sequence());
    }
    if (request.id() != message::kFileTransferProtocol || file == nullptr || !file->holdsFile) {
        return std::nullopt;
    }
    // ArduPilot hears no other request until it has sent a burst's 500 packets.
    FtpPacket packet = FtpPacket::read(request);
    const bool isShort = file->total && *file->total <= std::uint64_t(packet.offset) + kMostAtOnce;
    if (packet.operation != FtpPacket::Operation::BurstReadFile || isShort) {
        return std::nullopt;
    }
    packet.operation = FtpPacket::Operation::ReadFile;
    packet.size = packet.size != 0 ? packet.size : FtpPacket::kMostData;
    return packet.build(request.source(), target, request.sequence());
}

Frame asBurstAnswer(FrameView answer) {
    FtpPacket packet = FtpPacket::read(answer);
    packet.answers = FtpPacket::Operation::BurstReadFile;
    packet.burstComplete = true;
    return packet.build(answer.source(), answer.target().value_or(Address{}), answer.sequence());
}

Frame closingRequest(const Transfer& transfer, Service service, Address target) {
    if (service == Service::Logs) {
        return FrameBuilder("LOG_REQUEST_END").to(target).build(transfer.asker.address);
    }
    // With a sequence number near the guest's, the autopilot could take it for a retry.
    const FtpPacket packet{.sequence = std::uint16_t(transfer.ftpSequence + 0x8000),
                           .session = transfer.session,
                           .operation = FtpPacket::Operation::TerminateSession};
    return packet.build(transfer.asker.address, target, 0);
}

bool refusesMission(FrameView frame) {
    return frame.id() == message::kMissionAck && fieldNumber(frame, u"type") != 0;
}

} // namespace mavtower
