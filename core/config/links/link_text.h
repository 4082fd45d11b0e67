#pragma once

#include "core/config/links/link_type.h"

namespace mavtower {

/// A LINK argument, such as `/dev/ttyUSB0:57600` or `udpout:127.0.0.1:14550`.
[[nodiscard]] Result<LinkConfig> parseLinkArgument(const QString& argument);
/// "DEVICE[:BAUD], udpin:HOST:PORT or ...", for help and errors.
[[nodiscard]] QString linkArgumentForms();

/// The option's values, or none if the link's block would leave it out.
[[nodiscard]] QStringList writtenValues(const LinkOption& option, const LinkConfig& link);
/// The statements that give those values.
[[nodiscard]] QStringList formatOption(const LinkOption& option, const LinkConfig& link);
/// `key value...;`
[[nodiscard]] QString formatStatement(const QString& key, const QStringList& values);
/// The link's block, on one line if it is short.
[[nodiscard]] QString formatLink(const LinkConfig& link);

} // namespace mavtower
