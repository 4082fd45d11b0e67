#pragma once

#include <cstdint>

namespace mavtower {

/// A word of the language.
struct Keyword {
    enum class Takes : std::uint8_t {
        One,       ///< One value; the last statement wins.
        Repeated,  ///< Values that add up over statements.
        LinkNames, ///< The same, and each is the name of a link.
    };

    const char* name = "";
    const char* help = "";
    const char* choices = ""; ///< Usual values, between spaces.
    Takes takes = Takes::One;
};

} // namespace mavtower
