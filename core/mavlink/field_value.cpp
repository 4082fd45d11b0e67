#include "core/mavlink/field_value.h"

#include <QtEndian>

#include <bit>

namespace mavtower {

Number readNumber(FrameView frame, const FieldDef& field, int index) {
    const int size = sizeOf(field.type);
    const int offset = field.offset + index * size;
    std::uint64_t bits = 0;
    const int unused = 64 - 8 * size;
    const Bytes rest = frame.bytes().subspan(frame.headerSize());
    if (offset + size <= std::ssize(frame.payload()) && offset + 8 <= std::ssize(rest)) {
        bits = qFromLittleEndian<quint64>(&rest[offset]) << unused >> unused;
    } else {
        for (int byte = 0; byte < size; ++byte) {
            bits |= std::uint64_t(frame.payloadByte(offset + byte)) << (8 * byte);
        }
    }
    switch (field.type) {
    case FieldType::Int8:
    case FieldType::Int16:
    case FieldType::Int32:
    case FieldType::Int64:
        return std::int64_t(bits << unused) >> unused;
    case FieldType::Float:
        return double(std::bit_cast<float>(std::uint32_t(bits)));
    case FieldType::Double:
        return std::bit_cast<double>(bits);
    default:
        return bits;
    }
}

QByteArrayView readText(FrameView frame, const FieldDef& field) {
    const Bytes payload = frame.payload();
    const Bytes rest = payload.subspan(std::min<std::size_t>(field.offset, payload.size()));
    const Bytes text = rest.first(std::min<std::size_t>(field.size(), rest.size()));
    return {text.data(), std::ranges::find(text, 0) - text.begin()};
}

double fieldNumber(FrameView frame, QStringView name) {
    const FieldDef* field = frame.isVerified() ? frame.message()->field(name) : nullptr;
    return field != nullptr ? numberAs<double>(readNumber(frame, *field)) : 0;
}

QString fieldText(FrameView frame, QStringView name) {
    const FieldDef* field = frame.isVerified() ? frame.message()->field(name) : nullptr;
    return field != nullptr ? QString::fromUtf8(readText(frame, *field)) : QString();
}

} // namespace mavtower
