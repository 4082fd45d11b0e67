#pragma once

#include "core/simulator/autopilot.h"

#include <map>

namespace mavtower::sim {

/// Sends what a vehicle tells of itself, each message at its own rate.
class Telemetry {
public:
    /// All references outlive it. `bootTime` is the time of day at `boot`.
    Telemetry(const Autopilot& autopilot, Outbox& outbox, TimePoint boot, UnixMicros bootTime);

    void advance(TimePoint now);
    [[nodiscard]] static bool knows(MessageId id);
    /// `id` is one that it knows; so it is below.
    void send(MessageId id, TimePoint now);
    /// In microseconds, as on the wire: -1 is off, and 0 asks for the default.
    void setInterval(MessageId id, double microseconds, TimePoint now);
    void sendInterval(MessageId id);

private:
    struct Stream {
        Duration interval{}; ///< Zero while it is off.
        TimePoint due{};
    };

    const Autopilot& m_autopilot;
    Outbox& m_outbox;
    TimePoint m_boot;
    UnixMicros m_bootTime;
    std::map<MessageId, Stream> m_streams;
};

} // namespace mavtower::sim
