#pragma once

#include "core/routing/paths/evidence.h"
#include "core/routing/paths/frame_history.h"

#include <map>

namespace mavtower {

/// From the worst to the best. Commands go up a path in the best state that there is.
enum class PathState : std::uint8_t {
    OtherAircraft,
    Silent,
    LastResort, ///< It brings only HIGH_LATENCY2.
    UplinkDead,
    Late,
    Healthy,
};

/// What the model knows of a path's connection.
struct PathLine {
    LineId id = 0;
    std::uint32_t link = 0;
    int preference = 0;    ///< Its place in the `failover` block. Lower is better.
    bool isDevice = false; ///< Two devices of one link are two lines, and never one that moved.
    bool mayProbe = true;
    bool signs = false; ///< Its link has a key, so our probes are signed.
};

/// What probes have shown of the way up.
struct Uplink {
    LastTime answered;
    TimePoint waitingSince = kNever; ///< The first question after the last answer.
    std::optional<Duration> roundTrip;

    [[nodiscard]] bool hasMissedTwo(TimePoint now) const {
        return waitingSince <= now - 2 * kAnswerTime;
    }
    [[nodiscard]] bool isAnswering(TimePoint now) const {
        return answered.happened() && !hasMissedTwo(now);
    }
};

/// One connection that brings a vehicle's frames.
struct Path {
    PathLine line;
    PathState state = PathState::Silent;
    TimePoint stateSince;
    Duration lag{}; ///< Behind the fastest live path, by the vehicle's own uptime.

    LastTime heard;
    LastTime heardNews;  ///< A frame that no other connection had brought.
    TimePoint liveSince; ///< When it was first heard after its last silence.
    LastTime transferFrame;
    LastTime twinFrame;
    LastTime agreed; ///< With another path, on the time of boot.
    Evidence evidence;
    Uplink uplink;
    std::map<std::uint8_t, LastTime> components; ///< All but the leading one.

    std::uint8_t sequence = 0;
    bool isSigned = false;
    bool speaksV2 = true;
    /// A new peer has continued its sequence, at this time and with this number.
    struct Succession {
        LineId by;
        TimePoint time;
        std::uint8_t sequence;
    };
    std::optional<Succession> succeeded;
    bool lacksRequests = false;

    [[nodiscard]] bool isLive() const { return state > PathState::LastResort; }
    [[nodiscard]] bool isTwin(TimePoint now) const { return twinFrame.within(kLateBy, now); }
    /// An autopilot that signs may ignore the router's own frames, unless the link signs them.
    [[nodiscard]] bool hearsRouter() const { return !isSigned || line.signs; }
    [[nodiscard]] bool canBeProbed() const { return isLive() && line.mayProbe && hearsRouter(); }
    /// During a transfer, ArduPilot slows and delays the port's streams, and drops answers that
    /// find no room.
    [[nodiscard]] bool isBusy(TimePoint now) const {
        return transferFrame.within(2 * kAnswerTime, now);
    }
};

} // namespace mavtower
