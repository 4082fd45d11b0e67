#pragma once

#include "core/capture/tap_reader.h"

#include <QHash>

namespace mavtower {

/// Turns the tap into mavtables' log lines, character for character.
class LogLines {
public:
    explicit LogLines(int level) : m_level(level) {}

    [[nodiscard]] static TapReader::Detail detailFor(int level);
    [[nodiscard]] QByteArray format(const TapBatch& batch);

private:
    void appendEvent(const Event& event);
    void appendFrame(const TapBatch& batch, const TapFrame& frame);
    [[nodiscard]] const QByteArray& stamp(UnixMicros time);
    [[nodiscard]] const QByteArray& nameOf(const TapBatch& batch, ConnectionId id);

    int m_level;
    QByteArray m_text;
    std::int64_t m_stampSecond = -1;
    QByteArray m_stamp;
    QHash<ConnectionId, QByteArray> m_names; ///< Of the batch in hand.
};

/// What the operator of a daemon should hear of, whatever the log level: links and alerts.
[[nodiscard]] QByteArray formatRemarks(const TapBatch& batch);

} // namespace mavtower
