#pragma once

#include "core/base/result.h"
#include "core/config/link_config.h"
#include "core/transport/link.h"
#include "core/transport/serial/port_status.h"

#include <memory>

namespace mavtower {

/// The serial ports of this computer, shared out among the `serial` and `usb` links. It lives on
/// the worker thread, and outlives its links.
class SerialPorts : public QObject {
public:
    [[nodiscard]] std::unique_ptr<Link> makeLink(LinkPort& port, const SerialSettings&) {
        return std::make_unique<UnavailableLink>(port, "not built yet");
    }
    [[nodiscard]] std::unique_ptr<Link> makeLink(LinkPort& port, const UsbSettings&) {
        return std::make_unique<UnavailableLink>(port, "not built yet");
    }

    void setUsbReleased(bool) {}
    [[nodiscard]] bool usbReleased() const { return false; }
    [[nodiscard]] Result<> usePort(const QString&) { return failure("not built yet"); }
    [[nodiscard]] std::vector<PortStatus> ports() const { return {}; }
};

} // namespace mavtower
