#pragma once

#include "core/mavlink/field_value.h"

#include <array>

namespace mavtower {

enum class Comparison : std::uint8_t {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    AnyBit
};

/// `FIELD OP VALUE`, on the raw value.
struct FieldTest {
    QString field;
    int element = 0; ///< Of an array.
    Comparison comparison = Comparison::Equal;
    Number number;
    std::optional<QByteArray> text; ///< For a `char[]` field, in place of the number: == or !=.
    bool anyCase = false;           ///< `text` is in capitals, and the field is read so.

    using TextBuffer = std::array<char, 255>;
    /// The field as it is compared with `text`. It points into the frame or the buffer.
    [[nodiscard]] QByteArrayView textIn(FrameView frame, const FieldDef& definition,
                                        TextBuffer& buffer) const;

    /// The field of that message, if it has one of this name, kind and length.
    [[nodiscard]] const FieldDef* fieldIn(const MessageDef& message) const;
    /// The number as a field of this type would hold it, so that a float can equal 0.1.
    [[nodiscard]] Number numberFor(FieldType type) const;
    [[nodiscard]] bool holdsFor(const Number& value, FieldType type) const;
    /// `frame` is verified.
    [[nodiscard]] bool holdsFor(FrameView frame) const;

    friend bool operator==(const FieldTest&, const FieldTest&) = default;
};

/// What `&` looks at. Commands carry flags in floats, so a float counts as its whole part.
[[nodiscard]] std::uint64_t bitsOf(const Number& number);

} // namespace mavtower
