#pragma once

#include "core/base/result.h"

namespace mavtower {

/// What `mavtables --ast` prints, from its ===== line to the last line end. What mavtables does not
/// know is shown in the same style. A failure holds the formatted diagnostics.
[[nodiscard]] Result<QString> formatAst(const QString& text, const QString& fileName);

} // namespace mavtower
