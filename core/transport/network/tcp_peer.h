#pragma once

#include "core/base/last_time.h"
#include "core/transport/link/link_port.h"
#include "core/transport/network/read_share.h"

#include <QTcpSocket>
#include <QTimer>

#include <deque>

namespace mavtower {

/// One open TCP connection. Its backlog stays in the router's queue, and it is reset when data
/// stays unacknowledged for `max_delay`, so that nothing arrives late.
class TcpPeer : public QObject {
    Q_OBJECT

public:
    /// Takes over a connected socket.
    TcpPeer(LinkPort& port, QTcpSocket* socket, LineTraits traits);
    ~TcpPeer() override;

    /// Call a few times a second.
    void checkProgress();
    void wokeFromSleep(Duration slept);
    void close(const QString& reason);
    /// While its link is for guests, it is read slowly, and TCP holds the rest back at the sender.
    void limitAsGuest();

    /// Null once it has closed.
    [[nodiscard]] const Channel* channel() const { return m_channel.get(); }

Q_SIGNALS:
    /// The receiver must not destroy the peer.
    void closed(const QString& reason);

private:
    struct Write {
        QByteArray frames;
        TimePoint time;
        TimePoint oldestCommand; ///< When it came in to the router; kNever if there is none.
    };

    void setInTransit(std::size_t bytes);
    void readShare();
    void readAsGuest();
    /// At most what Qt's buffer holds. Returns how many bytes it has routed.
    std::size_t read(std::size_t most);
    void flush();
    void forgetAcknowledged();

    LinkPort& m_port;
    QTcpSocket* m_socket;
    std::unique_ptr<Channel> m_channel;
    ReadShare m_share;
    QTimer m_readMore;
    std::deque<Write> m_unacknowledged;
    std::size_t m_inTransit = 0; ///< The bytes in m_unacknowledged.
    LastTime m_blocked;
    bool m_limitedAsGuest = false;
    bool m_flushing = false;
};

} // namespace mavtower
