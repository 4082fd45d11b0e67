#include "core/transport/serial/serial_line.h"

#include "core/base/device_node.h"
#include "core/transport/serial/port_system.h"

namespace mavtower {
namespace {

/// How much of the line's time is handed to the driver ahead.
constexpr double kLeadSeconds = 0.005;
constexpr qint64 kLeastLeadBytes = 32;
constexpr qint64 kMostLeadBytes = 1024;

} // namespace

SerialLine::SerialLine(LinkPort& link, std::function<void(Bytes)> onBytes,
                       std::function<void()> onLost)
    : m_link(link), m_onBytes(std::move(onBytes)), m_onLost(std::move(onLost)) {
    m_backlogTimer.setSingleShot(true);
    m_backlogTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_backlogTimer, &QTimer::timeout, this, &SerialLine::write);
    connect(&m_port, &QSerialPort::readyRead, this, &SerialLine::read);
    connect(&m_port, &QSerialPort::bytesWritten, this, &SerialLine::write);
    connect(&m_port, &QSerialPort::errorOccurred, this, &SerialLine::onError);
}

SerialLine::~SerialLine() {
    close();
}

std::optional<SerialLine::Refusal> SerialLine::open(const QString& path, int baudRate,
                                                    bool flowControl) {
    const QSignalBlocker errorsAreReturned(m_port);
    // Qt names its lock file after the path, and other programs lock the real name.
    const QString node = nodeOf(path);
    m_port.setPortName(node.isEmpty() ? path : node);
    m_port.setBaudRate(baudRate);
    m_port.setFlowControl(flowControl ? QSerialPort::HardwareControl : QSerialPort::NoFlowControl);
    if (!m_port.open(QIODevice::ReadWrite)) {
        return Refusal{m_port.error() == QSerialPort::PermissionError, m_port.errorString()};
    }
    if (!port_system::lock(m_port)) {
        m_port.close();
        return Refusal{true, {}};
    }
    m_port.clear();
    // Some USB devices stay mute without it. A pty refuses it, which is harmless.
    m_port.setDataTerminalReady(true);
    m_baudRate = baudRate;
    return std::nullopt;
}

void SerialLine::close() {
    if (m_port.isOpen()) {
        const QSignalBlocker mayBeGone(m_port);
        // Closing waits for unsent output, up to 30 s if flow control holds it back.
        if (m_port.bytesToWrite() + port_system::unsentBytes(m_port) > 0) {
            discardOutput(Outcome::LinkDown);
        }
        m_port.setFlowControl(QSerialPort::NoFlowControl);
        m_port.close();
    }
    closeChannel();
}

bool SerialLine::setBaudRate(int baudRate) {
    const QSignalBlocker errorsAreReturned(m_port);
    if (!m_port.setBaudRate(baudRate)) {
        return false;
    }
    m_baudRate = baudRate;
    m_port.clear(QSerialPort::Input);
    return true;
}

void SerialLine::openChannel(LineTraits traits) {
    m_bytesPerSecond = traits.bytesPerSecond;
    m_channel = m_link.open(std::move(traits), [this] { write(); });
}

void SerialLine::closeChannel() {
    m_backlogTimer.stop();
    m_channel.reset();
    m_chunkSize = 0;
}

void SerialLine::read() {
    const QByteArray bytes = m_port.readAll();
    if (m_channel) {
        m_channel->receive(asBytes(bytes));
    }
    m_onBytes(asBytes(bytes));
}

void SerialLine::write() {
    if (!m_channel) {
        return;
    }
    const qint64 lead = m_bytesPerSecond > 0 ? std::clamp(qint64(m_bytesPerSecond * kLeadSeconds),
                                                          kLeastLeadBytes, kMostLeadBytes)
                                             : kMostLeadBytes;
    if (checkBacklog() < lead && m_port.bytesToWrite() == 0) {
        if (const std::size_t size = m_channel->take(m_chunk, lead); size > 0) {
            m_chunkSize = size;
            m_backlog += m_port.write(reinterpret_cast<const char*>(m_chunk.data()), qint64(size));
        }
    }
    // The driver does not say when it has sent what it holds.
    if (m_backlog > 0) {
        m_backlogTimer.start(Clock::now() - m_progressAt < 100ms ? 2ms : 50ms);
    } else {
        m_backlogTimer.stop();
    }
}

qint64 SerialLine::checkBacklog() {
    const qint64 backlog = m_port.bytesToWrite() + port_system::unsentBytes(m_port);
    const TimePoint now = Clock::now();
    if (backlog == 0 || backlog < m_backlog) {
        m_progressAt = now;
    }
    m_backlog = backlog;
    // A USB driver counts a block as unsent until its last byte is out.
    const double lineSeconds = m_bytesPerSecond > 0 ? double(backlog) / m_bytesPerSecond : 0;
    if (toSeconds(now - m_progressAt - m_link.policy().maxDelay) > lineSeconds) {
        const QSignalBlocker mayBeGone(m_port);
        discardOutput(Outcome::TooOld);
        m_progressAt = now;
    }
    return m_backlog;
}

void SerialLine::discardOutput(Outcome reason) {
    if (m_channel && m_chunkSize > 0) {
        m_channel->countLost({m_chunk.data(), std::exchange(m_chunkSize, 0)}, reason);
    }
    m_port.clear(QSerialPort::Output);
    m_backlog = 0;
}

void SerialLine::onError(QSerialPort::SerialPortError error) {
    // After a hang-up Qt repeats the error in a busy loop until the port is closed.
    if (error == QSerialPort::ReadError || error == QSerialPort::WriteError ||
        error == QSerialPort::ResourceError) {
        close();
        m_onLost();
    }
}

} // namespace mavtower
