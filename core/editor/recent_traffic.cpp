#include "core/editor/recent_traffic.h"

#include <algorithm>

namespace mavtower {
namespace {

std::shared_ptr<const TapBatch> withoutRuleVerdicts(const TapBatch& whole) {
    auto slim = std::make_shared<TapBatch>(whole);
    std::vector<TapCopy> kept;
    for (TapFrame& frame : slim->frames) {
        const std::size_t first = kept.size();
        std::ranges::copy_if(whole.copiesOf(frame), std::back_inserter(kept), [](TapCopy copy) {
            return copy.outcome != Outcome::Accepted && copy.outcome != Outcome::Rejected;
        });
        frame.firstCopy = std::uint32_t(first);
        frame.copyCount = std::uint16_t(kept.size() - first);
    }
    kept.shrink_to_fit();
    slim->copies = std::move(kept);
    return slim;
}

} // namespace

RecentTraffic::RecentTraffic(std::size_t capacityBytes) : m_capacityBytes(capacityBytes) {}

void RecentTraffic::add(std::shared_ptr<const TapBatch> batch) {
    if (batch->frames.empty()) {
        return;
    }
    m_bytes += m_sizes.emplace_back(batch->memoryBytes());
    m_batches.push_back(withoutRuleVerdicts(*batch));
    while (m_bytes > m_capacityBytes) {
        dropOldest();
    }
}

void RecentTraffic::expire(UnixMicros now) {
    while (!m_batches.empty() && m_batches.front()->frames.back().time < now - kSpan.count()) {
        dropOldest();
    }
}

void RecentTraffic::dropOldest() {
    m_bytes -= m_sizes.front();
    m_sizes.pop_front();
    m_batches.pop_front();
}

} // namespace mavtower
