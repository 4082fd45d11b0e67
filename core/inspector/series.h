#pragma once

#include "core/base/time.h"

#include <deque>
#include <optional>
#include <vector>

namespace mavtower {

struct Sample {
    UnixMicros time = 0;
    double value = 0; ///< NaN where the sender marked the value as invalid.

    friend bool operator==(const Sample&, const Sample&) = default;
};

/// One field's values in the order of time. Thinning always keeps the lowest and the highest value
/// of a stretch, so a spike of one sample stays visible.
class Series {
public:
    /// Past `capacity` samples, the series thins itself out.
    explicit Series(std::size_t capacity = 1'000'000) : m_capacity(capacity) {}

    void append(Sample sample);
    /// Restores the order after the clock ran back. Call it before reading.
    void sort();
    void dropBefore(UnixMicros time);

    [[nodiscard]] const std::deque<Sample>& samples() const { return m_samples; }
    /// The last sample at or before `time`.
    [[nodiscard]] std::optional<Sample> at(UnixMicros time) const;
    /// At most two samples for each of `columns` stretches, and the neighbour beyond either end.
    /// An invalid sample marks each outage, so that no line is drawn across it.
    [[nodiscard]] std::vector<Sample> decimated(UnixMicros from, UnixMicros to, int columns) const;

private:
    void thinOut();

    std::size_t m_capacity;
    std::deque<Sample> m_samples;
    std::size_t m_sorted = 0; ///< This many samples at the front are in order.
    /// Once thinned, each run of this many samples leaves two. The last run is not complete yet.
    std::size_t m_runLength = 2;
    std::size_t m_runCount = 0;
    std::size_t m_runKept = 0;
};

} // namespace mavtower
