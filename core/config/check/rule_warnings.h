#pragma once

#include "core/config/check/rule_reader.h"

namespace mavtower {

/// Warns of rules that never match, chains that are never called, and rules that do harm.
void warnOfRules(const RuleSet& rules, const RuleSources& sources, DiagnosticReport& report);

} // namespace mavtower
