#pragma once

#include "core/rules/field_test.h"
#include "core/rules/verdict.h"

#include <vector>

namespace mavtower {

/// By default, every address.
struct Subnet {
    std::uint16_t address = 0; ///< Zero outside the mask.
    std::uint16_t mask = 0;

    [[nodiscard]] bool contains(Address other) const { return (other.value() & mask) == address; }
};

/// By default, every link.
struct LinkMatch {
    std::uint16_t tag = 0;
    bool vehicles = false;

    [[nodiscard]] bool isAny() const { return tag == 0 && !vehicles; }
    [[nodiscard]] bool contains(LinkEnd end) const {
        return vehicles ? end.vehicles : tag == 0 || tag == end.tag;
    }
};

/// The first part of a condition that a run fails.
enum class Mismatch : std::uint8_t { None, Message, From, To, In, Out, Where, Unverifiable };

struct Condition {
    std::vector<MessageId> messages; ///< Sorted; empty for all.
    Subnet from, to;
    LinkMatch in, out;
    std::vector<FieldTest> where;

    /// The fields of an unverifiable frame cannot be read, so it fails any `where`.
    [[nodiscard]] Mismatch mismatch(FrameView frame, const Route& route) const;
    /// `frame` is verified.
    [[nodiscard]] bool fieldsMatch(FrameView frame) const;
};

} // namespace mavtower
