#pragma once

#include "core/mavlink/frame_builder.h"

#include <QList>

namespace mavtower::test {

inline constexpr Address kVehicle{1, 1};
inline constexpr Address kStation{255, 190};

/// A copter that runs ArduPilot.
[[nodiscard]] QByteArray vehicleHeartbeat(Address source = kVehicle, int sequence = 0,
                                          bool armed = false);
[[nodiscard]] QByteArray stationHeartbeat(Address source = kStation, int sequence = 0);
[[nodiscard]] FrameBuilder attitudeAt(std::uint32_t bootMs, double yawSpeed);
/// `number` is its `time_boot_ms` and, modulo 256, its sequence number.
[[nodiscard]] QByteArray attitude(std::uint32_t number, Address source = kVehicle);
/// A COMMAND_LONG with `number` in `param1`.
[[nodiscard]] QByteArray command(int number, Address target = kVehicle, Address source = kStation,
                                 int commandId = 31010);
/// A FILE_TRANSFER_PROTOCOL frame of the largest size.
[[nodiscard]] QByteArray bulk(int number, Address target = kVehicle, Address source = kStation);
/// A MAVLink 2 frame under another id, with the checksum of a definition that we do not have.
[[nodiscard]] QByteArray withForeignId(QByteArray frame, MessageId id);
/// Has a checksum that fits, and an id that is in no dialect.
[[nodiscard]] QByteArray unknownMessage(int number, Address source = kVehicle);

[[nodiscard]] QByteArray bytesOf(const Frame& frame);
/// The bytes are one good frame, and must outlive the view.
[[nodiscard]] FrameView viewOf(const QByteArray& frame);
/// Cuts whole frames off the front of a clean stream, and leaves the rest.
[[nodiscard]] QList<QByteArray> takeFrames(QByteArray& stream);
[[nodiscard]] QList<QByteArray> withId(const QList<QByteArray>& frames, MessageId id);

} // namespace mavtower::test
