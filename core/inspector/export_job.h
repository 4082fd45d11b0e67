#pragma once

#include "core/capture/export/log_writer.h"
#include "core/inspector/frame_matches.h"
#include "core/inspector/series_key.h"

#include <QFileDevice>

#include <atomic>
#include <thread>

namespace mavtower {

/// Writes a file from frames on a thread of its own. The file appears only when it is complete;
/// destroying the job before that leaves the disk as it was.
class ExportJob : public QObject {
    Q_OBJECT

public:
    /// The frames that pass `test`. Their source is frozen first.
    [[nodiscard]] static std::unique_ptr<ExportJob> frames(const QString& path,
                                                           const FrameSource& source,
                                                           FrameTest test,
                                                           LogWriter::Options options);
    /// CSV with a column per key and a row per frame, from `from` to `to`, with nothing thinned
    /// out. Other parts of a log than `part` may repeat those times, and are left out.
    [[nodiscard]] static std::unique_ptr<ExportJob>
    series(const QString& path, const FrameSource& source, const std::vector<SeriesKey>& keys,
           UnixMicros from, UnixMicros to, const std::optional<LogPart>& part = {});

    /// From 0 to 1.
    [[nodiscard]] double progress() const;

Q_SIGNALS:
    /// `problem` is empty if the file was written.
    void finished(quint64 frames, const QString& problem);

private:
    using Write = std::function<Result<>(ExportJob& job, QFileDevice& file)>;

    ExportJob(const QString& path, const FrameSource& source, Write write);
    Result<> writeFile(const QString& path, const Write& write);
    /// `visit` says whether it wrote the frame. It stops early if the file fails.
    void forEachFrame(const QFileDevice& file, const FrameTest& visit);

    std::shared_ptr<const FrameSource> m_source;
    Row m_total;
    std::atomic<Row> m_done = 0;
    std::uint64_t m_written = 0;
    std::stop_token m_stop;
    std::jthread m_thread;
};

} // namespace mavtower
