#pragma once

#include "core/base/result.h"

#include <QFutureWatcher>
#include <QHostAddress>

#include <functional>

namespace mavtower {

/// Turns a host into addresses without blocking, and afresh each time: QHostInfo::lookupHost
/// would answer from its cache for a minute after an address has changed.
class HostLookup {
public:
    /// IPv4 first, since most MAVLink programs listen on nothing else. Never empty.
    using Addresses = Result<QList<QHostAddress>>;

    /// An empty host is every interface.
    HostLookup(QString host, std::function<void(const Addresses&)> handler);

    /// Does nothing while a look-up is under way. An IP address is answered before it returns.
    void start();
    [[nodiscard]] bool isName() const;

private:
    QString m_host;
    std::function<void(const Addresses&)> m_handler;
    QFutureWatcher<Addresses> m_watcher;
    bool m_busy = false;
};

/// Says in plain words why a port could not be opened, and what to do.
[[nodiscard]] QString describeBindError(QAbstractSocket::SocketError error, const QString& protocol,
                                        const QString& endpoint, const QString& systemText);

} // namespace mavtower
