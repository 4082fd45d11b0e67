#include "core/routing/paths/frame_history.h"

#include <QHashFunctions>

namespace mavtower {
namespace {

constexpr Duration kHistoryTick = 2ms;
constexpr std::uint64_t kFingerprintMask = (std::uint64_t(1) << 40) - 1;

std::uint16_t historyTickOf(TimePoint time) {
    return std::uint16_t(time.time_since_epoch() / kHistoryTick);
}

} // namespace

std::uint64_t FrameHistory::fingerprintOf(FrameView frame) {
    const Bytes payload = frame.payload();
    const std::size_t seed = std::size_t(frame.id()) << 8 | frame.sequence();
    // The hash is 32 bits wide on some machines, and need not spread its seed.
    const std::uint64_t hash =
        qHashBits(payload.data(), payload.size(), 1) ^ (std::uint64_t(seed) << 32 | seed);
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return hash * kGoldenRatio >> 24;
}

FrameHistory::Index FrameHistory::add(std::uint64_t fingerprint, unsigned seenOn, bool held,
                                      TimePoint now) {
    if (m_end - m_begin == m_ring.size()) {
        grow();
    }
    (*this)[m_end] = {fingerprint & kFingerprintMask, historyTickOf(now),
                      seenOn & ((1U << kSlots) - 1), held};
    m_lastAdded = now;
    if (!m_stepBack.empty()) {
        link(m_end);
    }
    return m_end++;
}

void FrameHistory::grow() {
    constexpr std::size_t kFirstSize = 16;
    if (!m_ring.empty() && (m_ring.size() >= kMaxFrames || m_budgetUsed >= kBudgetFrames)) {
        ++m_begin;
        return;
    }
    std::vector<Entry> ring(std::max(kFirstSize, 2 * m_ring.size()));
    for (Index index = m_begin; index < m_end; ++index) {
        ring[index & (ring.size() - 1)] = (*this)[index];
    }
    m_budgetUsed += ring.size() - m_ring.size();
    m_ring = std::move(ring);
    dropIndex();
}

void FrameHistory::forgetOld(TimePoint now) {
    if (now - m_lastAdded > kSpan) {
        m_begin = m_end;
        m_budgetUsed -= m_ring.size();
        m_ring = std::vector<Entry>();
        dropIndex();
    }
    while (m_begin < m_end && ageOf(m_begin, now) > kSpan) {
        ++m_begin;
    }
}

void FrameHistory::dropIndex() {
    m_newestInBucket = std::vector<Index>();
    m_stepBack = std::vector<std::uint16_t>();
}

void FrameHistory::forgetSlot(unsigned bit) {
    for (Index index = m_begin; index < m_end; ++index) {
        (*this)[index].seenOn &= ~bit;
    }
}

void FrameHistory::link(Index index) {
    Index& newest = m_newestInBucket[(*this)[index].fingerprint & (m_newestInBucket.size() - 1)];
    m_stepBack[index & (m_ring.size() - 1)] = std::uint16_t(newest >= m_begin ? index - newest : 0);
    newest = index;
}

std::optional<FrameHistory::Index> FrameHistory::find(std::uint64_t fingerprint, unsigned notSeenOn,
                                                      Index expected, Index floor) {
    constexpr int kMostSteps = 256; // Only a flood of identical frames makes a bucket longer.
    floor = std::max(floor, m_begin);
    const auto fits = [&](Index index) {
        return (*this)[index].fingerprint == fingerprint &&
               ((*this)[index].seenOn & notSeenOn) == 0;
    };
    if (floor >= m_end) {
        return std::nullopt;
    }
    if (expected >= floor && expected < m_end && fits(expected)) {
        return expected;
    }
    if (m_stepBack.empty()) {
        m_stepBack.resize(m_ring.size());
        m_newestInBucket.resize(m_ring.size() / 2);
        for (Index index = m_begin; index < m_end; ++index) {
            link(index);
        }
    }
    std::optional<Index> found;
    Index index = m_newestInBucket[fingerprint & (m_newestInBucket.size() - 1)];
    for (int step = 0; step < kMostSteps && index >= floor && (!found || index >= expected);
         ++step) {
        if (fits(index)) {
            found = index;
        }
        const std::uint16_t back = m_stepBack[index & (m_ring.size() - 1)];
        index = back > 0 ? index - back : 0;
    }
    return found;
}

Duration FrameHistory::ageOf(Index index, TimePoint now) {
    return std::uint16_t(historyTickOf(now) - (*this)[index].tick) * kHistoryTick;
}

} // namespace mavtower
