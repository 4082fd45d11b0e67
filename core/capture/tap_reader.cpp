#include "core/capture/tap_reader.h"

#include <utility>

namespace mavtower {

TapReader::TapReader(Detail detail, std::size_t capacityBytes)
    : m_detail(detail), m_capacityBytes(capacityBytes) {}

TapReader::Delivery TapReader::take(Duration timeout) {
    std::unique_lock lock(m_mutex);
    if (timeout > Duration::zero()) {
        m_posted.wait_for(lock, timeout, [this] { return m_closed || !m_batches.empty(); });
    }
    Delivery delivery{{std::move_iterator(m_batches.begin()), std::move_iterator(m_batches.end())},
                      std::exchange(m_skippedFrames, 0)};
    m_batches.clear();
    m_bytes = 0;
    return delivery;
}

void TapReader::close() {
    {
        const std::lock_guard lock(m_mutex);
        m_closed = true;
    }
    m_posted.notify_all();
}

void TapReader::post(std::shared_ptr<const TapBatch> batch) {
    {
        const std::lock_guard lock(m_mutex);
        if (m_closed) {
            return;
        }
        m_bytes += batch->memoryBytes();
        m_batches.push_back(std::move(batch));
        while (m_bytes > m_capacityBytes && m_batches.size() > 1) {
            m_bytes -= m_batches.front()->memoryBytes();
            m_skippedFrames += m_batches.front()->frames.size();
            m_batches.pop_front();
        }
    }
    m_posted.notify_all();
}

void TapReader::post(const Delivery& delivery) {
    {
        const std::lock_guard lock(m_mutex);
        m_skippedFrames += delivery.skippedFrames;
    }
    for (const std::shared_ptr<const TapBatch>& batch : delivery.batches) {
        post(batch);
    }
}

} // namespace mavtower
