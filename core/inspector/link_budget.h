#pragma once

#include "core/base/time.h"
#include "core/routing/tap_batch.h"

#include <QStringList>

#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

namespace mavtower {

/// What fills some connections, by message, over the last few seconds of the tap.
class LinkBudget {
public:
    /// One message in one direction, from all sources.
    struct Share {
        QString message;
        bool outgoing = false; ///< What the rules let into the queue. Otherwise, what arrives.
        double hertz = 0;
        double bytesPerSecond = 0;

        friend bool operator==(const Share&, const Share&) = default;
    };

    /// A `limit` for these messages.
    struct Limit {
        QStringList messages;
        double hertz = 0;
    };

    /// Starts afresh, unless it watches just these already.
    void watch(std::vector<ConnectionId> connections, TimePoint now);
    void add(const TapBatch& batch, const Dialect& dialect);
    /// Call a few times a second. The figures change once a second.
    void advance(TimePoint now);

    /// The largest first.
    [[nodiscard]] std::vector<Share> shares() const;
    /// The highest round rate at which the outgoing streams leave `fraction` of all outgoing bytes.
    /// Empty if they need no limit for that, or none is enough.
    [[nodiscard]] std::optional<Limit> limitFor(double fraction) const;

private:
    /// The present second, and the whole ones before it.
    static constexpr std::size_t kPeriods = 5;

    struct Stream {
        QString message;
        bool periodic = false;
        std::array<double, kPeriods> frames{};
        std::array<double, kPeriods> bytes{};
    };
    /// Outgoing, the connection and streamKeyOf(): what a `limit` counts apart.
    using Key = std::tuple<bool, ConnectionId, std::uint64_t>;

    void count(const TapBatch& batch, const TapFrame& tapped, const Dialect& dialect,
               ConnectionId connection, bool outgoing);
    [[nodiscard]] double perSecond(const std::array<double, kPeriods>& counts) const;

    std::vector<ConnectionId> m_connections; ///< Sorted.
    std::map<Key, Stream> m_streams;
    std::array<double, kPeriods> m_seconds{};
    TimePoint m_periodStart;
};

} // namespace mavtower
