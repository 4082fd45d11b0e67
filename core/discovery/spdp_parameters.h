#pragma once

#include "core/discovery/announcement.h"
#include "core/discovery/wire_reader.h"

#include <optional>
#include <vector>

namespace mavtower {

struct SpdpParameter {
    std::uint16_t id = 0;
    WireReader value;
};

/// Reads up to the list's sentinel. Empty if the list is cut off.
[[nodiscard]] std::optional<std::vector<SpdpParameter>> readParameterList(WireReader& reader);

/// Fills in what the parameters announce. False if one of them is shorter than it claims.
[[nodiscard]] bool applyParameters(const std::vector<SpdpParameter>& parameters,
                                   Announcement& announcement);

/// `2.3`, `6.0.1.0`.
[[nodiscard]] QString dottedVersion(Bytes parts);

} // namespace mavtower
