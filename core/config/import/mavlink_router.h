#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace mavtower {

struct ImportedConfig {
    QString text;         ///< A commented configuration.
    QStringList remarks;  ///< What has no equivalent or works differently. The text holds them too.
    bool records = false; ///< The text has a `record` block.
};

/// Converts a mavlink-router file. Beside a `main.conf`, the files in `config.d` are read as well.
/// A failure names the file and line of each fault.
[[nodiscard]] Result<ImportedConfig> importMavlinkRouter(const QString& path);

} // namespace mavtower
