#pragma once

#include "core/live/rule_parts.h"
#include "core/mavlink/dialect.h"

namespace mavtower {

// Each returns the new text, and fails if `text` has a syntax error.

/// Adds a rule to chain `default`: a `reject` first, and an `accept` after the `reject` rules that
/// the chain starts with, so that it does not undo them.
[[nodiscard]] Result<QString> placeRule(const QString& text, const RuleParts& rule);

/// Limits the rate of these messages out of a link, and changes nothing else: what was rejected
/// stays so, and priorities stay. For that, each rule that accepts them gets a limited twin.
[[nodiscard]] Result<QString> limitMessages(const QString& text, const Dialect& dialect,
                                            const QStringList& messages, const QString& link,
                                            double hertz);

} // namespace mavtower
