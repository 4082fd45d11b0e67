#include "core/routing/outcome.h"

#include <array>

namespace mavtower {
namespace {

struct OutcomeWords {
    const char* key;
    const char* label;
    const char* explanation;
};

constexpr std::array<OutcomeWords, kOutcomeCount> kOutcomeWords{{
    {"accepted", "sent", "The rules accepted it."},
    {"bad_crc", "bad checksum", "It was damaged on the way here."},
    {"overrun", "overrun", "Datagrams came faster than the router could read them."},
    {"no_route", "no route", "No other connection reaches its target."},
    {"access", "not allowed", "The access of the link that it came in on does not allow it."},
    {"bad_signature", "bad signature",
     "Its link has a key, and it is unsigned, wrongly signed or replayed."},
    {"duplicate", "duplicate",
     "The same frame came in on another connection first, or it is from a second aircraft with the "
     "same id."},
    {"echo", "echo", "It came back from a connection that it had been sent to."},
    {"standby_path", "standby path", "The vehicle's active path carries this instead."},
    {"asleep", "asleep", "It waited while this computer slept or stalled."},
    {"rejected", "rejected", "A rule, or the default action, rejected it."},
    {"silent", "silent connection", "Nothing has been heard on this connection yet."},
    {"unsigned", "unsigned",
     "This link has a key, and does not sign for the link that it came in on."},
    {"rate_limit", "rate limit", "It was over the limit that its rule sets."},
    {"repeated", "repeated",
     "Its rule says unique, and the same payload left less than a second before."},
    {"superseded", "superseded", "Its rule says latest, and a newer frame took its place."},
    {"queue_full", "queue full",
     "The queue was full, and it was of the lowest priority: the oldest, or a flood's oldest."},
    {"too_old", "too old", "It waited longer than max_delay, or than its rule allows."},
    {"overtaken", "overtaken",
     "A newer command came first, or it would have held up an urgent frame of its signature "
     "stream."},
    {"link_down", "link down", "The connection closed while it waited."},
    {"send_failed", "send failed", "The operating system did not take it."},
    {"target_elsewhere", "target not here", "Its target has not been heard on this connection."},
    {"source_here", "source is here", "Its source is reachable on this connection."},
    {"withheld", "withheld",
     "A radio's reports go to stations only, and a signing key to its exact target only."},
}};

} // namespace

QLatin1String keyOf(Outcome outcome) {
    return QLatin1String(kOutcomeWords.at(std::size_t(outcome)).key);
}

QString labelOf(Outcome outcome) {
    return kOutcomeWords.at(std::size_t(outcome)).label;
}

QString explanationOf(Outcome outcome) {
    return kOutcomeWords.at(std::size_t(outcome)).explanation;
}

} // namespace mavtower
