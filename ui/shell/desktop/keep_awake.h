#pragma once

#include <QDBusConnection>
#include <QDBusUnixFileDescriptor>
#include <QObject>

#include <optional>

namespace mavtower {

/// Keeps the computer from sleeping, even with its lid shut, and the screen from locking.
class KeepAwake : public QObject {
    Q_OBJECT

public:
    KeepAwake(QDBusConnection systemBus, QDBusConnection sessionBus, QObject* parent = nullptr);
    ~KeepAwake() override;

    void setWanted(bool wanted);

Q_SIGNALS:
    /// The computer may still go to sleep.
    void refused(const QString& cause);

private:
    void holdSleep();
    void holdScreen();
    void releaseScreen(uint cookie);

    QDBusConnection m_systemBus;
    QDBusConnection m_sessionBus;
    bool m_wanted = false;
    std::optional<QDBusUnixFileDescriptor> m_sleepLock; ///< Closing it releases the lock.
    std::optional<uint> m_screenCookie;
};

} // namespace mavtower
