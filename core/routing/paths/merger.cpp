#include "core/routing/paths/merger.h"

#include "core/mavlink/frame_facts.h"

namespace mavtower {
namespace {

Path* livePath(const Merger::Arrival& arrival, LineId id) {
    const auto found = std::ranges::find_if(
        arrival.paths, [&](const Path& path) { return path.line.id == id && path.isLive(); });
    return found != arrival.paths.end() ? &*found : nullptr;
}

// A frame from another port has a sequence number of its own, and stations count the jump to it and
// back as 256 lost frames. So the active path gets the first chance to bring the same.
bool shouldWait(const Merger::Arrival& arrival) {
    const Path* active = arrival.active;
    if (!arrival.mayWait || active == nullptr || active == &arrival.path || !active->isLive() ||
        arrival.path.isTwin(arrival.now)) {
        return false;
    }
    const std::uint8_t component = arrival.frame.source().component;
    return !arrival.path.components.contains(component) || active->components.contains(component);
}

std::optional<Duration> stampOf(const Merger::Arrival& arrival) {
    const bool leads = !arrival.path.components.contains(arrival.frame.source().component);
    const std::optional<Duration> own = leads ? uptimeIn(arrival.frame) : std::nullopt;
    return own ? own : arrival.path.evidence.uptime(arrival.now);
}

} // namespace

Fate Merger::judge(const Arrival& arrival) {
    if (arrival.path.state == PathState::OtherAircraft) {
        return Fate::OtherAircraft;
    }
    const bool hasRival = std::ranges::any_of(arrival.paths, [&](const Path& other) {
        return &other != &arrival.path && other.isLive();
    });
    const MessageKind kind = arrival.frame.kind();
    const Fate fate = kind == MessageKind::Stream || kind == MessageKind::Heartbeat
                          ? judgeTelemetry(arrival, hasRival)
                          : judgeNotice(arrival, hasRival);
    // A frame that circles in a ring would make a lost aircraft look alive.
    if (fate == Fate::Passes &&
        (arrival.seen.endsALap() || (uptimeIn(arrival.frame) && arrival.seen.wearsOut()))) {
        return Fate::Duplicate;
    }
    if (fate == Fate::Passes) {
        arrival.seen.pass();
    }
    return fate;
}

Fate Merger::judgeTelemetry(const Arrival& arrival, bool hasRival) {
    constexpr std::size_t kMostStreams = 4096;
    const std::uint64_t key = streamKeyOf(arrival.frame);
    if (m_streams.size() >= kMostStreams && !m_streams.contains(key)) {
        return Fate::Passes;
    }
    Stream& stream = m_streams[key];
    Path& path = arrival.path;
    const TimePoint now = arrival.now;
    const auto provide = [&] {
        stream.provider = path.line.id;
        stream.provided.set(now);
    };
    if (&path == arrival.active) {
        // Lost frames and downloads stretch the gaps for a while, so the interval rises slowly.
        const Duration gap = now - stream.onActive.time();
        stream.interval = std::min((stream.interval + gap) / 2, stream.interval * 21 / 20);
        stream.onActive.set(now);
        provide();
    }
    if (hasRival) {
        // Two ports match now and then, but twins never tell one moment in different bytes.
        if (Path* other = livePath(arrival, stream.passedBy);
            other != nullptr && other != &path && !arrival.seen.isShared() && stream.uptime &&
            uptimeIn(arrival.frame) == stream.uptime) {
            path.twinFrame.clear();
            other->twinFrame.clear();
        }
        if (path.isTwin(now) && arrival.seen.hasPassed()) {
            return Fate::Duplicate;
        }
        if (isOlder(arrival, stream) || (!path.isTwin(now) && isProvided(arrival, stream))) {
            ++stream.held;
            return Fate::Standby;
        }
        if (const bool isNew =
                livePath(arrival, stream.provider) == nullptr ||
                (stream.provider != path.line.id && !stream.provided.within(kLateBy, now));
            isNew && shouldWait(arrival) && arrival.active->heard.within(kStallTime, now)) {
            return Fate::Waits;
        }
    }
    if (&path != arrival.active && !path.isTwin(now)) {
        provide();
    }
    stream.passedBy = path.line.id;
    stream.held = 0;
    stream.passed.set(now);
    stream.uptime = stampOf(arrival);
    return Fate::Passes;
}

bool Merger::isOlder(const Arrival& arrival, const Stream& stream) {
    // While the active path catches up, the standby is held too, so that must end soon.
    const Duration patience = &arrival.path == arrival.active ? kLateBy : kLongestDelay;
    const std::optional<Duration> stamp = stampOf(arrival);
    if (stream.passedBy == arrival.path.line.id || !stream.passed.within(patience, arrival.now) ||
        !stamp || !stream.uptime || *stream.uptime - *stamp > kLongestDelay) {
        return false;
    }
    return *stamp < *stream.uptime || uptimeIn(arrival.frame) == stream.uptime;
}

bool Merger::isProvided(const Arrival& arrival, const Stream& stream) {
    const Path* provider = livePath(arrival, stream.provider);
    if (provider == nullptr || provider == &arrival.path) {
        return false;
    }
    // A path that still flows may lose a frame or two, but the position must not grow old.
    const bool flows = provider->heard.within(kStallTime, arrival.now);
    constexpr Duration kLongestGap = kStallTime * 7 / 4;
    if (arrival.frame.id() == message::kGlobalPositionInt &&
        (stream.held >= 2 || provider->isBusy(arrival.now)) &&
        !stream.passed.within(kLongestGap, arrival.now)) {
        return false;
    }
    const Duration overdue =
        flows ? std::max(kLongestGap, stream.interval * 5 / 2) : stream.interval * 3 / 2;
    return stream.provided.within(overdue, arrival.now);
}

Fate Merger::judgeNotice(const Arrival& arrival, bool hasRival) {
    if (arrival.path.isTwin(arrival.now) && arrival.seen.hasPassed()) {
        return Fate::Duplicate;
    }
    if (shouldWait(arrival)) {
        return Fate::Waits;
    }
    FrameHistory::Sighting said =
        m_history.see(contentFingerprintOf(arrival.frame), arrival.path.line.id, arrival.now);
    if (!said.hasPassed()) {
        said.pass();
        return Fate::Passes;
    }
    // The same answer may be that of a new question, if it is on the active path or in new bytes.
    const bool mayBeNew = arrival.frame.kind() != MessageKind::Text &&
                          (&arrival.path == arrival.active || arrival.path.isTwin(arrival.now));
    return hasRival && !mayBeNew ? Fate::Duplicate : Fate::Passes;
}

void Merger::forgetOld(TimePoint now) {
    std::erase_if(m_streams, [&](const auto& entry) {
        return !entry.second.provided.within(kLongestDelay, now) &&
               !entry.second.passed.within(kLongestDelay, now);
    });
}

} // namespace mavtower
