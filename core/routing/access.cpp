#include "core/routing/access.h"

#include "core/mavlink/field_value.h"

namespace mavtower {
namespace {

bool isReadingCommand(FrameView frame) {
    constexpr int kRequestMessage = 512;
    return int(fieldNumber(frame, u"command")) == kRequestMessage;
}

bool isReadingFileTransfer(FrameView frame) {
    constexpr int kOpcodeOffset = 6;
    // TerminateSession, ListDirectory, OpenFileRO, ReadFile, CalcFileCRC32, BurstReadFile and
    // ListDirectoryWithTime. ResetSessions is left out: it ends the operator's transfers too.
    constexpr std::array kReadingOpcodes{1, 3, 4, 5, 14, 15, 16};
    return std::ranges::find(kReadingOpcodes, frame.payloadByte(kOpcodeOffset)) !=
           kReadingOpcodes.end();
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

QLatin1String keyOf(Access access) {
    constexpr std::array kKeys{"control", "query", "observe"};
    return QLatin1String(kKeys.at(std::size_t(access)));
}

} // namespace mavtower
