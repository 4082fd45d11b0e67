#pragma once

#include <QLatin1String>
#include <QString>

#include <cstdint>

namespace mavtower {

using ConnectionId = std::uint32_t; ///< Never reused while a router runs. 0 is none.

/// What became of a frame, or of its copy for one connection.
enum class Outcome : std::uint8_t {
    Accepted,

    // The frame went no further than the connection that it came in on, and counts there.
    BadChecksum,
    Overrun, ///< Counts datagrams, which the router never saw.
    NoRoute,
    AccessDenied,
    BadSignature,
    Duplicate,
    Echo,
    StandbyPath, ///< Also of a copy: it went up the active path instead.
    Overslept,   ///< Also of a copy: it waited while the computer slept.

    // The copy for one connection was not sent, and counts there.
    Rejected,
    Silent,
    Unsigned,
    RateLimited,
    Repeated,
    Superseded,
    QueueFull,
    TooOld,
    Overtaken,
    LinkDown,
    SendFailed,

    // The frame was not meant for this connection. Shown in the inspector, and counted nowhere.
    TargetElsewhere,
    SourceHere,
    Withheld, ///< A radio's report or a signing key, which only some connections get.
};

inline constexpr std::size_t kOutcomeCount = std::size_t(Outcome::Withheld) + 1;

/// As in JSON and metrics: `queue_full`.
[[nodiscard]] QLatin1String keyOf(Outcome outcome);
/// For people: "queue full".
[[nodiscard]] QString labelOf(Outcome outcome);
/// A sentence that says why this happens.
[[nodiscard]] QString explanationOf(Outcome outcome);

} // namespace mavtower
