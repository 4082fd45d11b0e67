#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "core/mavlink/dialect.h"

#include <QObject>

#include <memory>

namespace mavtower {

/// Plays what the aircraft sent in a log to one link. It has a router of its own, so nothing
/// reaches the links of a live one. It runs on the event loop of its thread until it is destroyed.
class LogReplay : public QObject {
    Q_OBJECT

public:
    static constexpr double kMaxSpeed = 1e9;

    struct Options {
        QString path;
        QString link;        ///< As on the command line: `udpout:127.0.0.1:14550`.
        double speed = 1;    ///< Above 0. A link that cannot keep up slows it, and loses nothing.
        UnixMicros from = 0; ///< Earlier records are passed over.
        std::shared_ptr<const Dialect> dialect = Dialect::builtIn();
    };

    struct Status {
        UnixMicros time = 0; ///< Of the last record played.
        std::uint64_t sentFrames = 0;
        std::uint64_t withheldFrames = 0; ///< The stations' frames, commands and damaged frames.
        std::uint64_t lostFrames = 0;     ///< Dropped by the link, for instance as it closed.
        QString waitingFor; ///< Why it stands still, such as that no one is connected.
    };

    [[nodiscard]] static Result<std::unique_ptr<LogReplay>> start(const Options& options);
    ~LogReplay() override;

    void setSpeed(double speed);
    void setPaused(bool paused);
    [[nodiscard]] const Status& status() const;

Q_SIGNALS:
    /// The last frame has left. `problem` is empty unless the log or the link failed, or
    /// frames were lost.
    void finished(const QString& problem);

private:
    struct State;

    explicit LogReplay(std::unique_ptr<State> state);
    void checkLink();
    void sendDue();

    std::unique_ptr<State> m_state;
};

} // namespace mavtower
