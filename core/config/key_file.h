#pragma once

#include "core/base/result.h"
#include "core/mavlink/signing.h"

namespace mavtower {

/// Ground stations turn a passphrase into a key in one of two ways.
enum class PassphraseConvention {
    Sha256, ///< MAVProxy, Mission Planner and earlier QGroundControl.
    Pbkdf2  ///< Later QGroundControl. Takes about a second.
};

inline constexpr int kLongestPassphrase = 4096;

[[nodiscard]] SigningKey randomKey();
[[nodiscard]] Result<SigningKey> keyFromPassphrase(const QString& passphrase,
                                                   PassphraseConvention convention);

/// Reads 64 hex digits. Refuses a file that anyone but its owner can read.
[[nodiscard]] Result<SigningKey> readKeyFile(const QString& path);
/// Creates a file that only its owner can read. Never overwrites one.
[[nodiscard]] Result<> writeKeyFile(const QString& path, const SigningKey& key);

} // namespace mavtower
