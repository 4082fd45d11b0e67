#include "core/routing/paths/source_stream.h"

#include "core/routing/message_kinds.h"

namespace mavtower {

const SourceStream::Feed* SourceStream::findFeed(ConnectionId connection) const {
    const auto found = std::ranges::find(m_feeds, connection, &Feed::connection);
    return found != m_feeds.end() ? &*found : nullptr;
}

bool SourceStream::othersGoOn(ConnectionId connection, TimePoint openedAt) const {
    return m_feeds.size() > 1 && std::ranges::all_of(m_feeds, [&](const Feed& each) {
               return each.connection == connection ||
                      (!each.closed && each.heard.time() > openedAt);
           });
}

SourceStream::Feed& SourceStream::findOrAddFeed(ConnectionId connection, LinkId link,
                                                TimePoint now) {
    unsigned usedBits = 0;
    Feed* predecessor = nullptr;
    for (Feed& each : m_feeds) {
        if (each.connection == connection) {
            return each;
        }
        usedBits |= each.bit;
        predecessor = each.closed && each.link == link ? &each : predecessor;
    }
    Feed fresh{.connection = connection, .link = link, .joinedAt = m_history.end()};
    fresh.heard.set(now);
    if (predecessor != nullptr) { // A link that reconnects is the same way in.
        fresh.bit = predecessor->bit;
        return *predecessor = fresh;
    }
    if (m_feeds.size() >= FrameHistory::kSlots) {
        return m_spareFeed = fresh;
    }
    fresh.bit = ~usedBits & (usedBits + 1);
    return m_feeds.emplace_back(fresh);
}

void SourceStream::readUptime(Feed& feed, FrameView frame, TimePoint now) {
    Uptime uptime = feed.uptime;
    const Uptime::News news = uptime.read(frame);
    if (news == Uptime::News::None) {
        return;
    }
    // A slower connection only repeats the news of a reboot.
    if (news == Uptime::News::Rebooted && !(m_feeds.size() > 1 && isBehindByUptime(feed, now))) {
        const bool toldBefore = std::ranges::any_of(m_feeds, [&](const Feed& each) {
            return &each != &feed && each.rebooted.within(kLongestPathDelay, now) &&
                   each.rebooted.time() > feed.rebooted.time();
        });
        feed.rebootFloor = toldBefore ? feed.rebootFloor : feed.expectedAtUptime;
        feed.rebooted.set(now);
    }
    feed.uptime = uptime;
    feed.expectedAtUptime = feed.expected;
}

bool SourceStream::isOfEarlierRun(const Feed& feed, FrameHistory::Index index, TimePoint startedAt,
                                  TimePoint now) {
    const unsigned seenOn = m_history[index].seenOn;
    return index < feed.joinedAt && m_history.ageOf(index, now) + 2ms >= now - startedAt &&
           std::ranges::none_of(
               m_feeds,
               [&](const Feed& each) {
                   return (each.bit & seenOn) != 0 && each.link != feed.link;
               });
}

SourceStream::Sighting SourceStream::look(Feed& feed, FrameView frame,
                                          const Circumstances& circumstances, TimePoint now) {
    feed.heard.set(now);
    readUptime(feed, frame, now);
    Sighting sighting{FrameHistory::fingerprintOf(frame)};
    // Without a slot, a connection's retries cannot be told from copies, and must pass.
    const bool comparable = feed.bit != 0 ? m_feeds.size() > 1 : circumstances.echoes;
    if (!comparable) {
        return sighting;
    }
    sighting.earlier = m_history.find(sighting.fingerprint, circumstances.echoes ? 0 : feed.bit,
                                      feed.expected, feed.runFloor);
    // A new life repeats its first heartbeats and telemetry, but hardly a reply.
    if (sighting.earlier && *sighting.earlier < feed.rebootFloor && !isReply(frame)) {
        sighting.earlier =
            m_history.find(sighting.fingerprint, feed.bit, feed.expected, feed.rebootFloor);
    }
    if (sighting.earlier && circumstances.startedAt &&
        isOfEarlierRun(feed, *sighting.earlier, *circumstances.startedAt, now)) {
        feed.runFloor = feed.joinedAt;
        sighting.earlier.reset();
    }
    return sighting;
}

Outcome SourceStream::admit(Feed& feed, FrameView frame, const Sighting& sighting,
                            Standing standing, TimePoint now) {
    if (sighting.earlier) {
        return admitCopy(feed, frame, *sighting.earlier, standing, now);
    }
    feed.matchesInARow = 0;
    const bool shared = m_feeds.size() > 1 && feed.isShared(now);
    const bool stale = m_feeds.size() > 1 && isBehindByUptime(feed, now);
    if (stale || (shared && !isUpToDate(feed, frame, now))) {
        // A faster connection lost this one, or never carried it, and has moved on.
        if ((standing != Standing::Plain || feed.uptime.value()) && !isReply(frame)) {
            return Outcome::StandbyPath;
        }
        if (isCommand(frame.id()) && m_lastCommand >= feed.expected) {
            return Outcome::Overtaken; // It would undo a newer one.
        }
        m_history.add(sighting.fingerprint, feed.bit, false, now);
        return Outcome::Accepted;
    }
    // A standby that jumped ahead of frames that are held would keep them from ever going out.
    const bool leads = standing != Standing::Standby || (shared && m_lastHeld <= m_newest);
    const bool passes = leads || isReply(frame);
    const FrameHistory::Index index = m_history.add(sighting.fingerprint, feed.bit, !passes, now);
    feed.expected = index + 1;
    m_lastCommand = isCommand(frame.id()) ? index : m_lastCommand;
    feed.lag = {};
    if (leads) {
        markNewest(feed, index, frame, now);
    } else if (!passes) {
        m_lastHeld = index;
    }
    return passes ? Outcome::Accepted : Outcome::StandbyPath;
}

Outcome SourceStream::admitCopy(Feed& feed, FrameView frame, FrameHistory::Index earlier,
                                Standing standing, TimePoint now) {
    // Two ports of one autopilot send the same heartbeat with the same number now and then.
    constexpr int kMatchesThatProveSharing = 3;
    FrameHistory::Entry& entry = m_history[earlier];
    entry.seenOn |= feed.bit;
    feed.expected = earlier + 1;
    feed.matchesInARow = std::min(feed.matchesInARow + 1, kMatchesThatProveSharing);
    if (feed.matchesInARow == kMatchesThatProveSharing) {
        feed.lag = m_history.ageOf(earlier, now);
        for (Feed& each : m_feeds) {
            if ((each.bit & entry.seenOn) != 0) {
                each.shared.set(now);
            }
        }
    }
    if (!entry.held) {
        return Outcome::Duplicate;
    }
    const bool shared = feed.isShared(now);
    if (standing == Standing::Standby || (shared && earlier < m_newest) ||
        isBehindByUptime(feed, now)) {
        return Outcome::StandbyPath;
    }
    entry.held = false;
    markNewest(feed, std::max(earlier, m_newest), frame, now);
    return Outcome::Accepted;
}

bool SourceStream::isUpToDate(const Feed& feed, FrameView frame, TimePoint now) const {
    if (feed.expected > m_newest) {
        return true;
    }
    // It may have lost the newest frames itself. Sequence numbers tell, if it is close behind.
    constexpr int kClose = 64;
    const int ahead = std::uint8_t(frame.sequence() - m_newestSequence);
    if (m_newest - feed.expected < kClose && ahead >= 1 && ahead <= kClose) {
        return true;
    }
    return now - feed.lag > m_newestTime + 1s;
}

bool SourceStream::isBehindByUptime(const Feed& feed, TimePoint now) const {
    const std::optional<Duration> uptime = feed.uptime.value();
    if (!uptime || !m_shown || m_shown->bit == feed.bit) {
        return false;
    }
    const Duration since = now - m_shown->time;
    const Duration behind = m_shown->uptime - *uptime;
    if (behind < -since - 2s) { // Far ahead of a sender that has just booted: its life before.
        return m_shown->uptime + since < kLongestPathDelay;
    }
    // A copy of the stream that has seen the newest frame may only have lost the last stamp.
    const bool inStep = feed.isShared(now) && feed.expected > m_newest;
    // Further back than any delay explains, the sender has rebooted unseen.
    return behind > (inStep ? 100ms : 0ms) && behind + since <= 2 * kLongestPathDelay &&
           since < kLongestPathDelay && feed.rebooted.time() <= m_shown->time;
}

void SourceStream::markNewest(Feed& feed, FrameHistory::Index index, FrameView frame,
                              TimePoint now) {
    if (const std::optional<Duration> uptime = feed.uptime.value()) {
        m_shown = {*uptime, now, feed.bit};
    }
    m_newest = index;
    m_newestSequence = frame.sequence();
    m_newestTime = now;
}

void SourceStream::close(ConnectionId connection) {
    for (Feed& each : m_feeds) {
        each.closed |= each.connection == connection;
    }
}

void SourceStream::advance(TimePoint now) {
    m_history.forgetOld(now);
    const std::size_t removed = std::erase_if(m_feeds, [&](const Feed& each) {
        const bool gone = !each.heard.within(FrameHistory::kSpan + 1s, now);
        if (gone) {
            m_history.forgetSlot(each.bit);
        }
        return gone;
    });
    if (removed > 0 && m_feeds.size() < 2) {
        m_history.dropIndex();
    }
}

} // namespace mavtower
