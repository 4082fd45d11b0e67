#pragma once

// A requested rate in words, for `status` and the window alike.

#include "core/routing/status.h"

#include <span>

namespace mavtower {

/// "station (255.190)", "the router" or "255.190, which has left".
[[nodiscard]] QString askerOf(const RateStatus& rate,
                              std::span<const ConnectionStatus> connections);
/// "10 Hz" or "stop".
[[nodiscard]] QString askedRateOf(const RateStatus& rate);
[[nodiscard]] QString arrivingRateOf(const RateStatus& rate);

} // namespace mavtower
