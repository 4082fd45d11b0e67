#include "core/runtime/in_process/in_process_channel.h"

#include <utility>

namespace mavtower {

InProcessChannel::InProcessChannel(Waker wakeWorker) : m_wakeWorker(std::move(wakeWorker)) {}

void InProcessChannel::wake() {
    if (m_wakeWorker && !std::exchange(m_workerWoken, true)) {
        m_wakeWorker(shared_from_this());
    }
}

void InProcessChannel::addAddress(Address address) {
    std::unique_lock lock(m_mutex);
    m_requests.addresses.push_back(address);
    const std::uint64_t round = ++m_lastRound;
    wake();
    m_supplied.wait(lock, [&] { return m_answeredRound >= round || !m_wakeWorker; });
}

bool InProcessChannel::send(FrameView frame) {
    const std::lock_guard lock(m_mutex);
    std::vector<std::uint8_t>& inbound = m_requests.inbound;
    if (!m_wakeWorker || inbound.size() + frame.size() > kMaxInboundBytes) {
        return false;
    }
    inbound.insert(inbound.end(), frame.bytes().begin(), frame.bytes().end());
    wake();
    return true;
}

std::optional<Frame> InProcessChannel::nextFrame(Duration timeout) {
    std::unique_lock lock(m_mutex);
    const TimePoint now = Clock::now();
    m_quickReads = now - m_lastRead < 1ms ? m_quickReads + 1 : 0;
    expireFetched(now);
    if (m_fetched.empty()) {
        const std::uint64_t round = ++m_lastRound;
        const auto settled = [this] { return !m_fetched.empty() || !m_wakeWorker; };
        ++m_waiters;
        wake();
        // The worker never blocks, so its first answer is prompt, and is worth having even now.
        m_supplied.wait(lock, [&] { return m_answeredRound >= round || settled(); });
        m_supplied.wait_for(lock, std::min<Duration>(timeout, 24h * 365) - (Clock::now() - now),
                            settled);
        --m_waiters;
    }
    if (m_fetched.empty()) {
        m_quickReads = 0;
        return std::nullopt;
    }
    const Frame frame = m_fetched.front().frame;
    m_fetched.pop_front();
    m_lastRead = Clock::now();
    return frame;
}

void InProcessChannel::expireFetched(TimePoint now) {
    for (; !m_fetched.empty() && m_fetched.front().deadline < now; m_fetched.pop_front()) {
        const Bytes bytes = m_fetched.front().frame.bytes();
        m_requests.expired.insert(m_requests.expired.end(), bytes.begin(), bytes.end());
    }
}

void InProcessChannel::close() {
    const std::lock_guard lock(m_mutex);
    m_requests.closed = true;
    wake();
}

void InProcessChannel::beginRound() {
    const std::lock_guard lock(m_mutex);
    m_workerWoken = false;
    m_begunRound = m_lastRound;
}

InProcessChannel::Requests InProcessChannel::takeRequests() {
    const std::lock_guard lock(m_mutex);
    m_requests.round = m_begunRound;
    return std::exchange(m_requests, {.closed = m_requests.closed});
}

void InProcessChannel::supply(std::uint64_t round,
                              const std::function<std::optional<Fetched>(bool)>& next) {
    // A reader that keeps coming straight back is spared a trip between threads for each frame.
    constexpr std::size_t kQuickReadsPerFrameAhead = 8;
    constexpr std::size_t kMostAhead = 128;
    {
        const std::lock_guard lock(m_mutex);
        const std::size_t ahead = std::min(m_quickReads / kQuickReadsPerFrameAhead, kMostAhead);
        // A newer request must wait for its own round, which routes what was sent before it.
        const bool isCurrent = round == m_lastRound;
        while (isCurrent && m_waiters > 0 && m_fetched.size() < m_waiters + ahead) {
            const std::optional<Fetched> frame = next(m_fetched.size() < m_waiters);
            if (!frame) {
                break;
            }
            m_fetched.push_back(*frame);
        }
        m_answeredRound = std::max(m_answeredRound, round);
    }
    m_supplied.notify_all();
}

void InProcessChannel::retain(const std::shared_ptr<const Dialect>& dialect) {
    if (m_dialects.empty() || m_dialects.back() != dialect) {
        m_dialects.push_back(dialect);
    }
}

void InProcessChannel::stop() {
    {
        const std::lock_guard lock(m_mutex);
        m_wakeWorker = nullptr;
    }
    m_supplied.notify_all();
}

} // namespace mavtower
