#pragma once

#include "core/base/time.h"
#include "core/simulator/outbox.h"

#include <deque>

namespace mavtower::sim {

/// The ground end of a SiK telemetry radio. What the host writes waits in a small buffer for the
/// air, which is slower than the wire. The radio reports on that buffer once per heartbeat written.
class Radio {
public:
    static constexpr std::size_t kBufferBytes = 2048;

    explicit Radio(TimePoint now) : m_airFreeAt(now) {}

    /// `signal` is in the radio's own units, of which about 50 are noise.
    void setAir(double bytesPerSecond, int signal);
    /// A frame that does not fit is lost.
    void write(FrameView frame, TimePoint now);
    /// The frames that have crossed the air since the last call.
    [[nodiscard]] std::vector<Frame> transmit(TimePoint now);
    /// The RADIO_STATUS frames for the host since the last call.
    [[nodiscard]] std::vector<Frame> takeReports() { return m_reports.take(); }
    [[nodiscard]] int overflows() const { return m_overflows; }

private:
    Outbox m_reports{kRadioAddress};
    std::deque<Frame> m_buffer;
    std::size_t m_bufferedBytes = 0;
    TimePoint m_airFreeAt;
    double m_bytesPerSecond = 4000;
    int m_signal = 180;
    int m_overflows = 0;
};

} // namespace mavtower::sim
