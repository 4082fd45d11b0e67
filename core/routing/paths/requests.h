#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"

#include <map>
#include <vector>

namespace mavtower {

/// What the stations have asked of one vehicle, and what of that is still unanswered.
class Requests {
public:
    /// A request for streams or for the version, which a path that joins later gets too.
    struct Standing {
        std::uint32_t key;
        Frame frame; ///< Without its definition, which a change of dialect could end.
        std::uint32_t link;
    };

    /// Takes note of a frame that came in on `link`, and went up to the leading component.
    void noteSent(FrameView frame, std::uint32_t link, TimePoint now);
    /// Takes note of a frame of the leading component.
    void noteHeard(FrameView frame) {
        if (frame.id() == message::kCommandAck || frame.id() == message::kParamValue) {
            m_unanswered.clear();
        }
    }
    /// Whether it repeats a command that has had no answer at all for a second. Once a command.
    [[nodiscard]] bool isRepeatInVain(FrameView frame, TimePoint now);
    /// Oldest first.
    [[nodiscard]] const std::vector<Standing>& standing() const { return m_standing; }

private:
    struct Unanswered {
        TimePoint since;
        bool reported = false;
    };

    std::vector<Standing> m_standing;
    std::map<std::uint64_t, Unanswered> m_unanswered;
};

} // namespace mavtower
