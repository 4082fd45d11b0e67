#pragma once

#include "core/runtime/local_router.h"
#include "tests/support/configs.h"

namespace mavtower::test {

/// These wait for the answer.
[[nodiscard]] Snapshot snapshotOf(RouterClient& router);
Reply executeOn(RouterClient& router, Command command);

} // namespace mavtower::test
