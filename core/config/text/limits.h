#pragma once

namespace mavtower {

inline constexpr int kMaxConfigSize = 4 << 20; ///< Bytes of a file, and characters of a text.
inline constexpr int kMaxTokens = 500'000;
inline constexpr int kMaxRules = 20'000;
inline constexpr int kMaxChains = 20'000;
inline constexpr int kMaxChainDepth = 100;
inline constexpr int kMaxFieldTests = 16; ///< In one condition.
inline constexpr int kMaxSetSize = 1'000; ///< Entries of one `{set}`, as written.
inline constexpr int kMaxLinks = 1'000;
/// Of all dialects together. Each rule may name every one of them.
inline constexpr int kMaxMessages = 2'000;
inline constexpr int kMaxDiagnostics = 100; ///< Errors, and as many warnings.

} // namespace mavtower
