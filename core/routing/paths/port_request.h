#pragma once

#include "core/mavlink/frame.h"

#include <QString>

#include <compare>
#include <cstdint>
#include <optional>

namespace mavtower {

/// What a request is about: a message, a group of streams, or with neither the version.
struct Subject {
    static constexpr std::uint8_t kAllGroups = 0;

    std::optional<MessageId> message;
    /// Of a message, the group whose request wipes its interval.
    std::optional<std::uint8_t> group;

    [[nodiscard]] bool isGroup() const { return !message && group; }
    [[nodiscard]] bool isVersion() const { return !message && !group; }
    /// Whether a request for this also sets the rate of the other.
    [[nodiscard]] bool covers(const Subject& other) const {
        return *this == other ||
               (isGroup() && other.group && (group == kAllGroups || group == other.group));
    }

    /// A subject sorts before all that it covers.
    friend auto operator<=>(const Subject&, const Subject&) = default;
};

/// A request whose effect belongs to the autopilot's port.
struct PortRequest {
    Subject subject;
    double hertz = 0;    ///< 0 stops it.
    bool resets = false; ///< It asks for the autopilot's own rate.

    /// Empty for any other frame, and for one that autopilots refuse. Only ArduPilot `hasGroups`.
    [[nodiscard]] static std::optional<PortRequest> read(FrameView frame, bool hasGroups);

    [[nodiscard]] bool stops() const { return hertz == 0 && !subject.isVersion(); }

    friend bool operator==(const PortRequest&, const PortRequest&) = default;
};

/// The group in which ArduPilot sends the message.
[[nodiscard]] std::optional<std::uint8_t> streamGroupOf(MessageId message);

/// "all streams", "EXTRA1 group" or "ATTITUDE".
[[nodiscard]] QString nameOf(const Subject& subject, const Dialect& dialect);

} // namespace mavtower
