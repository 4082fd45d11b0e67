#pragma once

#include "core/config/syntax/syntax_tree.h"
#include "core/config/text/report.h"
#include "core/rules/rule_set.h"

namespace mavtower {

/// Where the parts of a RuleSet are written.
struct RuleSources {
    std::vector<const RuleSyntax*> rules;
    std::vector<const Token*>
        chains; ///< The name in its first block; null for an absent `default`.
};

/// Fills in the chains and rules of `rules`, whose dialect is set, and reports errors and warnings.
void readRules(const SyntaxTree& tree, const QStringList& linkNames, RuleSet& rules,
               DiagnosticReport& report);

[[nodiscard]] bool isDefaultChain(const BlockSyntax& block);

} // namespace mavtower
