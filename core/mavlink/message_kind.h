#pragma once

#include <QStringView>

#include <cstdint>

namespace mavtower {

enum class MessageKind : std::uint8_t {
    Stream, ///< Telemetry, which the next frame of the same message makes obsolete.
    Heartbeat,
    Command,    ///< An order whose loss the operator should hear of.
    Steering,   ///< Sticks and setpoints.
    Correction, ///< For a GPS receiver.
    Transfer,   ///< A step in moving parameters, a mission, a log or a file.
    Text,
    Reply, ///< Any other answer, request or notice that is sent once.
};

/// It goes by the name, so that it also holds for the messages of a user's dialect.
[[nodiscard]] MessageKind kindOfMessage(QStringView name, bool hasTarget);

} // namespace mavtower
