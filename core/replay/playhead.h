#pragma once

#include "core/capture/log/log_reader.h"
#include "core/replay/replay_guard.h"

namespace mavtower {

/// Walks through a log at its recorded pace, over the frames that may be played.
class Playhead {
public:
    /// A longer silence in the log, or a jump of its clock, is shortened to this.
    static constexpr UnixMicros kLongestGap = 10'000'000;

    /// The dialect must outlive it. Records before `from` are passed over.
    [[nodiscard]] static Result<Playhead> open(const QString& path, const Dialect& dialect,
                                               UnixMicros from);

    /// Lets this much of the log's time pass.
    void advance(double micros) { m_lead += micros; }
    /// Forgets time that has passed beyond `micros`, so that a hold-up ends in no burst.
    void limitLead(double micros) { m_lead = std::min(m_lead, std::max(micros, double(m_gap))); }

    /// The next frame, if its time has come. It does a bounded amount of reading.
    [[nodiscard]] std::optional<FrameView> due();
    /// Moves past the frame that due() gave.
    void pop();
    /// How much of the log's time must pass before due() can give a frame.
    [[nodiscard]] double microsToWait() const { return m_next ? std::max(0.0, m_gap - m_lead) : 0; }

    [[nodiscard]] bool atEnd() const { return m_atEnd; }
    /// Why it ended early, or had nothing to play.
    [[nodiscard]] QString problem() const;
    [[nodiscard]] UnixMicros time() const { return m_time.value_or(m_from); }
    [[nodiscard]] std::uint64_t withheldFrames() const { return m_withheld; }

private:
    Playhead(QString path, LogReader reader, UnixMicros from)
        : m_path(std::move(path)), m_reader(std::move(reader)), m_from(from) {}
    void readNext();

    QString m_path;
    LogReader m_reader;
    ReplayGuard m_guard;
    UnixMicros m_from;
    std::optional<Frame> m_next;
    std::optional<UnixMicros> m_time; ///< Of m_next, or the frame before it.
    UnixMicros m_gap = 0;             ///< Before m_next.
    double m_lead = 0;
    std::uint64_t m_records = 0;
    std::uint64_t m_withheld = 0;
    bool m_atEnd = false;
};

} // namespace mavtower
