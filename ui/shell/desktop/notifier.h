#pragma once

#include <QDBusConnection>
#include <QObject>

namespace mavtower {

/// Raises desktop notifications. Each replaces the last, so that they never pile up over the
/// ground station's map. It never waits for the desktop.
class Notifier : public QObject {
public:
    Notifier(QDBusConnection sessionBus, QObject* parent);

    /// Both are plain.
    void notify(const QString& title, const QString& text);

private:
    QDBusConnection m_bus;
    uint m_lastId = 0;
};

} // namespace mavtower
