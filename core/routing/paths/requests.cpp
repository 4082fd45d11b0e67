#include "core/routing/paths/requests.h"

#include "core/mavlink/frame_facts.h"
#include "core/routing/paths/durations.h"

#include <QHashFunctions>

namespace mavtower {
namespace {

constexpr std::size_t kMostRequests = 256;

std::uint64_t commandKeyOf(FrameView frame) {
    constexpr int kBeforeConfirmation = 32; // COMMAND_LONG counts its retries in that byte.
    std::array<std::uint8_t, kBeforeConfirmation> start{};
    std::copy_n(frame.payload().begin(), std::min(frame.payload().size(), start.size()),
                start.begin());
    return qHashBits(start.data(), start.size(), frame.id() << 16 | frame.source().value());
}

} // namespace

void Requests::noteSent(FrameView frame, TimePoint now) {
    // An unsigned request for a port goes up every path, so moving the active one would not help.
    if (frame.kind() == MessageKind::Command && (frame.isSigned() || !portRequestKindOf(frame))) {
        std::erase_if(m_unanswered,
                      [&](const auto& each) { return each.second.since < now - kLongestDelay; });
        if (m_unanswered.size() < kMostRequests) {
            m_unanswered.try_emplace(commandKeyOf(frame), Unanswered{now});
        }
    }
}

bool Requests::isRepeatInVain(FrameView frame, TimePoint now) {
    const auto found = m_unanswered.find(commandKeyOf(frame));
    // Stations retry after exactly a second, and the retry may be quicker on its way here.
    return found != m_unanswered.end() && now - found->second.since >= kAnswerTime * 9 / 10 &&
           now - found->second.since <= kLongestDelay &&
           !std::exchange(found->second.reported, true);
}

} // namespace mavtower
