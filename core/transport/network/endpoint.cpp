#include "core/transport/network/endpoint.h"

#include "core/config/links/link_config.h"

#include <QNetworkInterface>

#include <algorithm>

namespace mavtower {

Endpoint Endpoint::of(const QHostAddress& address, std::uint16_t port) {
    Endpoint endpoint{.port = port};
    std::ranges::copy(address.toIPv6Address().c, endpoint.ip.begin());
    if (address.protocol() == QAbstractSocket::IPv4Protocol) { // Qt leaves 0.0.0.0 unmapped.
        endpoint.ip[10] = endpoint.ip[11] = 0xFF;
    }
    if (!address.scopeId().isEmpty()) {
        endpoint.scope = QNetworkInterface::interfaceIndexFromName(address.scopeId());
    }
    return endpoint;
}

bool Endpoint::isV4() const {
    constexpr std::array<std::uint8_t, 12> kMapped{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
    return std::equal(kMapped.begin(), kMapped.end(), ip.begin());
}

bool Endpoint::isLoopback() const {
    constexpr decltype(ip) kV6Loopback{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    return isV4() ? ip[12] == 127 : ip == kV6Loopback;
}

QHostAddress Endpoint::address() const {
    QHostAddress result(ip.data());
    if (isV4()) {
        return QHostAddress(result.toIPv4Address());
    }
    if (scope != 0) {
        result.setScopeId(QNetworkInterface::interfaceNameFromIndex(int(scope)));
    }
    return result;
}

QString Endpoint::toString() const {
    return HostPort{address().toString(), port}.toString();
}

} // namespace mavtower
