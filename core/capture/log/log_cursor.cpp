#include "core/capture/log/log_cursor.h"

namespace mavtower {

std::optional<LogRecord> LogCursor::at(std::uint64_t row) {
    if (const std::uint64_t block = row / LogIndex::kBlockRows; block != m_block) {
        load(block);
    }
    const std::uint64_t place = row % LogIndex::kBlockRows;
    if (place >= m_rows.size()) {
        return std::nullopt;
    }
    const Row& found = m_rows[place];
    const Bytes bytes = Bytes(m_bytes).subspan(found.offset, found.size);
    return LogRecord{found.time, FrameView(bytes, found.message), found.damaged};
}

std::uint64_t LogCursor::rowAt(UnixMicros time) {
    const std::uint64_t rows = m_index->progress().rows;
    for (auto row = m_index->firstBlockReaching(time) * LogIndex::kBlockRows; row < rows; ++row) {
        if (const auto record = at(row); !record || record->time >= time) {
            return row;
        }
    }
    return rows;
}

void LogCursor::load(std::uint64_t block) {
    const bool follows = m_block && block == *m_block + 1;
    m_rows.clear();
    m_bytes.clear();
    m_block.reset();
    const std::uint64_t first = block * LogIndex::kBlockRows;
    const std::uint64_t indexed = m_index->progress().rows;
    if (first >= indexed) {
        return;
    }
    if (!follows) {
        m_reader = m_index->readerAtBlock(block);
    }
    m_block = block;
    std::map<std::uint64_t, LogReader> afterGaps = m_index->readersAfterGaps(block);
    // The last row may be followed by any amount of junk, which must not be searched again.
    while (m_rows.size() < std::min(LogIndex::kBlockRows, indexed - first)) {
        if (const auto gap = afterGaps.find(first + m_rows.size()); gap != afterGaps.end()) {
            m_reader = std::move(gap->second);
        }
        const auto record = m_reader->next();
        if (!record) {
            break;
        }
        const Bytes bytes = record->frame.bytes();
        m_rows.push_back({record->time, record->frame.message(), std::uint32_t(m_bytes.size()),
                          std::uint16_t(bytes.size()), record->damaged});
        m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end());
    }
}

} // namespace mavtower
