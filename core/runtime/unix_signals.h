#pragma once

#include <QObject>
#include <QSocketNotifier>

namespace mavtower {

/// Turns the signals that end or reload a program into Qt signals. One may exist at a time.
class UnixSignals : public QObject {
    Q_OBJECT

public:
    UnixSignals();
    ~UnixSignals() override;

Q_SIGNALS:
    void quitRequested();   ///< SIGINT or SIGTERM.
    void reloadRequested(); ///< SIGHUP.

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace mavtower
