#pragma once

#include "core/mavlink/frame.h"
#include "core/routing/air_rate.h"
#include "core/routing/pacer.h"

namespace mavtower {

/// The pace of one connection's own line: the wire, and the air beyond it if a radio reports.
class LinePace {
public:
    /// `wireRate` is in bytes per second; 0 leaves the line unpaced and its radio unheeded.
    void configure(double wireRate, bool paceWire);
    void hearRadio(FrameView radioStatus, std::uint64_t bytesSent, TimePoint now);
    void advance(TimePoint now) { m_air.setRate(m_airRate.rate(now)); }

    [[nodiscard]] bool isLimited() const { return m_wire.isLimited() || m_air.isLimited(); }
    [[nodiscard]] bool isOpen(TimePoint now) const {
        return m_wire.opensAt() <= now && m_air.opensAt() <= now;
    }
    /// When a frame of this priority may leave.
    [[nodiscard]] TimePoint opensAt(int priority, TimePoint now);
    void spend(std::size_t bytes, int priority, TimePoint now);

    /// Bytes per second; 0 if there is no limit.
    [[nodiscard]] double rate() const;
    [[nodiscard]] std::optional<RadioStatus> radio(TimePoint now) const;

private:
    double m_wireRate = 0;
    Pacer m_wire;
    Pacer m_air;
    AirRate m_airRate;
    int m_pacedPriority = 0; ///< Of the traffic that the air's pace holds back.
    std::size_t m_bytesAheadOfPace = 0;
    LastTime m_heldForAir;
    RadioStatus m_radio;
    LastTime m_radioHeard;
};

} // namespace mavtower
