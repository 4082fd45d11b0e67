#include "core/routing/packet_queue.h"

#include "core/mavlink/signing.h"

#include <algorithm>
#include <climits>
#include <cstring>
#include <ranges>
#include <tuple>

namespace mavtower {
namespace {

std::uint64_t signedCountKey(FrameView frame, int priority) {
    return std::uint64_t(signatureStreamOf(frame)) << 32 | std::uint32_t(priority);
}

/// A frame that the router signs as it leaves is in order whenever that is.
bool keepsItsSignature(FrameView frame, const Ticket& ticket) {
    return frame.isSigned() && !ticket.toBeSigned;
}

/// Most frames are not, and take a short way through the queue.
bool isTracked(FrameView frame, const Ticket& ticket) {
    return ticket.waits || ticket.streamKey != 0 || keepsItsSignature(frame, ticket);
}

bool isInRound(const QueuedFrame& frame) {
    return frame.ticket.thinned && !keepsItsSignature(frame.header(), frame.ticket);
}

bool isOrderOrAnswer(FrameView frame, const Ticket& ticket) {
    return ticket.command || frame.kind() == MessageKind::Steering ||
           frame.id() == message::kCommandAck;
}

bool isThinnable(const Ticket& ticket) {
    return ticket.periodic && !ticket.thinned;
}

} // namespace

PacketQueue::PacketQueue(std::size_t limitBytes, DropHandler onDrop)
    : m_limitBytes(limitBytes), m_onDrop(std::move(onDrop)) {}

void PacketQueue::setLimit(std::size_t limitBytes) {
    m_limitBytes = limitBytes;
    enforceLimit();
}

void PacketQueue::push(FrameView frame, int priority, const Ticket& ticket) {
    if (isTracked(frame, ticket) || m_shares.frames() > 0) {
        pushTracked(frame, priority, ticket);
    } else {
        store(laneFor(priority, SenderShares::kCommonLane).append(frame.size()), frame.bytes(),
              ticket);
    }
    if (m_bytes > m_limitBytes) {
        enforceLimit();
    }
}

void PacketQueue::pushTracked(FrameView frame, int priority, Ticket ticket) {
    ticket.waits |= ticket.periodic || m_shares.frames() > 0;
    if (ticket.periodic) {
        reviewThinning(priority, ticket);
        ticket.thinned = m_thinning.covers(priority);
    }
    // A successor may have fewer trailing zeros, and must fit into the same place.
    const bool mayGrow = ticket.streamKey != 0 && frame.isVerified();
    const std::size_t capacity = std::max(
        frame.size(), mayGrow ? kHeaderSizeV2 + frame.message()->fullLength + kChecksumSize : 0);
    const bool isSigned = keepsItsSignature(frame, ticket);
    if (ticket.thinned && !isSigned) {
        joinRound(frame.bytes(), capacity, priority, ticket);
    } else if (ticket.thinned && m_latest[ticket.streamKey] != nullptr) {
        // In the older frame's place it would overtake earlier signatures. At the back it could be
        // replaced for ever.
        refuse(frame.bytes(), ticket);
    } else if (!ticket.latest || !replaceOlder(frame, priority, ticket)) {
        if (isSigned) {
            keepSignatureOrder(frame, priority, ticket);
        }
        append(frame.bytes(), capacity, priority, ticket);
    }
}

void PacketQueue::reviewThinning(int priority, const Ticket& ticket) {
    const TimePoint now = ticket.arrival;
    if (m_roundBytes == 0) {
        m_thinning.endIfNeedless(now);
    }
    if (m_thinning.covers(priority)) {
        return;
    }
    // With a short max_delay, heartbeats would expire before the backlog was old enough.
    const Duration patience = std::min(Thinning::kLongestBurst, (ticket.deadline - now) / 2);
    if (std::ranges::any_of(m_lanes, [&](QueueLane& lane) {
            const QueuedFrame* oldest = lane.priority() == priority ? lane.front() : nullptr;
            return oldest != nullptr && now - oldest->ticket.arrival > patience;
        })) {
        thinUpTo(priority, now);
    }
}

void PacketQueue::thinUpTo(int priority, TimePoint now) {
    m_thinning.extendTo(priority, now);
    std::vector<QueuedFrame*> backlog;
    forEach([&](QueuedFrame& frame) {
        if (isThinnable(frame.ticket) && frame.priority <= priority) {
            backlog.push_back(&frame);
        }
    });
    std::ranges::stable_sort(backlog, {},
                             [](const QueuedFrame* frame) { return frame->ticket.serial; });
    for (QueuedFrame* frame : backlog) {
        if (frame->size == 0) {
            continue; // Its stream's other frames have another rule, and one of them replaced it.
        }
        if (keepsItsSignature(frame->header(), frame->ticket)) {
            untrack(*frame);
            if (QueuedFrame* older = m_latest[frame->ticket.streamKey]) {
                drop(*older, Outcome::Thinned);
            }
            frame->ticket.thinned = true;
            track(*frame);
        } else {
            const Bytes bytes = frame->bytes();
            remove(*frame);
            joinRound(bytes, frame->capacity, frame->priority, frame->ticket);
        }
    }
}

void PacketQueue::joinRound(Bytes bytes, std::size_t capacity, int priority, Ticket ticket) {
    ticket.thinned = true;
    ticket.waits = false; // The streams take turns, rather than their senders.
    QueuedFrame* place = m_latest[ticket.streamKey];
    if (place != nullptr) {
        const bool fits = isInRound(*place) && place->capacity >= bytes.size();
        drop(*place, Outcome::Thinned);
        m_thinning.noteNeed(ticket.arrival);
        place = fits ? place : nullptr;
    }
    if (place == nullptr) {
        place = &m_round.append(capacity);
    }
    place->priority = priority;
    store(*place, bytes, ticket);
    track(*place);
}

void PacketQueue::refuse(Bytes bytes, const Ticket& ticket) {
    struct {
        QueuedFrame frame;
        std::array<std::uint8_t, kMaxFrameSize> bytes{};
    } refused{{ticket, std::uint16_t(bytes.size())}};
    std::ranges::copy(bytes, refused.bytes.begin());
    m_onDrop(refused.frame, Outcome::Thinned);
    m_thinning.noteNeed(ticket.arrival);
}

void PacketQueue::append(Bytes bytes, std::size_t capacity, int priority, Ticket ticket) {
    constexpr std::size_t kShareBytes = 1024;
    ticket.lane = SenderShares::kCommonLane;
    if (ticket.waits) {
        m_shares.place(ticket, FrameView(bytes, nullptr).source(), priority,
                       std::min(kShareBytes, m_limitBytes / 4));
    }
    QueuedFrame& place = laneFor(priority, ticket.lane).append(capacity);
    store(place, bytes, ticket);
    track(place);
}

QueuedFrame* PacketQueue::front(TimePoint now) {
    QueuedFrame* next = nullptr;
    for (QueueLane& lane : m_lanes) {
        if (next != nullptr && (lane.priority() != next->priority || !next->ticket.waits)) {
            break;
        }
        QueuedFrame* frame = unexpiredFront(lane, now);
        if (next == nullptr || (frame != nullptr && m_shares.isDueBefore(*frame, *next) &&
                                !m_shares.followsCommonLane(*frame))) {
            next = frame;
        }
    }
    QueuedFrame* stream = m_roundBytes > 0 ? unexpiredFront(m_round, now) : nullptr;
    return next == nullptr || (stream != nullptr && m_thinning.isDueBefore(*stream, *next)) ? stream
                                                                                            : next;
}

QueuedFrame* PacketQueue::earliest(TimePoint now) {
    QueuedFrame* first = nullptr;
    for (QueueLane& lane : m_lanes) {
        QueuedFrame* frame = unexpiredFront(lane, now);
        if (frame != nullptr && (first == nullptr || frame->ticket.serial < first->ticket.serial)) {
            first = frame;
        }
    }
    return first;
}

void PacketQueue::pop(QueuedFrame& frame) {
    if (frame.ticket.waits) {
        m_shares.spendTurn(frame);
    }
    if (m_roundBytes > 0) {
        m_thinning.spendTurn(frame, isInRound(frame));
    }
    remove(frame);
}

inline void PacketQueue::remove(QueuedFrame& frame) {
    if (isTracked(frame.header(), frame.ticket)) {
        untrack(frame);
    }
    --m_frames;
    m_bytes -= frame.size;
    frame.size = 0;
}

void PacketQueue::track(QueuedFrame& frame) {
    if (frame.ticket.waits) {
        m_shares.add(frame);
    }
    if (frame.ticket.latest || frame.ticket.thinned) {
        m_latest[frame.ticket.streamKey] = &frame;
    }
    m_roundBytes += isInRound(frame) ? frame.size : 0;
    m_thinnableBytes += isThinnable(frame.ticket) ? frame.size : 0;
    if (keepsItsSignature(frame.header(), frame.ticket)) {
        ++m_signedCounts[signedCountKey(frame.header(), frame.priority)];
    }
}

void PacketQueue::untrack(const QueuedFrame& frame) {
    if (frame.ticket.waits) {
        m_shares.remove(frame);
    }
    if (frame.ticket.latest || frame.ticket.thinned) {
        m_latest[frame.ticket.streamKey] = nullptr;
    }
    m_roundBytes -= isInRound(frame) ? frame.size : 0;
    m_thinnableBytes -= isThinnable(frame.ticket) ? frame.size : 0;
    if (keepsItsSignature(frame.header(), frame.ticket)) {
        --m_signedCounts[signedCountKey(frame.header(), frame.priority)];
    }
}

void PacketQueue::drop(QueuedFrame& frame, Outcome reason) {
    m_onDrop(frame, reason);
    remove(frame);
}

void PacketQueue::dropExpired(TimePoint now) {
    // Idle lanes and keys go here rather than at once, which would allocate for every frame.
    constexpr std::size_t kIdleLanesKept = 4;
    const bool manyLanes = m_lanes.size() > kIdleLanesKept;
    std::erase_if(m_lanes, [&](QueueLane& lane) {
        return unexpiredFront(lane, now) == nullptr && manyLanes;
    });
    std::ignore = unexpiredFront(m_round, now);
    m_shares.forgetIdle();
    std::erase_if(m_latest, [](const auto& entry) { return entry.second == nullptr; });
    std::erase_if(m_signedCounts, [](const auto& entry) { return entry.second == 0; });
}

void PacketQueue::dropAll(Outcome reason) {
    forEach([&](QueuedFrame& frame) { drop(frame, reason); });
}

TimePoint PacketQueue::oldestArrival() {
    const QueuedFrame* stream = m_round.front();
    TimePoint oldest = stream != nullptr ? stream->ticket.arrival : kNever;
    for (QueueLane& lane : m_lanes) {
        const QueuedFrame* frame = lane.front();
        oldest = std::min(oldest, frame != nullptr ? frame->ticket.arrival : kNever);
    }
    return oldest;
}

inline QueueLane& PacketQueue::laneFor(int priority, int number) {
    for (QueueLane& lane : m_lanes) { // There are few.
        if (lane.priority() == priority && lane.number() == number) {
            return lane;
        }
    }
    return addLane(priority, number);
}

QueueLane& PacketQueue::addLane(int priority, int number) {
    const auto place = std::ranges::partition_point(m_lanes, [&](const QueueLane& lane) {
        return lane.priority() > priority ||
               (lane.priority() == priority && lane.number() < number);
    });
    return *m_lanes.emplace(place, priority, number);
}

QueuedFrame* PacketQueue::unexpiredFront(QueueLane& lane, TimePoint now) {
    QueuedFrame* frame = lane.front();
    for (; frame != nullptr && now > frame->ticket.deadline; frame = lane.front()) {
        drop(*frame, Outcome::TooOld);
    }
    return frame;
}

inline void PacketQueue::store(QueuedFrame& place, Bytes bytes, const Ticket& ticket) {
    place.ticket = ticket;
    place.size = std::uint16_t(bytes.size());
    std::memcpy(place.data(), bytes.data(), bytes.size());
    ++m_frames;
    m_bytes += bytes.size();
}

// The newer frame keeps the older one's place: at the back, it could be replaced for ever.
bool PacketQueue::replaceOlder(FrameView frame, int priority, Ticket ticket) {
    QueuedFrame* older = m_latest[ticket.streamKey];
    if (older == nullptr) {
        return false;
    }
    drop(*older, Outcome::Superseded);
    if (older->priority != priority || older->capacity < frame.size() || older->ticket.thinned ||
        keepsItsSignature(frame, ticket)) {
        return false;
    }
    ticket.sender = older->ticket.sender;
    ticket.lane = older->ticket.lane;
    ticket.waits = older->ticket.waits;
    store(*older, frame.bytes(), ticket);
    track(*older);
    return true;
}

// A receiver rejects a signed frame that was overtaken by a later one of its stream.
void PacketQueue::keepSignatureOrder(FrameView urgent, int priority, const Ticket& urgentTicket) {
    std::vector<QueuedFrame*> overtaken;
    for (QueueLane& lane : m_lanes) {
        const auto count = m_signedCounts.find(signedCountKey(urgent, lane.priority()));
        if (lane.priority() < priority && count != m_signedCounts.end() && count->second > 0) {
            lane.forEach([&](QueuedFrame& frame) {
                if (keepsItsSignature(frame.header(), frame.ticket) &&
                    signatureStreamOf(frame.header()) == signatureStreamOf(urgent)) {
                    overtaken.push_back(&frame);
                }
            });
        }
    }
    if (overtaken.empty()) {
        return;
    }
    // Telemetry that is being thinned is not urgent, and pushes nothing out.
    const std::optional<int> starved =
        urgentTicket.thinned
            ? std::nullopt
            : shortenLead(overtaken, priority, isOrderOrAnswer(urgent, urgentTicket));
    for (QueuedFrame* frame : overtaken) {
        if (frame->size > 0) {
            const Bytes bytes = frame->bytes();
            Ticket ticket = frame->ticket;
            ticket.waits = m_shares.frames() > 0;
            remove(*frame);
            append(bytes, frame->capacity, priority, ticket);
        }
    }
    if (starved) {
        thinUpTo(*starved, urgentTicket.arrival);
    }
}

std::optional<int> PacketQueue::shortenLead(std::span<QueuedFrame* const> overtaken, int priority,
                                            bool dropsThinned) {
    std::optional<int> starved;
    std::size_t lead = 0;
    for (const bool periodic : {false, true}) { // Telemetry gets the room that the rest leaves.
        forEach([&](const QueuedFrame& frame) {
            lead +=
                frame.priority >= priority && frame.ticket.periodic == periodic ? frame.size : 0;
        });
        for (QueuedFrame* frame : overtaken) {
            // If each heartbeat dropped the last of the thinned streams, those that are sent just
            // before it would never arrive.
            if (frame->ticket.periodic != periodic || (frame->ticket.thinned && !dropsThinned)) {
                continue;
            }
            lead += frame->size;
            if (lead > m_signedLead) {
                starved = std::max(starved, periodic ? std::optional(frame->priority) : starved);
                drop(*frame, Outcome::Overtaken);
            }
        }
    }
    return starved;
}

void PacketQueue::enforceLimit() {
    while (m_bytes > m_limitBytes) {
        if (m_thinnableBytes > 0 && m_thinnableBytes + m_roundBytes > m_limitBytes / 2) {
            int lowest = INT_MAX;
            TimePoint newest = TimePoint::min();
            forEach([&](const QueuedFrame& frame) {
                lowest = std::min(lowest, isThinnable(frame.ticket) ? frame.priority : lowest);
                newest = std::max(newest, frame.ticket.arrival);
            });
            thinUpTo(lowest, newest);
        } else {
            drop(leastImportant(), Outcome::QueueFull);
        }
    }
}

QueuedFrame& PacketQueue::leastImportant() {
    if (m_roundBytes > m_limitBytes / 2) {
        return *m_round.front();
    }
    QueueLane* victim = nullptr;
    for (QueueLane& lane : std::views::reverse(m_lanes)) {
        if (victim != nullptr &&
            (lane.priority() != victim->priority() || lane.number() == SenderShares::kCommonLane)) {
            break;
        }
        if (lane.front() != nullptr &&
            (victim == nullptr || m_shares.bytesIn(lane) > m_shares.bytesIn(*victim))) {
            victim = &lane;
        }
    }
    QueuedFrame* stream = m_roundBytes > 0 ? m_round.front() : nullptr;
    return stream != nullptr && stream->priority < victim->priority() ? *stream : *victim->front();
}

} // namespace mavtower
