#include "core/runtime/worker/tap_hub.h"

namespace mavtower {

TapHub::TapHub(Tap& tap) : m_tap(tap) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(40ms);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { publish(); });
}

void TapHub::attach(std::weak_ptr<TapReader> reader) {
    publish();
    m_readers.push_back(std::move(reader));
    updateDetail();
}

void TapHub::poll() {
    if (m_tap.isFull()) {
        publish();
    } else if (!m_timer.isActive() && !m_tap.isEmpty()) {
        m_timer.start();
    }
}

void TapHub::publish() {
    if (m_tap.isEmpty()) {
        return;
    }
    const std::shared_ptr<const TapBatch> batch = m_tap.takeBatch(m_generation);
    for (const std::weak_ptr<TapReader>& each : m_readers) {
        const std::shared_ptr<TapReader> reader = each.lock();
        if (reader == nullptr) {
            continue;
        }
        if (reader->detail() != TapReader::Detail::Events) {
            reader->post(batch);
        } else if (!batch->events.empty()) {
            reader->post(std::make_shared<TapBatch>(TapBatch{.generation = m_generation,
                                                             .events = batch->events,
                                                             .connections = batch->connections}));
        }
    }
    updateDetail();
}

void TapHub::close() {
    publish();
    m_readers.clear();
}

void TapHub::setGeneration(std::uint64_t generation) {
    publish();
    m_generation = generation;
}

void TapHub::updateDetail() {
    auto most = TapReader::Detail::Events;
    std::erase_if(m_readers, [&](const std::weak_ptr<TapReader>& each) {
        const std::shared_ptr<TapReader> reader = each.lock();
        most = reader != nullptr ? std::max(most, reader->detail()) : most;
        return reader == nullptr;
    });
    m_tap.setDetail(most >= TapReader::Detail::Frames, most >= TapReader::Detail::Verdicts);
}

} // namespace mavtower
