#pragma once

#include "core/base/last_time.h"
#include "core/routing/status.h"

#include <algorithm>

namespace mavtower {

/// Turns the totals of a TrafficStatus into its rates.
class RateMeter {
public:
    /// Call about once a second. Sparse traffic is averaged over several samples, or one heartbeat
    /// a second would read as none or two.
    void sample(TrafficStatus& traffic, Duration sinceLastSample) {
        constexpr double kEnoughFrames = 10;
        for (Past& past : m_past) {
            past.seconds += toSeconds(sinceLastSample);
        }
        const auto framesSince = [&](const Past& past) {
            return double(traffic.frames) - past.frames;
        };
        const Past& base = *std::find_if(m_past.begin(), m_past.end() - 1, [&](const Past& past) {
            return framesSince(past) >= kEnoughFrames;
        });
        // A flood that has ended must not linger, nor a total that fell give a negative rate.
        const Past& used =
            framesSince(base) > m_past.size() * kEnoughFrames ? m_past.front() : base;
        traffic.framesPerSecond = std::max(0.0, framesSince(used)) / used.seconds;
        traffic.bytesPerSecond = std::max(0.0, double(traffic.bytes) - used.bytes) / used.seconds;
        std::shift_right(m_past.begin(), m_past.end(), 1);
        m_past.front() = {double(traffic.frames), double(traffic.bytes), 0};
    }

private:
    struct Past {
        double frames = 0;
        double bytes = 0;
        double seconds = 0;
    };

    std::array<Past, 4> m_past{}; ///< Newest first.
};

/// Loss among one sender's frames, from the gaps in its sequence numbers.
class LossMeter {
public:
    /// Returns how many frames are missing before this one.
    int count(std::uint8_t sequence, Duration silence) {
        constexpr int kFirstFrames = 8;
        const int gap = std::uint8_t(sequence - m_next);
        const bool rebooted = sequence < kFirstFrames && gap > kFirstFrames && silence > 1s;
        // A longer jump is a retry, a reordered frame or a restart.
        const int lost = m_started && gap < 128 && !rebooted ? gap : 0;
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

} // namespace mavtower
