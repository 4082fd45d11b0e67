#pragma once

#include "core/base/result.h"
#include "core/config/links/link_config.h"
#include "core/rules/condition.h"

namespace mavtower {

// Each reads one value of the language. A failure says what was expected.

/// Decimal. `what` is such as "a port".
[[nodiscard]] Result<std::int64_t> parseInteger(const QString& text, const char* what,
                                                std::int64_t lowest, std::int64_t highest);
/// Decimal, `0x` or `0b`, with a fraction or exponent, or `nan`. Empty if it is no number.
[[nodiscard]] std::optional<Number> parseNumber(const QString& text);
[[nodiscard]] Result<bool> parseYesNo(const QString& text);
[[nodiscard]] Result<Duration> parseDuration(const QString& text);
[[nodiscard]] QString formatDuration(Duration duration);
/// One over a rate such as `2hz`.
[[nodiscard]] Result<Duration> parseInterval(const QString& text);
[[nodiscard]] Result<Address> parseAddress(const QString& text);
[[nodiscard]] Result<Subnet> parseSubnet(const QString& text);
[[nodiscard]] Result<Access> parseAccess(const QString& text);
/// Empty for `auto`.
[[nodiscard]] Result<std::optional<int>> parseBaudRate(const QString& text);
[[nodiscard]] Result<int> parseDomain(const QString& text);
[[nodiscard]] Result<QString> parseTopic(const QString& text);
/// 0 is any free port.
[[nodiscard]] Result<std::uint16_t> parseLocalPort(const QString& text);
/// A name or an IP address, which loses its brackets.
[[nodiscard]] Result<QString> parseHost(const QString& text);
[[nodiscard]] Result<HostPort> parseHostPort(const QString& text);
/// One that can be sent to.
[[nodiscard]] Result<HostPort> parseRemote(const QString& text);
[[nodiscard]] Result<UsbMatch> parseUsbMatch(const QString& text);
[[nodiscard]] QString formatUsbMatch(const UsbMatch& match);
[[nodiscard]] Result<QString> parseNonEmpty(const QString& text);
/// A leading `~/` is the home folder.
[[nodiscard]] Result<QString> parsePath(const QString& text);

} // namespace mavtower
