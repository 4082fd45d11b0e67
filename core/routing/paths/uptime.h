#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"

namespace mavtower {

/// A path is taken to be at most this late.
inline constexpr Duration kLongestPathDelay = 15s;

/// The sender's time since boot, as one connection tells it.
class Uptime {
public:
    enum class News : std::uint8_t { None, Advanced, Rebooted };

    News read(FrameView frame) {
        const std::optional<Duration> told = in(frame);
        if (!told) {
            return News::None;
        }
        // Messages are stamped when their sensor was read, so small steps back are usual.
        const bool rebooted = m_value && *told < *m_value - 2s;
        m_value = rebooted ? told : std::max(told, m_value);
        return rebooted ? News::Rebooted : News::Advanced;
    }

    [[nodiscard]] std::optional<Duration> value() const { return m_value; }

private:
    static std::optional<Duration> in(FrameView frame) {
        // Other messages have the field too, but stamp it with the time of some past event.
        const MessageId id = frame.id();
        const bool telling = id == message::kSystemTime ||
                             (id >= message::kAttitude && id <= message::kGlobalPositionInt);
        if (!telling || !frame.isVerified() || frame.message()->bootTimeField < 0) {
            return std::nullopt;
        }
        const MessageDef& message = *frame.message();
        const std::uint32_t milliseconds =
            frame.payloadWord(message.fields[message.bootTimeField].offset);
        return milliseconds != 0 ? std::optional<Duration>(1ms * milliseconds) : std::nullopt;
    }

    std::optional<Duration> m_value;
};

} // namespace mavtower
