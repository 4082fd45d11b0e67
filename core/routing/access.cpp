#include "core/routing/access.h"

#include "core/flight/ftp.h"
#include "core/mavlink/field_value.h"
#include "core/mavlink/frame_facts.h"

namespace mavtower {
namespace {

bool isReadingCommand(FrameView frame) {
    using namespace mav_cmd;
    constexpr std::array kReading{kGetHomePosition, kGetMessageInterval, kRequestMessage,
                                  kRequestProtocolVersion, kRequestCapabilities};
    return std::ranges::count(kReading, int(fieldNumber(frame, u"command"))) > 0;
}

/// ArduPilot keeps the signing key in its storage. That is offered as a file, is part of the flash
/// and of the memory in a crash dump, and lies on the card, whose names ignore case.
bool mayHoldKey(const QByteArray& path) {
    constexpr std::array kParts{"storage.bin", "flash.bin", "crash_", "eeprom.bin", ".stg", "strg"};
    const QByteArray name = path.toLower();
    return std::ranges::any_of(kParts, [&](const char* part) { return name.contains(part); });
}

bool isReadingFileTransfer(FrameView frame) {
    using enum FtpPacket::Operation;
    constexpr std::array kReading{
        TerminateSession, ResetSessions, ListDirectory, OpenFileToRead,
        ReadFile,         CalculateCrc,  BurstReadFile, ListDirectoryWithTime};
    const FtpPacket packet = FtpPacket::read(frame);
    const bool readsSecret = packet.operation == OpenFileToRead && mayHoldKey(packet.data);
    return std::ranges::count(kReading, packet.operation) > 0 && !readsSecret;
}

bool onlyReads(FrameView frame) {
    constexpr int kMissionResultOffset = 2;
    switch (frame.id()) {
    case message::kParamRequestRead:
    case message::kParamRequestList:
    case message::kParamExtRequestRead:
    case message::kParamExtRequestList:
    case message::kMissionRequestPartialList:
    case message::kMissionRequest:
    case message::kMissionRequestList:
    case message::kMissionRequestInt:
    case message::kFenceFetchPoint:
    case message::kRallyFetchPoint:
    case message::kLogRequestList:
    case message::kLogRequestData:
    case message::kLogRequestEnd:
    case message::kAutopilotVersionRequest:
        return true;
    case message::kMissionAck:
        // "Accepted" ends a download. Any other result could cancel the operator's upload.
        return frame.payloadByte(kMissionResultOffset) == 0;
    case message::kCommandInt:
    case message::kCommandLong:
        return isReadingCommand(frame);
    case message::kFileTransferProtocol:
        return isReadingFileTransfer(frame);
    default:
        return false;
    }
}

} // namespace

bool accessAllows(Access access, FrameView frame) {
    return access == Access::Control ||
           (access == Access::Query && frame.isVerified() && onlyReads(frame));
}

bool isOrder(FrameView frame) {
    return frame.kind() == MessageKind::Command && !onlyReads(frame) && !portRequestKindOf(frame);
}

QLatin1String keyOf(Access access) {
    constexpr std::array kKeys{"control", "query", "observe"};
    return QLatin1String(kKeys.at(std::size_t(access)));
}

} // namespace mavtower
