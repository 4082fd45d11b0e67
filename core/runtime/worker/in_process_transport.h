#pragma once

#include "core/runtime/in_process/in_process_channel.h"
#include "core/transport/link/link.h"
#include "core/transport/link/link_port.h"

namespace mavtower {

/// The worker's end of an InProcessLink.
class InProcessTransport : public Link {
public:
    InProcessTransport(LinkPort& linkPort, std::shared_ptr<InProcessChannel> shared);
    ~InProcessTransport() override;

    [[nodiscard]] LinkCondition condition() const override {
        return {LinkState::Up, "in this program"};
    }

    /// Routes what the user has sent. Returns false once the user has closed the link.
    bool takeInput();
    /// Hands over frames if the user waits for one.
    void supply();

private:
    std::shared_ptr<InProcessChannel> m_shared;
    std::unique_ptr<Channel> m_channel;
    std::uint64_t m_round = 0;
};

} // namespace mavtower
