#pragma once

#include <QString>

#include <compare>
#include <cstdint>
#include <optional>

namespace mavtower {

/// A MAVLink `system.component`. As a target, 0 in either place means all.
struct Address {
    std::uint8_t system = 0;
    std::uint8_t component = 0;

    [[nodiscard]] static std::optional<Address> parse(QStringView text);
    [[nodiscard]] static constexpr Address fromValue(std::uint16_t value) {
        return {std::uint8_t(value >> 8), std::uint8_t(value)};
    }
    [[nodiscard]] constexpr std::uint16_t value() const {
        return std::uint16_t(system << 8 | component);
    }
    [[nodiscard]] QString toString() const;

    friend constexpr bool operator==(Address a, Address b) { return a.value() == b.value(); }
    friend constexpr auto operator<=>(Address a, Address b) { return a.value() <=> b.value(); }
};

/// Every SiK radio reports under this address, so it names no route.
inline constexpr Address kRadioAddress{51, 68};

} // namespace mavtower
