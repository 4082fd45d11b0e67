#pragma once

#include "core/routing/meters.h"
#include "core/routing/paths/frame_history.h"
#include "core/routing/paths/uptime.h"
#include "core/routing/queue_lane.h"

namespace mavtower {

/// Merges what several connections bring from one source into one stream: each frame once, and no
/// telemetry older than what has gone out already.
class SourceStream {
public:
    /// This source, as one connection brings it.
    struct Feed {
        ConnectionId connection = 0;
        LinkId link = 0;
        unsigned bit = 0;                 ///< 0 if there were no slots left.
        FrameHistory::Index expected = 0; ///< After the last frame that it brought.
        FrameHistory::Index joinedAt = 0;
        /// Earlier frames are of an earlier run of a program, whose commands must pass again.
        FrameHistory::Index runFloor = 0;
        /// Earlier frames are likely of the life before a reboot. Copies of replies still are.
        FrameHistory::Index rebootFloor = 0;
        LastTime heard;
        Uptime uptime;
        FrameHistory::Index expectedAtUptime = 0; ///< When it last told the uptime.
        LastTime rebooted;
        Duration lag{};
        int matchesInARow = 0;
        LastTime shared; ///< It carries the very same frames as another connection.
        bool closed = false;

        [[nodiscard]] bool isShared(TimePoint now) const {
            return shared.within(FrameHistory::kSpan, now);
        }
    };

    /// The connection's part in reaching this source's vehicle.
    enum class Standing : std::uint8_t {
        Plain, ///< There is no choice of path.
        Active,
        Standby
    };

    struct Sighting {
        std::uint64_t fingerprint = 0;
        std::optional<FrameHistory::Index> earlier; ///< The same frame, from another connection.
    };

    explicit SourceStream(std::size_t& budgetUsed) : m_history(budgetUsed) {}

    /// Valid until the next call.
    [[nodiscard]] Feed& feed(ConnectionId connection, LinkId link, TimePoint now) {
        const bool usual = !m_feeds.empty() && m_feeds.front().connection == connection;
        return usual ? m_feeds.front() : findOrAddFeed(connection, link, now);
    }
    [[nodiscard]] const Feed* findFeed(ConnectionId connection) const;
    [[nodiscard]] bool isShared(ConnectionId connection, TimePoint now) const {
        const Feed* found = findFeed(connection);
        return found != nullptr && found->isShared(now);
    }
    /// Whether other connections bring this source, and all have gone on since this one opened.
    /// Otherwise it may be one of them after a redial.
    [[nodiscard]] bool othersGoOn(ConnectionId connection, TimePoint openedAt) const;

    struct Circumstances {
        bool echoes = false; ///< It may bring one frame back many times.
        /// If set, frames that came earlier through the same link are of a program that has been
        /// run again, with the same sequence numbers.
        std::optional<TimePoint> startedAt;
    };
    [[nodiscard]] Sighting look(Feed& feed, FrameView frame, const Circumstances& circumstances,
                                TimePoint now);
    /// Accepted, Duplicate or StandbyPath.
    [[nodiscard]] Outcome admit(Feed& feed, FrameView frame, const Sighting& sighting,
                                Standing standing, TimePoint now);

    /// Another aircraft takes over, with a clock of its own.
    void forgetUptime() { m_shown.reset(); }
    void close(ConnectionId connection);
    void advance(TimePoint now);

    [[nodiscard]] FrameHistory& history() { return m_history; }
    [[nodiscard]] bool isIdle() const { return m_feeds.empty(); }

private:
    [[nodiscard]] Feed& findOrAddFeed(ConnectionId connection, LinkId link, TimePoint now);
    void readUptime(Feed& feed, FrameView frame, TimePoint now);
    [[nodiscard]] bool isOfEarlierRun(const Feed& feed, FrameHistory::Index index,
                                      TimePoint startedAt, TimePoint now);
    [[nodiscard]] Outcome admitCopy(Feed& feed, FrameView frame, FrameHistory::Index earlier,
                                    Standing standing, TimePoint now);
    [[nodiscard]] bool isUpToDate(const Feed& feed, FrameView frame, TimePoint now) const;
    [[nodiscard]] bool isBehindByUptime(const Feed& feed, TimePoint now) const;
    void markNewest(Feed& feed, FrameHistory::Index index, FrameView frame, TimePoint now);

    FrameHistory m_history;
    std::vector<Feed> m_feeds;
    Feed m_spareFeed; ///< For connections beyond the slots.

    /// The last frame that went out in order.
    FrameHistory::Index m_newest = 0;
    std::uint8_t m_newestSequence = 0;
    TimePoint m_newestTime;
    FrameHistory::Index m_lastHeld = 0;
    FrameHistory::Index m_lastCommand = 0;

    /// How far the sender's own clock had got in what went out. It orders different streams.
    struct Shown {
        Duration uptime;
        TimePoint time;
        unsigned bit = 0;
    };
    std::optional<Shown> m_shown;
};

} // namespace mavtower
