#include "core/routing/router.h"

#include "core/mavlink/crc.h"
#include "core/mavlink/frame_builder.h"
#include "core/routing/access.h"

#include <stdexcept>

namespace mavtower {
namespace {

Router::Setup checkedSetup(Router::Setup setup) {
    if (setup.dialect == nullptr || setup.filter == nullptr) {
        throw std::invalid_argument("a router needs a dialect and a filter");
    }
    return setup;
}

Frame wakeHeartbeat(std::uint8_t sequence) {
    constexpr int kOnboardController = 18;
    constexpr int kNoAutopilot = 8;
    constexpr int kActive = 4;
    return FrameBuilder("HEARTBEAT")
        .set(u"type", kOnboardController)
        .set(u"autopilot", kNoAutopilot)
        .set(u"system_status", kActive)
        .set(u"mavlink_version", 3)
        .build({250, 191}, sequence);
}

void addDrops(DropCounts& total, const DropCounts& more) {
    std::ranges::transform(total, more, total.begin(), std::plus());
}

} // namespace

Router::Router(Setup setup, TimePoint now)
    : m_setup(checkedSetup(std::move(setup))),
      m_topology(m_peers, m_setup.policy, m_tap,
                 [this](std::uint8_t system, const auto& move) { followMove(system, move); }),
      m_now(now),
      m_nextTick(now + kTick),
      m_lastSample(now) {
    m_tap.setDialect(m_setup.dialect);
}

Router::~Router() = default;

Router::Setup Router::configure(Setup setup, TimePoint now) {
    m_now = now;
    Setup before = std::exchange(m_setup, checkedSetup(std::move(setup)));
    m_tap.setDialect(m_setup.dialect);
    for (auto& [id, link] : m_links) {
        link.tag = m_setup.filter->tagOf(link.name);
    }
    for (auto& entry : m_connections) {
        Connection& connection = entry.second;
        connection.configure(m_setup.filter);
        connection.reviewQueue([this](const QueuedFrame& queued) {
            const Envelope envelope = envelopeOf(queued);
            const bool allowed = envelope.origin == nullptr ||
                                 accessAllows(envelope.origin->policy.access, envelope.frame);
            return allowed ? std::optional(envelope) : std::nullopt;
        });
    }
    return before;
}

Envelope Router::envelopeOf(const QueuedFrame& queued) const {
    const Ticket& ticket = queued.ticket;
    const auto origin = m_links.find(ticket.origin);
    const MessageDef* message = ticket.verified ? dialect().message(queued.header().id()) : nullptr;
    return {{queued.bytes(), message},
            ticket.serial,
            ticket.arrival,
            origin != m_links.end() ? &origin->second : nullptr,
            ticket.fromVehicles,
            ticket.apart,
            ticket.sender};
}

// What waits on the old path could arrive after newer commands on the new one, so it moves over.
void Router::followMove(std::uint8_t system, const VehiclePaths::Move& move) {
    Connection* from = move.from != nullptr ? move.from : m_closing;
    if (from == nullptr || from == move.to) {
        return;
    }
    from->transport.leftAt = m_now;
    from->queue().forEach([&](QueuedFrame& queued) {
        const Envelope envelope = envelopeOf(queued);
        const Address target = envelope.frame.target().value_or(Address{});
        const AddressPool::Entry* entry = from->pool().find(target);
        if (target.system != system || (entry != nullptr && !entry->shadowed)) {
            return;
        }
        if (move.sameAircraft && move.to->send(envelope, m_now).outcome == Outcome::Accepted) {
            from->count(Outcome::StandbyPath);
            m_tap.addLateDrop({envelope.serial, from->id(), Outcome::StandbyPath, move.to->id()});
            from->queue().pop(queued);
        } else {
            from->queue().drop(queued, Outcome::StandbyPath);
        }
    });
}

RouterLink& Router::addLink(const QString& name, const LinkPolicy& policy) {
    const LinkId id = ++m_lastLinkId;
    RouterLink& link = m_links.emplace(id, RouterLink{id, name, policy}).first->second;
    applyPolicy(link);
    return link;
}

void Router::changeLink(RouterLink& link, const QString& name, const LinkPolicy& policy,
                        TimePoint now) {
    m_now = now;
    const LinkPolicy before = std::exchange(link.policy, policy);
    if (link.signer && name != link.name) {
        m_signingStates[name] = m_signingStates[link.name];
    }
    link.name = name;
    applyPolicy(link);
    for (Connection* connection : m_peers) {
        if (&connection->link() == &link) {
            m_topology.policyChanged(*connection, before, now);
        }
    }
}

void Router::applyPolicy(RouterLink& link) {
    link.tag = m_setup.filter->tagOf(link.name);
    link.pacer.setRate(double(link.policy.maxBitrate.value_or(0)) / 8);
    link.signer.reset();
    if (link.policy.key) {
        // The id only has to differ between the links of one receiver, and to stay the same.
        const auto linkId = std::uint8_t(1 + crcOf(asBytes(link.name.toUtf8())) % 255);
        link.signer.emplace(*link.policy.key, linkId, m_signingStates[link.name]);
        shareKey(link);
    }
}

void Router::shareKey(RouterLink& link) {
    SigningState& state = m_signingStates[link.name];
    for (auto& [id, other] : m_links) {
        if (&other != &link && other.policy.key == link.policy.key) {
            link.signer->shareKeyWith(m_signingStates[other.name]);
            other.signer->shareKeyWith(state);
        }
    }
}

void Router::removeLink(RouterLink& link) {
    m_links.erase(LinkId(link.id));
}

Connection& Router::open(RouterLink& link, LineTraits traits, TimePoint now) {
    m_now = now;
    const ConnectionId id = ++m_lastConnectionId;
    Connection& connection =
        m_connections
            .try_emplace(id, id, std::move(traits), link, m_setup.filter, m_tap, m_schedule, now)
            .first->second;
    m_tap.addConnection({id, connection.name(), link.name});
    if (connection.traits().mustIntroduceItself) {
        link.callers.push_back(&connection);
    } else {
        addPeer(connection, now);
    }
    return connection;
}

void Router::addPeer(Connection& connection, TimePoint now) {
    std::erase(connection.link().callers, &connection);
    m_peers.insert(std::ranges::lower_bound(m_peers, connection.id(), {}, &Connection::id),
                   &connection);
    if (m_tap.admitsChatter(EventKind::PeerJoined, now)) {
        m_tap.report(connection.event(EventKind::PeerJoined, Severity::Info,
                                      connection.label() + " is connected"),
                     now);
    }
    m_topology.connectionOpened(connection, now);
}

void Router::close(Connection& connection, TimePoint now) {
    m_now = now;
    connection.advance(now);
    if (std::erase(m_peers, &connection) > 0) {
        if (m_tap.admitsChatter(EventKind::PeerLeft, now)) {
            m_tap.report(connection.event(EventKind::PeerLeft, Severity::Info,
                                          connection.label() + " has closed"),
                         now);
        }
        m_closing = &connection;
        m_topology.connectionClosed(connection, now);
        m_closing = nullptr;
    }
    std::erase(connection.link().callers, &connection);
    connection.queue().dropAll(Outcome::LinkDown);
    connection.intake().parser.reset();
    addDrops(connection.link().dropped, connection.dropped());
    connection.link().junkBytes += connection.intake().parser.counters().junkBytes;
    const ConnectionId id = connection.id();
    m_tap.removeConnection(id);
    m_connections.erase(id);
}

bool Router::isPeer(const Connection& connection) const {
    return this->connection(connection.id()) != nullptr;
}

Connection* Router::connection(ConnectionId id) const {
    const auto found = std::ranges::lower_bound(m_peers, id, {}, &Connection::id);
    return found != m_peers.end() && (*found)->id() == id ? *found : nullptr;
}

void Router::advance(TimePoint now) {
    m_now = now;
    if (now >= m_nextIdle) {
        giveUpFalseStarts(now);
    }
    if (now >= m_nextTick) {
        tick(now);
    }
}

TimePoint Router::nextDeadline() const {
    return std::min({m_nextTick, m_nextIdle, m_schedule.nextDeadline()});
}

void Router::tick(TimePoint now) {
    m_nextTick = now + kTick;
    const bool sampling = now - m_lastSample >= 1s;
    for (Connection* connection : m_peers) {
        connection->advance(now);
        wake(*connection, now);
        if (sampling) {
            connection->sampleRates(now - m_lastSample);
        }
    }
    m_lastSample = sampling ? now : m_lastSample;
    m_topology.advance(now);
}

void Router::wake(Connection& connection, TimePoint now) {
    Connection::Intake& intake = connection.intake();
    const bool wanted = connection.link().policy.wake.value_or(connection.traits().wakeByDefault);
    const TimePoint silentSince = std::max(connection.openedAt(), intake.answered.time());
    if (!wanted || now < silentSince + Connection::kListenTime ||
        intake.woken.within(1s - kTick / 2, now)) {
        return;
    }
    intake.woken.set(now);
    const Frame heartbeat = wakeHeartbeat(intake.wakeSequence++);
    connection.sendOwn(heartbeat, m_tap.beginFrame(heartbeat, 0, false, now), now);
    m_tap.addCopy(connection.id(), Outcome::Accepted, 0);
    m_tap.endFrame(Outcome::Accepted);
}

void Router::wakeFromSleep(TimePoint now) {
    m_now = now;
    m_inputIsStale = true;
    for (auto& [id, connection] : m_connections) {
        connection.intake().parser.reset();
        connection.queue().dropAll(Outcome::Overslept);
    }
}

void Router::inputIsFresh() {
    m_inputIsStale = false;
    for (auto& [id, connection] : m_connections) {
        connection.intake().parser.reset();
    }
}

std::vector<ConnectionStatus> Router::connectionStatus(TimePoint now) const {
    std::vector<ConnectionStatus> all;
    all.reserve(m_peers.size());
    for (Connection* each : m_peers) {
        all.push_back(each->status(now));
        all.back().routes = m_topology.routes(*each, now);
    }
    return all;
}

std::pair<DropCounts, std::uint64_t> Router::dropsAndJunk(const RouterLink& link) const {
    std::pair total{link.dropped, link.junkBytes};
    for (const Connection* each : link.callers) {
        addDrops(total.first, each->dropped());
        total.second += each->intake().status.junkBytes;
    }
    return total;
}

} // namespace mavtower
