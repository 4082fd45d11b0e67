#pragma once

#include <QString>

namespace mavtower {

/// Whether it can start a line or an escape sequence, reorder the text around it, or hide in it.
[[nodiscard]] bool isUnprintable(char32_t character);
/// Text from a device or the wire, with each such character written as in JSON: `\u001b`.
[[nodiscard]] QString printable(const QString& text);
/// The same for a JSON text, whose values stay what they were. Qt escapes only C0 characters.
[[nodiscard]] QByteArray printableJson(const QByteArray& json);

} // namespace mavtower
