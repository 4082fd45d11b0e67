#include "core/capture/flight_ends.h"

#include "core/mavlink/heartbeat.h"
#include "core/mavlink/message_ids.h"

namespace mavtower {

bool FlightEnds::isEndedBy(const TapFrame& frame, Bytes bytes) {
    // A vehicle that was switched off while armed must not join all later flights into one.
    constexpr UnixMicros kGoneAfter = 10min / 1us;
    if (!frame.verified || FrameView(bytes, nullptr).id() != message::kHeartbeat) {
        return false;
    }
    const FrameView view(bytes, Dialect::builtIn()->message(message::kHeartbeat));
    const std::optional<Heartbeat> heartbeat = Heartbeat::ofVehicle(view);
    if (heartbeat && heartbeat->isArmed()) {
        m_armed[view.source().value()] = frame.time;
    } else if (heartbeat && m_armed.erase(view.source().value()) > 0) {
        std::erase_if(m_armed,
                      [&](const auto& each) { return each.second + kGoneAfter < frame.time; });
        return m_armed.empty();
    }
    return false;
}

} // namespace mavtower
