#pragma once

#include "core/mavlink/message_ids.h"

#include <QTemporaryDir>
#include <QTimer>

namespace mavtower::test {

/// The device at the far end of a serial port: a pseudo-terminal behind a symbolic link.
class Pty {
public:
    /// It is plugged in, at `path` or at a temporary one.
    explicit Pty(const QString& path = {});
    ~Pty();
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;

    /// Hangs up if it is plugged in, and comes back as a new terminal.
    void plug();
    void pull();

    /// What the terminal does not take now follows from the event loop.
    void send(const QByteArray& bytes);
    /// Sends as a device whose UART runs at `rate`, which is junk unless the port is set to it.
    void sendAt(int rate, const QByteArray& bytes);
    /// All that has been written to the port so far.
    [[nodiscard]] const QByteArray& bytes();
    [[nodiscard]] QList<QByteArray> frames();
    [[nodiscard]] QList<QByteArray> frames(MessageId id);
    void clear() { m_received.clear(); }

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Whether some program has the port open.
    [[nodiscard]] bool isOpen() const;
    [[nodiscard]] int baudRate() const;

private:
    void pump();

    QTemporaryDir m_folder;
    QString m_path;
    int m_master = -1;
    QTimer m_timer;
    QByteArray m_unsent;
    QByteArray m_received;
};

} // namespace mavtower::test
