#pragma once

#include "core/routing/meters.h"
#include "core/routing/paths/port_request.h"

#include <unordered_map>

namespace mavtower {

/// How often each of an autopilot's messages arrives on one path.
class Arrivals {
public:
    void count(MessageId message) { ++m_messages[message].traffic.frames; }
    /// Call about once a second.
    void sample(Duration sinceLastSample);
    /// Of a group, the median of its messages that arrive. Of all streams, the slowest group.
    [[nodiscard]] double hertzOf(const Subject& subject) const;
    /// Whether it arrives about as often as asked, given that links lose frames.
    [[nodiscard]] bool meets(const PortRequest& request) const {
        return hertzOf(request.subject) >= 0.8 * request.hertz;
    }

private:
    struct Meter {
        TrafficStatus traffic;
        RateMeter rate;
    };

    [[nodiscard]] double hertzOfGroup(std::uint8_t group) const;

    std::unordered_map<MessageId, Meter> m_messages;
};

} // namespace mavtower
