#pragma once

#include "core/routing/tap_batch.h"

#include <map>

namespace mavtower {

/// Finds the heartbeat with which the last armed vehicle disarms.
class FlightEnds {
public:
    [[nodiscard]] bool isEndedBy(const TapFrame& frame, Bytes bytes);

private:
    std::map<std::uint16_t, UnixMicros> m_armed; ///< By address, with when it last said so.
};

} // namespace mavtower
