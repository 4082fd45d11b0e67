#pragma once

#include "core/mavlink/frame_builder.h"

#include <utility>
#include <vector>

namespace mavtower::sim {

/// The frames that one simulated component has sent on one port, numbered in order.
class Outbox {
public:
    explicit Outbox(Address source) : m_source(source) {}

    [[nodiscard]] Address source() const { return m_source; }
    void send(const FrameBuilder& message) {
        m_frames.push_back(message.build(m_source, m_sequence++));
    }
    /// Another's frame keeps its bytes, and takes no sequence number.
    void forward(FrameView frame) { m_frames.emplace_back(frame); }
    [[nodiscard]] std::vector<Frame> take() { return std::exchange(m_frames, {}); }

private:
    Address m_source;
    std::uint8_t m_sequence = 0;
    std::vector<Frame> m_frames;
};

} // namespace mavtower::sim
