#pragma once

#include <QLatin1String>
#include <QString>

#include <array>
#include <cstdint>
#include <span>

namespace mavtower {

using ConnectionId = std::uint32_t; ///< Never reused while a router runs. 0 is none.

/// What became of a frame, or of its copy for one connection. factsOf() says what each means.
enum class Outcome : std::uint8_t {
    Accepted,
    BadChecksum,
    Overrun,
    NoRoute,
    AccessDenied,
    BadSignature,
    Duplicate,
    Echo,
    StandbyPath,
    OtherAircraft,
    Probe,
    Answered,
    Overslept,
    Rejected,
    RejectedForFleet,
    Silent,
    Unsigned,
    RateLimited,
    Repeated,
    Superseded,
    Thinned,
    Outbid,
    QueueFull,
    TooOld,
    Overtaken,
    LinkDown,
    SendFailed,
    TargetElsewhere,
    SourceHere,
    Withheld,
};

inline constexpr std::size_t kOutcomeCount = 30;

struct OutcomeFacts {
    enum class Scope : std::uint8_t {
        Sent,
        /// The frame went no further, and counts on the connection that it came in on. A few of
        /// these also befall a copy.
        Frame,
        Copy,     ///< The copy for one connection was not sent, and counts there.
        Summary,  ///< In a tap, it stands for many copies that each count under another outcome.
        NotMeant, ///< The frame was not for this connection, and counts nowhere.
    };

    Outcome outcome;
    Scope scope;
    const char* key;         ///< As in JSON and metrics: `queue_full`.
    const char* label;       ///< For people: "queue full".
    const char* explanation; ///< A sentence that says why this happens.
    /// The flight is whole without it: it repeats another frame, or only concerns the router.
    bool redundant = false;
    /// No change of rules or access would have let it through.
    bool beyondRules = false;

    [[nodiscard]] bool isCounted() const { return scope == Scope::Frame || scope == Scope::Copy; }
};

[[nodiscard]] std::span<const OutcomeFacts> allOutcomes();
[[nodiscard]] const OutcomeFacts& factsOf(Outcome outcome);

[[nodiscard]] inline QLatin1String keyOf(Outcome outcome) {
    return QLatin1String(factsOf(outcome).key);
}
[[nodiscard]] inline QString labelOf(Outcome outcome) {
    return factsOf(outcome).label;
}
[[nodiscard]] inline QString explanationOf(Outcome outcome) {
    return factsOf(outcome).explanation;
}
[[nodiscard]] inline bool wasMeant(Outcome outcome) {
    return outcome == Outcome::Accepted || factsOf(outcome).scope != OutcomeFacts::Scope::NotMeant;
}

/// How many frames were dropped for each reason.
class DropCounts {
public:
    [[nodiscard]] std::uint64_t& operator[](Outcome reason) {
        return m_counts[std::size_t(reason)];
    }
    [[nodiscard]] std::uint64_t operator[](Outcome reason) const {
        return m_counts[std::size_t(reason)];
    }
    DropCounts& operator+=(const DropCounts& more);

    /// Of the outcomes whose facts `counts` accepts.
    template <typename Counts>
    [[nodiscard]] std::uint64_t sum(Counts counts) const {
        std::uint64_t total = 0;
        for (const OutcomeFacts& facts : allOutcomes()) {
            total += counts(facts) ? (*this)[facts.outcome] : 0;
        }
        return total;
    }

    friend bool operator==(const DropCounts&, const DropCounts&) = default;

private:
    std::array<std::uint64_t, kOutcomeCount> m_counts{};
};

} // namespace mavtower
