// A frame's way through the Router: parsed, let in, and offered to every other connection.

#include "core/routing/access.h"
#include "core/routing/message_kinds.h"
#include "core/routing/router.h"

namespace mavtower {

class Router::Reception : public FrameParser::Sink {
public:
    Reception(Router& router, Connection& from, TimePoint now)
        : m_router(router), m_from(from), m_time(now) {}
    ~Reception() override {
        Connection::Intake& intake = m_from.intake();
        intake.status.badChecksums = intake.parser.counters().badChecksums;
        intake.status.junkBytes = intake.parser.counters().junkBytes;
    }
    Reception(const Reception&) = delete;
    Reception& operator=(const Reception&) = delete;

    void onFrame(FrameView frame) override { m_router.route(m_from, frame, m_time); }

    void onBadChecksum(Bytes bytes) override {
        m_from.count(Outcome::BadChecksum);
        m_router.m_tap.beginFrame({bytes, nullptr}, m_from.id(), m_from.isVehiclesOnly(), m_time);
        m_router.m_tap.endFrame(Outcome::BadChecksum);
    }

private:
    Router& m_router;
    Connection& m_from;
    TimePoint m_time;
};

void Router::receive(Connection& from, Bytes bytes, TimePoint now) {
    m_now = now;
    Connection::Intake& intake = from.intake();
    intake.status.bytes += bytes.size();
    Reception reception(*this, from, now);
    intake.parser.feed(bytes, *m_setup.dialect, reception);
    intake.idleAt = intake.parser.pendingBytes() > 0 ? now + FrameParser::kIdleTime : kNever;
    m_nextIdle = std::min(m_nextIdle, intake.idleAt);
}

void Router::giveUpFalseStarts(TimePoint now) {
    m_nextIdle = kNever;
    for (auto& [id, connection] : m_connections) {
        Connection::Intake& intake = connection.intake();
        if (intake.idleAt <= now) {
            intake.idleAt = kNever;
            Reception reception(*this, connection, now);
            intake.parser.giveUpFalseStart(*m_setup.dialect, reception);
        }
        m_nextIdle = std::min(m_nextIdle, intake.idleAt);
    }
}

void Router::route(Connection& from, FrameView frame, TimePoint now) {
    ++from.intake().status.frames;
    Outcome outcome = admit(from, frame, now);
    const bool fromVehicles = from.isVehiclesOnly();
    const std::uint64_t serial = m_tap.beginFrame(frame, from.id(), fromVehicles, now);
    if (outcome == Outcome::Accepted) {
        const bool apart = !fromVehicles && m_topology.isApart(from, frame, now);
        outcome = forward(
            {frame, serial, now, &from.link(), fromVehicles, apart, std::uint16_t(from.id())}, from,
            now);
    } else if (outcome == Outcome::AccessDenied || outcome == Outcome::Overslept) {
        reportBlocked(from, frame, outcome, 0, now);
    }
    if (outcome != Outcome::Accepted) {
        from.count(outcome);
    }
    m_tap.endFrame(outcome);
}

Outcome Router::admit(Connection& from, FrameView frame, TimePoint now) {
    if (m_inputIsStale) {
        return Outcome::Overslept;
    }
    RouterLink& link = from.link();
    Connection::Intake& intake = from.intake();
    const bool isRadioReport = frame.isRadioReport();
    const bool isNewcomer = from.traits().mustIntroduceItself && !intake.answered.happened();
    // Radios cannot sign. Anyone can pose as one, so that alone makes nobody a peer.
    if (link.signer && (!isRadioReport || isNewcomer)) {
        if (const auto check = link.signer->check(frame, m_tap.wallTime(now));
            check != LinkSigner::Check::Good) {
            link.badSignature.set(now);
            link.lastRefusal = check;
            return Outcome::BadSignature;
        }
    }
    if (!isRadioReport || isNewcomer) {
        intake.answered.set(now);
    }
    if (isNewcomer) {
        addPeer(from, now);
    }
    if (frame.isVerified()) {
        intake.verified.set(now);
    } else {
        ++intake.status.unverified;
        intake.unverified.set(now);
        intake.unverifiedId = frame.id();
    }
    const Outcome outcome = m_topology.hear(from, frame, now);
    if (isRadioReport && (outcome == Outcome::Accepted || from.traits().serial)) {
        from.pace().hearRadio(frame, from.sent().bytes, now);
    }
    return outcome == Outcome::Accepted && !accessAllows(link.policy.access, frame)
               ? Outcome::AccessDenied
               : outcome;
}

Outcome Router::forward(const Envelope& envelope, Connection& from, TimePoint now) {
    bool offered = false;
    // A mirror or a guest that gets a command does not make it arrive.
    Connection::Sent best{Outcome::NoRoute};
    const Address target = envelope.frame.target().value_or(Address{});
    const Connection* standby = target.component != 0 ? m_topology.standbyServing(target) : nullptr;
    const Connection* spared = standby != nullptr && standby != &from
                                   ? m_topology.paths(target.system)->active()
                                   : nullptr;
    for (Connection* to : m_peers) {
        if (to == &from) {
            continue;
        }
        const Connection::Sent sent =
            to == spared ? Connection::Sent{Outcome::TargetElsewhere} : to->send(envelope, now);
        m_tap.addCopy(to->id(), sent.outcome, sent.line);
        if (sent.outcome < Outcome::TargetElsewhere) {
            offered = true;
            const bool counts = !to->isGuest() && (!to->isMirror() || to->reachesVehicle());
            if (counts && best.outcome != Outcome::Accepted &&
                (best.outcome == Outcome::NoRoute || sent.outcome != Outcome::StandbyPath)) {
                best = sent;
            }
        }
    }
    if (best.outcome != Outcome::Accepted) {
        reportBlocked(from, envelope.frame, best.outcome, best.line, now);
    }
    return offered ? Outcome::Accepted : Outcome::NoRoute;
}

void Router::reportBlocked(const Connection& from, FrameView frame, Outcome reason, int line,
                           TimePoint now) {
    if (!isCommand(frame.id()) || !frame.isVerified()) {
        return;
    }
    // A command between two parts of one line needs no router.
    const bool local = !from.pool().addressesOf(frame.target().value_or(Address{}).system).empty();
    if ((reason == Outcome::NoRoute && local) ||
        !m_tap.admitsChatter(EventKind::CommandBlocked, now)) {
        return;
    }
    const QString where = line > 0 ? QString(" by line %1").arg(line) : QString();
    Event event =
        from.event(EventKind::CommandBlocked, Severity::Warning,
                   QString("%1, in on %2, was not sent: %3%4")
                       .arg(describeCommand(frame), from.label(), labelOf(reason), where));
    event.address = frame.source();
    m_tap.report(std::move(event), now);
}

} // namespace mavtower
