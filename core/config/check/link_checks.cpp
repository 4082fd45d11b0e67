#include "core/config/check/link_checks.h"

#include "core/base/device_node.h"

#include <QDir>
#include <QHostAddress>
#include <QNetworkInterface>

#include <map>

namespace mavtower {
namespace {

#ifdef MAVTOWER_WITH_DDS
constexpr bool kBuiltWithDds = true;
#else
constexpr bool kBuiltWithDds = false;
#endif

/// A UDP or TCP link's two ends; either may be absent.
struct SocketEnds {
    std::optional<HostPort> bound;
    std::optional<HostPort> remote;
};

SocketEnds endsOf(const LinkSettings& settings) {
    if (const auto* udp = std::get_if<UdpSettings>(&settings)) {
        return {udp->local.port != 0 ? std::optional(udp->local) : std::nullopt, udp->remote};
    }
    if (const auto* tcp = std::get_if<TcpSettings>(&settings)) {
        const bool binds = !tcp->remote && tcp->local.port != 0;
        return {binds ? std::optional(tcp->local) : std::nullopt, tcp->remote};
    }
    return {};
}

/// Null for a name other than localhost: a check looks no name up.
QHostAddress addressOfHost(const QString& host) {
    if (host.compare(u"localhost", Qt::CaseInsensitive) == 0) {
        return QHostAddress::LocalHost;
    }
    return host.isEmpty() ? QHostAddress(QHostAddress::Any) : QHostAddress(host);
}

/// Whether a socket bound to `bound` takes what is meant for `host` on this computer.
bool takesHost(const QString& bound, const QString& host) {
    const QHostAddress listener = addressOfHost(bound);
    const QHostAddress other = addressOfHost(host);
    if (bound.isEmpty() || listener == QHostAddress::AnyIPv6 || listener == QHostAddress::AnyIPv4) {
        return bound.isEmpty() || listener.protocol() == other.protocol();
    }
    return listener.isNull() ? bound == host : listener == other;
}

bool reachesThisComputer(const QString& host) {
    const QHostAddress address = addressOfHost(host);
    if (address.isNull()) {
        return false;
    }
    if (address.isLoopback() || address.isBroadcast()) {
        return true;
    }
    return std::ranges::any_of(
        QNetworkInterface::allInterfaces(), [&](const QNetworkInterface& each) {
            return std::ranges::any_of(
                each.addressEntries(), [&](const QNetworkAddressEntry& entry) {
                    return entry.ip() == address || entry.broadcast() == address;
                });
        });
}

QString describeLink(const LinkConfig& link) {
    return u"link %1 (line %2)"_qs.arg(link.name, QString::number(link.span.line));
}

SourceSpan spanOfOption(const LinkBlock& block, const char* key) {
    const OptionSyntax* option = block.syntax->option(QLatin1String(key));
    return option != nullptr ? option->values.front().span : block.syntax->keyword.span;
}

void checkSockets(const std::vector<const LinkBlock*>& links, DiagnosticReport& report) {
    std::map<std::pair<QString, int>, std::vector<std::pair<QString, const LinkConfig*>>> listeners;
    for (const LinkBlock* block : links) {
        const QString kind = kindOf(block->link.settings);
        if (const auto bound = endsOf(block->link.settings).bound) {
            auto& others = listeners[{kind, bound->port}];
            const auto clash = std::ranges::find_if(others, [&](const auto& other) {
                return takesHost(other.first, bound->host) || takesHost(bound->host, other.first);
            });
            if (clash != others.end()) {
                report.error(spanOfOption(*block, "port"),
                             u"%1 port %2 is already taken by %3"_qs.arg(
                                 kind.toUpper(), QString::number(bound->port),
                                 describeLink(*clash->second)));
            }
            others.emplace_back(bound->host, &block->link);
        }
    }
    for (const LinkBlock* block : links) {
        if (const auto remote = endsOf(block->link.settings).remote) {
            const auto& others = listeners[{kindOf(block->link.settings), remote->port}];
            const auto own = std::ranges::find_if(
                others, [&](const auto& other) { return takesHost(other.first, remote->host); });
            if (own != others.end() && reachesThisComputer(remote->host)) {
                report.error(spanOfOption(*block, "remote"),
                             u"this would send to our own listener, %1; choose another port"_qs.arg(
                                 describeLink(*own->second)));
            }
        }
    }
}

void checkDevices(const std::vector<const LinkBlock*>& links, DiagnosticReport& report) {
    QHash<QString, const LinkConfig*> users;
    std::vector<const LinkConfig*> usbLinks;
    for (const LinkBlock* block : links) {
        const LinkConfig& link = block->link;
        if (const auto* serial = std::get_if<SerialSettings>(&link.settings)) {
            const QString real = nodeOf(serial->device);
            const QString device = real.isEmpty() ? QDir::cleanPath(serial->device) : real;
            if (const LinkConfig* other = std::exchange(users[device], &link)) {
                report.error(
                    spanOfOption(*block, "device"),
                    u"%1 is already used by %2"_qs.arg(serial->device, describeLink(*other)));
            }
        } else if (const auto* usb = std::get_if<UsbSettings>(&link.settings)) {
            const auto same = std::ranges::find_if(usbLinks, [&](const LinkConfig* other) {
                const auto& settings = std::get<UsbSettings>(other->settings);
                return settings.allow == usb->allow && settings.ignore == usb->ignore;
            });
            if (same != usbLinks.end()) {
                report.error(block->syntax->keyword.span,
                             "these devices are already taken by " + describeLink(**same));
            }
            usbLinks.push_back(&link);
        }
    }
}

void checkTopics(const std::vector<const LinkBlock*>& links, DiagnosticReport& report) {
    std::map<std::tuple<int, QString, QString>, const LinkConfig*> users;
    for (const LinkBlock* block : links) {
        if (const auto* dds = std::get_if<DdsSettings>(&block->link.settings)) {
            if (const LinkConfig* other = std::exchange(
                    users[{dds->domain, dds->publish, dds->subscribe}], &block->link)) {
                report.error(block->syntax->keyword.span,
                             "these topics are already used by " + describeLink(*other));
            }
        }
    }
}

void warnOfRisks(const LinkBlock& block, DiagnosticReport& report) {
    if (!isOpenToStrangers(block.link)) {
        return;
    }
    const auto bound = endsOf(block.link.settings).bound;
    report.warning(spanOfOption(block, "address"),
                   u"anyone who can %1 can command the vehicles; if that is not meant, add "
                   "%2'access observe;' or a key_file"_qs.arg(
                       bound ? u"reach port %1"_qs.arg(bound->port) : u"join this domain"_qs,
                       bound ? u"'address 127.0.0.1;', "_qs : QString()));
}

} // namespace

bool isOpenToStrangers(const LinkConfig& link) {
    const auto [bound, remote] = endsOf(link.settings);
    const bool listensWidely = bound && !remote && !addressOfHost(bound->host).isLoopback();
    return (listensWidely || std::holds_alternative<DdsSettings>(link.settings)) &&
           link.policy.access == Access::Control && link.keyFile.isEmpty();
}

void checkLinks(const std::vector<LinkBlock>& links, DiagnosticReport& report) {
    std::vector<const LinkBlock*> valid;
    for (const LinkBlock& block : links) {
        if (!kBuiltWithDds && std::holds_alternative<DdsSettings>(block.link.settings)) {
            report.error(block.syntax->keyword.span,
                         "this mavtower was built without Cyclone DDS, so it has no dds link; "
                         "build it with -DMAVTOWER_DDS=ON");
        }
        if (block.isValid) {
            valid.push_back(&block);
            warnOfRisks(block, report);
        }
    }
    checkSockets(valid, report);
    checkDevices(valid, report);
    checkTopics(valid, report);
}

} // namespace mavtower
