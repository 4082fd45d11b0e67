#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>

namespace mavtower {

class Connection;
class Router;

/// Drives the engine from this thread's event loop. Each pass of the loop reads all that waits,
/// and then every connection with something to send is flushed once.
class Exchange : public QObject {
    Q_OBJECT

public:
    /// `afterFlush` runs at the end of each pass in which the engine may have done something.
    Exchange(Router& router, std::function<void()> afterFlush);

    /// Reads the clock, and notices if the computer has slept since the last call.
    TimePoint now();
    [[nodiscard]] Router& router() const { return m_router; }

    void receive(Connection& connection, Bytes bytes);
    [[nodiscard]] std::size_t take(Connection& connection, std::span<std::uint8_t> buffer,
                                   std::size_t wanted);
    /// For changes to the engine that did not come through receive().
    void requestFlush() { m_flushWanted = true; }
    void flush();

Q_SIGNALS:
    void wokeFromSleep(mavtower::Duration slept);

private:
    void watchStaleInput(TimePoint time);
    void armTimer(TimePoint time);

    Router& m_router;
    std::function<void()> m_afterFlush;
    QTimer m_timer;
    TimePoint m_timerDue = kNever;
    TimePoint m_now;
    bool m_flushWanted = true;
    bool m_flushing = false;

    Duration m_unreportedSleep{};
    std::optional<TimePoint> m_staleInputEnds;
    int m_quietPasses = 0;
};

} // namespace mavtower
