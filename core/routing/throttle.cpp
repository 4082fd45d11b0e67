#include "core/routing/throttle.h"

#include "core/mavlink/frame_facts.h"

#include <QHashFunctions>

namespace mavtower {

Outcome Throttle::admit(FrameView frame, const Verdict& verdict, TimePoint now) {
    std::uint64_t payloadKey = 0;
    if (verdict.unique) {
        payloadKey = qHashBits(frame.payload().data(), frame.payload().size(), frame.id());
        const auto found = m_payloadDue.find(payloadKey);
        if (found != m_payloadDue.end() && now < found->second) {
            return Outcome::Repeated;
        }
    }
    if (verdict.interval > Duration::zero()) {
        const std::uint64_t key = streamKeyOf(frame);
        const bool fits = m_streamDue.size() < kMaxRemembered || m_streamDue.contains(key);
        TimePoint& due = m_streamDue.try_emplace(fits ? key : 0, now).first->second;
        // A little early is allowed, or jitter would halve a stream that is just at the limit.
        if (now < due - verdict.interval / 4) {
            return Outcome::RateLimited;
        }
        due = std::max(due, now) + verdict.interval;
    }
    if (verdict.unique && m_payloadDue.size() < kMaxRemembered) {
        m_payloadDue[payloadKey] = now + 1s;
    }
    return Outcome::Accepted;
}

void Throttle::forgetOld(TimePoint now) {
    std::erase_if(m_streamDue, [&](const auto& entry) { return entry.second + 10s < now; });
    std::erase_if(m_payloadDue, [&](const auto& entry) { return entry.second < now; });
}

} // namespace mavtower
