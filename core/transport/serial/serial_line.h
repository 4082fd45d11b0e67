#pragma once

#include "core/base/time.h"
#include "core/transport/link_port.h"

#include <QSerialPort>
#include <QTimer>

namespace mavtower {

/// Moves bytes between a serial port and its Channel. It hands the driver little at a time, so
/// that the backlog stays in the connection's queue, where priorities and age limits work.
class SerialLine : public QObject {
public:
    struct Refusal {
        bool denied = false; ///< Busy or forbidden.
        QString text;
    };

    /// `onBytes` gets all input, after the channel if there is one. The port is closed already when
    /// `onLost` runs. Neither may destroy the line.
    SerialLine(LinkPort& link, std::function<void(Bytes)> onBytes, std::function<void()> onLost);
    ~SerialLine() override;

    /// Discards what was waiting in the port.
    [[nodiscard]] std::optional<Refusal> open(const QString& path, int baudRate, bool flowControl);
    void close();
    [[nodiscard]] bool isOpen() const { return m_port.isOpen(); }
    /// Discards what was heard at the old rate. False if the driver refuses the rate.
    bool setBaudRate(int baudRate);
    [[nodiscard]] int baudRate() const { return m_baudRate; }

    /// Nothing is written, and nothing routed, without a channel.
    void openChannel(LineTraits traits);
    void closeChannel();
    [[nodiscard]] Channel* channel() const { return m_channel.get(); }

private:
    void read();
    void write();
    void onError(QSerialPort::SerialPortError error);
    /// What waits in Qt's and the driver's buffers. Drops it if the line is stuck.
    qint64 checkBacklog();
    void discardOutput(Outcome reason);

    LinkPort& m_link;
    std::function<void(Bytes)> m_onBytes;
    std::function<void()> m_onLost;
    QSerialPort m_port;
    QTimer m_backlogTimer;
    std::unique_ptr<Channel> m_channel;
    int m_baudRate = 0;
    double m_bytesPerSecond = 0;
    std::array<std::uint8_t, 1024 + kMaxFrameSize> m_chunk{};
    std::size_t m_chunkSize = 0;
    qint64 m_backlog = 0;
    TimePoint m_progressAt{};
};

} // namespace mavtower
