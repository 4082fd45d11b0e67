#include "core/routing/tap_batch.h"

#include <algorithm>

namespace mavtower {

const TapConnection* TapBatch::connection(ConnectionId id) const {
    if (connections == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::lower_bound(*connections, id, {}, &TapConnection::id);
    return found != connections->end() && found->id == id ? &*found : nullptr;
}

std::size_t TapBatch::memoryBytes() const {
    constexpr std::size_t kEventTextBytes = 256;
    return sizeof(TapBatch) + bytes.capacity() + frames.capacity() * sizeof(TapFrame) +
           copies.capacity() * sizeof(TapCopy) + lateDrops.capacity() * sizeof(TapLateDrop) +
           events.capacity() * (sizeof(Event) + kEventTextBytes);
}

} // namespace mavtower
