#include "core/runtime/report/rate_text.h"

#include "core/routing/paths/probes.h"

#include <algorithm>

namespace mavtower {

QString askerOf(const RateStatus& rate, std::span<const ConnectionStatus> connections) {
    const auto owner = std::ranges::find(connections, rate.connection, &ConnectionStatus::id);
    if (owner != connections.end()) {
        return QString("%1 (%2)").arg(owner->link, rate.sender.toString());
    }
    return rate.sender == kRouterAddress ? "the router"
                                         : rate.sender.toString() + ", which has left";
}

QString askedRateOf(const RateStatus& rate) {
    return rate.askedHertz > 0 ? QString::number(rate.askedHertz, 'g', 4) + " Hz" : "stop";
}

QString arrivingRateOf(const RateStatus& rate) {
    return QString::number(rate.arrivingHertz, 'f', 1) + " Hz";
}

} // namespace mavtower
