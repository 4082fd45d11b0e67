#include "core/routing/line_pace.h"

#include "core/mavlink/field_value.h"

namespace mavtower {

void LinePace::configure(double wireRate, bool paceWire) {
    // A UART's clock may run 2% slow, and a backlog in its buffer would never drain.
    constexpr double kHeadroom = 0.98;
    m_wire.setRate(paceWire ? kHeadroom * wireRate : 0);
    if (std::exchange(m_wireRate, wireRate) != wireRate) {
        m_airRate = AirRate(wireRate);
        m_air.setRate(0);
    }
}

void LinePace::hearRadio(FrameView radioStatus, std::uint64_t bytesSent, TimePoint now) {
    const auto read = [&](QStringView field) { return int(fieldNumber(radioStatus, field)); };
    m_radio = {.signal = read(u"rssi"),
               .remoteSignal = read(u"remrssi"),
               .noise = read(u"noise"),
               .remoteNoise = read(u"remnoise"),
               .freeBufferPercent = std::min(read(u"txbuf"), 100),
               .receiveErrors = read(u"rxerrors")};
    m_radioHeard.set(now);
    if (m_wireRate > 0) {
        m_airRate.update({m_radio.freeBufferPercent, bytesSent, m_heldForAir.within(300ms, now)},
                         now);
        advance(now);
    }
}

TimePoint LinePace::opensAt(int priority, TimePoint now) {
    // The air's pace is there to leave room for urgent frames, so a few do not wait for it.
    constexpr std::size_t kRoomForUrgent = 512;
    const bool urgent = priority > m_pacedPriority && m_bytesAheadOfPace < kRoomForUrgent;
    if (urgent || m_air.opensAt() <= now) {
        return m_wire.opensAt();
    }
    m_heldForAir.set(m_air.opensAt());
    return std::max(m_wire.opensAt(), m_air.opensAt());
}

void LinePace::spend(std::size_t bytes, int priority, TimePoint now) {
    m_wire.spend(bytes, now);
    if (m_air.opensAt() <= now) {
        // A heartbeat that slips in between two long frames does not make commands ordinary.
        m_pacedPriority =
            bytes > kMaxFrameSize / 4 ? priority : std::min(m_pacedPriority, priority);
        m_bytesAheadOfPace = 0;
    } else {
        m_bytesAheadOfPace += bytes;
    }
    m_air.spend(bytes, now);
}

double LinePace::rate() const {
    return m_air.isLimited() ? m_air.rate() : m_wire.rate();
}

std::optional<RadioStatus> LinePace::radio(TimePoint now) const {
    if (!m_radioHeard.happened()) {
        return std::nullopt;
    }
    RadioStatus status = m_radio;
    status.ageMs = toMilliseconds(now - m_radioHeard.time());
    return status;
}

} // namespace mavtower
