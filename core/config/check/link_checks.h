#pragma once

#include "core/config/check/link_reader.h"

namespace mavtower {

/// Refuses links that cannot work together or in this build, and warns of risky ones.
void checkLinks(const std::vector<LinkBlock>& links, DiagnosticReport& report);

} // namespace mavtower
