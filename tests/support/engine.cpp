#include "tests/support/engine.h"

#include "tests/support/frames.h"
#include "tests/support/running_router.h"

namespace mavtower::test {
namespace {

Router::Setup engineSetup(const QString& text, std::map<QString, LinkPolicy>& policies) {
    const std::shared_ptr<const Config> config = configOf(text);
    for (const LinkConfig& link : config->links) {
        policies[link.name] = link.policy;
    }
    return {config->dialect, std::make_shared<Filter>(config->rules), config->routing};
}

} // namespace

Engine::Engine(const QString& config) : m_router(engineSetup(config, m_configured), m_now) {
    constexpr UnixMicros kYear2025 = 1'735'689'600'000'000;
    m_router.tap().setWallClock(kYear2025, m_now);
}

Connection& Engine::open(const QString& link, LineTraits traits) {
    RouterLink*& made = m_links[link];
    if (made == nullptr) {
        made = &m_router.addLink(link,
                                 m_configured.contains(link) ? m_configured[link] : policies[link]);
    }
    traits.name = traits.name.isEmpty() ? link : traits.name;
    Connection& connection = m_router.open(*made, std::move(traits), m_now);
    connection.outlet.transport.onSendable = [this, &connection] { drain(connection); };
    return connection;
}

Connection& Engine::vehicle(const QString& link, Address address, LineTraits traits) {
    Connection& connection = open(link, std::move(traits));
    receive(connection, vehicleHeartbeat(address, 255));
    forgetSent();
    return connection;
}

Connection& Engine::station(const QString& link, Address address) {
    Connection& connection = open(link);
    receive(connection, stationHeartbeat(address, 255));
    forgetSent();
    return connection;
}

void Engine::close(Connection& connection) {
    m_router.close(connection, m_now);
    flush();
}

void Engine::apply(const QString& config) {
    Router::Setup setup = engineSetup(config, m_configured);
    for (const auto& [name, link] : m_links) {
        if (m_configured.contains(name)) {
            m_router.changeLink(*link, name, m_configured[name], m_now);
        }
    }
    m_router.configure(std::move(setup), m_now);
    flush();
}

void Engine::receive(Connection& from, const QByteArray& bytes) {
    m_router.receive(from, asBytes(bytes), m_now);
    flush();
}

void Engine::run(Duration span) {
    const TimePoint end = m_now + span;
    for (int steps = 0; m_router.nextDeadline() <= end; ++steps) {
        if (steps > 10'000'000) {
            qFatal("the engine's deadline does not move");
        }
        m_now = std::max(m_now, m_router.nextDeadline());
        m_router.advance(m_now);
        flush();
    }
    m_now = end;
}

void Engine::stall(Connection& connection, bool stalled) {
    m_stalled[connection.id()] = stalled;
    drain(connection);
}

void Engine::flush() {
    while (const Outlet* outlet = m_router.nextSendable(m_now)) {
        outlet->transport.onSendable();
    }
}

void Engine::drain(Connection& connection) {
    std::array<std::uint8_t, kMaxFrameSize> buffer{};
    while (!m_stalled[connection.id()]) {
        const std::size_t size = connection.outlet.take(buffer, 0, m_now);
        if (size == 0) {
            break;
        }
        m_left[connection.id()].push_back({toByteArray(Bytes(buffer).first(size)), m_now});
    }
}

std::vector<Engine::Left> Engine::sentWithTimes(const Connection& connection) {
    return std::exchange(m_left[connection.id()], {});
}

QList<QByteArray> Engine::sent(const Connection& connection) {
    QList<QByteArray> frames;
    for (const Left& left : sentWithTimes(connection)) {
        frames.append(left.frame);
    }
    return frames;
}

QStringList Engine::addresses(const Connection& connection) {
    QStringList all;
    for (const Address address : connection.pool().addresses()) {
        all.append(address.toString());
    }
    return all;
}

ConnectionStatus Engine::status(const Connection& connection) {
    const std::vector<ConnectionStatus> all = m_router.connectionStatus(m_now);
    return *std::ranges::find(all, connection.id(), &ConnectionStatus::id);
}

QString Engine::alert(AlertKind kind) {
    const std::vector<Alert> alerts = findAlerts(m_router, m_now);
    const auto found = std::ranges::find(alerts, kind, &Alert::kind);
    return found != alerts.end() ? found->text : QString();
}

QStringList Engine::events(EventKind kind) {
    QStringList texts;
    for (const Event& event : m_router.tap().eventsAfter(0)) {
        if (event.kind == kind) {
            texts.append(event.text);
        }
    }
    return texts;
}

} // namespace mavtower::test
