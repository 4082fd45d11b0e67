#include "core/transport/network/tcp_peer.h"

#include "core/transport/network/tcp_tuning.h"

#include <QScopedValueRollback>

namespace mavtower {
namespace {

constexpr std::size_t kTcpChunk = 64 << 10;
constexpr std::size_t kGuestChunk = 512;

std::span<std::uint8_t> tcpScratch() {
    thread_local std::vector<std::uint8_t> buffer(kTcpChunk);
    return buffer;
}

} // namespace

TcpPeer::TcpPeer(LinkPort& port, QTcpSocket* socket, LineTraits traits)
    : m_port(port),
      m_socket(socket),
      m_channel(port.open(std::move(traits), [this] { flush(); })),
      m_share(kMaxFrameSize, kTcpChunk) {
    socket->setParent(this);
    socket->setReadBufferSize(kTcpChunk);
    tuneTcpSocket(*socket);
    connect(socket, &QTcpSocket::readyRead, this, &TcpPeer::readShare);
    m_readMore.setSingleShot(true);
    // Coarse timers fall due together, and all guests would then be read in one pass.
    m_readMore.setTimerType(Qt::PreciseTimer);
    connect(&m_readMore, &QTimer::timeout, this, &TcpPeer::readShare);
    connect(socket, &QTcpSocket::bytesWritten, this, &TcpPeer::flush);
    connect(socket, &QTcpSocket::errorOccurred, this, [this](QAbstractSocket::SocketError error) {
        read(kTcpChunk);
        close(error == QAbstractSocket::RemoteHostClosedError
                  ? "the other end closed the connection"
                  : m_socket->errorString().toLower());
    });
}

TcpPeer::~TcpPeer() {
    blockSignals(true);
    close({});
}

void TcpPeer::setInTransit(std::size_t bytes) {
    m_inTransit = bytes;
    m_channel->setUnacknowledged(bytes);
}

void TcpPeer::limitAsGuest() {
    constexpr int kGuestKernelBuffer = 16 << 10;
    m_limitedAsGuest = true;
    if (m_port.isForGuests()) {
        m_socket->setReadBufferSize(kGuestChunk);
        m_socket->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption,
                                  kGuestKernelBuffer);
    }
}

void TcpPeer::readAsGuest() {
    constexpr Duration kTimePerByte = 250us;
    constexpr Duration kLeastPause = 20ms;
    if (m_readMore.isActive()) {
        return;
    }
    m_socket->setReadBufferSize(kGuestChunk);
    if (const auto size = std::int64_t(read(kGuestChunk)); size > 0) {
        m_readMore.start(int(toMilliseconds(std::max(kLeastPause, size * kTimePerByte))));
    }
}

void TcpPeer::readShare() {
    // A link's access can change while its clients stay.
    if (m_limitedAsGuest && m_port.isForGuests()) {
        readAsGuest();
        return;
    }
    m_socket->setReadBufferSize(kTcpChunk);
    const TimePoint start = Clock::now();
    const std::size_t size = read(m_share.amount());
    m_share.spent(size, Clock::now() - start);
    if (m_socket->bytesAvailable() > 0 && m_channel != nullptr) {
        m_readMore.start(0);
    }
}

std::size_t TcpPeer::read(std::size_t most) {
    const auto buffer = tcpScratch();
    const qint64 size = m_channel != nullptr
                            ? m_socket->read(reinterpret_cast<char*>(buffer.data()), qint64(most))
                            : 0;
    if (size <= 0) {
        return 0;
    }
    m_channel->receive(buffer.first(std::size_t(size)));
    return std::size_t(size);
}

void TcpPeer::flush() {
    // What has been written can be neither overtaken nor withdrawn, so a slow line gets little.
    constexpr std::size_t kSlowChunk = 1024;
    if (m_flushing) {
        return;
    }
    const QScopedValueRollback guard(m_flushing, true);
    while (m_channel != nullptr && m_socket->bytesToWrite() == 0 && m_channel->hasQueued()) {
        const TimePoint now = Clock::now();
        if (m_inTransit > kSlowChunk) {
            forgetAcknowledged();
        }
        const bool backedUp = m_inTransit > kSlowChunk && hasUnsentBacklog(*m_socket);
        if (backedUp) {
            m_blocked.set(now);
        }
        const auto buffer = tcpScratch();
        const std::size_t wanted = backedUp                    ? 0
                                   : m_blocked.within(1s, now) ? kSlowChunk
                                                               : kTcpChunk / 4;
        const std::size_t size = m_channel->take(buffer, wanted);
        if (size == 0) {
            break;
        }
        m_unacknowledged.push_back(
            {toByteArray(buffer.first(size)), now, m_channel->oldestCommandTaken()});
        setInTransit(m_inTransit + size);
        if (backedUp) { // Qt writes once the backlog has gone, and then tells us.
            m_socket->write(m_unacknowledged.back().frames);
        } else if (!writeAtOnce(*m_socket, m_unacknowledged.back().frames)) {
            m_channel->countLost(buffer.first(size), Outcome::LinkDown);
            setInTransit(m_inTransit - size);
            m_unacknowledged.pop_back();
            break; // The connection closes once the peer's last bytes have been read.
        }
    }
}

void TcpPeer::forgetAcknowledged() {
    const std::size_t outstanding = unacknowledgedBytes(*m_socket) + m_socket->bytesToWrite();
    while (!m_unacknowledged.empty() &&
           m_inTransit - m_unacknowledged.front().frames.size() >= outstanding) {
        setInTransit(m_inTransit - m_unacknowledged.front().frames.size());
        m_unacknowledged.pop_front();
    }
}

void TcpPeer::checkProgress() {
    if (m_channel == nullptr || m_unacknowledged.empty()) {
        return;
    }
    forgetAcknowledged();
    const TimePoint now = Clock::now();
    const Duration limit = m_port.policy().maxDelay;
    for (const Write& write : m_unacknowledged) {
        // A write that is under a second old may only be waiting for its acknowledgement.
        const bool stale = now - write.time > 1s && (m_channel->lostVehicleSince(write.time) ||
                                                     write.oldestCommand < now - limit);
        if (stale || now - write.time > limit) {
            close(QString("the other end took nothing for %1 s")
                      .arg(toSeconds(now - write.time), 0, 'f', 1));
            return;
        }
    }
}

void TcpPeer::wokeFromSleep(Duration slept) {
    // A peer on another machine stayed awake, and will repeat what it sent meanwhile.
    if (slept > m_port.policy().maxDelay && !m_socket->peerAddress().isLoopback()) {
        close("this computer was asleep");
    }
    checkProgress();
}

void TcpPeer::close(const QString& reason) {
    if (m_channel == nullptr) {
        return;
    }
    m_socket->disconnect(this);
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        forgetAcknowledged();
    }
    for (const Write& write : m_unacknowledged) {
        m_channel->countLost(asBytes(write.frames), Outcome::LinkDown);
    }
    if (m_unacknowledged.empty()) {
        m_socket->abort();
    } else {
        resetTcpSocket(*m_socket);
    }
    m_channel.reset();
    Q_EMIT closed(reason);
}

} // namespace mavtower
