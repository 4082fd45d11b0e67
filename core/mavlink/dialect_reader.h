#pragma once

#include "core/mavlink/dialect.h"

namespace mavtower {

inline constexpr int kMaxDialectFiles = 128;
/// Of all files together. All official ones have under 2 MiB.
inline constexpr qint64 kMaxDialectBytes = 16 << 20;

/// Reads XML files and all that they include, each once, on top of `base` if there is one. With a
/// base, an official file such as common.xml need not be there to be included.
[[nodiscard]] Result<std::shared_ptr<const Dialect>> readDialect(const QStringList& files,
                                                                 const Dialect* base = nullptr);

} // namespace mavtower
