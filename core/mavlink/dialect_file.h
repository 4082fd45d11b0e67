#pragma once

#include "core/base/result.h"
#include "core/mavlink/definitions.h"

#include <QStringList>

namespace mavtower {

/// What one MAVLink XML file defines by itself.
struct DialectFile {
    struct Entry : EnumEntry {
        bool hasValue = false; ///< Otherwise it follows the highest value of the merged enum.
    };
    struct Enum {
        QString name;
        bool bitmask = false;
        std::vector<Entry> entries;
    };

    QStringList includes;
    std::vector<MessageDef> messages; ///< Laid out.
    std::vector<Enum> enums;

    /// A failure names the file, line and column.
    [[nodiscard]] static Result<DialectFile> read(const QString& path);
};

} // namespace mavtower
