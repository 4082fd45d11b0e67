#pragma once

#include "core/mavlink/frame_builder.h"

#include <utility>
#include <vector>

namespace mavtower::sim {

/// The frames that one simulated component has sent, numbered in order.
class Outbox {
public:
    enum class Severity : std::uint8_t { Critical = 2, Warning = 4, Info = 6 };

    explicit Outbox(Address source) : m_source(source) {}

    [[nodiscard]] Address source() const { return m_source; }
    void send(const FrameBuilder& message) {
        m_frames.push_back(message.build(m_source, m_sequence++));
    }
    void say(const QString& text, Severity severity = Severity::Info) {
        send(FrameBuilder("STATUSTEXT")
                 .set(u"severity", int(severity))
                 .setBytes(u"text", text.toUtf8()));
    }
    [[nodiscard]] std::vector<Frame> take() { return std::exchange(m_frames, {}); }

private:
    Address m_source;
    std::uint8_t m_sequence = 0;
    std::vector<Frame> m_frames;
};

} // namespace mavtower::sim
