#pragma once

#include "core/transport/network/endpoint.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <cstring>

namespace mavtower {

/// An Endpoint as the kernel takes and gives it.
union SocketAddress {
    static constexpr std::size_t kV4Offset = 12;

    sockaddr any;
    sockaddr_in v4;
    sockaddr_in6 v6;

    [[nodiscard]] static SocketAddress of(const Endpoint& endpoint, int family) {
        SocketAddress address{.v6 = {}};
        if (family == AF_INET) {
            address.v4 = {AF_INET, htons(endpoint.port), {}, {}};
            std::memcpy(&address.v4.sin_addr, &endpoint.ip[kV4Offset], sizeof address.v4.sin_addr);
        } else {
            address.v6 = {AF_INET6, htons(endpoint.port), 0, {}, endpoint.scope};
            std::memcpy(&address.v6.sin6_addr, endpoint.ip.data(), endpoint.ip.size());
        }
        return address;
    }

    [[nodiscard]] Endpoint endpoint() const {
        Endpoint endpoint{.port = ntohs(v4.sin_port)};
        if (any.sa_family == AF_INET) {
            endpoint.ip[kV4Offset - 2] = endpoint.ip[kV4Offset - 1] = 0xFF;
            std::memcpy(&endpoint.ip[kV4Offset], &v4.sin_addr, sizeof v4.sin_addr);
        } else {
            std::memcpy(endpoint.ip.data(), &v6.sin6_addr, endpoint.ip.size());
            endpoint.scope = v6.sin6_scope_id;
        }
        return endpoint;
    }
};

} // namespace mavtower
