#pragma once

#include "core/base/bytes.h"

namespace mavtower {

class Dialect;

/// Reorders frames that leave together so that those of one size are neighbours, which the kernel
/// can then send as one message. The frames of each system keep their order. No frame passes, or is
/// passed by, one that has a target, is signed, or is of an unknown message.
void groupBySize(std::span<Bytes> frames, const Dialect& dialect);

} // namespace mavtower
