#pragma once

#include "core/config/links/link_config.h"
#include "core/config/text/values.h"

namespace mavtower {

inline constexpr int kHighestDomain = 232;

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

} // namespace mavtower
