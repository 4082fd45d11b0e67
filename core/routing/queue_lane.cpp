#include "core/routing/queue_lane.h"

namespace mavtower {

QueueLane::Block::~Block() {
    while (next != nullptr) { // Not by recursion: a full queue is a long list.
        next = std::move(next->next);
    }
}

QueuedFrame& QueueLane::append(std::size_t capacity) {
    capacity = (capacity + alignof(QueuedFrame) - 1) / alignof(QueuedFrame) * alignof(QueuedFrame);
    const std::size_t span = sizeof(QueuedFrame) + capacity;
    if (m_last == nullptr || m_last->end + span > m_last->storage.size()) {
        if (m_spare.empty()) {
            m_spare.push_back(std::make_unique_for_overwrite<Block>());
        }
        std::unique_ptr<Block>& place = m_last != nullptr ? m_last->next : m_first;
        place = std::move(m_spare.back());
        m_spare.pop_back();
        m_last = place.get();
    }
    auto* frame = new (&m_last->storage[m_last->end]) QueuedFrame;
    m_last->end += span;
    frame->capacity = std::uint16_t(capacity);
    frame->priority = m_priority;
    return *frame;
}

QueuedFrame* QueueLane::front() {
    while (m_first != nullptr) {
        Block& block = *m_first;
        for (; block.begin < block.end; block.begin += block.spanAt(block.begin)) {
            if (block.frameAt(block.begin).size > 0) {
                return &block.frameAt(block.begin);
            }
        }
        block.begin = block.end = 0;
        if (&block == m_last) {
            break;
        }
        recycleFirst();
    }
    return nullptr;
}

void QueueLane::recycleFirst() {
    constexpr std::size_t kMostSpareBlocks = 8;
    std::unique_ptr<Block> used = std::move(m_first);
    m_first = std::move(used->next);
    if (m_spare.size() < kMostSpareBlocks) {
        m_spare.push_back(std::move(used));
    }
}

} // namespace mavtower
