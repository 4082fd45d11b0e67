#pragma once

#include "core/base/result.h"
#include "core/base/time.h"

#include <deque>

namespace mavtower {

struct ConfigVersion {
    UnixMicros time = 0;
    QString summary;
    QString path; ///< The file that it belonged to.
    QString text;
};

/// The configurations that ran before, one file each. The oldest make room for new ones.
class VersionStore {
public:
    static constexpr std::size_t kMaxVersions = 50;
    static constexpr qsizetype kMaxCharacters = 16'000'000; ///< Of all texts; the newest stays.

    /// With an empty directory, versions last only as long as the object.
    explicit VersionStore(QString directory);
    [[nodiscard]] static QString defaultDirectory();

    /// A text that equals the newest is not added again. After a failure it is still listed.
    Result<> add(const ConfigVersion& version);
    /// Newest first.
    [[nodiscard]] const std::deque<ConfigVersion>& versions() const { return m_versions; }

private:
    void trim();

    QString m_directory;
    std::deque<ConfigVersion> m_versions;
    std::deque<QString> m_fileNames; ///< In step with m_versions.
    qint64 m_lastNumber = 0;         ///< Orders the files, whatever the clock does.
};

} // namespace mavtower
