#include "core/base/time.h"

namespace mavtower {

TimePoint Clock::now() {
    return TimePoint(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace mavtower
