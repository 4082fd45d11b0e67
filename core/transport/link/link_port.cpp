#include "core/transport/link/link_port.h"

#include "core/routing/router.h"
#include "core/transport/link/exchange.h"

#include <algorithm>

namespace mavtower {

Channel::~Channel() {
    m_exchange.router().close(m_connection, m_exchange.now());
    m_exchange.requestFlush();
}

void Channel::receive(Bytes bytes) {
    m_exchange.receive(m_connection, bytes);
}

std::size_t Channel::take(std::span<std::uint8_t> buffer, std::size_t wanted) {
    return m_exchange.take(m_connection, buffer, wanted);
}

bool Channel::hasQueued() const {
    return !m_connection.outlet.isEmpty();
}

std::optional<Channel::Waiting> Channel::peek() const {
    const QueuedFrame* next = m_connection.outlet.peek(m_exchange.now());
    return next != nullptr ? std::optional(Waiting{next->priority, next->ticket.deadline})
                           : std::nullopt;
}

void Channel::countLost(Bytes frames, Outcome reason) {
    while (frames.size() >= kFrameStartSize && claimedFrameSize(frames) <= frames.size()) {
        const Bytes frame = frames.first(claimedFrameSize(frames));
        m_connection.countLost(frame, reason, m_exchange.now());
        frames = frames.subspan(frame.size());
    }
}

void Channel::preload(Address address) {
    m_exchange.router().topology().preload(m_connection, address, m_exchange.now());
}

void Channel::setStillListens(bool listens) {
    m_connection.intake.stillListens = listens;
}

void Channel::setUnacknowledged(std::size_t bytes) {
    m_connection.outlet.transport.inTransitBytes = bytes;
}

TimePoint Channel::oldestCommandTaken() const {
    return m_connection.outlet.transport.oldestCommand;
}

bool Channel::lostVehicleSince(TimePoint time) const {
    return time <= m_connection.outlet.transport.leftAt;
}

ConnectionId Channel::id() const {
    return m_connection.id();
}

TimePoint Channel::openedAt() const {
    return m_connection.openedAt();
}

bool Channel::isPeer() const {
    return m_exchange.router().isPeer(m_connection);
}

bool Channel::reachesStation() const {
    return m_connection.reach.hasStation;
}

bool Channel::reachesVehicle() const {
    return m_connection.reach.hasVehicle;
}

std::uint64_t Channel::framesReceived() const {
    return m_connection.intake.status.frames;
}

bool Channel::wasHeardWithin(Duration span) const {
    return m_connection.intake.answered.within(span, Clock::now());
}

// A link's preloads are on every peer, and say nothing of whether this one is still there.
bool Channel::isDeserted() const {
    return !wasHeardWithin(m_exchange.router().policy().addressTimeout) &&
           std::ranges::none_of(m_connection.pool().entries(), [](const AddressPool::Entry& entry) {
               return entry.kept || !entry.preloaded;
           });
}

std::unique_ptr<Channel> LinkPort::open(LineTraits traits, std::function<void()> onSendable) {
    Connection& connection = m_exchange.router().open(m_link, std::move(traits), m_exchange.now());
    connection.outlet.transport.onSendable = std::move(onSendable);
    m_exchange.requestFlush();
    return std::make_unique<Channel>(m_exchange, connection);
}

void LinkPort::report(Event event) {
    const TimePoint now = m_exchange.now();
    Tap& tap = m_exchange.router().tap();
    if (m_link.admitsEvent(event.kind, now)) {
        event.link = m_link.name;
        tap.report(std::move(event), now);
        m_exchange.requestFlush();
    }
}

void LinkPort::countDropped(Outcome reason, std::uint64_t count) {
    m_link.dropped[reason] += count;
}

const QString& LinkPort::name() const {
    return m_link.name;
}

bool LinkPort::isForGuests() const {
    return m_link.isForGuests();
}

const LinkPolicy& LinkPort::policy() const {
    return m_link.policy;
}

const std::shared_ptr<const Dialect>& LinkPort::dialect() const {
    return m_exchange.router().sharedDialect();
}

} // namespace mavtower
