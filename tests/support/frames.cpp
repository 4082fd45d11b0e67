#include "tests/support/frames.h"

#include "core/mavlink/crc.h"
#include "core/mavlink/dialect.h"

namespace mavtower::test {

QByteArray vehicleHeartbeat(Address source, int sequence, bool armed) {
    return bytesOf(FrameBuilder("HEARTBEAT")
                       .set(u"type", 2)
                       .set(u"autopilot", 3)
                       .set(u"base_mode", armed ? 0x81 : 0x01)
                       .set(u"mavlink_version", 3)
                       .build(source, sequence));
}

QByteArray stationHeartbeat(Address source, int sequence) {
    return bytesOf(FrameBuilder("HEARTBEAT")
                       .set(u"type", 6)
                       .set(u"autopilot", 8)
                       .set(u"mavlink_version", 3)
                       .build(source, sequence));
}

FrameBuilder attitudeAt(std::uint32_t bootMs, double yawSpeed) {
    return FrameBuilder("ATTITUDE").set(u"time_boot_ms", bootMs).set(u"yawspeed", yawSpeed);
}

QByteArray attitude(std::uint32_t number, Address source) {
    return bytesOf(attitudeAt(number, 0.5).build(source, number));
}

QByteArray command(int number, Address target, Address source, int commandId) {
    return bytesOf(FrameBuilder("COMMAND_LONG")
                       .to(target)
                       .set(u"command", commandId)
                       .set(u"param1", number)
                       .build(source, number));
}

QByteArray bulk(int number, Address target, Address source) {
    return bytesOf(FrameBuilder("FILE_TRANSFER_PROTOCOL")
                       .to(target)
                       .setBytes(u"payload", QByteArray::number(number).leftJustified(251, '.'))
                       .build(source, number));
}

QByteArray withForeignId(QByteArray frame, MessageId id) {
    for (int place = 0; place < 3; ++place) {
        frame[7 + place] = char(id >> (8 * place));
    }
    sealFrame({reinterpret_cast<std::uint8_t*>(frame.data()), std::size_t(frame.size())}, 113);
    return frame;
}

QByteArray unknownMessage(int number, Address source) {
    return withForeignId(attitude(number, source), 0x7E001E);
}

QByteArray bytesOf(const Frame& frame) {
    return toByteArray(frame.bytes());
}

FrameView viewOf(const QByteArray& frame) {
    return checkFrame(asBytes(frame), *Dialect::builtIn()).value();
}

QList<QByteArray> takeFrames(QByteArray& stream) {
    QList<QByteArray> frames;
    Bytes rest = asBytes(stream);
    while (rest.size() >= kFrameStartSize && claimedFrameSize(rest) <= rest.size()) {
        frames.append(toByteArray(rest.first(claimedFrameSize(rest))));
        rest = rest.subspan(claimedFrameSize(rest));
    }
    stream = toByteArray(rest);
    return frames;
}

QList<QByteArray> withId(const QList<QByteArray>& frames, MessageId id) {
    QList<QByteArray> found;
    std::ranges::copy_if(frames, std::back_inserter(found), [&](const QByteArray& frame) {
        return FrameView(asBytes(frame), nullptr).id() == id;
    });
    return found;
}

} // namespace mavtower::test
