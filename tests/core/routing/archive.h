#pragma once

#include "core/flight/ftp.h"
#include "tests/support/frames.h"

namespace mavtower::test {

/// What an ArduPilot autopilot answers at once to requests for its parameters, mission, files and
/// logs. Like the real one it has a single open file, and cannot tell its askers apart.
struct Archive {
    static constexpr int kParameters = 5;
    static constexpr int kItems = 3;
    static constexpr std::uint32_t kFileSize = 2000;

    static FrameBuilder parameter(int index, bool byName = false) {
        return FrameBuilder("PARAM_VALUE")
            .setBytes(u"param_id", "P" + QByteArray::number(index))
            .set(u"param_index", byName ? 65535 : index)
            .set(u"param_count", kParameters);
    }

    [[nodiscard]] QList<QByteArray> answer(FrameView request) {
        const auto number = [&](QStringView field) { return int(fieldNumber(request, field)); };
        const auto reply = [&](const char* name) {
            return FrameBuilder(name).to(request.source());
        };
        std::vector<FrameBuilder> answers;
        switch (request.id()) {
        case message::kCommandLong:
            answers.push_back(reply("COMMAND_ACK")
                                  .set(u"command", number(u"command"))
                                  .set(u"result", logIsOpen && number(u"command") == 400 ? 4 : 0));
            if (number(u"command") == mav_cmd::kRequestCapabilities) {
                answers.emplace_back("AUTOPILOT_VERSION");
            }
            break;
        case message::kParamRequestList:
            for (int index = 0; index < kParameters; ++index) {
                answers.push_back(parameter(index));
            }
            break;
        case message::kParamRequestRead:
            answers.push_back(parameter(number(u"param_index")));
            break;
        case message::kParamSet:
            answers.push_back(parameter(1, true));
            break;
        case message::kMissionCount:
        case message::kMissionItemInt:
            uploading = request.id() == message::kMissionCount || number(u"seq") + 1 < kItems;
            answers.push_back(reply(uploading ? "MISSION_REQUEST" : "MISSION_ACK"));
            break;
        case message::kMissionRequestList:
        case message::kMissionRequestInt:
            answers.push_back(uploading ? reply("MISSION_ACK").set(u"type", 14)
                              : request.id() == message::kMissionRequestList
                                  ? reply("MISSION_COUNT")
                                  : reply("MISSION_ITEM_INT"));
            break;
        case message::kLogRequestList:
        case message::kLogRequestData:
            logIsOpen = request.id() == message::kLogRequestData;
            answers.emplace_back(logIsOpen ? "LOG_DATA" : "LOG_ENTRY");
            break;
        case message::kLogRequestEnd:
            logIsOpen = false;
            break;
        case message::kFileTransferProtocol:
            return answerFile(FtpPacket::read(request), request.source());
        default:
            break;
        }
        QList<QByteArray> frames;
        for (const FrameBuilder& each : answers) {
            frames.append(bytesOf(each.build(kVehicle, sequence++)));
        }
        return frames;
    }

    std::optional<std::uint8_t> openSession;
    bool logIsOpen = false;
    bool uploading = false;
    std::uint8_t sequence = 0;

private:
    QList<QByteArray> answerFile(const FtpPacket& request, Address asker) {
        using enum FtpPacket::Operation;
        FtpPacket packet{.sequence = request.sequence,
                         .session = request.session,
                         .operation = Ack,
                         .answers = request.operation,
                         .offset = request.offset};
        int count = 1;
        if (closesFile(request.operation)) {
            openSession = openSession == request.session ? std::nullopt : openSession;
        } else if (request.operation == OpenFileToRead && !openSession) {
            openSession = request.session;
            packet.data = QByteArray(reinterpret_cast<const char*>(&kFileSize), 4);
        } else if (request.operation == OpenFileToRead || openSession != request.session) {
            packet.operation = Nak;
        } else {
            packet.data = QByteArray(200, 'f');
            count = request.operation == BurstReadFile ? 10 : 1;
        }
        packet.size = std::uint8_t(packet.data.size());
        QList<QByteArray> frames;
        for (; count > 0; --count, packet.offset += packet.size) {
            ++packet.sequence;
            frames.append(bytesOf(packet.build(kVehicle, asker, sequence++)));
        }
        return frames;
    }
};

} // namespace mavtower::test
