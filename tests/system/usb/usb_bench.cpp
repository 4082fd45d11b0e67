#include "tests/system/usb/usb_bench.h"

#include "tests/support/suite.h"

#include <QDir>

namespace mavtower::test {
namespace {

QString testbedProgram() {
    return QCoreApplication::applicationDirPath() + "/usb_testbed";
}

} // namespace

bool UsbBench::isAvailable() {
    return QFile::exists(testbedProgram());
}

UsbBench::UsbBench() {
    const auto set = [this](const char* name, const QByteArray& value) {
        m_environmentBefore[name] = qgetenv(name);
        qputenv(name, value);
    };
    set("LD_PRELOAD", "libumockdev-preload.so.0");
    set("ASAN_OPTIONS", qgetenv("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    m_testbed.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_testbed.start(testbedProgram(), QStringList());
    m_root = readLine();
    set("UMOCKDEV_DIR", m_root.toLocal8Bit());
    QDir(m_root).mkpath("dev");
}

UsbBench::~UsbBench() {
    m_devices.clear();
    m_testbed.closeWriteChannel();
    m_testbed.waitForFinished();
    for (const auto& [name, value] : m_environmentBefore) {
        value.isNull() ? qunsetenv(name) : qputenv(name, value);
    }
}

Pty& UsbBench::plug(const QString& tty, const QString& model, const QString& serialNumber,
                    bool secondPort) {
    m_sockets += secondPort ? 0 : 1;
    Device& device = m_devices[tty];
    device.place = QString("1-%1 %2 %3").arg(m_sockets).arg(secondPort ? 2 : 0).arg(tty);
    device.pty = std::make_unique<Pty>(m_root + "/dev/" + tty);
    tell(device.place + u' ' + model + u' ' + serialNumber);
    return *device.pty;
}

void UsbBench::pull(const QString& tty) {
    const QString place = m_devices.at(tty).place;
    m_devices.erase(tty);
    tell(place);
}

QString UsbBench::readLine() {
    while (!m_testbed.canReadLine()) {
        if (!m_testbed.waitForReadyRead()) {
            throw std::runtime_error("umockdev does not answer");
        }
    }
    return QString::fromLocal8Bit(m_testbed.readLine()).trimmed();
}

void UsbBench::tell(const QString& line) {
    m_testbed.write(line.toUtf8() + '\n');
    readLine();
}

} // namespace mavtower::test
