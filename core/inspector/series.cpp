#include "core/inspector/series.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace mavtower {
namespace {

/// The lowest and the highest of a stretch, earlier first. An invalid sample is neither, unless
/// there is no other.
template <typename Iterator>
std::pair<Iterator, Iterator> extremesOf(Iterator from, Iterator to) {
    Iterator low = std::find_if(from, to - 1, [](Sample each) { return !std::isnan(each.value); });
    Iterator high = low;
    for (Iterator each = low; each != to; ++each) {
        if (each->value < low->value) {
            low = each;
        } else if (each->value > high->value) {
            high = each;
        }
    }
    return low < high ? std::pair(low, high) : std::pair(high, low);
}

template <typename Iterator, typename Container>
void appendExtremes(Iterator from, Iterator to, Container& out) {
    const auto [earlier, later] = extremesOf(from, to);
    out.push_back(*earlier);
    if (later != earlier) {
        out.push_back(*later);
    }
}

/// Whether the silence before `sample` is long, both by itself and for the rate before it.
template <typename Iterator>
bool followsOutage(Iterator first, Iterator sample) {
    constexpr UnixMicros kShortestOutage = 3'000'000;
    constexpr int kIntervalsMissed = 5;
    const auto intervals = std::min<std::ptrdiff_t>(8, sample - first - 1);
    if (intervals < 1) {
        return false;
    }
    const UnixMicros usual = (sample[-1].time - sample[-1 - intervals].time) / intervals;
    return sample->time - sample[-1].time > std::max(kShortestOutage, kIntervalsMissed * usual);
}

} // namespace

void Series::append(Sample sample) {
    const bool inOrder =
        m_sorted == m_samples.size() && (m_samples.empty() || sample.time >= m_samples.back().time);
    m_samples.push_back(sample);
    if (++m_runKept > 2) {
        const auto [earlier, later] = extremesOf(m_samples.end() - 3, m_samples.end());
        const std::pair kept(*earlier, *later);
        m_samples.pop_back();
        std::tie(m_samples.end()[-2], m_samples.end()[-1]) = kept;
        m_runKept = 2;
        m_sorted = std::min(m_sorted, m_samples.size() - 2);
    }
    if (inOrder) {
        m_sorted = m_samples.size();
    }
    if (++m_runCount == m_runLength) {
        m_runCount = m_runKept = 0;
    }
    if (m_samples.size() > m_capacity) {
        thinOut();
    }
}

void Series::thinOut() {
    sort();
    std::deque<Sample> thinned;
    for (auto from = m_samples.cbegin(); from != m_samples.cend();) {
        const auto to = from + std::min<std::ptrdiff_t>(4, m_samples.cend() - from);
        appendExtremes(from, to, thinned);
        from = to;
    }
    m_samples = std::move(thinned);
    m_sorted = m_samples.size();
    m_runLength *= 2;
    m_runCount = m_runKept = 0;
}

void Series::sort() {
    if (m_sorted == m_samples.size()) {
        return;
    }
    const auto middle = m_samples.begin() + m_sorted;
    std::ranges::stable_sort(middle, m_samples.end(), {}, &Sample::time);
    const auto from =
        std::ranges::upper_bound(m_samples.begin(), middle, middle->time, {}, &Sample::time);
    std::ranges::inplace_merge(from, middle, m_samples.end(), {}, &Sample::time);
    m_sorted = m_samples.size();
    m_runCount = m_runKept = 0;
}

void Series::dropBefore(UnixMicros time) {
    sort();
    m_samples.erase(m_samples.begin(),
                    std::ranges::lower_bound(m_samples, time, {}, &Sample::time));
    m_sorted = m_samples.size();
    m_runKept = std::min(m_runKept, m_samples.size());
}

std::optional<Sample> Series::at(UnixMicros time) const {
    const auto after = std::ranges::upper_bound(m_samples, time, {}, &Sample::time);
    return after == m_samples.begin() ? std::nullopt : std::optional(after[-1]);
}

std::vector<Sample> Series::decimated(UnixMicros from, UnixMicros to, int columns) const {
    auto next = std::ranges::lower_bound(m_samples, from, {}, &Sample::time);
    const auto stop = std::ranges::upper_bound(next, m_samples.end(), to, {}, &Sample::time);
    std::vector<Sample> points;
    if (next != m_samples.begin()) {
        points.push_back(next[-1]);
    }
    const UnixMicros width = (to - from) / std::max(columns, 1) + 1;
    const auto breakAtOutage = [&] {
        if (followsOutage(m_samples.begin(), next)) {
            points.push_back({next[-1].time + 1, std::nan("")});
        }
    };
    while (next != stop) {
        breakAtOutage();
        // Stretches are fixed in time, not on the screen, so a scrolling curve does not shimmer.
        const UnixMicros border = (next->time / width + 1) * width;
        const auto end = std::ranges::lower_bound(next + 1, stop, border, {}, &Sample::time);
        if (end - next <= 2) {
            points.insert(points.end(), next, end);
        } else {
            appendExtremes(next, end, points);
        }
        next = end;
    }
    if (stop != m_samples.end()) {
        breakAtOutage();
        points.push_back(*stop);
    }
    return points;
}

} // namespace mavtower
