#pragma once

#include "core/routing/connection.h"
#include "core/routing/paths/source_stream.h"

namespace mavtower {

/// All that the router knows of one sender, over all connections.
class Source {
public:
    /// Heartbeats come once a second, and stations give up after four or five are missing.
    static constexpr Duration kLostAfter = 5s;

    Source(Address address, std::size_t& historyBudgetUsed)
        : m_stream(historyBudgetUsed), m_status{address} {}

    /// Takes note of a verified frame that is being forwarded, and reports what is news.
    void observe(FrameView frame, const Connection& from, Tap& tap, TimePoint now) {
        const MessageId id = frame.id();
        if (id == message::kHeartbeat || id == message::kSysStatus ||
            id == message::kBatteryStatus || id == message::kStatusText) {
            read(frame, from, tap, now);
        }
    }
    void hear(TimePoint now) { m_heard.set(now); }

    [[nodiscard]] Address address() const { return m_status.address; }
    [[nodiscard]] Role role() const {
        return m_status.heartbeat ? m_status.heartbeat->role() : Role::Unknown;
    }
    [[nodiscard]] const LastTime& heard() const { return m_heard; }
    [[nodiscard]] bool isLost(TimePoint now) const {
        return role() == Role::Vehicle && !m_heard.within(kLostAfter, now);
    }
    /// "Copter 1".
    [[nodiscard]] QString title() const;
    [[nodiscard]] ComponentStatus status(TimePoint now) const;
    [[nodiscard]] SourceStream& stream() { return m_stream; }
    [[nodiscard]] const SourceStream& stream() const { return m_stream; }

private:
    void read(FrameView frame, const Connection& from, Tap& tap, TimePoint now);
    /// Returns the news, if there is any.
    QString readHeartbeat(FrameView frame, TimePoint now);
    void readBattery(FrameView frame);

    SourceStream m_stream;
    ComponentStatus m_status;
    LastTime m_heard;
    LastTime m_heartbeatHeard;
    bool m_sendsSystemStatus = false;
};

} // namespace mavtower
