#pragma once

#include "core/base/result.h"
#include "core/routing/link_signer.h"

namespace mavtower {

/// A link's signing timestamps on disk, so that a restart neither repeats ours nor admits replays.
/// Both calls wait for the disk. A missing or damaged file reads as no timestamps.
[[nodiscard]] SigningState loadSigningState(const QString& linkName);
[[nodiscard]] Result<> saveSigningState(const QString& linkName, const SigningState& state);

} // namespace mavtower
