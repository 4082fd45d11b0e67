#pragma once

#include <QStringList>

#include <CLI/CLI.hpp>

namespace mavtower {

/// What an option takes.
struct OptionValue {
    QString name;        ///< Such as FILE. Empty for a flag.
    QStringList choices; ///< Empty unless only certain words are allowed.
};

[[nodiscard]] OptionValue valueOf(const CLI::Option& option);

} // namespace mavtower
