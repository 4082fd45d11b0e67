#pragma once

#include "core/inspector/series_key.h"
#include "ui/inspector/detail/byte_view.h"

namespace mavtower {

/// One line of a decoded frame.
struct FramePart {
    QString name;
    QString value;
    QString details; ///< The type and the raw value.
    ByteRange bytes; ///< Within the frame. Zeros that the sender left out have none.
    std::optional<SeriesKey> series; ///< Set if it can be plotted.
    std::vector<FramePart> parts;
};

/// The fields, then the header, the checksum and the signature. Together they cover every byte.
[[nodiscard]] std::vector<FramePart> dissect(const HeldFrame& held);

} // namespace mavtower
