#include "core/routing/paths/frame_history.h"

#include <QHashFunctions>

namespace mavtower {
namespace {

constexpr std::uint32_t kHistoryMilliseconds = kLongestDelay / 1ms;

constexpr int kMostUses = 3;

Fingerprint mixed(Fingerprint fingerprint, std::uint64_t more) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    const std::uint64_t product = (fingerprint ^ more) * kGoldenRatio;
    return (product ^ product >> 32) * kGoldenRatio;
}

Fingerprint hashOf(FrameView frame, Bytes payload, std::uint64_t sequence) {
    return mixed(qHashBits(payload.data(), payload.size(), 1),
                 sequence << 40 | std::uint64_t(frame.id()) << 16 | frame.source().value());
}

} // namespace

Fingerprint fingerprintOf(FrameView frame) {
    return hashOf(frame, frame.payload(), frame.sequence());
}

Fingerprint contentFingerprintOf(FrameView frame) {
    constexpr std::uint64_t kNoSequence = 256;
    Bytes payload = frame.payload();
    while (!payload.empty() && payload.back() == 0) { // A port that speaks MAVLink 1 keeps them.
        payload = payload.first(payload.size() - 1);
    }
    return hashOf(frame, payload, kNoSequence);
}

bool FrameHistory::Sighting::hasPassed() const {
    // A connection that is further behind than this has lost those repeats, and owes none.
    constexpr int kMostOwed = 4;
    return isShared() && std::uint8_t(m_first->passes - m_own->arrivals) < kMostOwed;
}

Novelty FrameHistory::Sighting::novelty() const {
    if (!m_first->passed) {
        return Novelty::New;
    }
    return isCopy() && m_own->laps > 0 ? Novelty::Circling : Novelty::Repeated;
}

bool FrameHistory::Sighting::endsALap() {
    // A sender that never counts up repeats its bytes by itself, so only a storm of them is a ring.
    const int allowed = m_first->repeated ? 32 : 1;
    if (!mayBeOurs() || m_own->laps < allowed) {
        return false;
    }
    constexpr std::uint32_t kLeastAge = (kLongestDelay - kEchoTime) / 1ms;
    m_first->millisecond = m_now - std::max(m_now - m_first->millisecond, kLeastAge);
    return true;
}

bool FrameHistory::Sighting::wearsOut() {
    if (m_own->uses == kMostUses) {
        return true;
    }
    m_own->uses += isShared() ? 1 : 0;
    return false;
}

void FrameHistory::Sighting::pass() {
    m_own->arrivals = ++m_first->passes;
    m_own->laps += m_own->laps < UINT8_MAX ? 1 : 0;
    m_own->passed = true;
}

FrameHistory::Sighting FrameHistory::see(Fingerprint fingerprint, LineId from, TimePoint now,
                                         bool again) {
    const auto millisecond = std::uint32_t(now.time_since_epoch() / 1ms);
    Entry& first = entryOf(fingerprint, millisecond, nullptr);
    Entry* own = &first;
    if (!first.used || first.line == from) {
        first.repeated |= first.used && !again;
        first.line = from;
    } else {
        first.shared = true;
        own = &entryOf(mixed(fingerprint, from), millisecond, &first);
        // Laps count from the original's last arrival, which a copy's entry keeps in `line`.
        if (std::exchange(own->line, first.arrivals) != first.arrivals) {
            own->laps = 0;
        }
    }
    own->arrivals += again && own->used ? 0 : 1;
    own->used = true;
    own->millisecond = own->uses < kMostUses ? millisecond : own->millisecond;
    return {first, *own, millisecond};
}

FrameHistory::Entry& FrameHistory::entryOf(Fingerprint fingerprint, std::uint32_t now,
                                           const Entry* spared) {
    const auto check = std::uint32_t(fingerprint >> 16);
    Entry* oldest = nullptr;
    std::uint32_t oldestAge = 0;
    for (Entry& entry : m_buckets[fingerprint >> 49].entries) {
        const std::uint32_t age = entry.used ? now - entry.millisecond : UINT32_MAX;
        if (entry.check == check && age < kHistoryMilliseconds) {
            return entry;
        }
        if (age >= oldestAge && &entry != spared) {
            oldest = &entry;
            oldestAge = age;
        }
    }
    return *oldest = {.check = check};
}

} // namespace mavtower
