#pragma once

#include "core/config/links/link_config.h"
#include "core/transport/link/link.h"
#include "core/transport/network/host_lookup.h"
#include "core/transport/network/tcp_peer.h"

#include <QTimer>

namespace mavtower {

/// A `tcp` block that dials, again every second until it is through.
class TcpDialLink : public Link {
public:
    TcpDialLink(LinkPort& linkPort, HostPort remote);

    [[nodiscard]] LinkCondition condition() const override;
    void wokeFromSleep(Duration slept) override;

private:
    void maintain();
    /// Tries the first address, and the others in turn if it fails.
    void dial(QList<QHostAddress> addresses);
    void takeCall(QTcpSocket* socket);
    [[nodiscard]] bool isConnected() const {
        return m_peer != nullptr && m_peer->channel() != nullptr;
    }

    HostPort m_remote;
    HostLookup m_lookup;
    QTimer m_timer;
    LastTime m_tried;
    QString m_reason;
    /// Their parent. Attempts overlap, so that a slow network and a quick retry both work.
    QObject m_attempts;
    std::unique_ptr<TcpPeer> m_peer;
};

} // namespace mavtower
