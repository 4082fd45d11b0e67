#pragma once

#include "core/base/result.h"
#include "core/config/links/link_config.h"
#include "core/transport/link/link.h"
#include "core/transport/network/host_lookup.h"
#include "core/transport/network/tcp_peer.h"

#include <QTcpServer>
#include <QTimer>

namespace mavtower {

/// A `tcp` block that listens. Each client is a connection.
class TcpListenLink : public Link {
public:
    /// Half of the descriptors that a process usually may have.
    static constexpr std::size_t kMaxClients = 512;

    TcpListenLink(LinkPort& linkPort, HostPort local);

    [[nodiscard]] LinkCondition condition() const override;
    void wokeFromSleep(Duration slept) override;

private:
    void maintain();
    void listen(const HostLookup::Addresses& addresses);
    void accept();
    void pauseAfterCall();
    /// Fails with the limit that the caller is beyond.
    [[nodiscard]] Result<> makeRoom(const QTcpSocket& caller);

    HostPort m_local;
    HostLookup m_lookup;
    QTcpServer m_server;
    QTimer m_timer;
    QTimer m_pause;
    LastTime m_tried;
    LinkCondition m_trouble{LinkState::Waiting, "looking the name up"};
    std::vector<std::unique_ptr<TcpPeer>> m_clients;
};

} // namespace mavtower
