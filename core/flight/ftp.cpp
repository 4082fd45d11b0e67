#include "core/flight/ftp.h"

#include "core/mavlink/frame_builder.h"

#include <QtEndian>

namespace mavtower {
namespace {

constexpr int kFtpStart = 3; // After the network and the target.
constexpr int kFtpHeaderSize = 12;

} // namespace

FtpPacket FtpPacket::read(FrameView frame) {
    const auto byte = [&](int index) { return frame.payloadByte(kFtpStart + index); };
    FtpPacket packet{.sequence = std::uint16_t(frame.payloadWord(kFtpStart)),
                     .session = byte(2),
                     .operation = Operation(byte(3)),
                     .size = byte(4),
                     .answers = Operation(byte(5)),
                     .burstComplete = byte(6) != 0,
                     .offset = frame.payloadWord(kFtpStart + 8)};
    packet.data.resize(std::min<int>(packet.size, kMostData));
    for (int index = 0; index < packet.data.size(); ++index) {
        packet.data[index] = char(byte(kFtpHeaderSize + index));
    }
    return packet;
}

Frame FtpPacket::build(Address source, Address target, std::uint8_t frameSequence) const {
    std::array<std::uint8_t, kFtpHeaderSize> header{
        0, 0, session, std::uint8_t(operation), size, std::uint8_t(answers), burstComplete};
    qToLittleEndian(sequence, header.data());
    qToLittleEndian(offset, &header[8]);
    return FrameBuilder("FILE_TRANSFER_PROTOCOL")
        .to(target)
        .setBytes(u"payload", toByteArray(header) + data)
        .build(source, frameSequence);
}

} // namespace mavtower
