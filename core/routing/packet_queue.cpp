#include "core/routing/packet_queue.h"

#include "core/mavlink/signing.h"

#include <cstring>
#include <ranges>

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
    return ticket.waits || ticket.latestKey != 0 || keepsItsSignature(frame, ticket);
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
    ticket.waits |= m_shares.frames() > 0;
    if (ticket.latestKey == 0 || !replaceOlder(frame, priority, ticket)) {
        if (keepsItsSignature(frame, ticket)) {
            keepSignatureOrder(frame, priority);
        }
        // A successor may have fewer trailing zeros, and must fit into the same place.
        const bool mayGrow = ticket.latestKey != 0 && frame.isVerified();
        const std::size_t room =
            mayGrow ? kHeaderSizeV2 + frame.message()->fullLength + kChecksumSize : 0;
        append(frame.bytes(), std::max(room, frame.size()), priority, ticket);
    }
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
    return next;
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
    if (frame.ticket.latestKey != 0) {
        m_latest[frame.ticket.latestKey] = &frame;
    }
    if (keepsItsSignature(frame.header(), frame.ticket)) {
        ++m_signedCounts[signedCountKey(frame.header(), frame.priority)];
    }
}

void PacketQueue::untrack(const QueuedFrame& frame) {
    if (frame.ticket.waits) {
        m_shares.remove(frame);
    }
    if (frame.ticket.latestKey != 0) {
        m_latest[frame.ticket.latestKey] = nullptr;
    }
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
    m_shares.forgetIdle();
    std::erase_if(m_latest, [](const auto& entry) { return entry.second == nullptr; });
    std::erase_if(m_signedCounts, [](const auto& entry) { return entry.second == 0; });
}

void PacketQueue::dropAll(Outcome reason) {
    forEach([&](QueuedFrame& frame) { drop(frame, reason); });
}

TimePoint PacketQueue::oldestArrival() {
    TimePoint oldest = kNever;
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
    QueuedFrame* older = m_latest[ticket.latestKey];
    if (older == nullptr) {
        return false;
    }
    drop(*older, Outcome::Superseded);
    if (older->priority != priority || older->capacity < frame.size() ||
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
void PacketQueue::keepSignatureOrder(FrameView urgent, int priority) {
    std::vector<QueuedFrame*> overtaken;
    std::size_t lead = 0;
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
    for (QueueLane& lane : m_lanes) {
        if (lane.priority() >= priority) {
            lane.forEach([&](const QueuedFrame& frame) { lead += frame.size; });
        }
    }
    for (QueuedFrame* frame : overtaken) {
        lead += frame->size;
        if (lead > m_signedLead) {
            drop(*frame, Outcome::Overtaken);
            continue;
        }
        const Bytes bytes = frame->bytes();
        Ticket ticket = frame->ticket;
        ticket.waits = m_shares.frames() > 0;
        remove(*frame);
        append(bytes, frame->capacity, priority, ticket);
    }
}

void PacketQueue::enforceLimit() {
    while (m_bytes > m_limitBytes) {
        QueueLane* victim = nullptr;
        for (QueueLane& lane : std::views::reverse(m_lanes)) {
            if (victim != nullptr && (lane.priority() != victim->priority() ||
                                      lane.number() == SenderShares::kCommonLane)) {
                break;
            }
            if (lane.front() != nullptr &&
                (victim == nullptr || m_shares.bytesIn(lane) > m_shares.bytesIn(*victim))) {
                victim = &lane;
            }
        }
        drop(*victim->front(), Outcome::QueueFull);
    }
}

} // namespace mavtower
