#include "core/transport/network/tcp_tuning.h"

#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace mavtower {
namespace {

constexpr int kTcpUnsentLimit = 1024;

std::size_t tcpQueueSize(const QTcpSocket& socket, unsigned long request) {
    int size = 0;
    ioctl(int(socket.socketDescriptor()), request, &size);
    return std::size_t(size);
}

} // namespace

void tuneTcpSocket(QTcpSocket& socket) {
    const auto set = [&](int level, int option, int value) {
        setsockopt(int(socket.socketDescriptor()), level, option, &value, sizeof value);
    };
    set(IPPROTO_TCP, TCP_NODELAY, 1);
    set(IPPROTO_TCP, TCP_NOTSENT_LOWAT, kTcpUnsentLimit);
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, 5);
    set(IPPROTO_TCP, TCP_KEEPINTVL, 2);
    set(IPPROTO_TCP, TCP_KEEPCNT, 4);
}

std::size_t unacknowledgedBytes(const QTcpSocket& socket) {
    return tcpQueueSize(socket, SIOCOUTQ);
}

bool hasUnsentBacklog(const QTcpSocket& socket) {
    return tcpQueueSize(socket, SIOCOUTQNSD) >= kTcpUnsentLimit;
}

// When its own write fails, Qt closes the socket, and with it the peer's last, unread commands.
bool writeAtOnce(QTcpSocket& socket, const QByteArray& bytes) {
    const ssize_t sent =
        send(int(socket.socketDescriptor()), bytes.constData(), bytes.size(), MSG_NOSIGNAL);
    if (sent == -1 && errno != EAGAIN && errno != EINTR) {
        return false;
    }
    if (sent < bytes.size()) {
        socket.write(bytes.sliced(std::max<ssize_t>(sent, 0)));
    }
    return true;
}

void resetTcpSocket(QTcpSocket& socket) {
    const linger discard{1, 0};
    setsockopt(int(socket.socketDescriptor()), SOL_SOCKET, SO_LINGER, &discard, sizeof discard);
    socket.abort();
}

} // namespace mavtower
