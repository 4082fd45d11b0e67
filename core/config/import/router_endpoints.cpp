#include "core/config/import/router_endpoints.h"

#include "core/config/import/router_filters.h"
#include "core/config/links/link_values.h"

#include <map>
#include <set>

namespace mavtower {
namespace {

constexpr int kRouterBaudRate = 115200;
constexpr std::uint16_t kRouterFirstUdpPort = 14550;

Result<bool> parseIsServer(const QString& text) {
    const QString mode = text.toLower();
    if (mode != "normal" && mode != "server" && mode != "eavesdropping") {
        return failure(u"expected Normal or Server, not '%1'"_qs.arg(text));
    }
    return mode != "normal";
}

Result<std::uint16_t> parseEndpointPort(const QString& text) {
    return parseInteger(text, "a port", 1, 0xFFFF);
}

SerialSettings convertUart(RouterSection& section) {
    section.require("Device");
    const auto rates = section
                           .take("Baud",
                                 [](const QString& text) {
                                     return parseNumberList(text, "a baud rate", 1, INT_MAX);
                                 })
                           .value_or(std::vector<int>());
    return {section.take("Device", parseNonEmpty).value_or(QString()),
            rates.size() > 1 ? std::nullopt
                             : std::optional(rates.empty() ? kRouterBaudRate : rates.front()),
            section.take("FlowControl", parseRouterFlag).value_or(false)};
}

HostPort takeEnd(RouterSection& section, bool needsPort) {
    section.require("Address");
    if (needsPort) {
        section.require("Port");
    }
    return {section.take("Address", parseHost).value_or(QString()),
            section.take("Port", parseEndpointPort).value_or(0)};
}

/// To the kernel, sending to "any address" is sending to this computer.
HostPort asRemote(const HostPort& end) {
    return {end.host == "0.0.0.0" ? "127.0.0.1" : end.host == "::" ? "::1" : end.host, end.port};
}

} // namespace

Result<bool> parseRouterFlag(const QString& text) {
    const QString word = text.toLower();
    if (word == "true" || word == "false") {
        return word == "true";
    }
    return parseInteger(text, "true, false or a number", 0, INT_MAX).map([](auto number) {
        return number != 0;
    });
}

std::optional<LinkSettings> takeEndpoint(RouterSection& section) {
    if (section.is("UartEndpoint")) {
        return convertUart(section);
    }
    if (section.is("TcpEndpoint")) {
        return TcpSettings{.remote = asRemote(takeEnd(section, true))};
    }
    if (!section.is("UdpEndpoint")) {
        return std::nullopt;
    }
    section.require("Mode");
    const bool isServer = section.take("Mode", parseIsServer).value_or(false);
    const HostPort end = takeEnd(section, isServer);
    return isServer ? UdpSettings{.local = end} : UdpSettings{.remote = asRemote(end), .local = {}};
}

/// mavlink-router gives out the ports from the last section to the first.
void chooseUdpPorts(std::vector<LinkConfig>& links) {
    std::map<QString, std::set<std::uint16_t>> usedByHost;
    for (auto index = std::ssize(links) - 1; index >= 0; --index) {
        if (auto* udp = std::get_if<UdpSettings>(&links[index].settings)) {
            HostPort& end = udp->remote ? *udp->remote : udp->local;
            std::set<std::uint16_t>& used = usedByHost[end.host];
            for (auto port = kRouterFirstUdpPort; end.port == 0; ++port) {
                end.port = used.contains(port) ? 0 : port;
            }
            used.insert(end.port);
        }
    }
}

} // namespace mavtower
