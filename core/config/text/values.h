#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "core/rules/condition.h"

#include <QRegularExpression>

namespace mavtower {

/// "expected WHAT, not 'TEXT'HINT"
[[nodiscard]] tl::unexpected<QString> notA(const QString& what, const QString& text,
                                           const QString& hint = {});
/// Matches only a whole text, in any letter case.
[[nodiscard]] QRegularExpression wholeText(const QString& pattern);
/// In any letter case.
[[nodiscard]] bool isWord(const QString& text, QStringView word);

// Each of these reads one value of the language. A failure says what was expected.

/// Decimal. `what` is such as "a port".
[[nodiscard]] Result<std::int64_t> parseInteger(const QString& text, const char* what,
                                                std::int64_t lowest, std::int64_t highest);
/// Decimal, `0x` or `0b`, with a fraction or exponent, or `nan`. Empty if it is no number.
[[nodiscard]] std::optional<Number> parseNumber(const QString& text);
[[nodiscard]] Result<bool> parseYesNo(const QString& text);
[[nodiscard]] Result<Duration> parseDuration(const QString& text);
[[nodiscard]] QString formatDuration(Duration duration);
/// In bytes, from such as `500MB` or `2GB`.
[[nodiscard]] Result<std::uint64_t> parseFolderSize(const QString& text);
/// Such as `12h` or `30d`.
[[nodiscard]] Result<std::chrono::hours> parseAge(const QString& text);
/// One over a rate such as `2hz`.
[[nodiscard]] Result<Duration> parseInterval(const QString& text);
[[nodiscard]] Result<Address> parseAddress(const QString& text);
[[nodiscard]] Result<Subnet> parseSubnet(const QString& text);
[[nodiscard]] Result<QString> parseNonEmpty(const QString& text);
/// A leading `~/` is the home folder.
[[nodiscard]] Result<QString> parsePath(const QString& text);

} // namespace mavtower
