#include "core/inspect/log_source.h"

namespace mavtower {

LogSource::LogSource(std::shared_ptr<const LogIndex> index)
    : m_index(std::move(index)), m_cursor(m_index) {}

void LogSource::catchUp() {
    m_progress = m_index->progress();
}

FrameRecord LogSource::at(Row row) const {
    const std::optional<LogRecord> record = m_cursor.at(row);
    if (!record) {
        static constexpr std::array<std::uint8_t, kHeaderSizeV1 + kChecksumSize> kBlank{kMagicV1};
        m_lostRows = true;
        return {.frame = {kBlank, nullptr}, .row = row, .outcome = Outcome::BadChecksum};
    }
    return {.frame = record->frame,
            .row = row,
            .time = record->time,
            .outcome = record->damaged ? Outcome::BadChecksum : Outcome::Accepted};
}

std::shared_ptr<const Dialect> LogSource::dialect() const {
    return m_index->dialect();
}

std::shared_ptr<const FrameSource> LogSource::frozen() const {
    auto copy = std::make_shared<LogSource>(m_index);
    copy->m_progress = m_progress;
    return copy;
}

Row LogSource::rowAt(UnixMicros time) const {
    return std::min(Row(m_cursor.rowAt(time)), end());
}

QString LogSource::problem() const {
    return m_lostRows ? QString("%1 changed or went away while it was open.").arg(path())
                      : m_progress.problem;
}

} // namespace mavtower
