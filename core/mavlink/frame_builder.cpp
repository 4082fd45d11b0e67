#include "core/mavlink/frame_builder.h"

#include "core/mavlink/crc.h"
#include "core/mavlink/dialect.h"

#include <bit>
#include <cmath>
#include <stdexcept>

namespace mavtower {
namespace {

const MessageDef& builtInMessage(const QString& name) {
    const MessageDef* message = Dialect::builtIn()->message(name);
    if (message == nullptr) {
        throw std::invalid_argument("unknown message " + name.toStdString());
    }
    return *message;
}

std::uint64_t clampedBits(double value, FieldType type) {
    const bool isSigned = type == FieldType::Int8 || type == FieldType::Int16 ||
                          type == FieldType::Int32 || type == FieldType::Int64;
    const double limit = std::ldexp(1, 8 * sizeOf(type) - (isSigned ? 1 : 0));
    const double clamped = std::clamp(std::isnan(value) ? 0 : std::round(value),
                                      isSigned ? -limit : 0, std::nextafter(limit, 0));
    return isSigned ? std::uint64_t(std::int64_t(clamped)) : std::uint64_t(clamped);
}

std::uint64_t wireBits(const Number& value, FieldType type) {
    if (type == FieldType::Float) {
        return std::bit_cast<std::uint32_t>(numberAs<float>(value));
    }
    if (type == FieldType::Double) {
        return std::bit_cast<std::uint64_t>(numberAs<double>(value));
    }
    const auto* real = std::get_if<double>(&value);
    return real != nullptr ? clampedBits(*real, type) : numberAs<std::uint64_t>(value);
}

} // namespace

FrameBuilder::FrameBuilder(const QString& messageName)
    : FrameBuilder(builtInMessage(messageName)) {}

FrameBuilder& FrameBuilder::setNumber(QStringView field, Number value, int index) {
    const FieldDef& definition = fieldNamed(field);
    if (index < 0 || index >= definition.count()) {
        throw std::invalid_argument("no such element of " + definition.name.toStdString());
    }
    const int size = sizeOf(definition.type);
    const std::uint64_t bits = wireBits(value, definition.type);
    for (int byte = 0; byte < size; ++byte) {
        m_payload[definition.offset + index * size + byte] = std::uint8_t(bits >> (8 * byte));
    }
    return *this;
}

FrameBuilder& FrameBuilder::setBytes(QStringView field, QByteArrayView bytes) {
    const FieldDef& definition = fieldNamed(field);
    const auto room = std::span(m_payload).subspan(definition.offset, definition.size());
    std::ranges::fill(room, 0);
    std::copy_n(asBytes(bytes).begin(), std::min<std::size_t>(bytes.size(), room.size()),
                room.begin());
    return *this;
}

FrameBuilder& FrameBuilder::to(Address target) {
    if (m_message->targetSystemOffset >= 0) {
        m_payload[m_message->targetSystemOffset] = target.system;
    }
    if (m_message->targetComponentOffset >= 0) {
        m_payload[m_message->targetComponentOffset] = target.component;
    }
    return *this;
}

Frame FrameBuilder::build(Address source, std::uint8_t sequence, Version version) const {
    const MessageId id = m_message->id;
    std::array<std::uint8_t, kMaxFrameSize> bytes{};
    auto length =
        std::uint8_t(version == Version::V1 ? m_message->baseLength : m_message->fullLength);
    if (version == Version::V1) {
        if (id > 255) {
            throw std::invalid_argument(m_message->name.toStdString() + " needs MAVLink 2");
        }
        bytes = {kMagicV1, length, sequence, source.system, source.component, std::uint8_t(id)};
    } else {
        while (length > 1 && m_payload[length - 1] == 0) {
            --length;
        }
        bytes = {kMagicV2,
                 length,
                 0,
                 0,
                 sequence,
                 source.system,
                 source.component,
                 std::uint8_t(id),
                 std::uint8_t(id >> 8),
                 std::uint8_t(id >> 16)};
    }
    const auto frame = std::span(bytes).first(claimedFrameSize(bytes));
    const FrameView view(frame, m_message);
    std::copy_n(m_payload.begin(), length, bytes.begin() + std::ptrdiff_t(view.headerSize()));
    sealFrame(frame, m_message->crcExtra);
    return Frame(view);
}

const FieldDef& FrameBuilder::fieldNamed(QStringView name) const {
    const FieldDef* field = m_message->field(name);
    if (field == nullptr) {
        throw std::invalid_argument(
            QString("%1 has no field %2").arg(m_message->name, name).toStdString());
    }
    return *field;
}

} // namespace mavtower
