#pragma once

#include "core/routing/alerts.h"
#include "core/routing/router.h"

#include <QList>

namespace mavtower::test {

/// The routing engine on a made-up clock, with connections that record what leaves them.
class Engine {
public:
    struct Left {
        QByteArray frame;
        TimePoint time;
    };

    /// Links that the configuration has get its policy; its transports are not opened.
    explicit Engine(const QString& config = "default_action accept;");

    /// A connection on the link of this name, which is made if need be.
    Connection& open(const QString& link, LineTraits traits = {});
    /// The same, after a heartbeat on it. Forgets all that has left so far.
    Connection& vehicle(const QString& link, Address address = {1, 1}, LineTraits traits = {});
    Connection& station(const QString& link, Address address = {255, 190});
    void close(Connection& connection);
    void apply(const QString& config);

    void receive(Connection& from, const QByteArray& bytes);
    /// Moves the clock on, from one deadline to the next.
    void run(Duration span);
    /// A stalled connection's transport takes nothing.
    void stall(Connection& connection, bool stalled = true);

    /// What has left since the last call.
    [[nodiscard]] QList<QByteArray> sent(const Connection& connection);
    [[nodiscard]] std::vector<Left> sentWithTimes(const Connection& connection);
    void forgetSent() { m_left.clear(); }

    [[nodiscard]] static std::uint64_t dropped(const Connection& connection, Outcome reason) {
        return connection.dropped()[reason];
    }
    [[nodiscard]] static QStringList addresses(const Connection& connection);
    /// `connection` is a peer.
    [[nodiscard]] ConnectionStatus status(const Connection& connection);
    /// The text of the first alert of this kind; empty if there is none.
    [[nodiscard]] QString alert(AlertKind kind);
    [[nodiscard]] QStringList events(EventKind kind);

    [[nodiscard]] Router& router() { return m_router; }
    [[nodiscard]] TimePoint now() const { return m_now; }
    /// Without running anything, as when the computer sleeps.
    void jump(Duration span) { m_now += span; }

    /// Where a link that the configuration does not have gets its policy.
    std::map<QString, LinkPolicy> policies;

private:
    void flush();
    void drain(Connection& connection);

    TimePoint m_now{1h};
    std::map<QString, LinkPolicy> m_configured;
    Router m_router;
    std::map<QString, RouterLink*> m_links;
    std::map<ConnectionId, std::vector<Left>> m_left;
    std::map<ConnectionId, bool> m_stalled;
};

} // namespace mavtower::test
