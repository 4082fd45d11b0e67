#pragma once

#include "core/base/result.h"

#include <vector>

namespace mavtower {

/// Domains as people type them, such as `0, 5-7`. The result is sorted, with each one once.
[[nodiscard]] Result<std::vector<int>> parseDomainList(QString text);

} // namespace mavtower
