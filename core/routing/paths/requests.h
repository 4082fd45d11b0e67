#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"

#include <map>

namespace mavtower {

/// The commands that one vehicle has yet to answer.
class Requests {
public:
    /// Takes note of a frame that went up to the leading component.
    void noteSent(FrameView frame, TimePoint now);
    /// Takes note of a frame of the leading component.
    void noteHeard(FrameView frame) {
        if (frame.id() == message::kCommandAck || frame.id() == message::kParamValue) {
            m_unanswered.clear();
        }
    }
    /// Whether it repeats a command that has had no answer at all for a second. Once a command.
    [[nodiscard]] bool isRepeatInVain(FrameView frame, TimePoint now);

private:
    struct Unanswered {
        TimePoint since;
        bool reported = false;
    };

    std::map<std::uint64_t, Unanswered> m_unanswered;
};

} // namespace mavtower
