#pragma once

#include "core/base/bytes.h"
#include "core/mavlink/dialect.h"
#include "core/routing/event.h"

#include <memory>
#include <span>
#include <vector>

namespace mavtower {

/// What became of a frame's copy for one connection.
struct TapCopy {
    ConnectionId connection = 0;
    std::uint32_t line : 24 = 0; ///< Of the deciding rule; 0 for `default_action` or no run.
    Outcome outcome : 8 = Outcome::Accepted;
};

struct TapFrame {
    std::uint64_t serial = 0; ///< Rises by one per frame, so a gap counts skipped frames.
    UnixMicros time = 0;
    ConnectionId connection = 0; ///< Where it came in; 0 if the router itself made it.
    std::uint32_t offset = 0;    ///< Into TapBatch::bytes.
    std::uint32_t firstCopy = 0; ///< Into TapBatch::copies.
    std::uint16_t size = 0;
    std::uint16_t copyCount = 0;
    bool verified = false;
    bool fromVehicles = false; ///< It matched `in vehicles`.
    /// Accepted if it was offered to any connection, else why it went no further.
    Outcome outcome = Outcome::Accepted;
    bool refused = false; ///< It is a guest's, and was not let through.
};

/// A copy that was accepted, in this batch or an earlier one, and then did not leave its queue.
struct TapLateDrop {
    std::uint64_t serial = 0;
    ConnectionId connection = 0;
    Outcome outcome = Outcome::TooOld;
    ConnectionId movedTo = 0; ///< The vehicle's new active path, if the copy waits there now.
};

struct TapConnection {
    ConnectionId id = 0;
    QString name;
    QString link;
};

/// What the router saw and did during a few milliseconds. It holds no signing key: in a
/// SETUP_SIGNING frame the key reads 0xFF, under a checksum that fits.
struct TapBatch {
    std::uint64_t generation = 0; ///< Of the configuration that judged all of its frames.
    std::vector<TapFrame> frames;
    std::vector<std::uint8_t> bytes;
    std::vector<TapCopy> copies; ///< Empty unless some reader asked for them.
    std::vector<TapLateDrop> lateDrops;
    std::vector<Event> events;
    /// Sorted by id: at least all that this batch names. The same object until they change.
    std::shared_ptr<const std::vector<TapConnection>> connections;
    /// That verified its frames. Null in a batch that came through a control socket.
    std::shared_ptr<const Dialect> dialect;

    [[nodiscard]] Bytes bytesOf(const TapFrame& frame) const {
        return Bytes(bytes).subspan(frame.offset, frame.size);
    }
    [[nodiscard]] std::span<const TapCopy> copiesOf(const TapFrame& frame) const {
        return std::span(copies).subspan(frame.firstCopy, frame.copyCount);
    }
    /// Null for id 0.
    [[nodiscard]] const TapConnection* connection(ConnectionId id) const;
    [[nodiscard]] std::size_t memoryBytes() const;
};

} // namespace mavtower
