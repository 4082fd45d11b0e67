#pragma once

#include "core/capture/tap_reader.h"
#include "core/inspect/frame_store.h"
#include "core/inspect/log_source.h"

#include <QTimer>

#include <future>

namespace mavtower {

/// What the inspector and the plots look at: live frames, or a log. Live frames are stored all the
/// while.
class Traffic : public QObject {
    Q_OBJECT

public:
    explicit Traffic(FrameStore::Limits limits = {});

    [[nodiscard]] const FrameSource& source() const;
    [[nodiscard]] const FrameStore& live() const { return m_live; }
    /// Null while live.
    [[nodiscard]] const LogSource* log() const { return m_log.get(); }
    /// Whether a log is still being indexed.
    [[nodiscard]] bool isLoading() const { return m_poll.isActive(); }
    /// Those recorded beside the log.
    [[nodiscard]] const Result<std::vector<Event>>& logEvents() const { return m_logEvents; }

    void take(const TapReader::Delivery& delivery);
    void setDialect(const std::shared_ptr<const Dialect>& dialect);
    /// A failure leaves everything as it was.
    Result<> openLog(const QString& path);
    void closeLog();

    /// The time in a log that the views look at.
    [[nodiscard]] UnixMicros moment() const { return std::max(m_moment, source().startTime()); }
    void setMoment(UnixMicros time);

Q_SIGNALS:
    void grew();
    /// A copy of this live frame was dropped after it was queued.
    void revised(mavtower::Row row);
    /// Another source or dialect: all that was learnt from the frames is void.
    void replaced();
    void momentChanged();

private:
    void show(std::unique_ptr<LogSource> log);
    void pollLog();

    FrameStore m_live;
    std::unique_ptr<LogSource> m_log;
    std::future<Result<std::vector<Event>>> m_eventsBeingRead;
    Result<std::vector<Event>> m_logEvents;
    QTimer m_poll;
    UnixMicros m_moment = 0;
};

} // namespace mavtower
