#include "core/routing/arrivals.h"

#include <algorithm>
#include <vector>

namespace mavtower {

void Arrivals::sample(Duration sinceLastSample) {
    for (auto& [id, meter] : m_messages) {
        meter.rate.sample(meter.traffic, sinceLastSample);
    }
}

double Arrivals::hertzOf(const Subject& subject) const {
    if (subject.message) {
        const auto found = m_messages.find(*subject.message);
        return found != m_messages.end() ? found->second.traffic.framesPerSecond : 0;
    }
    if (subject.group != Subject::kAllGroups) {
        return subject.group ? hertzOfGroup(*subject.group) : 0;
    }
    // The status, the position and the three extras are the groups that every airframe fills.
    return std::min(
        {hertzOfGroup(2), hertzOfGroup(6), hertzOfGroup(10), hertzOfGroup(11), hertzOfGroup(12)});
}

double Arrivals::hertzOfGroup(std::uint8_t group) const {
    std::vector<double> rates;
    for (const auto& [id, meter] : m_messages) {
        if (meter.traffic.framesPerSecond > 0 && streamGroupOf(id) == group) {
            rates.push_back(meter.traffic.framesPerSecond);
        }
    }
    std::ranges::sort(rates);
    return rates.empty() ? 0 : rates[(rates.size() - 1) / 2];
}

} // namespace mavtower
