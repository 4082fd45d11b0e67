#pragma once

#include "core/editor/rule_parts.h"
#include "core/mavlink/dialect.h"

namespace mavtower {

// Each returns the new text, and fails if `text` has a syntax error.

/// Adds a rule to chain `default`: a `reject` first, and an `accept` after the `reject` rules that
/// the chain starts with, so that it does not undo them.
[[nodiscard]] Result<QString> placeRule(const QString& text, const RuleParts& rule);

/// Puts `lines` of comments and `reject` rules first in chain `default`, unless the rules that it
/// starts with hold them all.
[[nodiscard]] Result<QString> placeBans(const QString& text, const QString& lines);

/// Puts the limit of `limited` on the frames that match it, and changes nothing else: what was
/// rejected stays so, and priorities stay. For that, each rule that accepts some gets a limited
/// twin.
[[nodiscard]] Result<QString> placeLimit(const QString& text, const Dialect& dialect,
                                         const RuleParts& limited);

} // namespace mavtower
