#pragma once

#include "core/routing/paths/path.h"

#include <unordered_map>

namespace mavtower {

/// The address under which the router itself speaks.
inline constexpr Address kRouterAddress{250, 191};

/// The router's own TIMESYNC questions. Autopilots answer those on the port that they came by.
class Probes {
public:
    struct Question {
        LineId line;
        TimePoint time;
    };

    [[nodiscard]] Frame ask(const Path& path, TimePoint now);
    /// The question of ours that this frame is, or answers; else null.
    [[nodiscard]] const Question* find(FrameView frame) const {
        return frame.id() == message::kTimesync && frame.isVerified() ? lookUp(frame) : nullptr;
    }
    void forgetOld(TimePoint now);

private:
    [[nodiscard]] const Question* lookUp(FrameView frame) const;

    std::unordered_map<std::int64_t, Question> m_asked; ///< By `ts1`.
    std::uint8_t m_sequence = 0;
};

} // namespace mavtower
