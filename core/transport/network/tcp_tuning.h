#pragma once

#include <QTcpSocket>

namespace mavtower {

/// Keeps the system's own backlog small, and finds a dead idle peer within 15 s.
void tuneTcpSocket(QTcpSocket& socket);
/// Bytes that the system has taken and the peer has not acknowledged; 0 where it does not tell.
[[nodiscard]] std::size_t unacknowledgedBytes(const QTcpSocket& socket);
/// Whether the system holds bytes that it has not even sent yet.
[[nodiscard]] bool hasUnsentBacklog(const QTcpSocket& socket);
/// Hands the bytes to the system now, and to Qt what does not fit. False if the peer has gone.
[[nodiscard]] bool writeAtOnce(QTcpSocket& socket, const QByteArray& bytes);
/// Closes the connection so that nothing that the system still holds is ever delivered.
void resetTcpSocket(QTcpSocket& socket);

} // namespace mavtower
