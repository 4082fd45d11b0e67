#include "core/capture/recording.h"

#include "core/capture/export/log_writer.h"
#include "core/capture/log/event_log.h"

#include <QDateTime>
#include <QDir>

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace mavtower {
namespace {

constexpr std::size_t kEventBacklogBytes = std::size_t(1) << 20;
constexpr Duration kDiskCheckInterval = 1s;
constexpr Duration kLossShownFor = 10s;
constexpr QIODevice::OpenMode kCreateOnly =
    QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered;

tl::unexpected<QString> cannotRecord(const QString& path, const QString& cause) {
    return failure(QString("Cannot record to %1: %2").arg(path, cause));
}

/// Returns how much the file took. QFile tells of a failure only when it took nothing.
std::size_t writeWhatFits(QFile& file, std::string_view bytes) {
    std::size_t done = 0;
    for (qint64 count = 0; done < bytes.size(); done += count) {
        count = file.write(bytes.data() + done, qint64(bytes.size() - done));
        if (count <= 0) {
            break;
        }
    }
    return done;
}

bool wasDeleted(const QFile& file) {
    struct stat info{};
    return ::fstat(file.handle(), &info) == 0 && info.st_nlink == 0;
}

// Answers to our probes stay, or they would be gaps in the aircraft's sequence numbers.
bool belongsInLog(const TapFrame& frame) {
    constexpr std::array kLeftOut{Outcome::BadChecksum, Outcome::BadSignature,
                                  Outcome::Duplicate,   Outcome::Echo,
                                  Outcome::StandbyPath, Outcome::OtherAircraft};
    return frame.connection != 0 && !frame.refused &&
           std::ranges::count(kLeftOut, frame.outcome) == 0;
}

} // namespace

void Recording::add(const TapReader::Delivery& delivery) {
    countLost(delivery.skippedFrames);
    for (const auto& batch : delivery.batches) {
        for (const TapFrame& frame : batch->frames) {
            if (!belongsInLog(frame)) {
                continue;
            }
            if (m_frameBacklog.size() < kBacklogBytes) {
                appendTlogRecord(m_frameBacklog, frame.time, batch->bytesOf(frame));
            } else {
                countLost(1);
            }
        }
        for (const Event& event : batch->events) {
            m_eventBacklog += eventLogLine(event).toStdString();
        }
    }
    if (m_eventBacklog.size() > kEventBacklogBytes && m_status.bytes == 0) {
        // In a long wait for the first frame, the newest events are the ones that explain it.
        m_eventBacklog.erase(
            0, m_eventBacklog.find('\n', m_eventBacklog.size() - kEventBacklogBytes / 2) + 1);
    } else if (m_eventBacklog.size() > kBacklogBytes) {
        m_eventBacklog.resize(m_eventBacklog.rfind('\n', kBacklogBytes) + 1);
    }
}

void Recording::write(bool last) {
    const bool checks = last || Clock::now() >= m_nextCheck;
    if (checks) {
        m_nextCheck = Clock::now() + kDiskCheckInterval;
        m_directoryState = checkDirectory();
    }
    Result<> result = m_directoryState;
    if (!m_frameBacklog.empty() && !m_log.isOpen() && result) {
        result = openFiles();
    }
    if (m_log.isOpen()) {
        result = writeFrames().and_then([this] { return writeEvents(); });
        if (checks && std::exchange(m_unsynced, false)) {
            // A field laptop also ends by a flat battery, which the page cache does not outlast.
            if (::fsync(m_log.handle()) != 0 && errno == EIO) {
                result = cannotRecord(m_log.fileName(), qt_error_string(EIO));
            }
        }
        // Only a full disk mends in the same file; a failing one, or a file at its largest, cannot.
        const bool full =
            m_log.error() == QFile::ResourceError || m_events.error() == QFile::ResourceError;
        if (last || (!result && !full)) {
            closeFiles();
        }
    }
    if (result && Clock::now() < m_lossShownUntil) {
        result = failure(QString("The disk of %1 fell behind: %2 frames are not in the recording.")
                             .arg(m_directory)
                             .arg(m_status.lostFrames));
    }
    m_status.problem = result ? QString() : result.error();
}

Result<> Recording::checkDirectory() {
    if (m_log.isOpen() && wasDeleted(m_log)) {
        closeFiles();
    }
    std::error_code error;
    const std::filesystem::path path = QDir(m_directory).filesystemPath();
    if (std::filesystem::create_directories(path, error); error) {
        return cannotRecord(m_directory, QString::fromStdString(error.message()));
    }
    const std::filesystem::space_info space = std::filesystem::space(path, error);
    m_status.freeBytes = error ? -1 : std::int64_t(space.available);
    if (::access(path.c_str(), W_OK) != 0) {
        return cannotRecord(m_directory, qt_error_string(errno));
    }
    if (m_status.freeBytes == 0 && space.capacity > 0) {
        return cannotRecord(m_directory, qt_error_string(ENOSPC));
    }
    return {};
}

Result<> Recording::openFiles() {
    const QString stem =
        QDir(m_directory).filePath(QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss"));
    for (int number = 1;; ++number) {
        const QString path =
            stem + (number == 1 ? QString() : QString("_%1").arg(number)) + ".tlog";
        m_log.setFileName(path);
        m_events.setFileName(eventLogPathFor(path));
        if (!m_events.exists() && m_log.open(kCreateOnly)) {
            return {};
        }
        if (!m_events.exists() && !m_log.exists()) {
            return cannotRecord(path, m_log.errorString());
        }
    }
}

Result<> Recording::writeFrames() {
    const std::string_view unwritten = std::string_view(m_frameBacklog).substr(m_partWritten);
    const std::size_t taken = writeWhatFits(m_log, unwritten);
    const bool complete = taken == unwritten.size();
    if (taken > 0) {
        m_status.file = m_log.fileName();
        m_status.bytes += taken;
        m_unsynced = true;
    }
    // A record that the disk cut in two is finished later, so the log stays whole.
    m_partWritten += taken;
    std::size_t whole = 0;
    while (whole < m_frameBacklog.size()) {
        const Bytes frame = asBytes(m_frameBacklog).subspan(whole + kTlogStampSize);
        const std::size_t end = whole + kTlogStampSize + claimedFrameSize(frame);
        if (end > m_partWritten) {
            break;
        }
        whole = end;
        ++m_status.frames;
    }
    m_frameBacklog.erase(0, whole);
    m_partWritten -= whole;
    return complete ? Result<>() : cannotRecord(m_log.fileName(), m_log.errorString());
}

Result<> Recording::writeEvents() {
    if (!m_eventBacklog.empty() && (m_events.isOpen() || m_events.open(kCreateOnly))) {
        m_eventBacklog.erase(0, writeWhatFits(m_events, m_eventBacklog));
    }
    return m_eventBacklog.empty() ? Result<>()
                                  : cannotRecord(m_events.fileName(), m_events.errorString());
}

void Recording::closeFiles() {
    for (QFile* file : {&m_log, &m_events}) {
        if (file->isOpen() && file->pos() == 0) {
            file->remove();
        }
        file->close();
        file->unsetError();
    }
    m_partWritten = 0;
}

void Recording::countLost(std::uint64_t frames) {
    if (frames > 0) {
        m_status.lostFrames += frames;
        m_lossShownUntil = Clock::now() + kLossShownFor;
    }
}

} // namespace mavtower
