#pragma once

#include "core/capture/log/log_cursor.h"
#include "core/inspector/frame_source.h"

namespace mavtower {

/// The frames of a log, as far as it was indexed at the last catchUp().
class LogSource : public FrameSource {
public:
    explicit LogSource(std::shared_ptr<const LogIndex> index);

    void catchUp();
    [[nodiscard]] const LogIndex::Progress& progress() const { return m_progress; }
    [[nodiscard]] const QString& path() const { return m_index->path(); }
    [[nodiscard]] const std::vector<LogPart>& parts() const { return m_progress.duration.parts(); }
    /// Empty for a row that the log does not hold.
    [[nodiscard]] LogPart partOf(Row row) const;
    /// Like rowAt(), for a log whose clock jumps. It searches the part that is nearest to `time`;
    /// of equally near parts, the one that holds the row `hint`.
    [[nodiscard]] Row rowNear(UnixMicros time, Row hint) const;

    [[nodiscard]] Row first() const override { return 0; }
    [[nodiscard]] Row end() const override { return Row(m_progress.rows); }
    /// A row that the file no longer holds reads as damaged, and is told by problem().
    [[nodiscard]] FrameRecord at(Row row) const override;
    [[nodiscard]] std::shared_ptr<const Dialect> dialect() const override;
    [[nodiscard]] std::shared_ptr<const FrameSource> frozen() const override;
    [[nodiscard]] UnixMicros startTime() const override { return m_progress.firstTime; }
    [[nodiscard]] UnixMicros endTime() const override { return m_progress.lastTime; }
    [[nodiscard]] UnixMicros duration() const override { return m_progress.duration.total(); }
    [[nodiscard]] Row rowAt(UnixMicros time) const override;
    [[nodiscard]] QString problem() const override;

private:
    std::shared_ptr<const LogIndex> m_index;
    LogIndex::Progress m_progress;
    mutable LogCursor m_cursor;
    mutable bool m_lostRows = false;
};

} // namespace mavtower
