#include "core/routing/connection.h"

#include <ostream>
#include <stdexcept>

namespace mavtower {

Connection::Connection(ConnectionId id, LineTraits traits, RouterLink& link,
                       std::shared_ptr<Filter> filter, Tap& tap, SendSchedule& schedule,
                       TimePoint now)
    : m_id(id),
      m_traits(std::move(traits)),
      m_link(link),
      m_tap(tap),
      m_schedule(schedule),
      m_openedAt(now),
      m_now(now),
      m_queue(makeQueue()),
      m_intake{FrameParser(m_traits.serial ? FrameParser::Line::Noisy : FrameParser::Line::Clean)} {
    if (m_traits.identity.isEmpty()) {
        m_traits.identity = m_traits.name;
    }
    configure(std::move(filter));
}

Connection::~Connection() {
    m_schedule.remove(*this);
}

PacketQueue Connection::makeQueue() {
    return {m_link.policy.queueLimit,
            [this](const QueuedFrame& frame, Outcome reason) { onDrop(frame, reason); }};
}

void Connection::configure(std::shared_ptr<Filter> filter) {
    if (filter == nullptr) {
        throw std::invalid_argument("a connection needs a filter");
    }
    m_filter = std::move(filter);
    const LinkPolicy& policy = m_link.policy;
    m_queue.setLimit(policy.queueLimit);
    const double wireRate =
        policy.maxBitrate == 0U || !m_traits.serial ? 0 : m_traits.bytesPerSecond;
    m_pace.configure(policy.maxBitrate ? wireRate : m_traits.bytesPerSecond, !policy.maxBitrate);
    updateSignedLead();
    if (m_queue.frames() > 0) {
        m_schedule.markReady(*this);
    }
}

void Connection::addressesChanged() {
    m_unshadowed.clear();
    m_reachesVehicle = m_reachesStation = false;
    bool active = false;
    for (std::size_t index = 0; index < m_pool.entries().size(); ++index) {
        const AddressPool::Entry& entry = m_pool.entries()[index];
        if (!entry.shadowed) {
            m_unshadowed.push_back(m_pool.addresses()[index]);
        }
        m_reachesVehicle |= entry.role == Role::Vehicle;
        m_reachesStation |= entry.role == Role::Station && !entry.onTrial;
        active |= entry.role == Role::Vehicle && !entry.shadowed;
    }
    m_onlyStandby = m_reachesVehicle && !active;
}

void Connection::advance(TimePoint now) {
    m_now = now;
    m_queue.dropExpired(now);
    m_pace.advance(now);
    updateSignedLead();
}

void Connection::updateSignedLead() {
    constexpr double kLongestHoldSeconds = 0.25;
    const double rate = m_pace.isLimited() ? m_pace.rate() : m_link.pacer.rate();
    // One frame may be on the line already.
    const double lead = std::max(0.0, rate * kLongestHoldSeconds - kMaxFrameSize);
    m_queue.setSignedLead(rate > 0 ? std::size_t(lead) : SIZE_MAX);
}

void Connection::sampleRates(Duration sinceLastSample) {
    m_receiveRate.sample(m_intake.status, sinceLastSample);
    m_sendRate.sample(m_sent, sinceLastSample);
    LossMeter loss;
    for (AddressPool::Entry& entry : m_pool.entries()) {
        entry.rate.sample(entry.traffic, sinceLastSample);
        loss.add(entry.loss);
        entry.loss.fade();
    }
    m_intake.status.lossPercent = loss.percent();
    m_throttle.forgetOld(m_now);
}

bool Connection::isCongested(TimePoint now) {
    return m_overflowed.within(5s, now) || m_queue.oldestArrival() < now - 2s;
}

ConnectionStatus Connection::status(TimePoint now) {
    const TimePoint oldest = std::min(m_queue.oldestArrival(), now);
    return {.id = m_id,
            .name = name(),
            .link = m_link.name,
            .mirror = isMirror(),
            .sendWhenSilent = m_link.policy.sendWhenSilent,
            .vehicles = isVehiclesOnly(),
            .rx = m_intake.status,
            .offered = m_offered,
            .tx = m_sent,
            .queue = {m_queue.frames(), m_queue.bytes(), m_queue.limit(), transport.inTransitBytes,
                      toMilliseconds(now - oldest)},
            .dropped = m_dropped,
            .paceBytesPerSecond = m_pace.isLimited() ? m_pace.rate() : m_link.pacer.rate(),
            .radio = m_pace.radio(now)};
}

QString Connection::label() const {
    return name() == m_link.name ? name() : QString("%1 (%2)").arg(m_link.name, name());
}

Event Connection::event(EventKind kind, Severity severity, QString text) const {
    return {kind, severity, std::move(text), m_link.name, name()};
}

std::ostream& operator<<(std::ostream& stream, const Connection& connection) {
    return stream << connection.name().toStdString();
}

} // namespace mavtower
