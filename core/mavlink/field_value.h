#pragma once

#include "core/mavlink/frame.h"

#include <variant>

namespace mavtower {

/// A raw field value, exact for every MAVLink type. A `char` reads as unsigned.
using Number = std::variant<std::int64_t, std::uint64_t, double>;

/// Bytes that the sender left out read as 0. `index` selects an array's element.
[[nodiscard]] Number readNumber(FrameView frame, const FieldDef& field, int index = 0);
/// A `char[]` field, cut at the first NUL. Points into the frame.
[[nodiscard]] QByteArrayView readText(FrameView frame, const FieldDef& field);

template <typename T>
[[nodiscard]] T numberAs(const Number& number) {
    return std::visit([](auto value) { return static_cast<T>(value); }, number);
}

/// By name, for code off the hot path. 0 or empty if the frame has no such field.
[[nodiscard]] double fieldNumber(FrameView frame, QStringView name);
[[nodiscard]] QString fieldText(FrameView frame, QStringView name);

} // namespace mavtower
