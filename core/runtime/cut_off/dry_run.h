#pragma once

#include "core/config/config.h"
#include "core/routing/status.h"

#include <map>

namespace mavtower {

[[nodiscard]] bool reaches(const ConnectionStatus& connection, Address address);

/// Puts frames through a configuration's rules, between connections as a snapshot shows them.
/// Nothing is sent, and no hit is counted.
class DryRun {
public:
    /// `config` must outlive it.
    DryRun(const Config& config, const std::vector<ConnectionStatus>& connections);

    /// Null for a link that is not in the configuration, such as an in-process one.
    [[nodiscard]] const LinkConfig* linkOf(ConnectionId connection) const;
    /// Empty if the frame is not offered there. Both connections are among those given.
    [[nodiscard]] std::optional<Verdict> judge(FrameView frame, ConnectionId in, ConnectionId out);

private:
    struct Peer {
        const LinkConfig* link = nullptr;
        LinkEnd end;
        std::vector<Address> reachable;
        bool mirror = false;
        bool sendWhenSilent = false;
    };

    Filter m_filter;
    std::map<ConnectionId, Peer> m_peers;
};

} // namespace mavtower
