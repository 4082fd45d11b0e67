#pragma once

#include "core/mavlink/dialect.h"

namespace mavtower {

struct Completion {
    QString text;
    QString help; ///< Plain text; may be empty.
};

struct Completions {
    int offset = 0; ///< Where the word before the cursor starts. A choice replaces it.
    std::vector<Completion> choices; ///< Those that start with that word, in any letter case.
};

/// What may come at the cursor in a configuration, which need not be valid.
[[nodiscard]] Completions completeConfig(const QString& text, int cursor, const Dialect& dialect);
/// The same in a condition that stands by itself.
[[nodiscard]] Completions completeCondition(const QString& text, int cursor, const Dialect& dialect,
                                            const QStringList& linkNames);

} // namespace mavtower
