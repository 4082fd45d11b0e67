#pragma once

#include "tests/support/pty.h"

#include <QProcess>

#include <memory>

namespace mavtower::test {

/// USB serial devices made up by umockdev. Programs that start while it lives see these, and none
/// of the computer's own.
class UsbBench {
public:
    /// Vendor, product, maker and model.
    static constexpr auto kRadio = "0403 6015 FTDI FT231X_USB_UART";
    static constexpr auto kAdapter = "1a86 7523 QinHeng USB_Serial";
    static constexpr auto kGps = "1546 01a8 u-blox GNSS_receiver";
    static constexpr auto kAutopilot = "1209 5741 ArduPilot Pixhawk1";
    static constexpr auto kBootloader = "1209 5741 ArduPilot Pixhawk1-BL";

    [[nodiscard]] static bool isAvailable();

    UsbBench();
    ~UsbBench();

    /// The second port of a board follows its first, with the same serial number.
    Pty& plug(const QString& tty, const QString& model, const QString& serialNumber,
              bool secondPort = false);
    void pull(const QString& tty);

private:
    struct Device {
        QString place;
        std::unique_ptr<Pty> pty;
    };

    QString readLine();
    void tell(const QString& line);

    QProcess m_testbed;
    QString m_root;
    int m_sockets = 0;
    std::map<QString, Device> m_devices;
    std::map<QByteArray, QByteArray> m_environmentBefore;
};

} // namespace mavtower::test
