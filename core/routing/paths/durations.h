#pragma once

// Every duration of the routing model. The failover and address timeouts are configured.

#include "core/base/time.h"

namespace mavtower {

/// Bytes that come back this soon on the connection that they left by are an echo.
inline constexpr Duration kEchoTime = 1s;
/// An address that is silent here and speaks elsewhere was only borrowed, after this long.
inline constexpr Duration kBorrowTime = 3s;
/// Heartbeats come once a second, and stations give up after four or five are missing.
inline constexpr Duration kLostAfter = 5s;
/// HIGH_LATENCY2 comes every 5 s, over a link that takes its time.
inline constexpr Duration kHighLatencyLostAfter = 30s;
/// No path is later than this, so a greater difference in the time of boot means two aircraft.
inline constexpr Duration kLongestDelay = 15s;
/// A path that is this far behind another is late.
inline constexpr Duration kLateBy = 2s;
/// A path must be healthy for this long before it displaces one that still works.
inline constexpr Duration kSettleTime = 3s;
/// A port that sends only heartbeats for this long has no stream of 1 Hz or more.
inline constexpr Duration kQuietAfter = 2500ms;
/// A path without any frame for this long has stalled. Streams at 4 Hz stay well below it.
inline constexpr Duration kStallTime = 400ms;
/// How long a standby's news waits for the active path to bring the same.
inline constexpr Duration kStandbyWait = 500ms;
/// Between two probes, and also the time that an autopilot gets to answer a probe or a command.
inline constexpr Duration kAnswerTime = 1s;

} // namespace mavtower
