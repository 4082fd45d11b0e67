#pragma once

#include "core/runtime/client/snapshot.h"
#include "ui/common/table_model.h"

namespace mavtower {

/// What the overview knows of a link (the sum of its connections), of one of a link's several
/// connections, or of a serial port that no link uses.
struct ConnectionRow {
    enum class Kind : std::uint8_t { Link, Connection, Port };
    struct Signal {
        int local = 0;
        int remote = 0;
        int noise = 0;
        int remoteNoise = 0;
        friend bool operator==(const Signal&, const Signal&) = default;
    };

    QString key; ///< For a link, its name.
    Kind kind = Kind::Link;
    QString name;
    QString link;
    LinkCondition condition;
    bool paused = false;
    Access access = Access::Control;
    bool mirror = false;
    bool keyed = false;

    int connections = 0;
    std::vector<ConnectionId> ids;
    ConnectionId connection = 0; ///< Set if there is exactly one; so is `peer`.
    QString peer;
    std::vector<Address> addresses; ///< Sorted.
    bool active = false; ///< It carries a vehicle's commands, and is one of several paths.
    std::vector<std::uint8_t> standbyFor;
    bool rival = false; ///< It reaches a second aircraft with the id of another.
    bool uplinkDead = false;
    std::optional<std::int64_t> roundTripMs; ///< The longest, while probes are answered.
    std::int64_t silentMs = 0;               ///< 0 while it is heard, and if it never was.

    double bytesIn = 0; ///< Per second.
    double bytesOut = 0;
    double bytesOffered = 0;
    double pace = 0; ///< What its one connection may send; 0 if that is not known.
    bool congested = false;
    bool reachesVehicles = false;
    double lossPercent = 0;
    std::uint64_t queuedFrames = 0;
    std::uint64_t queuedBytes = 0;
    std::uint64_t queueLimit = 0;
    std::int64_t backlogMs = 0;
    DropCounts dropped;
    std::optional<Signal> signal; ///< Empty once the radio's last report is stale.

    /// Shape, word and colour.
    [[nodiscard]] Cell state() const;
    /// Whom it reaches, or why it reaches nobody.
    [[nodiscard]] QString detail() const;
    [[nodiscard]] QString addressList(int most) const;

    friend bool operator==(const ConnectionRow&, const ConnectionRow&) = default;
};

/// Each link in turn, followed by its connections if it has several; then the unused ports.
[[nodiscard]] std::vector<ConnectionRow> connectionRows(const Snapshot& snapshot);

} // namespace mavtower
