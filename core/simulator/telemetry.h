#pragma once

#include "core/simulator/reports.h"

#include <map>

namespace mavtower::sim {

/// What sets one simulated aircraft apart from another.
struct VehicleSetup {
    std::uint8_t system = 1;
    Airframe airframe = Airframe::Copter;
    std::size_t ports = 1;
    TimePoint boot{};
    UnixMicros timeOfDay = 0;    ///< At `boot`.
    std::uint8_t hardwareId = 1; ///< Reported in `uid2` of AUTOPILOT_VERSION.
    bool savedRates = false;     ///< Streams unasked, as if its owner had set the rate parameters.
};

/// Sends what a vehicle tells of itself on one port, each message at that port's rate.
class Telemetry {
public:
    /// Both references outlive it.
    Telemetry(const Autopilot& autopilot, Outbox& outbox, const VehicleSetup& setup);

    void advance(TimePoint now);
    [[nodiscard]] static bool knows(MessageId id);
    /// Here and below, knows(id) holds.
    void send(MessageId id, TimePoint now);
    /// In microseconds, as on the wire: -1 is off, and 0 asks for the rate of the message's group.
    void setInterval(MessageId id, double microseconds, TimePoint now);
    void sendInterval(MessageId id);
    /// Wipes the intervals that were set for single messages of the group.
    void setGroupRate(StreamGroup group, int hertz, TimePoint now);
    /// Answers a TIMESYNC that is a question.
    void answerTimesync(FrameView frame, TimePoint now);

private:
    struct Stream {
        Duration usualInterval{};
        Duration interval{}; ///< Zero while it is off.
        TimePoint due{};
    };

    const Autopilot& m_autopilot;
    Outbox& m_outbox;
    VehicleSetup m_setup;
    std::map<MessageId, Stream> m_streams;
    TimePoint m_nextTimesyncAt;
};

} // namespace mavtower::sim
