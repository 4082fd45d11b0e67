#include "core/runtime/in_process/in_process_link.h"

#include "core/runtime/in_process/in_process_channel.h"

namespace mavtower {

// The worker shares the channel, so the copies of this link keep a count of their own.
InProcessLink::InProcessLink(std::shared_ptr<InProcessChannel> channel) {
    InProcessChannel* pointer = channel.get();
    m_channel = {pointer, [owner = std::move(channel)](InProcessChannel*) { owner->close(); }};
}

void InProcessLink::addAddress(Address address) {
    m_channel->addAddress(address);
}

bool InProcessLink::send(FrameView frame) {
    return m_channel->send(frame);
}

std::optional<Frame> InProcessLink::nextFrame(Duration timeout) {
    return m_channel->nextFrame(timeout);
}

} // namespace mavtower
