#pragma once

#include "core/runtime/client/pending_calls.h"
#include "core/runtime/client/router_client.h"

#include <QLocalSocket>
#include <QTimer>

namespace mavtower {

/// A router in another process, reached through its control socket. If there is none, or once it
/// has gone, disconnected() is emitted and commands fail; snapshots are then never answered.
class RemoteRouter : public RouterClient {
    Q_OBJECT

public:
    explicit RemoteRouter(const QString& socketPath);
    ~RemoteRouter() override;

    void execute(Command command, QObject* context, ReplyHandler handler) override;
    void fetchSnapshot(std::uint64_t eventsAfter, QObject* context,
                       SnapshotHandler handler) override;
    void attachTap(std::weak_ptr<TapReader> reader) override;
    [[nodiscard]] bool isRemote() const override { return true; }

private:
    void read();
    void handle(const QJsonObject& answer);
    void pollTap();
    void lose(const QString& reason);
    void send(const QByteArray& request);

    QLocalSocket m_socket;
    QByteArray m_line;
    QString m_lost; ///< Why the router is gone; empty while it is there.
    PendingCalls<ReplyHandler> m_replies;
    PendingCalls<SnapshotHandler> m_snapshots;
    std::uint64_t m_generation = 0;
    QString m_configText;
    std::vector<std::weak_ptr<TapReader>> m_readers;
    QTimer m_tapTimer;
    bool m_tapRequested = false;
};

} // namespace mavtower
