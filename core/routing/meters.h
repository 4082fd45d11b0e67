#pragma once

#include "core/base/time.h"
#include "core/routing/status.h"

#include <algorithm>

namespace mavtower {

/// Turns the totals of a TrafficStatus into its rates.
class RateMeter {
public:
    void sample(TrafficStatus& traffic, Duration sinceLastSample) {
        const double seconds = toSeconds(sinceLastSample);
        // A total can fall, when frames that were taken turn out to be lost.
        traffic.framesPerSecond =
            std::max(0.0, double(traffic.frames) - double(m_frames)) / seconds;
        traffic.bytesPerSecond = std::max(0.0, double(traffic.bytes) - double(m_bytes)) / seconds;
        m_frames = traffic.frames;
        m_bytes = traffic.bytes;
    }

private:
    std::uint64_t m_frames = 0;
    std::uint64_t m_bytes = 0;
};

/// Loss among one sender's frames, from the gaps in its sequence numbers.
class LossMeter {
public:
    /// Returns how many frames are missing before this one.
    int count(std::uint8_t sequence) {
        const int gap = std::uint8_t(sequence - m_next);
        // A longer jump is a retry, a reordered frame or a restart.
        const int lost = m_started && gap < 128 ? gap : 0;
        m_started = true;
        m_next = sequence + 1;
        m_received += 1;
        m_lost += lost;
        return lost;
    }

    /// Once a second, so that the figure is that of the last few seconds.
    void fade() {
        constexpr double kWeight = 0.8;
        m_received *= kWeight;
        m_lost *= kWeight;
    }

    void add(const LossMeter& other) {
        m_received += other.m_received;
        m_lost += other.m_lost;
    }

    [[nodiscard]] double percent() const {
        return 100 * m_lost / std::max(1.0, m_lost + m_received);
    }

private:
    double m_received = 0;
    double m_lost = 0;
    std::uint8_t m_next = 0;
    bool m_started = false;
};

/// When something last happened, if it ever did.
class LastTime {
public:
    void set(TimePoint now) { m_time = now; }
    void clear() { m_time = kLongAgo; }

    [[nodiscard]] bool happened() const { return m_time != kLongAgo; }
    [[nodiscard]] bool within(Duration span, TimePoint now) const { return m_time > now - span; }
    [[nodiscard]] TimePoint time() const { return m_time; }

private:
    /// Far enough back for any test of age, and near enough that differences do not overflow.
    static constexpr TimePoint kLongAgo{Duration::min() / 2};

    TimePoint m_time = kLongAgo;
};

} // namespace mavtower
