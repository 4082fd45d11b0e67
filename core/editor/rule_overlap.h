#pragma once

#include "core/editor/rule_parts.h"

namespace mavtower {

/// Narrows `rule` to the frames that `other` matches too. Empty if there are none, or if no single
/// condition describes them, as with `out vehicles` and `out radio`.
[[nodiscard]] std::optional<RuleParts> narrowedTo(RuleParts rule, const RuleParts& other,
                                                  const Dialect& dialect);

} // namespace mavtower
