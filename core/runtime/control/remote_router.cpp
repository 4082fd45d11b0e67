#include "core/runtime/control/remote_router.h"

#include "core/runtime/control/control_server.h"
#include "core/runtime/control/protocol.h"

#include <QJsonDocument>

namespace mavtower {

RemoteRouter::RemoteRouter(const QString& socketPath) {
    connect(&m_socket, &QLocalSocket::readyRead, this, &RemoteRouter::read);
    connect(&m_socket, &QLocalSocket::errorOccurred, this,
            [this, socketPath](QLocalSocket::LocalSocketError error) {
                switch (error) {
                case QLocalSocket::ServerNotFoundError:
                case QLocalSocket::ConnectionRefusedError:
                    return lose(
                        QString("no router is running at %1; start mavtower or mavtowerd, or name "
                                "its socket with --control")
                            .arg(socketPath));
                case QLocalSocket::SocketAccessError:
                    return lose(
                        socketPath == kServiceSocket
                            ? "mavtowerd runs as a service; to use it, join the mavtower group "
                              "(sudo usermod -aG mavtower $USER), then log in again"
                            : QString("the router at %1 belongs to another user").arg(socketPath));
                default:
                    read();
                    return lose(QString("the router at %1 has gone").arg(socketPath));
                }
            });
    connect(&m_tapTimer, &QTimer::timeout, this, &RemoteRouter::pollTap);
    m_socket.connectToServer(socketPath);
}

RemoteRouter::~RemoteRouter() {
    m_socket.disconnect(this);
}

void RemoteRouter::execute(Command command, QObject* context, ReplyHandler handler) {
    const std::uint64_t call = m_replies.add(context, std::move(handler));
    if (!m_lost.isEmpty()) {
        QTimer::singleShot(0, this, [this, call] { m_replies.answer(call, Reply{false, m_lost}); });
    }
    send(encodeRequest({call, std::move(command)}));
}

void RemoteRouter::fetchSnapshot(std::uint64_t eventsAfter, QObject* context,
                                 SnapshotHandler handler) {
    if (m_lost.isEmpty()) {
        send(encodeRequest({m_snapshots.add(context, std::move(handler)),
                            SnapshotRequest{eventsAfter, m_generation}}));
    }
}

void RemoteRouter::attachTap(std::weak_ptr<TapReader> reader) {
    m_readers.push_back(std::move(reader));
    m_tapTimer.start(50ms);
    pollTap();
}

void RemoteRouter::send(const QByteArray& request) {
    if (m_lost.isEmpty()) {
        m_socket.write(request);
    }
}

void RemoteRouter::pollTap() {
    std::erase_if(m_readers,
                  [](const std::weak_ptr<TapReader>& reader) { return reader.expired(); });
    if (!m_readers.empty() && !std::exchange(m_tapRequested, true)) {
        send(encodeRequest({0, TapRequest{}}));
    }
}

void RemoteRouter::read() {
    while (m_socket.bytesAvailable() > 0) {
        m_line += m_socket.readLine();
        if (m_line.endsWith('\n')) {
            // Later, since a handler may destroy this client.
            QMetaObject::invokeMethod(
                this,
                [this, answer = QJsonDocument::fromJson(std::exchange(m_line, {})).object()] {
                    handle(answer);
                },
                Qt::QueuedConnection);
        }
    }
}

void RemoteRouter::handle(const QJsonObject& answer) {
    const auto call = std::uint64_t(answer["id"].toInteger());
    if (answer.contains(u"reply")) {
        m_replies.answer(call, replyFromJson(answer["reply"].toObject()));
    } else if (answer.contains(u"snapshot")) {
        const QJsonObject object = answer["snapshot"].toObject();
        auto snapshot = std::make_shared<Snapshot>(snapshotFromJson(object));
        m_generation = snapshot->generation;
        m_configText = object["config_text"].toString(m_configText);
        snapshot->configText = m_configText;
        m_snapshots.answer(call, snapshot);
    } else if (answer.contains(u"tap")) {
        m_tapRequested = false;
        const TapReader::Delivery delivery = deliveryFromJson(answer["tap"].toObject());
        for (const std::weak_ptr<TapReader>& each : m_readers) {
            if (const std::shared_ptr<TapReader> reader = each.lock()) {
                reader->post(delivery);
            }
        }
    } else {
        m_lost.clear(); // The router's own error is more useful than "has gone".
        lose(answer["error"].toString("the other end of the control socket is no mavtower"));
    }
}

void RemoteRouter::lose(const QString& reason) {
    if (!m_lost.isEmpty()) {
        return;
    }
    m_lost = reason;
    m_tapTimer.stop();
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_replies.answerAll(Reply{false, m_lost});
            Q_EMIT disconnected(m_lost);
        },
        Qt::QueuedConnection);
}

} // namespace mavtower
