#pragma once

#include "core/mavlink/frame.h"
#include "core/routing/outcome.h"
#include "core/rules/verdict.h"

#include <unordered_map>

namespace mavtower {

/// Carries out `limit` and `unique` for one outgoing connection.
class Throttle {
public:
    /// Beyond this many, further streams share one limit, and further payloads count as new.
    static constexpr std::size_t kMaxRemembered = 65536;

    /// Accepted, RateLimited or Repeated, for a frame that the verdict accepts.
    [[nodiscard]] Outcome admit(FrameView frame, const Verdict& verdict, TimePoint now);
    void forgetOld(TimePoint now);

private:
    std::unordered_map<std::uint64_t, TimePoint> m_streamDue;
    std::unordered_map<std::uint64_t, TimePoint> m_payloadDue;
};

} // namespace mavtower
