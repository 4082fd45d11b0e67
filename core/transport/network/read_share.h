#pragma once

#include "core/base/time.h"

#include <algorithm>

namespace mavtower {

/// How much to read from one socket at once, so that a flood there delays the others but little.
/// It goes by time: a frame costs a hundred times as much with 500 connections as with three.
class ReadShare {
public:
    static constexpr Duration kTime = 500us;

    /// In any unit, such as bytes or datagrams.
    ReadShare(std::size_t least, std::size_t most)
        : m_least(least), m_most(most), m_amount(least) {}

    [[nodiscard]] std::size_t amount() const { return m_amount; }

    void spent(std::size_t amount, Duration time) {
        m_amount =
            std::clamp<std::size_t>(amount * kTime / std::max(time, Duration(1)), m_least, m_most);
    }

private:
    std::size_t m_least;
    std::size_t m_most;
    std::size_t m_amount;
};

} // namespace mavtower
