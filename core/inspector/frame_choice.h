#pragma once

#include "core/config/frame_filter.h"
#include "core/inspector/frame_matches.h"

#include <QSet>

namespace mavtower {

/// Which frames the user asked to see.
struct FrameChoice {
    std::optional<FrameFilter> filter;
    std::shared_ptr<const Dialect> dialect; ///< The filter's, which must outlive it.
    bool droppedOnly = false;
    QSet<ConnectionId> vehicleConnections; ///< For `out vehicles`.
};

/// `out` matches the connections that a frame was meant for; with `droppedOnly`, those that it
/// did not reach.
[[nodiscard]] FrameTest testOf(FrameChoice choice);

} // namespace mavtower
