#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace mavtower::test {

struct ProgramRun {
    int status = -1; ///< -1 if it crashed or did not end.
    QString out;
    QString err;
};

/// Runs one of the project's programs to its end, while this thread's sockets keep reading.
ProgramRun runProgram(const QString& name, const QStringList& arguments,
                      const QByteArray& input = {});

/// A real router process with a configuration and a control socket of its own.
class RouterProcess {
public:
    /// Returns once the router answers on its control socket, or has ended. Its UDP and TCP
    /// listeners are then open; a serial port takes a moment longer.
    explicit RouterProcess(const QString& config, const QStringList& arguments = {},
                           const QString& program = "mavtowerd");
    /// Fails the test if the router has crashed, or does not end cleanly.
    ~RouterProcess();

    ProgramRun control(const QStringList& arguments);
    [[nodiscard]] QJsonObject status();
    /// The entry of `links` with this name, or of `connections` with this name or link.
    [[nodiscard]] QJsonObject link(const QString& name);
    [[nodiscard]] QJsonObject connection(const QString& nameOrLink);
    [[nodiscard]] QStringList addresses(const QString& nameOrLink);
    [[nodiscard]] qint64 dropped(const QString& nameOrLink, const QString& reason);
    /// The text of the first alert of this kind; empty if there is none.
    [[nodiscard]] QString alert(const QString& kind);

    void writeConfig(const QString& text);
    /// From now on, it fails to allocate more than this. Sanitizers need more, and get no cap.
    void capMemory(std::size_t bytes);
    void signal(int number);
    /// Sends the signal and waits. Returns the exit status.
    int stop(int signalNumber);

    [[nodiscard]] const QString& out();
    [[nodiscard]] const QString& err();
    [[nodiscard]] QString configPath() const { return m_folder.filePath("mavtower.conf"); }
    [[nodiscard]] QString controlPath() const { return m_folder.filePath("control"); }
    [[nodiscard]] QProcess& process() { return m_process; }

private:
    QTemporaryDir m_folder;
    QProcess m_process;
    bool m_stopped = false;
    QString m_out;
    QString m_err;
};

} // namespace mavtower::test
