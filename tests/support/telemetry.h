#pragma once

#include "core/mavlink/dialect.h"
#include "core/mavlink/frame_builder.h"
#include "tests/support/frames.h"

#include <array>

namespace mavtower::test {

/// Streams that a copter sends. Each frame is of its full length, whatever its number.
inline constexpr std::array kStreamNames{
    "ATTITUDE",      "GLOBAL_POSITION_INT", "SYS_STATUS",  "POWER_STATUS",     "MEMINFO",
    "VFR_HUD",       "MISSION_CURRENT",     "RC_CHANNELS", "SERVO_OUTPUT_RAW", "RAW_IMU",
    "AHRS",          "SCALED_PRESSURE",     "GPS_RAW_INT", "VIBRATION",        "EKF_STATUS_REPORT",
    "BATTERY_STATUS"};

/// `number` is its sequence number, modulo 256.
inline QByteArray streamFrame(const QString& name, int number, Address source = kVehicle) {
    FrameBuilder builder(name);
    for (const FieldDef& field : Dialect::builtIn()->message(name)->fields) {
        if (!field.instance && !field.extension) {
            builder.set(field.name, field.name == u"time_boot_ms" ? 1 + number : 1);
        }
    }
    return bytesOf(builder.build(source, std::uint8_t(number)));
}

} // namespace mavtower::test
