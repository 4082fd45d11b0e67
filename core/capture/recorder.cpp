#include "core/capture/recorder.h"

#include "core/capture/recording.h"

#include <QDir>
#include <QStandardPaths>

namespace mavtower {
namespace {

constexpr std::size_t kMailboxBytes = std::size_t(32) << 20;
/// Long enough to gather frames into few writes, and short enough that a kill loses under 1 s.
constexpr Duration kWriteInterval = 200ms;
constexpr Duration kIdleCheckInterval = 1s;
/// A disk that takes longer than this to answer is reported.
constexpr Duration kSlowDiskTime = 3s;

} // namespace

QString defaultRecordingDirectory() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mavtower/logs";
}

Recorder::Recorder(const QString& directory)
    : m_directory(directory.isEmpty() ? defaultRecordingDirectory()
                                      : QDir(directory).absolutePath()),
      m_reader(std::make_shared<TapReader>(TapReader::Detail::Frames, kMailboxBytes)),
      m_thread([this](const std::stop_token& stop) { run(stop); }) {}

Recorder::~Recorder() {
    m_thread.request_stop();
    m_reader->close();
}

RecordingStatus Recorder::status() const {
    const std::scoped_lock lock(m_mutex);
    const TimePoint now = Clock::now();
    RecordingStatus current = m_status;
    current.elapsedMs = m_firstWrite == kNever ? 0 : toMilliseconds(now - m_firstWrite);
    if (m_atDiskSince != kNever && now - m_atDiskSince > kSlowDiskTime) {
        current.problem = QString("The disk of %1 does not answer. Frames wait in memory for as "
                                  "long as they fit.")
                              .arg(m_directory);
    }
    return current;
}

void Recorder::run(const std::stop_token& stop) {
    Recording recording(m_directory);
    std::condition_variable_any stopping;
    for (bool first = true, last = false; !last; first = false) {
        last = stop.stop_requested();
        recording.add(m_reader->take(first || last ? 0s : kIdleCheckInterval));

        std::unique_lock lock(m_mutex);
        m_atDiskSince = Clock::now();
        lock.unlock();
        recording.write(last);
        lock.lock();
        m_atDiskSince = kNever;
        m_status = recording.status();
        if (m_firstWrite == kNever && m_status.frames > 0) {
            m_firstWrite = Clock::now();
        }
        stopping.wait_for(lock, stop, kWriteInterval, [] { return false; });
    }
}

} // namespace mavtower
