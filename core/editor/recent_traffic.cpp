#include "core/editor/recent_traffic.h"

namespace mavtower {

RecentTraffic::RecentTraffic(std::size_t capacityBytes) : m_capacityBytes(capacityBytes) {}

void RecentTraffic::add(std::shared_ptr<const TapBatch> batch) {
    if (batch->frames.empty()) {
        return;
    }
    m_bytes += batch->memoryBytes();
    m_batches.push_back(std::move(batch));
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
    m_bytes -= m_batches.front()->memoryBytes();
    m_batches.pop_front();
}

} // namespace mavtower
