#include "core/routing/paths/ring_probe.h"

namespace mavtower {
namespace {

/// A real path may stall by chance just when it is tested, but hardly this often.
constexpr int kFailuresOfARing = 3;
constexpr Duration kSlowestRing = 500ms;
/// Enough for a vehicle that sends one frame a second.
constexpr Duration kLongestProbePause = 1750ms;

} // namespace

void RingProbe::advance(std::span<const Candidate> candidates,
                        std::span<Connection* const> connections, TimePoint now) {
    if (m_pausedUntil) {
        if (!watch(candidates, now) || now >= *m_pausedUntil) {
            m_pausedUntil.reset();
            m_concludeAt = now + 2 * kSlowestRing;
            for (Connection* connection : connections) {
                connection->resume();
            }
        }
    } else if (now >= m_concludeAt) {
        conclude(candidates);
        start(candidates, connections, now);
    }
    for (const Candidate& each : candidates) {
        if (each.path->ring.failures >= kFailuresOfARing && each.path->heard.within(2s, now)) {
            each.path->connection->intake().echoed.set(now);
        }
    }
}

void RingProbe::start(std::span<const Candidate> candidates,
                      std::span<Connection* const> connections, TimePoint now) {
    const auto mayLeadIntoRing = [](const Connection* connection) {
        return connection->pool().addresses().empty() && connection->sent().frames > 0;
    };
    if (candidates.empty() || std::ranges::none_of(connections, mayLeadIntoRing)) {
        return;
    }
    for (const auto& [vehicle, path, stream] : candidates) {
        if (!path->ring.passed && path->ring.failures < kFailuresOfARing &&
            path->steadySince <= now - VehiclePaths::kSteadyTime && path->lag <= kSlowestRing &&
            stream->isShared(path->connection->id(), now)) {
            m_suspects[{path->connection->id(), vehicle}] = {stream->history().end()};
        }
    }
    if (m_suspects.empty()) {
        return;
    }
    m_pausedUntil = now + kLongestProbePause;
    for (Connection* connection : connections) {
        if (mayLeadIntoRing(connection)) {
            connection->pauseUntil(*m_pausedUntil);
        }
    }
}

template <typename Visit>
void RingProbe::forEachSuspect(std::span<const Candidate> candidates, Visit visit) {
    for (const Candidate& each : candidates) {
        const auto suspect = m_suspects.find({each.path->connection->id(), each.vehicle});
        const SourceStream::Feed* feed = each.stream->findFeed(each.path->connection->id());
        if (suspect != m_suspects.end() && feed != nullptr && !each.path->ring.passed) {
            visit(*each.path, *feed, each.stream->history(), suspect->second);
        }
    }
}

bool RingProbe::watch(std::span<const Candidate> candidates, TimePoint now) {
    bool undecided = false;
    forEachSuspect(candidates, [&](VehiclePaths::Path& path, const SourceStream::Feed& feed,
                                   FrameHistory& history, Suspect& suspect) {
        path.ring.passed = feed.expected > suspect.firstHeld;
        suspect.waited = history.contains(suspect.firstHeld) &&
                         history.ageOf(suspect.firstHeld, now) > path.lag + 200ms;
        undecided |= !path.ring.passed && !suspect.waited;
    });
    return undecided;
}

// A ring brings the frame once it has been let go. A path that lost it never does.
void RingProbe::conclude(std::span<const Candidate> candidates) {
    forEachSuspect(candidates, [](VehiclePaths::Path& path, const SourceStream::Feed& feed,
                                  FrameHistory& history, const Suspect& suspect) {
        if (suspect.waited && history.contains(suspect.firstHeld) &&
            (history[suspect.firstHeld].seenOn & feed.bit) != 0) {
            ++path.ring.failures;
        } else {
            path.ring.passed = true;
        }
    });
    m_suspects.clear();
}

} // namespace mavtower
