#include "core/transport/network/tcp_tuning.h"

namespace mavtower {

void tuneTcpSocket(QTcpSocket& socket) {
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket.setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    socket.setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 8192);
}

std::size_t unacknowledgedBytes(const QTcpSocket& /*socket*/) {
    return 0;
}

bool hasUnsentBacklog(const QTcpSocket& /*socket*/) {
    return false;
}

bool writeAtOnce(QTcpSocket& socket, const QByteArray& bytes) {
    socket.write(bytes);
    socket.flush();
    return true;
}

void resetTcpSocket(QTcpSocket& socket) {
    socket.abort();
}

} // namespace mavtower
