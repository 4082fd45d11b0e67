#pragma once

#include "core/runtime/local_router.h"

namespace mavtower::test {

/// Throws std::invalid_argument, with the diagnostics, if the text has an error.
[[nodiscard]] std::shared_ptr<const Config> configOf(const QString& text,
                                                     const QStringList& extraLinks = {});

/// These wait for the answer.
[[nodiscard]] Snapshot snapshotOf(RouterClient& router);
Reply executeOn(RouterClient& router, Command command);

} // namespace mavtower::test
