#pragma once

#include "core/routing/paths/path.h"

#include <span>
#include <unordered_map>

namespace mavtower {

enum class Fate : std::uint8_t {
    Passes,
    Waits, ///< The active path may yet bring the same. Ask again after kStandbyWait.
    Duplicate,
    Standby,
    OtherAircraft,
};

/// Makes one stream for the stations out of what a vehicle's paths bring.
class Merger {
public:
    struct Arrival {
        FrameView frame;
        FrameHistory::Sighting& seen;
        Path& path;
        const Path* active;
        std::span<Path> paths;
        bool mayWait;
        TimePoint now;
    };

    /// `history` outlives it.
    explicit Merger(FrameHistory& history) : m_history(history) {}

    [[nodiscard]] Fate judge(const Arrival& arrival);
    void forgetOld(TimePoint now);

private:
    /// One periodic message of one component.
    struct Stream {
        LineId provider = 0; ///< The active path if it brings this message, else a standby.
        LastTime provided;
        LastTime onActive;
        Duration interval = kAnswerTime; ///< On the active path.
        LineId passedBy = 0;
        LastTime passed;
        std::uint64_t held = 0;         ///< Frames since then.
        std::optional<Duration> uptime; ///< Of the frame that passed last.
    };

    [[nodiscard]] Fate judgeTelemetry(const Arrival& arrival, bool hasRival);
    [[nodiscard]] Fate judgeNotice(const Arrival& arrival, bool hasRival);
    [[nodiscard]] static bool isOlder(const Arrival& arrival, const Stream& stream);
    [[nodiscard]] static bool isProvided(const Arrival& arrival, const Stream& stream);

    FrameHistory& m_history;
    std::unordered_map<std::uint64_t, Stream> m_streams; ///< By streamKeyOf().
};

} // namespace mavtower
