#pragma once

#include "core/config/config.h"

#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>

namespace mavtower::test {

/// Throws std::invalid_argument with the diagnostics if the text has an error.
inline std::shared_ptr<const Config> configOf(const QString& text,
                                              const QStringList& extraLinks = {}) {
    const CheckedConfig checked = checkConfig(text, extraLinks);
    if (!checked.config) {
        throw std::invalid_argument(
            formatDiagnostics(checked.diagnostics, "text", text).toStdString());
    }
    return checked.config;
}

/// Returns the file's path.
inline QString saveAs(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes) {
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    return file.fileName();
}

} // namespace mavtower::test
