#pragma once

#include "core/inspector/frame_source.h"

#include <deque>

namespace mavtower {

/// A command, with its repeats and its acknowledgement.
struct CommandExchange {
    HeldFrame command; ///< The last attempt.
    UnixMicros firstSent = 0;
    int attempts = 1;
    std::optional<HeldFrame> ack; ///< The last, if there were several.
    /// From the last attempt to the first acknowledgement.
    std::optional<UnixMicros> roundTrip;
};

/// Pairs COMMAND_LONG and COMMAND_INT with COMMAND_ACK. An acknowledgement names only the command's
/// number, so it goes to the oldest such command that was sent in the last few seconds.
class CommandLog {
public:
    static constexpr std::size_t kMaxExchanges = 5'000;
    /// A command that has waited this long is probably lost.
    static constexpr UnixMicros kUsualWait = 3'000'000;

    void add(const FrameRecord& record, const FrameSource& source);
    /// Learns of commands that were dropped after they were queued.
    void settle(const FrameSource& source);

    /// The latest, oldest first.
    [[nodiscard]] const std::deque<CommandExchange>& exchanges() const { return m_exchanges; }
    /// How many older ones were let go.
    [[nodiscard]] std::int64_t forgotten() const { return m_forgotten; }

private:
    void addCommand(const HeldFrame& command);
    void addAck(const HeldFrame& ack);
    /// Those that may still be answered at `now`, newest first.
    [[nodiscard]] std::vector<CommandExchange*> waiting(UnixMicros now);

    std::deque<CommandExchange> m_exchanges;
    std::int64_t m_forgotten = 0;
};

} // namespace mavtower
