#pragma once

#include <chrono>
#include <cstdint>

namespace mavtower {

using namespace std::chrono_literals;

/// Never jumps, and keeps counting while the computer sleeps, so ages include time asleep.
struct Clock {
    using duration = std::chrono::nanoseconds;
    using rep = duration::rep;
    using period = duration::period;
    using time_point = std::chrono::time_point<Clock>;
    static constexpr bool is_steady = true;
    static time_point now();
};

using Duration = Clock::duration;
using TimePoint = Clock::time_point;
/// Microseconds since 1970, as in a tlog.
using UnixMicros = std::int64_t;

inline constexpr TimePoint kNever = TimePoint::max();

inline std::int64_t toMilliseconds(Duration duration) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(duration).count();
}

inline double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

inline UnixMicros unixMicrosNow() {
    const auto sinceEpoch = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::microseconds>(sinceEpoch).count();
}

} // namespace mavtower
