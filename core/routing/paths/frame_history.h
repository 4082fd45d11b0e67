#pragma once

#include "core/mavlink/frame.h"
#include "core/routing/paths/durations.h"

#include <vector>

namespace mavtower {

using LineId = std::uint32_t; ///< The id of a connection. 0 is the router itself.
using Fingerprint = std::uint64_t;

/// The same for a frame with and without a signature.
[[nodiscard]] Fingerprint fingerprintOf(FrameView frame);
/// The same for what an autopilot says on each of its ports, which count their frames apart.
[[nodiscard]] Fingerprint contentFingerprintOf(FrameView frame);

/// Whether a frame from the ground has been forwarded before.
enum class Novelty : std::uint8_t {
    New,
    Repeated, ///< By its sender, or by a ring that returns where it came in.
    Circling, ///< A copy, and not the first on its connection. It goes to no mirror.
};

/// Which connection brought which bytes, for kLongestDelay. It holds 131,072 fingerprints, and
/// beyond that forgets the oldest early.
class FrameHistory {
    struct Entry {
        std::uint32_t check = 0;
        std::uint32_t millisecond = 0;
        LineId line = 0;
        /// Both wrap: only their difference matters.
        std::uint8_t arrivals = 0;
        std::uint8_t passes = 0;
        std::uint8_t laps = 0;
        bool used : 1 = false;
        bool passed : 1 = false;
        bool repeated : 1 = false;
        bool shared : 1 = false;
        std::uint8_t uses : 2 = 0; ///< See wearsOut().
    };

public:
    /// One arrival of some bytes. Use it before the next frame comes.
    class Sighting {
    public:
        /// The connection that brought these bytes first.
        [[nodiscard]] LineId first() const { return m_first->line; }
        [[nodiscard]] bool isCopy() const { return m_own != m_first; }
        /// Whether more than one connection has brought them.
        [[nodiscard]] bool isShared() const { return m_first->shared; }
        /// Whether they were forwarded as often as this connection has brought them. Repeats on one
        /// connection are retries, so each of those counts anew.
        [[nodiscard]] bool hasPassed() const;

        /// Whether it is a copy of a frame that was forwarded.
        [[nodiscard]] bool mayBeOurs() const { return isCopy() && m_first->passed; }
        [[nodiscard]] Novelty novelty() const;
        /// Whether this connection brings them back each time that they are forwarded. A ring falls
        /// silent when they are not, so if they still come after that, they count as new.
        [[nodiscard]] bool endsALap();
        /// For bytes that say nothing new when they are repeated. Whether they come by several
        /// connections, and by this one for the fourth time. They count as new after kLongestDelay.
        [[nodiscard]] bool wearsOut();
        /// Notes that they are forwarded.
        void pass();

    private:
        friend class FrameHistory;
        Sighting(Entry& first, Entry& own, std::uint32_t now)
            : m_first(&first), m_own(&own), m_now(now) {}

        Entry* m_first;
        Entry* m_own;
        std::uint32_t m_now;
    };

    /// A frame that has waited is seen `again`, and that is no second arrival.
    [[nodiscard]] Sighting see(Fingerprint fingerprint, LineId from, TimePoint now,
                               bool again = false);

private:
    struct alignas(64) Bucket {
        std::array<Entry, 4> entries;
    };

    /// An unused entry if the fingerprint is new.
    [[nodiscard]] Entry& entryOf(Fingerprint fingerprint, std::uint32_t now, const Entry* spared);

    std::vector<Bucket> m_buckets = std::vector<Bucket>(32768);
};

} // namespace mavtower
