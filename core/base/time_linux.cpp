#include "core/base/time.h"

#include <ctime>

namespace mavtower {

TimePoint Clock::now() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return TimePoint(std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec));
}

} // namespace mavtower
