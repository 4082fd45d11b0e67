#include "core/routing/sender_shares.h"

namespace mavtower {

void SenderShares::place(Ticket& ticket, Address source, int priority, std::size_t shareBytes) {
    Level& level = m_levels[priority];
    Origin& origin = level.origins[source.value()];
    if (origin.frames == 0) {
        origin.senderOf.clear();
    }
    std::uint16_t& sender = origin.senderOf.try_emplace(ticket.sender, ticket.sender).first->second;
    if (origin.frames > 0 && !ticket.apart) {
        sender = origin.sender;
    }
    origin.sender = ticket.sender = sender;
    Sender& share = level.senders[ticket.sender];
    if (share.bytes == 0) {
        share.lane = kCommonLane;
    } else if (share.lane == kCommonLane && share.bytes >= shareBytes) {
        share.lane = std::uint8_t(std::min_element(level.bytes.begin() + 1, level.bytes.end()) -
                                  level.bytes.begin());
    }
    ticket.lane = share.lane;
}

void SenderShares::add(const QueuedFrame& frame) {
    Level& level = m_levels[frame.priority];
    Sender& share = level.senders[frame.ticket.sender];
    share.bytes += frame.size;
    share.commonBytes += frame.ticket.lane == kCommonLane ? frame.size : 0;
    level.bytes[frame.ticket.lane] += frame.size;
    ++level.origins[frame.header().source().value()].frames;
    ++m_frames;
}

void SenderShares::remove(const QueuedFrame& frame) {
    Level& level = m_levels[frame.priority];
    Sender& share = level.senders[frame.ticket.sender];
    share.bytes -= frame.size;
    share.commonBytes -= frame.ticket.lane == kCommonLane ? frame.size : 0;
    level.bytes[frame.ticket.lane] -= frame.size;
    --level.origins[frame.header().source().value()].frames;
    --m_frames;
}

void SenderShares::spendTurn(const QueuedFrame& frame) {
    Level& level = m_levels[frame.priority];
    std::uint64_t& served = level.served[frame.ticket.lane];
    level.servedFloor = std::max(level.servedFloor, served); // Idling earns no credit.
    served = level.servedFloor + frame.size;
}

void SenderShares::forgetIdle() {
    for (auto& [priority, level] : m_levels) {
        std::erase_if(level.senders, [](const auto& entry) { return entry.second.bytes == 0; });
        std::erase_if(level.origins, [](const auto& entry) { return entry.second.frames == 0; });
    }
    std::erase_if(m_levels, [](const auto& entry) { return entry.second.senders.empty(); });
}

std::size_t SenderShares::bytesIn(const QueueLane& lane) const {
    return m_levels.at(lane.priority()).bytes[lane.number()];
}

bool SenderShares::isDueBefore(const QueuedFrame& frame, const QueuedFrame& other) const {
    const Level& level = m_levels.at(frame.priority);
    return level.served[frame.ticket.lane] < level.served[other.ticket.lane];
}

bool SenderShares::followsCommonLane(const QueuedFrame& frame) const {
    return m_levels.at(frame.priority).senders.at(frame.ticket.sender).commonBytes > 0;
}

} // namespace mavtower
