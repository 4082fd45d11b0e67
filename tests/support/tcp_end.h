#pragma once

#include "tests/support/frames.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace mavtower::test {

/// A vehicle or station on TCP. As a server it talks to whoever called last.
class TcpEnd {
public:
    void dial(quint16 port, const QHostAddress& host = QHostAddress::LocalHost) {
        use(new QTcpSocket(&m_server));
        m_socket->connectToHost(host, port);
    }
    [[nodiscard]] bool listen(quint16 port, const QHostAddress& host = QHostAddress::LocalHost) {
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            while (QTcpSocket* call = m_server.nextPendingConnection()) {
                use(call);
                ++m_calls;
            }
        });
        return m_server.listen(host, port);
    }

    void send(const QByteArray& bytes) {
        m_socket->write(bytes);
        if (m_socket->state() == QAbstractSocket::ConnectedState) {
            m_socket->flush();
        }
    }
    /// All that has arrived so far, on any call.
    [[nodiscard]] const QList<QByteArray>& frames() const { return m_frames; }
    [[nodiscard]] QList<QByteArray> frames(MessageId id) const { return withId(m_frames, id); }
    [[nodiscard]] int calls() const { return m_calls; }

private:
    void use(QTcpSocket* socket) {
        m_socket = socket;
        QObject::connect(socket, &QTcpSocket::readyRead, socket,
                         [this, socket, rest = QByteArray()]() mutable {
                             m_frames += takeFrames(rest += socket->readAll());
                         });
    }

    QList<QByteArray> m_frames;
    int m_calls = 0;
    QTcpServer m_server; ///< Owns the sockets.
    QTcpSocket* m_socket = nullptr;
};

} // namespace mavtower::test
