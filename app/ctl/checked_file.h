#pragma once

#include "app/command_line.h"
#include "core/config/config.h"
#include "core/config/config_source.h"

namespace mavtower {

/// Checks the file, or without a path the one that a router would start with. A failure holds all
/// its diagnostics.
inline Result<std::pair<ConfigSource, CheckedConfig>> checkFile(const std::string& path) {
    const Result<ConfigSource> source = loadConfigSource(QString::fromStdString(path), {});
    if (!source) {
        return failure(source.error());
    }
    const CheckedConfig checked = checkConfig(source->text);
    if (!checked.config) {
        return failure(formatDiagnostics(checked.diagnostics, source->name(), source->text));
    }
    return std::pair(*source, checked);
}

} // namespace mavtower
