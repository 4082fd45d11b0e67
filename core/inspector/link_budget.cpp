#include "core/inspector/link_budget.h"

#include "core/mavlink/frame_facts.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace mavtower {
namespace {

constexpr std::size_t kMostStreams = 20'000;

void beginPeriod(auto& counts) {
    std::shift_right(counts.begin(), counts.end(), 1);
    counts.front() = 0;
}

double sumOfWholePeriods(const auto& counts) {
    return std::accumulate(counts.begin() + 1, counts.end(), 0.0);
}

} // namespace

void LinkBudget::watch(std::vector<ConnectionId> connections, TimePoint now) {
    std::ranges::sort(connections);
    if (connections != m_connections) {
        *this = {};
        m_connections = std::move(connections);
        m_periodStart = now;
    }
}

void LinkBudget::add(const TapBatch& batch, const Dialect& dialect) {
    if (m_connections.empty()) {
        return;
    }
    for (const TapFrame& frame : batch.frames) {
        if (frame.outcome != Outcome::BadChecksum) {
            count(batch, frame, dialect, frame.connection, false);
        }
        for (const TapCopy& copy : batch.copiesOf(frame)) {
            if (copy.outcome == Outcome::Accepted) {
                count(batch, frame, dialect, copy.connection, true);
            }
        }
    }
}

void LinkBudget::count(const TapBatch& batch, const TapFrame& tapped, const Dialect& dialect,
                       ConnectionId connection, bool outgoing) {
    if (!std::ranges::binary_search(m_connections, connection)) {
        return;
    }
    const MessageId id = FrameView(batch.bytesOf(tapped), nullptr).id();
    const FrameView frame(batch.bytesOf(tapped), tapped.verified ? dialect.message(id) : nullptr);
    const Key key{outgoing, connection, streamKeyOf(frame)};
    auto found = m_streams.find(key);
    if (found == m_streams.end()) {
        if (m_streams.size() == kMostStreams) {
            return;
        }
        const QString name =
            frame.isVerified() ? frame.message()->name : QString("Message %1").arg(id);
        found = m_streams.emplace(key, Stream{name, isPeriodic(frame)}).first;
    }
    found->second.frames.front() += 1;
    found->second.bytes.front() += double(frame.size());
}

void LinkBudget::advance(TimePoint now) {
    if (now - m_periodStart < 1s) {
        return;
    }
    m_seconds.front() = toSeconds(now - std::exchange(m_periodStart, now));
    beginPeriod(m_seconds);
    for (auto& [key, stream] : m_streams) {
        beginPeriod(stream.frames);
        beginPeriod(stream.bytes);
    }
    std::erase_if(m_streams,
                  [](const auto& entry) { return sumOfWholePeriods(entry.second.frames) == 0; });
}

double LinkBudget::perSecond(const std::array<double, kPeriods>& counts) const {
    const double seconds = sumOfWholePeriods(m_seconds);
    return seconds > 0 ? sumOfWholePeriods(counts) / seconds : 0;
}

std::vector<LinkBudget::Share> LinkBudget::shares() const {
    std::map<std::pair<bool, QString>, Share> byMessage;
    for (const auto& [key, stream] : m_streams) {
        if (const double hertz = perSecond(stream.frames); hertz > 0) {
            const bool outgoing = std::get<bool>(key);
            Share& share =
                byMessage.try_emplace({outgoing, stream.message}, Share{stream.message, outgoing})
                    .first->second;
            share.hertz += hertz;
            share.bytesPerSecond += perSecond(stream.bytes);
        }
    }
    std::vector<Share> shares;
    shares.reserve(byMessage.size());
    for (const auto& [key, share] : byMessage) {
        shares.push_back(share);
    }
    std::ranges::stable_sort(shares, std::greater(), &Share::bytesPerSecond);
    return shares;
}

std::optional<LinkBudget::Limit> LinkBudget::limitFor(double fraction) const {
    for (const double hertz : {50.0, 20.0, 10.0, 5.0, 4.0, 3.0, 2.0, 1.5, 1.0, 0.5, 0.2}) {
        Limit limit{.hertz = hertz};
        double before = 0;
        double after = 0;
        for (const auto& [key, stream] : m_streams) {
            const double bytes = std::get<bool>(key) ? perSecond(stream.bytes) : 0;
            const double rate = perSecond(stream.frames);
            const bool isCut = bytes > 0 && stream.periodic && rate > hertz;
            before += bytes;
            after += isCut ? bytes * hertz / rate : bytes;
            if (isCut && !limit.messages.contains(stream.message)) {
                limit.messages.append(stream.message);
            }
        }
        if (after <= fraction * before) {
            limit.messages.sort();
            return limit.messages.isEmpty() ? std::nullopt : std::optional(limit);
        }
    }
    return std::nullopt;
}

} // namespace mavtower
