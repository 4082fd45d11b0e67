#include "core/routing/outcome.h"

#include <algorithm>
#include <functional>

namespace mavtower {
namespace {

constexpr auto kOutcomes = [] {
    using enum Outcome;
    using Scope = OutcomeFacts::Scope;
    constexpr bool kRedundant = true;
    constexpr bool kBeyondRules = true;
    return std::to_array<OutcomeFacts>({
        {Accepted, Scope::Sent, "accepted", "sent", "The rules accepted it."},
        {BadChecksum, Scope::Frame, "bad_crc", "bad checksum", "It was damaged on the way here.",
         false, kBeyondRules},
        {Overrun, Scope::Frame, "overrun", "overrun",
         "Datagrams came faster than the router could read them."},
        {NoRoute, Scope::Frame, "no_route", "no route", "No other connection reaches its target."},
        {AccessDenied, Scope::Frame, "access", "not allowed",
         "The access of the link that it came in on does not allow it."},
        {BadSignature, Scope::Frame, "bad_signature", "bad signature",
         "Its link has a key, and it is unsigned, wrongly signed or replayed.", false,
         kBeyondRules},
        {Duplicate, Scope::Frame, "duplicate", "duplicate",
         "Another link of the same sender brought it first.", kRedundant, kBeyondRules},
        {Echo, Scope::Frame, "echo", "echo", "We had sent it, and it came back.", kRedundant,
         kBeyondRules},
        {StandbyPath, Scope::Frame, "standby_path", "standby path",
         "The vehicle's active path carries this instead.", kRedundant, kBeyondRules},
        {OtherAircraft, Scope::Frame, "other_aircraft", "other aircraft",
         "This connection reaches a second aircraft with an id that is in use.", false,
         kBeyondRules},
        {Probe, Scope::Frame, "probe", "probe answer",
         "It answers the router's own question, which tests the uplink.", kRedundant, kBeyondRules},
        {Answered, Scope::Frame, "answered", "answered by the router",
         "It asks for parameters that the router has already heard from the aircraft.", kRedundant},
        {Overslept, Scope::Frame, "asleep", "asleep",
         "It waited while this computer slept or stalled.", false, kBeyondRules},
        {Rejected, Scope::Copy, "rejected", "rejected",
         "A rule, or the default action, rejected it."},
        {RejectedForFleet, Scope::Summary, "rejected_for_fleet", "rejected for the whole fleet",
         "A rule rejected it here, and for every other aircraft on this link."},
        {Silent, Scope::Copy, "silent", "silent connection",
         "Nothing has been heard on this connection yet."},
        {Unsigned, Scope::Copy, "unsigned", "unsigned",
         "This link has a key, and does not sign for the link that it came in on.", false,
         kBeyondRules},
        {RateLimited, Scope::Copy, "rate_limit", "rate limit",
         "It was over the limit that its rule sets."},
        {Repeated, Scope::Copy, "repeated", "repeated",
         "Its rule says unique, and the same payload left less than a second before."},
        {Superseded, Scope::Copy, "superseded", "superseded",
         "Its rule says latest, and a newer frame took its place."},
        {Thinned, Scope::Copy, "thinned", "thinned",
         "The link stays full, so each stream of telemetry has only one frame waiting."},
        {Outbid, Scope::Copy, "outbid", "higher rate holds",
         "It would have lowered another station's rate, and its sender gets at least its own.",
         kRedundant, kBeyondRules},
        {QueueFull, Scope::Copy, "queue_full", "queue full",
         "The queue was full, and it was of the lowest priority: the oldest, or a flood's oldest."},
        {TooOld, Scope::Copy, "too_old", "too old",
         "It waited longer than max_delay, or than its rule allows."},
        {Overtaken, Scope::Copy, "overtaken", "overtaken",
         "It would have held up an urgent frame of its signature stream."},
        {LinkDown, Scope::Copy, "link_down", "link down", "The connection closed while it waited."},
        {SendFailed, Scope::Copy, "send_failed", "send failed",
         "The operating system did not take it."},
        {TargetElsewhere, Scope::NotMeant, "target_elsewhere", "target not here",
         "Its target has not been heard on this connection."},
        {SourceHere, Scope::NotMeant, "source_here", "source is here",
         "Its source is reachable on this connection.", false, kBeyondRules},
        {Withheld, Scope::NotMeant, "withheld", "withheld",
         "A radio's reports go to stations only, and a signing key to its exact target only.",
         false, kBeyondRules},
    });
}();

// An outcome without a row, or a wrong kOutcomeCount, does not compile.
constexpr auto kOutcomesByValue = [] {
    std::array<const OutcomeFacts*, kOutcomeCount> byValue{};
    for (const OutcomeFacts& facts : kOutcomes) {
        byValue.at(std::size_t(facts.outcome)) = &facts;
    }
    return byValue;
}();
static_assert(kOutcomes.size() == kOutcomeCount);
static_assert(std::ranges::all_of(kOutcomes, [](const OutcomeFacts& facts) {
    return std::ranges::count(kOutcomes, facts.outcome, &OutcomeFacts::outcome) == 1;
}));

} // namespace

std::span<const OutcomeFacts> allOutcomes() {
    return kOutcomes;
}

const OutcomeFacts& factsOf(Outcome outcome) {
    return *kOutcomesByValue.at(std::size_t(outcome));
}

DropCounts& DropCounts::operator+=(const DropCounts& more) {
    std::ranges::transform(m_counts, more.m_counts, m_counts.begin(), std::plus());
    return *this;
}

} // namespace mavtower
