#include "core/runtime/worker/in_process_transport.h"

#include <array>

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
    for (const Address address : requests.addresses) {
        m_channel->preload(address);
    }
    m_channel->countLost(requests.expired, Outcome::TooOld);
    if (!requests.inbound.empty()) {
        m_channel->receive(requests.inbound);
    }
    m_round = requests.round;
    return !requests.closed;
}

void InProcessTransport::supply() {
    const std::shared_ptr<const Dialect>& dialect = port().dialect();
    m_shared->retain(dialect);
    int priority = 0;
    m_shared->supply(m_round, [&](bool awaited) -> std::optional<InProcessChannel::Fetched> {
        // Frames that are fetched ahead cannot be overtaken, so they must all have one priority.
        const std::optional<Channel::Waiting> next = m_channel->peek();
        if (!next || (!awaited && next->priority != priority)) {
            return std::nullopt;
        }
        priority = next->priority;
        std::array<std::uint8_t, kMaxFrameSize> buffer{};
        const auto frame =
            checkFrame(std::span(buffer).first(m_channel->take(buffer, 0)), *dialect);
        return frame ? std::optional(InProcessChannel::Fetched{Frame(*frame), next->deadline})
                     : std::nullopt;
    });
}

} // namespace mavtower
