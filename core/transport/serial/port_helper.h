#pragma once

#include "core/transport/serial/port_errands.h"
#include "core/transport/serial/port_scanner.h"
#include "core/transport/serial/port_trouble.h"

#include <QThread>

namespace mavtower {

/// The worker thread's handle on the threads that do the slow work for serial ports. No call
/// blocks, and handlers run on the worker thread.
class PortHelper : public QObject {
public:
    PortHelper(QObject* parent, PortScanner::Handler onScan);
    ~PortHelper() override;

    void watch(const QStringList& devices);
    void rememberBaudRate(const QString& identity, int baudRate);
    /// The handler does not run if its context has been destroyed.
    void explainRefusal(const QString& path, QObject* context,
                        std::function<void(const PortTrouble&)> handler);
    [[nodiscard]] PortErrands& errands() { return m_errands; }

private:
    PortErrands m_errands;
    QThread m_thread;
    PortScanner* m_scanner; ///< Deleted by its thread.
};

} // namespace mavtower
