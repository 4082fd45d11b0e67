#pragma once

#include "core/base/result.h"
#include "core/config/links/link_config.h"

namespace mavtower {

/// A LINK argument, such as `/dev/ttyUSB0:57600` or `udpout:127.0.0.1:14550`.
[[nodiscard]] Result<LinkConfig> parseLinkArgument(const QString& argument);

/// A link with these settings, and the name and policy that its block gets if it says no more.
[[nodiscard]] LinkConfig defaultLink(const LinkSettings& settings);
[[nodiscard]] bool sendsWhenSilentByDefault(const LinkSettings& settings, bool mirror);

struct LinkOption {
    QString key;
    QStringList values; ///< Without quotes.

    friend bool operator==(const LinkOption&, const LinkOption&) = default;
};

/// The options that are not at their defaults.
[[nodiscard]] std::vector<LinkOption> optionsOf(const LinkConfig& link);
/// `key value...;`
[[nodiscard]] QString formatOption(const LinkOption& option);
/// The link's block, on one line if it is short.
[[nodiscard]] QString formatLink(const LinkConfig& link);

} // namespace mavtower
