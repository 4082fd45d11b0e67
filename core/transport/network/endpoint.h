#pragma once

#include <QHostAddress>

#include <array>
#include <compare>

namespace mavtower {

/// An IP address and port, cheap enough to make for every datagram.
struct Endpoint {
    std::array<std::uint8_t, 16> ip{}; ///< IPv4 is mapped into IPv6.
    std::uint32_t scope = 0;
    std::uint16_t port = 0;

    [[nodiscard]] static Endpoint of(const QHostAddress& address, std::uint16_t port);
    [[nodiscard]] bool isV4() const;
    [[nodiscard]] bool isLoopback() const;
    [[nodiscard]] QHostAddress address() const;
    /// `127.0.0.1:14550` or `[::1]:14550`.
    [[nodiscard]] QString toString() const;

    friend auto operator<=>(const Endpoint&, const Endpoint&) = default;
};

} // namespace mavtower
