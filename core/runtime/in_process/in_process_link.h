#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"

#include <memory>

namespace mavtower {

class InProcessChannel;

/// A connection to the router for another thread of this program. Thread-safe. It closes when the
/// last copy is destroyed, and goes quiet when the router stops.
class InProcessLink {
public:
    explicit InProcessLink(std::shared_ptr<InProcessChannel> channel);

    /// Makes an address reachable here, for good, without a frame from it.
    void addAddress(Address address);
    /// Hands a frame to the router. False if the router has stopped or is too far behind.
    bool send(FrameView frame);
    /// The next frame for this connection, by priority. A zero timeout does not wait for one to
    /// come. The frame's definition lives as long as this link.
    [[nodiscard]] std::optional<Frame> nextFrame(Duration timeout);

private:
    std::shared_ptr<InProcessChannel> m_channel;
};

} // namespace mavtower
