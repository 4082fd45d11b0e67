// A frame's way out of a Connection: screened, judged, queued, and taken.

#include "core/routing/connection.h"
#include "core/routing/message_kinds.h"
#include "core/routing/offer.h"

#include <cstring>

namespace mavtower {

Route Connection::routeOf(const Envelope& envelope) const {
    return {{},
            {envelope.origin != nullptr ? envelope.origin->tag : std::uint16_t(0),
             envelope.fromVehicles},
            {m_link.tag, isVehiclesOnly()}};
}

template <bool kCountHits>
std::optional<Verdict> Connection::runRules(const Envelope& envelope) {
    const FrameView frame = envelope.frame;
    const Destination destination{frame.id() == message::kHeartbeat ? m_pool.addresses()
                                                                    : m_unshadowed,
                                  isMirror(), m_link.policy.sendWhenSilent};
    Route route = routeOf(envelope);
    return offer(frame, destination, [&](Address to) -> const Verdict& {
        route.to = to;
        return kCountHits ? m_filter->judge(frame, route) : m_filter->review(frame, route);
    });
}

Connection::Sent Connection::send(const Envelope& envelope, TimePoint now) {
    m_now = now;
    Sent sent{screen(envelope.frame, now)};
    if (sent.outcome == Outcome::Accepted) {
        if (const std::optional<Verdict> verdict = runRules<true>(envelope)) {
            sent.line = verdict->line;
            sent.outcome = verdict->accepted ? enqueue(envelope, *verdict, now) : Outcome::Rejected;
        } else {
            sent.outcome = whyNotOffered(envelope.frame);
        }
    }
    if (sent.outcome < Outcome::TargetElsewhere) {
        ++m_offered;
        if (sent.outcome != Outcome::Accepted) {
            count(sent.outcome);
        }
    }
    return sent;
}

// A frame that would no longer be offered here still leaves, so it must still pass the rules.
Verdict Connection::reviewOne(const Envelope& envelope) {
    if (const std::optional<Verdict> verdict = runRules<false>(envelope)) {
        return *verdict;
    }
    Route route = routeOf(envelope);
    route.to = envelope.frame.target().value_or(Address{});
    return m_filter->review(envelope.frame, route);
}

void Connection::reviewQueue(
    const std::function<std::optional<Envelope>(const QueuedFrame&)>& envelopeOf) {
    struct Survivor {
        QueuedFrame* queued;
        FrameView frame;
        int priority;
    };
    std::vector<Survivor> survivors;
    bool reordered = false;
    m_queue.forEach([&](QueuedFrame& queued) {
        if (queued.ticket.origin == 0) {
            return;
        }
        const std::optional<Envelope> envelope = envelopeOf(queued);
        const Verdict verdict = envelope ? reviewOne(*envelope) : Verdict{};
        if (!verdict.accepted) {
            m_queue.drop(queued, Outcome::Rejected);
        } else if (queued.ticket.toBeSigned && !passesUnsigned(*envelope)) {
            m_queue.drop(queued, Outcome::Unsigned);
        } else {
            queued.ticket.deadline =
                std::min(queued.ticket.deadline, deadlineOf(*envelope, verdict));
            survivors.push_back({&queued, envelope->frame, verdict.priority});
            reordered |= verdict.priority != queued.priority;
        }
    });
    if (!reordered) {
        return;
    }
    // Left at their old priorities, they would be overtaken by newer frames of their own kind.
    std::ranges::sort(survivors, {},
                      [](const Survivor& each) { return each.queued->ticket.serial; });
    PacketQueue before = std::exchange(m_queue, makeQueue());
    updateSignedLead();
    for (const Survivor& each : survivors) {
        m_queue.push(each.frame, each.priority, each.queued->ticket);
    }
    before.forEach([this](const QueuedFrame& queued) {
        if (queued.ticket.origin == 0) {
            m_queue.push(queued.header(), queued.priority, queued.ticket);
        }
    });
}

Outcome Connection::screen(FrameView frame, TimePoint now) const {
    // A suspected echo must not keep a command from its target.
    const AddressPool::Entry* source = m_pool.find(frame.source());
    if (source != nullptr && !(source->onTrial && frame.target())) {
        return Outcome::SourceHere;
    }
    if (frame.id() == message::kSetupSigning) {
        const Address target = frame.target().value_or(Address{});
        if (target.system == 0 || m_pool.find(target) == nullptr || isMirror() || isGuest()) {
            return Outcome::Withheld;
        }
    }
    if (frame.isRadioReport() && (m_traits.serial || m_reachesVehicle)) {
        return Outcome::Withheld;
    }
    if (m_traits.listenFirst && !m_intake.verified.happened() && now < m_openedAt + kListenTime) {
        return whyNotOffered(frame);
    }
    const bool hasStandby = m_unshadowed.size() != m_pool.addresses().size();
    return hasStandby && isOnStandbyFor(frame) ? Outcome::StandbyPath : Outcome::Accepted;
}

Outcome Connection::whyNotOffered(FrameView frame) const {
    const std::uint8_t system = frame.target().value_or(Address{}).system;
    const bool meant = system == 0 || isMirror() || !m_pool.addressesOf(system).empty();
    return meant ? Outcome::Silent : Outcome::TargetElsewhere;
}

bool Connection::isOnStandbyFor(FrameView frame) const {
    const Address target = frame.target().value_or(Address{});
    if (target.system == 0) {
        return (m_unshadowed.empty() && frame.id() != message::kHeartbeat) ||
               (m_onlyStandby && isCommand(frame.id()));
    }
    const auto all = m_pool.addressesOf(target.system);
    const auto usable = std::ranges::equal_range(m_unshadowed, target.system, {}, &Address::system);
    if (usable.size() == all.size()) {
        return m_unshadowed.empty() && isMirror();
    }
    // Only a component that no better path reaches is served here.
    return !std::ranges::binary_search(usable, target);
}

bool Connection::passesUnsigned(const Envelope& envelope) const {
    return envelope.origin != nullptr && m_link.policy.signFor.contains(envelope.origin->name);
}

TimePoint Connection::deadlineOf(const Envelope& envelope, const Verdict& verdict) const {
    const Duration maxDelay = m_link.policy.maxDelay;
    return envelope.arrival +
           (verdict.within > Duration::zero() ? std::min(verdict.within, maxDelay) : maxDelay);
}

Outcome Connection::enqueue(const Envelope& envelope, const Verdict& verdict, TimePoint now) {
    const FrameView frame = envelope.frame;
    bool toBeSigned = false;
    if (m_link.signer) {
        toBeSigned = passesUnsigned(envelope) && !isSignedWith(frame, m_link.signer->key());
        if (!toBeSigned && !frame.isSigned()) {
            if (isCommand(frame.id()) && m_reachesVehicle) {
                m_unsignedCommand.set(now);
            }
            return Outcome::Unsigned;
        }
    }
    if (verdict.unique || verdict.interval > Duration::zero()) {
        if (const Outcome outcome = m_throttle.admit(frame, verdict, now);
            outcome != Outcome::Accepted) {
            return outcome;
        }
    }
    if (now < m_pausedUntil && frame.target()) {
        m_pausedUntil = {};
    }
    if (!m_place.ready) {
        m_keptUp = (m_queue.frames() == 0 || now < m_pausedUntil) && !isPaced();
        m_schedule.markReady(*this);
    }
    m_queue.push(frame, verdict.priority,
                 {.serial = envelope.serial,
                  .arrival = envelope.arrival,
                  .deadline = deadlineOf(envelope, verdict),
                  .latestKey = verdict.latest ? streamKeyOf(frame) : 0,
                  .origin = envelope.origin != nullptr ? envelope.origin->id : 0,
                  .sender = envelope.sender,
                  .fromVehicles = envelope.fromVehicles,
                  .verified = frame.isVerified(),
                  .toBeSigned = toBeSigned,
                  .apart = envelope.apart,
                  .waits = !m_keptUp});
    return Outcome::Accepted;
}

void Connection::sendOwn(FrameView frame, std::uint64_t serial, TimePoint now) {
    ++m_offered;
    m_queue.push(frame, 0,
                 {.serial = serial,
                  .arrival = now,
                  .deadline = now + 1s,
                  .verified = true,
                  .toBeSigned = m_link.signer.has_value()});
    m_schedule.markReady(*this);
}

void Connection::resume() {
    if (std::exchange(m_pausedUntil, {}) != TimePoint()) {
        m_schedule.markReady(*this);
    }
}

std::size_t Connection::take(std::span<std::uint8_t> buffer, std::size_t wanted, TimePoint now) {
    m_now = now;
    if (now < m_pausedUntil) {
        return 0;
    }
    wanted = std::min(wanted, buffer.size());
    const bool paced = isPaced();
    std::size_t used = 0;
    transport.oldestCommand = kNever;
    // Priority is for frames that wait. Among those that leave together it would gain nothing, and
    // receivers would count the shuffled sequence numbers as loss.
    const bool together = !paced && m_keptUp && m_schedule.isServing(*this);
    while (QueuedFrame* frame = together ? m_queue.earliest(now) : m_queue.front(now)) {
        const bool signs = frame->ticket.toBeSigned && m_link.signer;
        const std::size_t size = signs ? kHeaderSizeV2 + frame->header().payload().size() +
                                             kChecksumSize + kSignatureSize
                                       : frame->size;
        if ((used > 0 && used + size > wanted) || (paced && !mayLeave(*frame, now))) {
            break;
        }
        if (signs) {
            const Frame leaving = m_link.signer->sign(frame->header(), m_tap.wallTime(now));
            std::memcpy(&buffer[used], leaving.bytes().data(), size);
        } else {
            std::memcpy(&buffer[used], frame->data(), size);
        }
        if (paced) {
            m_pace.spend(size, frame->priority, now);
            SendSchedule::spendTurn(*this, size, now);
        }
        if (isCommand(frame->header().id())) {
            transport.oldestCommand = std::min(transport.oldestCommand, frame->ticket.arrival);
        }
        m_queue.pop(*frame);
        used += size;
        ++m_sent.frames;
    }
    m_sent.bytes += used;
    return used;
}

bool Connection::mayLeave(const QueuedFrame& frame, TimePoint now) {
    if (const TimePoint opensAt = m_pace.opensAt(frame.priority, now); opensAt > now) {
        m_schedule.wakeAt(*this, opensAt);
        return false;
    }
    return !m_link.pacer.isLimited() || m_schedule.claimTurn(*this, now);
}

void Connection::countLost(FrameView frame, Outcome reason) {
    m_sent.frames -= std::min<std::uint64_t>(m_sent.frames, 1);
    m_sent.bytes -= std::min<std::uint64_t>(m_sent.bytes, frame.size());
    count(reason);
    reportIfCommand(frame, reason);
}

void Connection::onDrop(const QueuedFrame& frame, Outcome reason) {
    count(reason);
    m_tap.addLateDrop({frame.ticket.serial, m_id, reason});
    if (reason == Outcome::QueueFull || reason == Outcome::TooOld) {
        m_overflowed.set(m_now);
    }
    if (frame.ticket.verified && reason != Outcome::Superseded) {
        reportIfCommand(frame.header(), reason);
    }
}

void Connection::reportIfCommand(FrameView frame, Outcome reason) {
    if (isCommand(frame.id()) && (!isMirror() || m_reachesVehicle) &&
        m_tap.admitsChatter(EventKind::CommandBlocked, m_now)) {
        m_tap.report(event(EventKind::CommandBlocked, Severity::Warning,
                           QString("%1 was not sent on %2: %3")
                               .arg(describeCommand(frame), label(), labelOf(reason))),
                     m_now);
    }
}

} // namespace mavtower
