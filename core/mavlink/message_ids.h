#pragma once

#include <cstdint>

namespace mavtower {

using MessageId = std::uint32_t;

/// The messages that the router itself looks into. All others are known through the Dialect.
namespace message {
inline constexpr MessageId kHeartbeat = 0;
inline constexpr MessageId kSysStatus = 1;
inline constexpr MessageId kSystemTime = 2;
inline constexpr MessageId kCommandInt = 75;
inline constexpr MessageId kCommandLong = 76;
inline constexpr MessageId kCommandAck = 77;
inline constexpr MessageId kRadioStatus = 109;
inline constexpr MessageId kFileTransferProtocol = 110;
inline constexpr MessageId kRadio = 166;
inline constexpr MessageId kStatusText = 253;
inline constexpr MessageId kSetupSigning = 256;
} // namespace message

} // namespace mavtower
