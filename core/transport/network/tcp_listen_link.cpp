#include "core/transport/network/tcp_listen_link.h"

#include "core/transport/network/endpoint.h"
#include "core/transport/network/local_system.h"

#include <QNetworkProxy>

namespace mavtower {

TcpListenLink::TcpListenLink(LinkPort& linkPort, HostPort local)
    : Link(linkPort),
      m_local(std::move(local)),
      m_lookup(m_local.host, [this](const auto& addresses) { listen(addresses); }) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_server.setListenBacklogSize(int(kMaxClients));
    connect(&m_server, &QTcpServer::newConnection, this, &TcpListenLink::accept);
    connect(&m_timer, &QTimer::timeout, this, &TcpListenLink::maintain);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_server.setMaxPendingConnections(1);
        m_server.resumeAccepting();
    });
    m_timer.start(250ms);
    maintain();
}

void TcpListenLink::maintain() {
    constexpr Duration kTimeToSign = 10s;
    const TimePoint now = Clock::now();
    if (!m_tried.within(1s, now)) {
        m_tried.set(now);
        // Qt stops accepting after an error, such as running out of descriptors.
        m_server.isListening() ? m_server.resumeAccepting() : m_lookup.start();
    }
    for (const auto& client : m_clients) {
        const Channel* channel = client->channel();
        if (channel != nullptr && !channel->isPeer() && now - channel->openedAt() > kTimeToSign) {
            client->close("it sent no signed frame");
        }
        client->checkProgress();
    }
    std::erase_if(m_clients, [](const auto& client) { return client->channel() == nullptr; });
}

void TcpListenLink::listen(const HostLookup::Addresses& addresses) {
    if (!addresses) {
        m_trouble = {LinkState::Waiting, addresses.error()};
    } else if (!m_server.listen(addresses->front(), m_local.port)) {
        m_trouble = {LinkState::Down,
                     describeBindError(m_server.serverError(), "TCP", m_local.toString(),
                                       m_server.errorString())};
    }
}

void TcpListenLink::accept() {
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        const Endpoint from = Endpoint::of(socket->peerAddress(), socket->peerPort());
        if (const Result<> room = makeRoom(*socket); !room) {
            port().report({EventKind::Notice, Severity::Warning,
                           QString("%1 is refused: %2 is at the limit of %3")
                               .arg(from.toString(), port().name(), room.error())});
            delete socket;
            continue;
        }
        m_clients.push_back(std::make_unique<TcpPeer>(
            port(), socket,
            LineTraits{.name = from.toString(),
                       .mustIntroduceItself = port().policy().key.has_value()}));
        m_clients.back()->limitAsGuest();
    }
    pauseAfterCall();
}

// Qt accepts for as long as calls come, and only a full list of pending ones ends its loop.
void TcpListenLink::pauseAfterCall() {
    m_server.setMaxPendingConnections(0);
    m_pause.start(port().isForGuests() ? 2ms : 0ms);
}

Result<> TcpListenLink::makeRoom(const QTcpSocket& caller) {
    // Radios, logs and the control socket get the last descriptors, and operators those before.
    const qint64 all = descriptorsAbove(-1);
    const qint64 reserve = std::min<qint64>(all / 8, 128) * (port().isForGuests() ? 2 : 1);
    const qint64 spareDescriptors = descriptorsAbove(caller.socketDescriptor());
    if (m_clients.size() < kMaxClients && spareDescriptors >= reserve) {
        return {};
    }
    // Callers without the key must not be able to keep out one that has it.
    const bool inReserve = spareDescriptors < reserve;
    const auto spare = std::ranges::find_if(m_clients, [&](const auto& client) {
        return client->channel() == nullptr ? !inReserve : !client->channel()->isPeer();
    });
    if (spare == m_clients.end()) {
        return failure(inReserve
                           ? QString("its share of the process's %1 file descriptors").arg(all)
                           : QString("%1 clients").arg(kMaxClients));
    }
    m_clients.erase(spare);
    // The newcomer keeps its high descriptor, so a run of them would work through the reserve.
    if (spareDescriptors < reserve * 3 / 4) {
        return failure(QString("its share of the process's %1 file descriptors").arg(all));
    }
    return {};
}

void TcpListenLink::wokeFromSleep(Duration slept) {
    for (const auto& client : m_clients) {
        client->wokeFromSleep(slept);
    }
}

LinkCondition TcpListenLink::condition() const {
    if (!m_server.isListening()) {
        return m_trouble;
    }
    return {LinkState::Up, "listening on TCP " + m_local.toString() +
                               (m_clients.empty() ? ", no client yet" : "")};
}

} // namespace mavtower
