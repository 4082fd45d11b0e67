#pragma once

#include "core/config/links/link_config.h"
#include "core/config/syntax/syntax_tree.h"
#include "core/config/text/report.h"

namespace mavtower {

struct LinkBlock {
    LinkConfig link; ///< Without its key.
    const BlockSyntax* syntax = nullptr;
    bool isValid = false;
};

/// Every link block, each with a name of its own. Reads no file.
[[nodiscard]] std::vector<LinkBlock> readLinks(const SyntaxTree& tree, DiagnosticReport& report);
[[nodiscard]] QStringList namesOf(const std::vector<LinkBlock>& links);

} // namespace mavtower
