#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace mavtower {

enum class LinkState : std::uint8_t {
    Up,      ///< Open, and able to carry frames.
    Waiting, ///< Nothing is wrong here, but the device or the other end is not there yet.
    Down     ///< Something must be put right, or it is paused.
};

/// As in JSON: `up`, `waiting`, `down`.
[[nodiscard]] inline QLatin1String keyOf(LinkState state) {
    constexpr std::array kKeys{"up", "waiting", "down"};
    return QLatin1String(kKeys.at(std::size_t(state)));
}

struct LinkCondition {
    LinkState state = LinkState::Waiting;
    QString reason; ///< In plain words, with the remedy if there is one.

    friend bool operator==(const LinkCondition&, const LinkCondition&) = default;
};

} // namespace mavtower
