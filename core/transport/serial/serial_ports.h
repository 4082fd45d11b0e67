#pragma once

#include "core/base/result.h"
#include "core/config/links/link_config.h"
#include "core/transport/link/link.h"
#include "core/transport/serial/port_assignment.h"
#include "core/transport/serial/port_status.h"

#include <QSet>

#include <map>
#include <memory>

namespace mavtower {

class PortHelper;
class SerialLink;

/// The serial ports of this computer, shared out among the `serial` and `usb` links. It lives on
/// the worker thread, and outlives its links.
class SerialPorts : public QObject {
public:
    SerialPorts();
    ~SerialPorts() override;

    /// A link opens its ports a moment later, once another thread has looked for them.
    [[nodiscard]] std::unique_ptr<Link> makeLink(LinkPort& port, const SerialSettings& settings);
    [[nodiscard]] std::unique_ptr<Link> makeLink(LinkPort& port, const UsbSettings& settings);

    /// The paused links, by name. Their ports stay closed, and go to no other link, whose key,
    /// access and rules would differ.
    void setPausedLinks(const std::map<QString, LinkSettings>& links);

    /// Released USB ports stay closed, whichever link asks for them, until they are taken back.
    void setUsbReleased(bool released);
    [[nodiscard]] bool usbReleased() const { return m_wishes.usbReleased; }
    /// Gives a `usb` link a port that is left alone, from now on and across replugs.
    [[nodiscard]] Result<> usePort(const QString& device);
    [[nodiscard]] std::vector<PortStatus> ports() const;

private:
    [[nodiscard]] std::unique_ptr<Link> addLink(LinkPort& port, PortClaim claim);
    void onLinksChanged();
    /// Those of the running links, and then those of the paused ones.
    [[nodiscard]] std::vector<PortClaim> claims() const;
    void shareOut();
    [[nodiscard]] LinkCondition idleCondition(const PortClaim& claim) const;
    [[nodiscard]] PortStatus statusOf(const PortInfo& port) const;

    std::vector<SerialLink*> m_links;
    std::vector<std::pair<QString, PortClaim>> m_paused;
    PortScan m_scan;
    PortWishes m_wishes;
    QHash<std::uint64_t, QString> m_whyLeftAlone; ///< By plug.
    QSet<std::uint64_t> m_keptForPaused;          ///< Plugs.
    bool m_linksChanged = false;
    std::unique_ptr<PortHelper> m_helper;
};

} // namespace mavtower
