#pragma once

#include "core/transport/serial/port_info.h"
#include "core/transport/serial/port_system.h"

#include <QSettings>
#include <QTimer>

namespace mavtower {

/// Keeps track of the ports that come and go, and of the baud rates found on them. It lists
/// devices and uses the disk, so it has a thread of its own.
class PortScanner : public QObject {
public:
    using Handler = std::function<void(const PortScan&)>;

    /// `onChange` runs on the scanner's thread.
    explicit PortScanner(Handler onChange) : m_onChange(std::move(onChange)) {}

    void start();
    /// Looks for these `device` options from now on.
    void watch(const QStringList& devices);
    void rememberBaudRate(const QString& identity, int baudRate);

private:
    void scan();
    void relist();
    void addMatches(const QString& device, PortScan& scan);
    void carryOverHistory(PortScan& scan);
    [[nodiscard]] bool wasLookedFor(const PortInfo& port, const PortScan& scan) const;

    Handler m_onChange;
    QTimer m_timer{this};
    std::optional<port_system::Monitor> m_monitor;
    std::optional<QSettings> m_baudRates;
    QStringList m_devices;
    std::vector<PortInfo> m_listed;
    std::optional<PortScan> m_last;
    std::uint64_t m_plugs = 0;
};

} // namespace mavtower
