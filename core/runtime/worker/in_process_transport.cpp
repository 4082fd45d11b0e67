#include "core/runtime/worker/in_process_transport.h"

#include "core/transport/exchange.h"

namespace mavtower {

InProcessTransport::InProcessTransport(LinkPort& linkPort, std::shared_ptr<InProcessChannel> shared)
    : Link(linkPort),
      m_shared(std::move(shared)),
      m_channel(linkPort.open({.name = linkPort.name()}, [this] { supply(); })) {}

InProcessTransport::~InProcessTransport() {
    m_shared->stop();
}

bool InProcessTransport::takeInput() {
    const InProcessChannel::Requests requests = m_shared->takeRequests();
    Exchange& exchange = port().exchange();
    for (const Address address : requests.addresses) {
        exchange.router().topology().preload(m_channel->connection(), address, exchange.now());
    }
    m_channel->countLost(requests.expired, Outcome::TooOld);
    if (!requests.inbound.empty()) {
        m_channel->receive(requests.inbound);
    }
    m_round = requests.round;
    return !requests.closed;
}

void InProcessTransport::supply() {
    const std::shared_ptr<const Dialect>& dialect = port().exchange().router().sharedDialect();
    m_shared->retain(dialect);
    int priority = 0;
    m_shared->supply(m_round, [&](bool awaited) -> std::optional<InProcessChannel::Fetched> {
        // Only equals are fetched ahead: a more urgent frame could not overtake them there.
        const QueuedFrame* next = m_channel->connection().queue().front(port().exchange().now());
        if (next == nullptr || (!awaited && next->priority != priority)) {
            return std::nullopt;
        }
        priority = next->priority;
        const TimePoint deadline = next->ticket.deadline;
        std::array<std::uint8_t, kMaxFrameSize> buffer{};
        const auto frame =
            checkFrame(std::span(buffer).first(m_channel->take(buffer, 0)), *dialect);
        return frame ? std::optional(InProcessChannel::Fetched{Frame(*frame), deadline})
                     : std::nullopt;
    });
}

} // namespace mavtower
