#include "core/editor/recipes.h"

#include "core/config/edit/config_edits.h"
#include "core/editor/rule_placement.h"

namespace mavtower {

std::span<const Recipe> recipes() {
    static const std::array<Recipe, 3> kRecipes{{
        {"Read-only guest",
         "The link gets all telemetry, and nothing that it sends is forwarded, not even "
         "heartbeats. Write “query” for “observe” to let it download parameters and missions.",
         makeReadOnly},
        {"Thin telemetry for LTE",
         "Position, attitude, sensors and other streams leave on the link at 2 Hz at most, from "
         "each aircraft. Heartbeats, commands, missions, parameters and texts are not touched.",
         thinTelemetry},
        {"No arming from scripts",
         "Blocks what can arm or spin motors from the link: the arm command, modes with the armed "
         "flag, mission start, motor tests, sticks, switches and the shell. Disarming still "
         "works. It guards against mistakes: parameters and files can still be written.",
         forbidArming},
    }};
    return kRecipes;
}

Result<QString> makeReadOnly(const QString& text, const QString& link, const Dialect& /*dialect*/) {
    return setLinkOption(text, link, "access", {"observe"});
}

Result<QString> thinTelemetry(const QString& text, const QString& link, const Dialect& dialect) {
    // Only streams in which each frame replaces the one before, and which no vehicle navigates by.
    static const QStringList kStreams =
        QString("ATTITUDE ATTITUDE_QUATERNION ATTITUDE_TARGET AHRS AHRS2 AHRS3 ALTITUDE "
                "GLOBAL_POSITION_INT LOCAL_POSITION_NED POSITION_TARGET_GLOBAL_INT "
                "POSITION_TARGET_LOCAL_NED GPS_RAW_INT GPS2_RAW VFR_HUD NAV_CONTROLLER_OUTPUT "
                "RAW_IMU SCALED_IMU SCALED_IMU2 SCALED_IMU3 HIGHRES_IMU SCALED_PRESSURE "
                "SCALED_PRESSURE2 SCALED_PRESSURE3 RC_CHANNELS RC_CHANNELS_RAW RC_CHANNELS_SCALED "
                "SERVO_OUTPUT_RAW ACTUATOR_OUTPUT_STATUS ESC_STATUS ESC_TELEMETRY_1_TO_4 "
                "ESC_TELEMETRY_5_TO_8 SYS_STATUS EXTENDED_SYS_STATE BATTERY_STATUS POWER_STATUS "
                "MEMINFO SYSTEM_TIME VIBRATION EKF_STATUS_REPORT ESTIMATOR_STATUS WIND WIND_COV "
                "RANGEFINDER TERRAIN_REPORT MISSION_CURRENT")
            .split(u' ');
    return limitMessages(text, link, dialect, kStreams, 2);
}

Result<QString> limitMessages(const QString& text, const QString& link, const Dialect& dialect,
                              const QStringList& messages, double hertz) {
    return placeLimit(
        text, dialect,
        {.accepts = true, .limit = QString("%1hz").arg(hertz), .messages = messages, .out = link});
}

Result<QString> forbidArming(const QString& text, const QString& link, const Dialect& /*dialect*/) {
    const QString rules =
        QString(
            "# No arming from %1: by command, by mode or mission, or by other means.\n"
            "reject if %2 in %1 where command == MAV_CMD_COMPONENT_ARM_DISARM and param1 != 0;\n"
            "reject if SET_MODE in %1 where base_mode & MAV_MODE_FLAG_SAFETY_ARMED;\n"
            "reject if %2 in %1 where command == MAV_CMD_DO_SET_MODE and param1 >= 128;\n"
            "reject if %2 in %1 where command == MAV_CMD_DO_SET_MODE and param1 < 0;\n"
            "reject if %2 in %1 where command == MAV_CMD_MISSION_START;\n"
            "reject if %2 in %1 where command == MAV_CMD_DO_AUX_FUNCTION;\n"
            "reject if %2 in %1 where command == MAV_CMD_DO_MOTOR_TEST;\n"
            "reject if %2 in %1 where command == MAV_CMD_ACTUATOR_TEST;\n"
            "reject if {MANUAL_CONTROL, RC_CHANNELS_OVERRIDE, SERIAL_CONTROL} in %1;")
            .arg(quotedIfNeeded(link), "{COMMAND_LONG, COMMAND_INT}");
    return placeBans(text, rules);
}

} // namespace mavtower
