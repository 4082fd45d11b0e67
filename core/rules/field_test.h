#pragma once

#include "core/mavlink/field_value.h"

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
