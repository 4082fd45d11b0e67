#include "core/simulator/forwarding.h"

#include "core/simulator/mav_commands.h"

namespace mavtower::sim {

Forwarding::Decision Forwarding::route(FrameView frame, std::size_t port) {
    constexpr std::size_t kMaxRoutes = 20;
    const Address source = frame.source();
    const bool isRadioReport = frame.id() == message::kRadioStatus || frame.id() == message::kRadio;
    if (!isRadioReport) {
        m_portsInUse.insert(port);
    }
    if (source == m_self) {
        return {};
    }
    if (source.system != 0 && source != Address{m_self.system, 0} && m_routes.size() < kMaxRoutes) {
        m_routes.emplace(source, port);
    }
    Decision decision{.isForAutopilot = true};
    if (frame.id() == message::kHeartbeat) {
        decision.ports = m_portsInUse;
        std::erase_if(decision.ports, [&](std::size_t other) {
            return other == port || m_routes.contains({source, other});
        });
        return decision;
    }
    // In ArduPilot's dialect TIMESYNC has no target fields, so every one is a broadcast.
    const Address target = frame.id() == kTimesync ? Address() : frame.target().value_or(Address());
    if (isRadioReport || target == m_self) {
        return decision;
    }
    decision.ports = portsTowards(target);
    decision.ports.erase(port);
    // It answers for any component of its system that it knows no way to.
    decision.isForAutopilot =
        target.system == 0 ||
        (target.system == m_self.system && (target.component == 0 || decision.ports.empty()));
    return decision;
}

std::set<std::size_t> Forwarding::portsTowards(Address target) const {
    std::set<std::size_t> ports;
    for (const auto& [address, port] : m_routes) {
        // Only within its own system does the component matter.
        const bool componentFits = target.system != m_self.system || target.component == 0 ||
                                   target.component == address.component;
        if (target.system == 0 || (target.system == address.system && componentFits)) {
            ports.insert(port);
        }
    }
    return ports;
}

} // namespace mavtower::sim
