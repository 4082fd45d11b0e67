#pragma once

#include "core/mavlink/field_value.h"

#include <type_traits>

namespace mavtower {

/// Composes a frame field by field. An unknown message or field name is the caller's mistake, and
/// throws std::invalid_argument.
///
///     FrameBuilder("COMMAND_LONG").to({1, 1}).set(u"command", 400).build({255, 190});
class FrameBuilder {
public:
    enum class Version { V1, V2 };

    explicit FrameBuilder(const MessageDef& message) : m_message(&message) {}
    /// A message of the built-in dialect.
    explicit FrameBuilder(const QString& messageName);

    template <typename T>
        requires std::is_arithmetic_v<T>
    FrameBuilder& set(QStringView field, T value, int index = 0) {
        using Wide = std::conditional_t<
            std::is_floating_point_v<T>, double,
            std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>>;
        return setNumber(field, Wide(value), index);
    }
    /// A value outside an integer field's range is clamped if it is a double, and wraps otherwise.
    FrameBuilder& setNumber(QStringView field, Number value, int index = 0);
    /// Fills a text or array field from its start; the excess is cut.
    FrameBuilder& setBytes(QStringView field, QByteArrayView bytes);
    /// Sets whichever target fields the message has.
    FrameBuilder& to(Address target);

    [[nodiscard]] Frame build(Address source, std::uint8_t sequence = 0,
                              Version version = Version::V2) const;

private:
    [[nodiscard]] const FieldDef& fieldNamed(QStringView name) const;

    const MessageDef* m_message;
    std::array<std::uint8_t, kMaxPayloadSize> m_payload{};
};

} // namespace mavtower
