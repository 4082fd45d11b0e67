#pragma once

#include "core/mavlink/frame.h"
#include "core/routing/policy.h"

namespace mavtower {

/// Whether a frame that comes in on a link with this access may be forwarded at all.
[[nodiscard]] bool accessAllows(Access access, FrameView frame);

/// A command that does more than ask for information or for a stream.
[[nodiscard]] bool isOrder(FrameView frame);

/// As in the configuration: `control`, `query`, `observe`.
[[nodiscard]] QLatin1String keyOf(Access access);

} // namespace mavtower
