#pragma once

#include "core/flight/ftp.h"
#include "core/flight/parameter_file.h"
#include "tests/support/frames.h"

#include <bit>

namespace mavtower::test {

inline std::uint32_t wireOf(float value) {
    return std::bit_cast<std::uint32_t>(value);
}

inline QByteArray listRequest(Address target = kVehicle) {
    return bytesOf(FrameBuilder("PARAM_REQUEST_LIST").to(target).build(kStation));
}

inline QByteArray readRequest(int index, const QByteArray& name = {}) {
    return bytesOf(FrameBuilder("PARAM_REQUEST_READ")
                       .to(kVehicle)
                       .set(u"param_index", index)
                       .setBytes(u"param_id", name)
                       .build(kStation));
}

inline QByteArray writeRequest(const QByteArray& name, float value) {
    return bytesOf(FrameBuilder("PARAM_SET")
                       .to(kVehicle)
                       .setBytes(u"param_id", name)
                       .set(u"param_value", value)
                       .build(kStation));
}

inline QByteArray fileRequest(FtpPacket::Operation operation, const QByteArray& path = {},
                              int size = 80, std::uint32_t offset = 0) {
    const FtpPacket packet{.sequence = std::uint16_t(operation),
                           .session = 1,
                           .operation = operation,
                           .size = std::uint8_t(path.isEmpty() ? size : path.size()),
                           .offset = offset,
                           .data = path};
    return bytesOf(packet.build(kStation, kVehicle, 0));
}

/// The data of the answers to reads, in the order in which they came.
inline QByteArray fileIn(const QList<QByteArray>& frames) {
    using enum FtpPacket::Operation;
    QByteArray bytes;
    for (const QByteArray& frame : withId(frames, message::kFileTransferProtocol)) {
        const FtpPacket packet = FtpPacket::read(viewOf(frame));
        if (packet.operation == Ack &&
            (packet.answers == BurstReadFile || packet.answers == ReadFile)) {
            bytes += packet.data;
        }
    }
    return bytes;
}

/// An ArduPilot autopilot's parameters, and what it answers at once to requests for them.
struct ParameterStore {
    explicit ParameterStore(int count) {
        constexpr std::array<std::uint8_t, 4> kTypes{2, 4, 6, 9};
        for (int index = 0; index < count; ++index) {
            all.push_back({"GROUP_P" + QByteArray::number(index), kTypes.at(index % 4)});
            all.back().packedDefault = 0;
            set(index, float(index % 5 - 2));
        }
    }

    void set(std::size_t index, float value) {
        Parameter& parameter = all.at(index);
        parameter.wire = wireOf(value);
        parameter.packed = parameter.type == 9 ? parameter.wire : std::uint32_t(int(value));
    }

    [[nodiscard]] QByteArray value(std::size_t index, bool byName = false) {
        return bytesOf(
            all.at(index).build(byName ? 65535 : index, all.size(), kVehicle, sequence++));
    }

    [[nodiscard]] QByteArray file(bool withDefaults, int readSize) const {
        return ParameterFile{withDefaults, all}.pack(readSize);
    }

    [[nodiscard]] QList<QByteArray> answer(FrameView request) {
        QList<QByteArray> frames;
        if (request.id() == message::kFileTransferProtocol) {
            return answerFile(FtpPacket::read(request), request.source());
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (request.id() == message::kParamRequestList ||
                (request.id() == message::kParamRequestRead &&
                 fieldNumber(request, u"param_index") == double(index))) {
                frames.append(value(index));
            } else if (request.id() == message::kParamSet &&
                       Parameter::read(request).name == all[index].name) {
                set(index, float(fieldNumber(request, u"param_value")));
                frames.append(value(index, true));
            }
        }
        return frames;
    }

    std::vector<Parameter> all;
    std::uint8_t sequence = 0;

private:
    QList<QByteArray> answerFile(FtpPacket packet, Address asker) {
        using enum FtpPacket::Operation;
        QList<QByteArray> frames;
        const int size = packet.size;
        packet.answers = packet.operation;
        const auto reply = [&](FtpPacket::Operation operation, const QByteArray& data) {
            ++packet.sequence;
            packet.operation = operation;
            packet.data = data;
            packet.size = std::uint8_t(data.size());
            frames.append(bytesOf(packet.build(kVehicle, asker, sequence++)));
        };
        if (packet.answers != ReadFile && packet.answers != BurstReadFile) {
            m_withDefaults = packet.data.contains("withdefaults=1");
            reply(Ack, QByteArray(4, 1));
            return frames;
        }
        for (const QByteArray bytes = file(m_withDefaults, size); packet.offset < bytes.size();
             packet.offset += size) {
            reply(Ack, bytes.mid(packet.offset, size));
            if (packet.answers == ReadFile) {
                return frames;
            }
        }
        reply(Nak, QByteArray(1, FtpPacket::kEndOfFile));
        return frames;
    }

    bool m_withDefaults = false;
};

} // namespace mavtower::test
