#pragma once

#include "core/capture/log/log_index.h"

namespace mavtower {

/// Reads an indexed log by row. Each thread needs its own. A jump costs one block of rows, and
/// walking upwards is as fast as indexing.
class LogCursor {
public:
    explicit LogCursor(std::shared_ptr<const LogIndex> index) : m_index(std::move(index)) {}

    /// Empty if the row is not indexed yet, or the file no longer holds it. The frame is valid
    /// until the next call.
    [[nodiscard]] std::optional<LogRecord> at(std::uint64_t row);
    /// The first row of this time or later; the number of rows if there is none.
    [[nodiscard]] std::uint64_t rowAt(UnixMicros time);

private:
    struct Row {
        UnixMicros time;
        const MessageDef* message;
        std::uint32_t offset;
        std::uint16_t size;
        bool damaged;
    };

    void load(std::uint64_t block);

    std::shared_ptr<const LogIndex> m_index;
    std::optional<LogReader> m_reader; ///< Stands after m_block.
    std::optional<std::uint64_t> m_block;
    std::vector<Row> m_rows;
    std::vector<std::uint8_t> m_bytes;
};

} // namespace mavtower
