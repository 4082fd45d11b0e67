#pragma once

#include "core/editor/rule_parts.h"

namespace mavtower {

/// `rule`, for only those frames that match the condition of `other` too. Empty if there are none,
/// or if no one condition can say which, as for `out vehicles` and `out radio`.
[[nodiscard]] std::optional<RuleParts> narrowedTo(RuleParts rule, const RuleParts& other,
                                                  const Dialect& dialect);

} // namespace mavtower
