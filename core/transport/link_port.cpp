#include "core/transport/link_port.h"

#include "core/transport/exchange.h"

namespace mavtower {

Channel::Channel(Exchange& exchange, Connection& connection, std::function<void()> onSendable)
    : m_exchange(exchange), m_connection(connection), m_onSendable(std::move(onSendable)) {
    m_connection.transport.channel = this;
    m_exchange.requestFlush();
}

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
    return m_connection.queue().frames() > 0;
}

void Channel::countLost(Bytes frames, Outcome reason) {
    while (frames.size() >= kFrameStartSize && claimedFrameSize(frames) <= frames.size()) {
        const Bytes frame = frames.first(claimedFrameSize(frames));
        m_connection.countLost({frame, nullptr}, reason);
        frames = frames.subspan(frame.size());
    }
}

ConnectionId Channel::id() const {
    return m_connection.id();
}

bool Channel::isPeer() const {
    return m_exchange.router().isPeer(m_connection);
}

const ReceiveStatus& Channel::received() const {
    return m_connection.intake().status;
}

std::unique_ptr<Channel> LinkPort::open(LineTraits traits, std::function<void()> onSendable) {
    Connection& connection = m_exchange.router().open(m_link, std::move(traits), m_exchange.now());
    return std::make_unique<Channel>(m_exchange, connection, std::move(onSendable));
}

void LinkPort::report(Event event) {
    const TimePoint now = m_exchange.now();
    Tap& tap = m_exchange.router().tap();
    if (tap.admitsChatter(event.kind, now)) {
        event.link = m_link.name;
        tap.report(std::move(event), now);
        m_exchange.requestFlush();
    }
}

const QString& LinkPort::name() const {
    return m_link.name;
}

const LinkPolicy& LinkPort::policy() const {
    return m_link.policy;
}

const Dialect& LinkPort::dialect() const {
    return m_exchange.router().dialect();
}

} // namespace mavtower
