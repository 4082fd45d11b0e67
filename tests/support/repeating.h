#pragma once

#include <QTimer>

#include <chrono>
#include <functional>

namespace mavtower::test {

/// Does something now, and again from the event loop for as long as it lives.
class Repeating {
public:
    /// The action gets a number that rises from 0.
    Repeating(std::chrono::milliseconds interval, const std::function<void(int)>& action) {
        m_timer.callOnTimeout([this, action] { action(m_count++); });
        m_timer.start(interval);
        action(m_count++);
    }

    void stop() { m_timer.stop(); }
    [[nodiscard]] int count() const { return m_count; }

private:
    QTimer m_timer;
    int m_count = 0;
};

} // namespace mavtower::test
