#pragma once

#include "core/transport/network/endpoint.h"

namespace mavtower {

/// How many descriptors the process may have beyond this one. The system hands out the lowest free
/// number, so refusing the high ones to somebody keeps them free for everybody else.
[[nodiscard]] qint64 descriptorsAbove(qintptr descriptor);
/// Whether this is a UDP port of this computer that some program has open.
[[nodiscard]] bool isOpenLocalPort(const Endpoint& endpoint);

} // namespace mavtower
