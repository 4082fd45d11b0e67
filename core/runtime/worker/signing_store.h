#pragma once

#include "core/base/result.h"
#include "core/mavlink/signing.h"

namespace mavtower {

// For each key, the disk holds a bound: no frame with a later timestamp has been accepted or sent.
// All of these calls wait for the disk.

/// The bound of the key, or that of the link's file of format 1 if it is later; 0 without a file.
[[nodiscard]] Result<SigningTime> loadSigningBound(const SigningKey& key, const QString& linkName);
/// A later bound on disk stays, since another router may have the same key, unless it is `ours`.
[[nodiscard]] Result<> saveSigningBound(const SigningKey& key, SigningTime bound, SigningTime ours);

} // namespace mavtower
