<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by mavtower-message-table from the MAVLink project's message definitions. See messages.LICENSE. -->
<mavlink>
<enums>
<enum name="MAV_AUTOPILOT">
<entry name="MAV_AUTOPILOT_GENERIC" value="0"/>
<entry name="MAV_AUTOPILOT_RESERVED" value="1"/>
<entry name="MAV_AUTOPILOT_SLUGS" value="2"/>
<entry name="MAV_AUTOPILOT_ARDUPILOTMEGA" value="3"/>
<entry name="MAV_AUTOPILOT_OPENPILOT" value="4"/>
<entry name="MAV_AUTOPILOT_GENERIC_WAYPOINTS_ONLY" value="5"/>
<entry name="MAV_AUTOPILOT_GENERIC_WAYPOINTS_AND_SIMPLE_NAVIGATION_ONLY" value="6"/>
<entry name="MAV_AUTOPILOT_GENERIC_MISSION_FULL" value="7"/>
<entry name="MAV_AUTOPILOT_INVALID" value="8"/>
<entry name="MAV_AUTOPILOT_PPZ" value="9"/>
<entry name="MAV_AUTOPILOT_UDB" value="10"/>
<entry name="MAV_AUTOPILOT_FP" value="11"/>
<entry name="MAV_AUTOPILOT_PX4" value="12"/>
<entry name="MAV_AUTOPILOT_SMACCMPILOT" value="13"/>
<entry name="MAV_AUTOPILOT_AUTOQUAD" value="14"/>
<entry name="MAV_AUTOPILOT_ARMAZILA" value="15"/>
<entry name="MAV_AUTOPILOT_AEROB" value="16"/>
<entry name="MAV_AUTOPILOT_ASLUAV" value="17"/>
<entry name="MAV_AUTOPILOT_SMARTAP" value="18"/>
<entry name="MAV_AUTOPILOT_AIRRAILS" value="19"/>
<entry name="MAV_AUTOPILOT_REFLEX" value="20"/>
</enum>
<enum name="MAV_TYPE">
<entry name="MAV_TYPE_GENERIC" value="0"/>
<entry name="MAV_TYPE_FIXED_WING" value="1"/>
<entry name="MAV_TYPE_QUADROTOR" value="2"/>
<entry name="MAV_TYPE_COAXIAL" value="3"/>
<entry name="MAV_TYPE_HELICOPTER" value="4"/>
<entry name="MAV_TYPE_ANTENNA_TRACKER" value="5"/>
<entry name="MAV_TYPE_GCS" value="6"/>
<entry name="MAV_TYPE_AIRSHIP" value="7"/>
<entry name="MAV_TYPE_FREE_BALLOON" value="8"/>
<entry name="MAV_TYPE_ROCKET" value="9"/>
<entry name="MAV_TYPE_GROUND_ROVER" value="10"/>
<entry name="MAV_TYPE_SURFACE_BOAT" value="11"/>
<entry name="MAV_TYPE_SUBMARINE" value="12"/>
<entry name="MAV_TYPE_HEXAROTOR" value="13"/>
<entry name="MAV_TYPE_OCTOROTOR" value="14"/>
<entry name="MAV_TYPE_TRICOPTER" value="15"/>
<entry name="MAV_TYPE_FLAPPING_WING" value="16"/>
<entry name="MAV_TYPE_KITE" value="17"/>
<entry name="MAV_TYPE_ONBOARD_CONTROLLER" value="18"/>
<entry name="MAV_TYPE_VTOL_TAILSITTER_DUOROTOR" value="19"/>
<entry name="MAV_TYPE_VTOL_TAILSITTER_QUADROTOR" value="20"/>
<entry name="MAV_TYPE_VTOL_TILTROTOR" value="21"/>
<entry name="MAV_TYPE_VTOL_FIXEDROTOR" value="22"/>
<entry name="MAV_TYPE_VTOL_TAILSITTER" value="23"/>
<entry name="MAV_TYPE_VTOL_TILTWING" value="24"/>
<entry name="MAV_TYPE_VTOL_RESERVED5" value="25"/>
<entry name="MAV_TYPE_GIMBAL" value="26"/>
<entry name="MAV_TYPE_ADSB" value="27"/>
<entry name="MAV_TYPE_PARAFOIL" value="28"/>
<entry name="MAV_TYPE_DODECAROTOR" value="29"/>
<entry name="MAV_TYPE_CAMERA" value="30"/>
<entry name="MAV_TYPE_CHARGING_STATION" value="31"/>
<entry name="MAV_TYPE_FLARM" value="32"/>
<entry name="MAV_TYPE_SERVO" value="33"/>
<entry name="MAV_TYPE_ODID" value="34"/>
<entry name="MAV_TYPE_DECAROTOR" value="35"/>
<entry name="MAV_TYPE_BATTERY" value="36"/>
<entry name="MAV_TYPE_PARACHUTE" value="37"/>
<entry name="MAV_TYPE_LOG" value="38"/>
<entry name="MAV_TYPE_OSD" value="39"/>
<entry name="MAV_TYPE_IMU" value="40"/>
<entry name="MAV_TYPE_GPS" value="41"/>
<entry name="MAV_TYPE_WINCH" value="42"/>
<entry name="MAV_TYPE_GENERIC_MULTIROTOR" value="43"/>
<entry name="MAV_TYPE_ILLUMINATOR" value="44"/>
<entry name="MAV_TYPE_SPACECRAFT_ORBITER" value="45"/>
<entry name="MAV_TYPE_GROUND_QUADRUPED" value="46"/>
<entry name="MAV_TYPE_VTOL_GYRODYNE" value="47"/>
<entry name="MAV_TYPE_GRIPPER" value="48"/>
<entry name="MAV_TYPE_RADIO" value="49"/>
</enum>
<enum name="MAV_MODE_FLAG" bitmask="true">
<entry name="MAV_MODE_FLAG_SAFETY_ARMED" value="128"/>
<entry name="MAV_MODE_FLAG_MANUAL_INPUT_ENABLED" value="64"/>
<entry name="MAV_MODE_FLAG_HIL_ENABLED" value="32"/>
<entry name="MAV_MODE_FLAG_STABILIZE_ENABLED" value="16"/>
<entry name="MAV_MODE_FLAG_GUIDED_ENABLED" value="8"/>
<entry name="MAV_MODE_FLAG_AUTO_ENABLED" value="4"/>
<entry name="MAV_MODE_FLAG_TEST_ENABLED" value="2"/>
<entry name="MAV_MODE_FLAG_CUSTOM_MODE_ENABLED" value="1"/>
</enum>
<enum name="MAV_MODE_FLAG_DECODE_POSITION" bitmask="true">
<entry name="MAV_MODE_FLAG_DECODE_POSITION_SAFETY" value="128"/>
<entry name="MAV_MODE_FLAG_DECODE_POSITION_MANUAL" value="64"/>
<entry name="MAV_MODE_FLAG_DECODE_POSITION_HIL" value="32"/>
<entry name="MAV_MODE_FLAG_DECODE_POSITION_STABILIZE" value="16"/>
<entry name="MAV_MODE_FLAG_DECODE_POSITION_GUIDED" value="8"/>
<entry name="MAV_MODE_FLAG_DECODE_POSITION_AUTO" value="4"/>
<entry name="MAV_MODE_FLAG_DECODE_POSITION_TEST" value="2"/>
<entry name="MAV_MODE_FLAG_DECODE_POSITION_CUSTOM_MODE" value="1"/>
</enum>
<enum name="MAV_STATE">
<entry name="MAV_STATE_UNINIT" value="0"/>
<entry name="MAV_STATE_BOOT" value="1"/>
<entry name="MAV_STATE_CALIBRATING" value="2"/>
<entry name="MAV_STATE_STANDBY" value="3"/>
<entry name="MAV_STATE_ACTIVE" value="4"/>
<entry name="MAV_STATE_CRITICAL" value="5"/>
<entry name="MAV_STATE_EMERGENCY" value="6"/>
<entry name="MAV_STATE_POWEROFF" value="7"/>
<entry name="MAV_STATE_FLIGHT_TERMINATION" value="8"/>
</enum>
<enum name="MAV_COMPONENT">
<entry name="MAV_COMP_ID_ALL" value="0"/>
<entry name="MAV_COMP_ID_AUTOPILOT1" value="1"/>
<entry name="MAV_COMP_ID_USER1" value="25"/>
<entry name="MAV_COMP_ID_USER2" value="26"/>
<entry name="MAV_COMP_ID_USER3" value="27"/>
<entry name="MAV_COMP_ID_USER4" value="28"/>
<entry name="MAV_COMP_ID_USER5" value="29"/>
<entry name="MAV_COMP_ID_USER6" value="30"/>
<entry name="MAV_COMP_ID_USER7" value="31"/>
<entry name="MAV_COMP_ID_USER8" value="32"/>
<entry name="MAV_COMP_ID_USER9" value="33"/>
<entry name="MAV_COMP_ID_USER10" value="34"/>
<entry name="MAV_COMP_ID_USER11" value="35"/>
<entry name="MAV_COMP_ID_USER12" value="36"/>
<entry name="MAV_COMP_ID_USER13" value="37"/>
<entry name="MAV_COMP_ID_USER14" value="38"/>
<entry name="MAV_COMP_ID_USER15" value="39"/>
<entry name="MAV_COMP_ID_USER16" value="40"/>
<entry name="MAV_COMP_ID_USER17" value="41"/>
<entry name="MAV_COMP_ID_USER18" value="42"/>
<entry name="MAV_COMP_ID_USER19" value="43"/>
<entry name="MAV_COMP_ID_USER20" value="44"/>
<entry name="MAV_COMP_ID_USER21" value="45"/>
<entry name="MAV_COMP_ID_USER22" value="46"/>
<entry name="MAV_COMP_ID_USER23" value="47"/>
<entry name="MAV_COMP_ID_USER24" value="48"/>
<entry name="MAV_COMP_ID_USER25" value="49"/>
<entry name="MAV_COMP_ID_USER26" value="50"/>
<entry name="MAV_COMP_ID_USER27" value="51"/>
<entry name="MAV_COMP_ID_USER28" value="52"/>
<entry name="MAV_COMP_ID_USER29" value="53"/>
<entry name="MAV_COMP_ID_USER30" value="54"/>
<entry name="MAV_COMP_ID_USER31" value="55"/>
<entry name="MAV_COMP_ID_USER32" value="56"/>
<entry name="MAV_COMP_ID_USER33" value="57"/>
<entry name="MAV_COMP_ID_USER34" value="58"/>
<entry name="MAV_COMP_ID_USER35" value="59"/>
<entry name="MAV_COMP_ID_USER36" value="60"/>
<entry name="MAV_COMP_ID_USER37" value="61"/>
<entry name="MAV_COMP_ID_USER38" value="62"/>
<entry name="MAV_COMP_ID_USER39" value="63"/>
<entry name="MAV_COMP_ID_USER40" value="64"/>
<entry name="MAV_COMP_ID_USER41" value="65"/>
<entry name="MAV_COMP_ID_USER42" value="66"/>
<entry name="MAV_COMP_ID_USER43" value="67"/>
<entry name="MAV_COMP_ID_TELEMETRY_RADIO" value="68"/>
<entry name="MAV_COMP_ID_USER45" value="69"/>
<entry name="MAV_COMP_ID_USER46" value="70"/>
<entry name="MAV_COMP_ID_USER47" value="71"/>
<entry name="MAV_COMP_ID_USER48" value="72"/>
<entry name="MAV_COMP_ID_USER49" value="73"/>
<entry name="MAV_COMP_ID_USER50" value="74"/>
<entry name="MAV_COMP_ID_USER51" value="75"/>
<entry name="MAV_COMP_ID_USER52" value="76"/>
<entry name="MAV_COMP_ID_USER53" value="77"/>
<entry name="MAV_COMP_ID_USER54" value="78"/>
<entry name="MAV_COMP_ID_USER55" value="79"/>
<entry name="MAV_COMP_ID_USER56" value="80"/>
<entry name="MAV_COMP_ID_USER57" value="81"/>
<entry name="MAV_COMP_ID_USER58" value="82"/>
<entry name="MAV_COMP_ID_USER59" value="83"/>
<entry name="MAV_COMP_ID_USER60" value="84"/>
<entry name="MAV_COMP_ID_USER61" value="85"/>
<entry name="MAV_COMP_ID_USER62" value="86"/>
<entry name="MAV_COMP_ID_USER63" value="87"/>
<entry name="MAV_COMP_ID_USER64" value="88"/>
<entry name="MAV_COMP_ID_USER65" value="89"/>
<entry name="MAV_COMP_ID_USER66" value="90"/>
<entry name="MAV_COMP_ID_USER67" value="91"/>
<entry name="MAV_COMP_ID_USER68" value="92"/>
<entry name="MAV_COMP_ID_USER69" value="93"/>
<entry name="MAV_COMP_ID_USER70" value="94"/>
<entry name="MAV_COMP_ID_USER71" value="95"/>
<entry name="MAV_COMP_ID_USER72" value="96"/>
<entry name="MAV_COMP_ID_USER73" value="97"/>
<entry name="MAV_COMP_ID_USER74" value="98"/>
<entry name="MAV_COMP_ID_USER75" value="99"/>
<entry name="MAV_COMP_ID_CAMERA" value="100"/>
<entry name="MAV_COMP_ID_CAMERA2" value="101"/>
<entry name="MAV_COMP_ID_CAMERA3" value="102"/>
<entry name="MAV_COMP_ID_CAMERA4" value="103"/>
<entry name="MAV_COMP_ID_CAMERA5" value="104"/>
<entry name="MAV_COMP_ID_CAMERA6" value="105"/>
<entry name="MAV_COMP_ID_RADIO" value="110"/>
<entry name="MAV_COMP_ID_RADIO2" value="111"/>
<entry name="MAV_COMP_ID_RADIO3" value="112"/>
<entry name="MAV_COMP_ID_SERVO1" value="140"/>
<entry name="MAV_COMP_ID_SERVO2" value="141"/>
<entry name="MAV_COMP_ID_SERVO3" value="142"/>
<entry name="MAV_COMP_ID_SERVO4" value="143"/>
<entry name="MAV_COMP_ID_SERVO5" value="144"/>
<entry name="MAV_COMP_ID_SERVO6" value="145"/>
<entry name="MAV_COMP_ID_SERVO7" value="146"/>
<entry name="MAV_COMP_ID_SERVO8" value="147"/>
<entry name="MAV_COMP_ID_SERVO9" value="148"/>
<entry name="MAV_COMP_ID_SERVO10" value="149"/>
<entry name="MAV_COMP_ID_SERVO11" value="150"/>
<entry name="MAV_COMP_ID_SERVO12" value="151"/>
<entry name="MAV_COMP_ID_SERVO13" value="152"/>
<entry name="MAV_COMP_ID_SERVO14" value="153"/>
<entry name="MAV_COMP_ID_GIMBAL" value="154"/>
<entry name="MAV_COMP_ID_LOG" value="155"/>
<entry name="MAV_COMP_ID_ADSB" value="156"/>
<entry name="MAV_COMP_ID_OSD" value="157"/>
<entry name="MAV_COMP_ID_PERIPHERAL" value="158"/>
<entry name="MAV_COMP_ID_QX1_GIMBAL" value="159"/>
<entry name="MAV_COMP_ID_FLARM" value="160"/>
<entry name="MAV_COMP_ID_PARACHUTE" value="161"/>
<entry name="MAV_COMP_ID_WINCH" value="169"/>
<entry name="MAV_COMP_ID_GIMBAL2" value="171"/>
<entry name="MAV_COMP_ID_GIMBAL3" value="172"/>
<entry name="MAV_COMP_ID_GIMBAL4" value="173"/>
<entry name="MAV_COMP_ID_GIMBAL5" value="174"/>
<entry name="MAV_COMP_ID_GIMBAL6" value="175"/>
<entry name="MAV_COMP_ID_BATTERY" value="180"/>
<entry name="MAV_COMP_ID_BATTERY2" value="181"/>
<entry name="MAV_COMP_ID_MAVCAN" value="189"/>
<entry name="MAV_COMP_ID_MISSIONPLANNER" value="190"/>
<entry name="MAV_COMP_ID_ONBOARD_COMPUTER" value="191"/>
<entry name="MAV_COMP_ID_ONBOARD_COMPUTER2" value="192"/>
<entry name="MAV_COMP_ID_ONBOARD_COMPUTER3" value="193"/>
<entry name="MAV_COMP_ID_ONBOARD_COMPUTER4" value="194"/>
<entry name="MAV_COMP_ID_PATHPLANNER" value="195"/>
<entry name="MAV_COMP_ID_OBSTACLE_AVOIDANCE" value="196"/>
<entry name="MAV_COMP_ID_VISUAL_INERTIAL_ODOMETRY" value="197"/>
<entry name="MAV_COMP_ID_PAIRING_MANAGER" value="198"/>
<entry name="MAV_COMP_ID_IMU" value="200"/>
<entry name="MAV_COMP_ID_IMU_2" value="201"/>
<entry name="MAV_COMP_ID_IMU_3" value="202"/>
<entry name="MAV_COMP_ID_GPS" value="220"/>
<entry name="MAV_COMP_ID_GPS2" value="221"/>
<entry name="MAV_COMP_ID_ODID_TXRX_1" value="236"/>
<entry name="MAV_COMP_ID_ODID_TXRX_2" value="237"/>
<entry name="MAV_COMP_ID_ODID_TXRX_3" value="238"/>
<entry name="MAV_COMP_ID_UDP_BRIDGE" value="240"/>
<entry name="MAV_COMP_ID_UART_BRIDGE" value="241"/>
<entry name="MAV_COMP_ID_TUNNEL_NODE" value="242"/>
<entry name="MAV_COMP_ID_ILLUMINATOR" value="243"/>
<entry name="MAV_COMP_ID_SYSTEM_CONTROL" value="250"/>
</enum>
<enum name="MAV_BOOL" bitmask="true">
<entry name="MAV_BOOL_FALSE" value="0"/>
<entry name="MAV_BOOL_TRUE" value="1"/>
</enum>
<enum name="MAV_PROTOCOL_CAPABILITY" bitmask="true">
<entry name="MAV_PROTOCOL_CAPABILITY_MISSION_FLOAT" value="1"/>
<entry name="MAV_PROTOCOL_CAPABILITY_PARAM_FLOAT" value="2"/>
<entry name="MAV_PROTOCOL_CAPABILITY_MISSION_INT" value="4"/>
<entry name="MAV_PROTOCOL_CAPABILITY_COMMAND_INT" value="8"/>
<entry name="MAV_PROTOCOL_CAPABILITY_PARAM_ENCODE_BYTEWISE" value="16"/>
<entry name="MAV_PROTOCOL_CAPABILITY_FTP" value="32"/>
<entry name="MAV_PROTOCOL_CAPABILITY_SET_ATTITUDE_TARGET" value="64"/>
<entry name="MAV_PROTOCOL_CAPABILITY_SET_POSITION_TARGET_LOCAL_NED" value="128"/>
<entry name="MAV_PROTOCOL_CAPABILITY_SET_POSITION_TARGET_GLOBAL_INT" value="256"/>
<entry name="MAV_PROTOCOL_CAPABILITY_TERRAIN" value="512"/>
<entry name="MAV_PROTOCOL_CAPABILITY_RESERVED3" value="1024"/>
<entry name="MAV_PROTOCOL_CAPABILITY_FLIGHT_TERMINATION" value="2048"/>
<entry name="MAV_PROTOCOL_CAPABILITY_COMPASS_CALIBRATION" value="4096"/>
<entry name="MAV_PROTOCOL_CAPABILITY_MAVLINK2" value="8192"/>
<entry name="MAV_PROTOCOL_CAPABILITY_MISSION_FENCE" value="16384"/>
<entry name="MAV_PROTOCOL_CAPABILITY_MISSION_RALLY" value="32768"/>
<entry name="MAV_PROTOCOL_CAPABILITY_RESERVED2" value="65536"/>
<entry name="MAV_PROTOCOL_CAPABILITY_PARAM_ENCODE_C_CAST" value="131072"/>
<entry name="MAV_PROTOCOL_CAPABILITY_COMPONENT_IMPLEMENTS_GIMBAL_MANAGER" value="262144"/>
<entry name="MAV_PROTOCOL_CAPABILITY_COMPONENT_ACCEPTS_GCS_CONTROL" value="524288"/>
<entry name="MAV_PROTOCOL_CAPABILITY_GRIPPER" value="1048576"/>
</enum>
<enum name="FIRMWARE_VERSION_TYPE">
<entry name="FIRMWARE_VERSION_TYPE_DEV" value="0"/>
<entry name="FIRMWARE_VERSION_TYPE_ALPHA" value="64"/>
<entry name="FIRMWARE_VERSION_TYPE_BETA" value="128"/>
<entry name="FIRMWARE_VERSION_TYPE_RC" value="192"/>
<entry name="FIRMWARE_VERSION_TYPE_OFFICIAL" value="255"/>
</enum>
<enum name="HL_FAILURE_FLAG" bitmask="true">
<entry name="HL_FAILURE_FLAG_GPS" value="1"/>
<entry name="HL_FAILURE_FLAG_DIFFERENTIAL_PRESSURE" value="2"/>
<entry name="HL_FAILURE_FLAG_ABSOLUTE_PRESSURE" value="4"/>
<entry name="HL_FAILURE_FLAG_3D_ACCEL" value="8"/>
<entry name="HL_FAILURE_FLAG_3D_GYRO" value="16"/>
<entry name="HL_FAILURE_FLAG_3D_MAG" value="32"/>
<entry name="HL_FAILURE_FLAG_TERRAIN" value="64"/>
<entry name="HL_FAILURE_FLAG_BATTERY" value="128"/>
<entry name="HL_FAILURE_FLAG_RC_RECEIVER" value="256"/>
<entry name="HL_FAILURE_FLAG_OFFBOARD_LINK" value="512"/>
<entry name="HL_FAILURE_FLAG_ENGINE" value="1024"/>
<entry name="HL_FAILURE_FLAG_GEOFENCE" value="2048"/>
<entry name="HL_FAILURE_FLAG_ESTIMATOR" value="4096"/>
<entry name="HL_FAILURE_FLAG_MISSION" value="8192"/>
</enum>
<enum name="MAV_GOTO">
<entry name="MAV_GOTO_DO_HOLD" value="0"/>
<entry name="MAV_GOTO_DO_CONTINUE" value="1"/>
<entry name="MAV_GOTO_HOLD_AT_CURRENT_POSITION" value="2"/>
<entry name="MAV_GOTO_HOLD_AT_SPECIFIED_POSITION" value="3"/>
</enum>
<enum name="MAV_MODE">
<entry name="MAV_MODE_PREFLIGHT" value="0"/>
<entry name="MAV_MODE_STABILIZE_DISARMED" value="80"/>
<entry name="MAV_MODE_STABILIZE_ARMED" value="208"/>
<entry name="MAV_MODE_MANUAL_DISARMED" value="64"/>
<entry name="MAV_MODE_MANUAL_ARMED" value="192"/>
<entry name="MAV_MODE_GUIDED_DISARMED" value="88"/>
<entry name="MAV_MODE_GUIDED_ARMED" value="216"/>
<entry name="MAV_MODE_AUTO_DISARMED" value="92"/>
<entry name="MAV_MODE_AUTO_ARMED" value="220"/>
<entry name="MAV_MODE_TEST_DISARMED" value="66"/>
<entry name="MAV_MODE_TEST_ARMED" value="194"/>
</enum>
<enum name="MAV_SYS_STATUS_SENSOR" bitmask="true">
<entry name="MAV_SYS_STATUS_SENSOR_3D_GYRO" value="1"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_ACCEL" value="2"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_MAG" value="4"/>
<entry name="MAV_SYS_STATUS_SENSOR_ABSOLUTE_PRESSURE" value="8"/>
<entry name="MAV_SYS_STATUS_SENSOR_DIFFERENTIAL_PRESSURE" value="16"/>
<entry name="MAV_SYS_STATUS_SENSOR_GPS" value="32"/>
<entry name="MAV_SYS_STATUS_SENSOR_OPTICAL_FLOW" value="64"/>
<entry name="MAV_SYS_STATUS_SENSOR_VISION_POSITION" value="128"/>
<entry name="MAV_SYS_STATUS_SENSOR_LASER_POSITION" value="256"/>
<entry name="MAV_SYS_STATUS_SENSOR_EXTERNAL_GROUND_TRUTH" value="512"/>
<entry name="MAV_SYS_STATUS_SENSOR_ANGULAR_RATE_CONTROL" value="1024"/>
<entry name="MAV_SYS_STATUS_SENSOR_ATTITUDE_STABILIZATION" value="2048"/>
<entry name="MAV_SYS_STATUS_SENSOR_YAW_POSITION" value="4096"/>
<entry name="MAV_SYS_STATUS_SENSOR_Z_ALTITUDE_CONTROL" value="8192"/>
<entry name="MAV_SYS_STATUS_SENSOR_XY_POSITION_CONTROL" value="16384"/>
<entry name="MAV_SYS_STATUS_SENSOR_MOTOR_OUTPUTS" value="32768"/>
<entry name="MAV_SYS_STATUS_SENSOR_RC_RECEIVER" value="65536"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_GYRO2" value="131072"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_ACCEL2" value="262144"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_MAG2" value="524288"/>
<entry name="MAV_SYS_STATUS_GEOFENCE" value="1048576"/>
<entry name="MAV_SYS_STATUS_AHRS" value="2097152"/>
<entry name="MAV_SYS_STATUS_TERRAIN" value="4194304"/>
<entry name="MAV_SYS_STATUS_REVERSE_MOTOR" value="8388608"/>
<entry name="MAV_SYS_STATUS_LOGGING" value="16777216"/>
<entry name="MAV_SYS_STATUS_SENSOR_BATTERY" value="33554432"/>
<entry name="MAV_SYS_STATUS_SENSOR_PROXIMITY" value="67108864"/>
<entry name="MAV_SYS_STATUS_SENSOR_SATCOM" value="134217728"/>
<entry name="MAV_SYS_STATUS_PREARM_CHECK" value="268435456"/>
<entry name="MAV_SYS_STATUS_OBSTACLE_AVOIDANCE" value="536870912"/>
<entry name="MAV_SYS_STATUS_SENSOR_PROPULSION" value="1073741824"/>
<entry name="MAV_SYS_STATUS_EXTENSION_USED" value="2147483648"/>
</enum>
<enum name="MAV_SYS_STATUS_SENSOR_EXTENDED" bitmask="true">
<entry name="MAV_SYS_STATUS_RECOVERY_SYSTEM" value="1"/>
<entry name="MAV_SYS_STATUS_SENSOR_LEAK" value="2"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_GYRO3" value="4"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_ACCEL3" value="8"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_GYRO4" value="16"/>
<entry name="MAV_SYS_STATUS_SENSOR_3D_ACCEL4" value="32"/>
</enum>
<enum name="MAV_FRAME">
<entry name="MAV_FRAME_GLOBAL" value="0"/>
<entry name="MAV_FRAME_LOCAL_NED" value="1"/>
<entry name="MAV_FRAME_MISSION" value="2"/>
<entry name="MAV_FRAME_GLOBAL_RELATIVE_ALT" value="3"/>
<entry name="MAV_FRAME_LOCAL_ENU" value="4"/>
<entry name="MAV_FRAME_GLOBAL_INT" value="5"/>
<entry name="MAV_FRAME_GLOBAL_RELATIVE_ALT_INT" value="6"/>
<entry name="MAV_FRAME_LOCAL_OFFSET_NED" value="7"/>
<entry name="MAV_FRAME_BODY_NED" value="8"/>
<entry name="MAV_FRAME_BODY_OFFSET_NED" value="9"/>
<entry name="MAV_FRAME_GLOBAL_TERRAIN_ALT" value="10"/>
<entry name="MAV_FRAME_GLOBAL_TERRAIN_ALT_INT" value="11"/>
<entry name="MAV_FRAME_BODY_FRD" value="12"/>
<entry name="MAV_FRAME_RESERVED_13" value="13"/>
<entry name="MAV_FRAME_RESERVED_14" value="14"/>
<entry name="MAV_FRAME_RESERVED_15" value="15"/>
<entry name="MAV_FRAME_RESERVED_16" value="16"/>
<entry name="MAV_FRAME_RESERVED_17" value="17"/>
<entry name="MAV_FRAME_RESERVED_18" value="18"/>
<entry name="MAV_FRAME_RESERVED_19" value="19"/>
<entry name="MAV_FRAME_LOCAL_FRD" value="20"/>
<entry name="MAV_FRAME_LOCAL_FLU" value="21"/>
</enum>
<enum name="MAVLINK_DATA_STREAM_TYPE">
<entry name="MAVLINK_DATA_STREAM_IMG_JPEG" value="0"/>
<entry name="MAVLINK_DATA_STREAM_IMG_BMP" value="1"/>
<entry name="MAVLINK_DATA_STREAM_IMG_RAW8U" value="2"/>
<entry name="MAVLINK_DATA_STREAM_IMG_RAW32U" value="3"/>
<entry name="MAVLINK_DATA_STREAM_IMG_PGM" value="4"/>
<entry name="MAVLINK_DATA_STREAM_IMG_PNG" value="5"/>
</enum>
<enum name="FENCE_BREACH">
<entry name="FENCE_BREACH_NONE" value="0"/>
<entry name="FENCE_BREACH_MINALT" value="1"/>
<entry name="FENCE_BREACH_MAXALT" value="2"/>
<entry name="FENCE_BREACH_BOUNDARY" value="3"/>
</enum>
<enum name="FENCE_MITIGATE">
<entry name="FENCE_MITIGATE_UNKNOWN" value="0"/>
<entry name="FENCE_MITIGATE_NONE" value="1"/>
<entry name="FENCE_MITIGATE_VEL_LIMIT" value="2"/>
</enum>
<enum name="FENCE_TYPE" bitmask="true">
<entry name="FENCE_TYPE_ALT_MAX" value="1"/>
<entry name="FENCE_TYPE_CIRCLE" value="2"/>
<entry name="FENCE_TYPE_POLYGON" value="4"/>
<entry name="FENCE_TYPE_ALT_MIN" value="8"/>
</enum>
<enum name="MAV_MOUNT_MODE">
<entry name="MAV_MOUNT_MODE_RETRACT" value="0"/>
<entry name="MAV_MOUNT_MODE_NEUTRAL" value="1"/>
<entry name="MAV_MOUNT_MODE_MAVLINK_TARGETING" value="2"/>
<entry name="MAV_MOUNT_MODE_RC_TARGETING" value="3"/>
<entry name="MAV_MOUNT_MODE_GPS_POINT" value="4"/>
<entry name="MAV_MOUNT_MODE_SYSID_TARGET" value="5"/>
<entry name="MAV_MOUNT_MODE_HOME_LOCATION" value="6"/>
<entry name="MAV_MOUNT_MODE_WPNEXT_OFFSET" value="7"/>
</enum>
<enum name="GIMBAL_DEVICE_CAP_FLAGS" bitmask="true">
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_RETRACT" value="1"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_NEUTRAL" value="2"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_ROLL_AXIS" value="4"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_ROLL_FOLLOW" value="8"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_ROLL_LOCK" value="16"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_PITCH_AXIS" value="32"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_PITCH_FOLLOW" value="64"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_PITCH_LOCK" value="128"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_YAW_AXIS" value="256"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_YAW_FOLLOW" value="512"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_YAW_LOCK" value="1024"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_SUPPORTS_INFINITE_YAW" value="2048"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_SUPPORTS_YAW_IN_EARTH_FRAME" value="4096"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_HAS_RC_INPUTS" value="8192"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_CAN_POINT_LOCATION_LOCAL" value="65536"/>
<entry name="GIMBAL_DEVICE_CAP_FLAGS_CAN_POINT_LOCATION_GLOBAL" value="131072"/>
</enum>
<enum name="GIMBAL_MANAGER_CAP_FLAGS" bitmask="true">
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_RETRACT" value="1"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_NEUTRAL" value="2"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_ROLL_AXIS" value="4"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_ROLL_FOLLOW" value="8"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_ROLL_LOCK" value="16"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_PITCH_AXIS" value="32"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_PITCH_FOLLOW" value="64"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_PITCH_LOCK" value="128"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_YAW_AXIS" value="256"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_YAW_FOLLOW" value="512"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_YAW_LOCK" value="1024"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_SUPPORTS_INFINITE_YAW" value="2048"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_SUPPORTS_YAW_IN_EARTH_FRAME" value="4096"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_HAS_RC_INPUTS" value="8192"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_CAN_POINT_LOCATION_LOCAL" value="65536"/>
<entry name="GIMBAL_MANAGER_CAP_FLAGS_CAN_POINT_LOCATION_GLOBAL" value="131072"/>
</enum>
<enum name="GIMBAL_DEVICE_FLAGS" bitmask="true">
<entry name="GIMBAL_DEVICE_FLAGS_RETRACT" value="1"/>
<entry name="GIMBAL_DEVICE_FLAGS_NEUTRAL" value="2"/>
<entry name="GIMBAL_DEVICE_FLAGS_ROLL_LOCK" value="4"/>
<entry name="GIMBAL_DEVICE_FLAGS_PITCH_LOCK" value="8"/>
<entry name="GIMBAL_DEVICE_FLAGS_YAW_LOCK" value="16"/>
<entry name="GIMBAL_DEVICE_FLAGS_YAW_IN_VEHICLE_FRAME" value="32"/>
<entry name="GIMBAL_DEVICE_FLAGS_YAW_IN_EARTH_FRAME" value="64"/>
<entry name="GIMBAL_DEVICE_FLAGS_ACCEPTS_YAW_IN_EARTH_FRAME" value="128"/>
<entry name="GIMBAL_DEVICE_FLAGS_RC_EXCLUSIVE" value="256"/>
<entry name="GIMBAL_DEVICE_FLAGS_RC_MIXED" value="512"/>
</enum>
<enum name="GIMBAL_MANAGER_FLAGS" bitmask="true">
<entry name="GIMBAL_MANAGER_FLAGS_RETRACT" value="1"/>
<entry name="GIMBAL_MANAGER_FLAGS_NEUTRAL" value="2"/>
<entry name="GIMBAL_MANAGER_FLAGS_ROLL_LOCK" value="4"/>
<entry name="GIMBAL_MANAGER_FLAGS_PITCH_LOCK" value="8"/>
<entry name="GIMBAL_MANAGER_FLAGS_YAW_LOCK" value="16"/>
<entry name="GIMBAL_MANAGER_FLAGS_YAW_IN_VEHICLE_FRAME" value="32"/>
<entry name="GIMBAL_MANAGER_FLAGS_YAW_IN_EARTH_FRAME" value="64"/>
<entry name="GIMBAL_MANAGER_FLAGS_ACCEPTS_YAW_IN_EARTH_FRAME" value="128"/>
<entry name="GIMBAL_MANAGER_FLAGS_RC_EXCLUSIVE" value="256"/>
<entry name="GIMBAL_MANAGER_FLAGS_RC_MIXED" value="512"/>
</enum>
<enum name="GIMBAL_DEVICE_ERROR_FLAGS" bitmask="true">
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_AT_ROLL_LIMIT" value="1"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_AT_PITCH_LIMIT" value="2"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_AT_YAW_LIMIT" value="4"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_ENCODER_ERROR" value="8"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_POWER_ERROR" value="16"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_MOTOR_ERROR" value="32"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_SOFTWARE_ERROR" value="64"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_COMMS_ERROR" value="128"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_CALIBRATION_RUNNING" value="256"/>
<entry name="GIMBAL_DEVICE_ERROR_FLAGS_NO_MANAGER" value="512"/>
</enum>
<enum name="GRIPPER_ACTIONS">
<entry name="GRIPPER_ACTION_RELEASE" value="0"/>
<entry name="GRIPPER_ACTION_GRAB" value="1"/>
<entry name="GRIPPER_ACTION_HOLD" value="2"/>
</enum>
<enum name="WINCH_ACTIONS">
<entry name="WINCH_RELAXED" value="0"/>
<entry name="WINCH_RELATIVE_LENGTH_CONTROL" value="1"/>
<entry name="WINCH_RATE_CONTROL" value="2"/>
<entry name="WINCH_LOCK" value="3"/>
<entry name="WINCH_DELIVER" value="4"/>
<entry name="WINCH_HOLD" value="5"/>
<entry name="WINCH_RETRACT" value="6"/>
<entry name="WINCH_LOAD_LINE" value="7"/>
<entry name="WINCH_ABANDON_LINE" value="8"/>
<entry name="WINCH_LOAD_PAYLOAD" value="9"/>
</enum>
<enum name="UAVCAN_NODE_HEALTH">
<entry name="UAVCAN_NODE_HEALTH_OK" value="0"/>
<entry name="UAVCAN_NODE_HEALTH_WARNING" value="1"/>
<entry name="UAVCAN_NODE_HEALTH_ERROR" value="2"/>
<entry name="UAVCAN_NODE_HEALTH_CRITICAL" value="3"/>
</enum>
<enum name="UAVCAN_NODE_MODE">
<entry name="UAVCAN_NODE_MODE_OPERATIONAL" value="0"/>
<entry name="UAVCAN_NODE_MODE_INITIALIZATION" value="1"/>
<entry name="UAVCAN_NODE_MODE_MAINTENANCE" value="2"/>
<entry name="UAVCAN_NODE_MODE_SOFTWARE_UPDATE" value="3"/>
<entry name="UAVCAN_NODE_MODE_OFFLINE" value="7"/>
</enum>
<enum name="ESC_CONNECTION_TYPE">
<entry name="ESC_CONNECTION_TYPE_PPM" value="0"/>
<entry name="ESC_CONNECTION_TYPE_SERIAL" value="1"/>
<entry name="ESC_CONNECTION_TYPE_ONESHOT" value="2"/>
<entry name="ESC_CONNECTION_TYPE_I2C" value="3"/>
<entry name="ESC_CONNECTION_TYPE_CAN" value="4"/>
<entry name="ESC_CONNECTION_TYPE_DSHOT" value="5"/>
</enum>
<enum name="ESC_FAILURE_FLAGS" bitmask="true">
<entry name="ESC_FAILURE_OVER_CURRENT" value="1"/>
<entry name="ESC_FAILURE_OVER_VOLTAGE" value="2"/>
<entry name="ESC_FAILURE_OVER_TEMPERATURE" value="4"/>
<entry name="ESC_FAILURE_OVER_RPM" value="8"/>
<entry name="ESC_FAILURE_INCONSISTENT_CMD" value="16"/>
<entry name="ESC_FAILURE_MOTOR_STUCK" value="32"/>
<entry name="ESC_FAILURE_GENERIC" value="64"/>
</enum>
<enum name="STORAGE_STATUS">
<entry name="STORAGE_STATUS_EMPTY" value="0"/>
<entry name="STORAGE_STATUS_UNFORMATTED" value="1"/>
<entry name="STORAGE_STATUS_READY" value="2"/>
<entry name="STORAGE_STATUS_NOT_SUPPORTED" value="3"/>
</enum>
<enum name="STORAGE_TYPE">
<entry name="STORAGE_TYPE_UNKNOWN" value="0"/>
<entry name="STORAGE_TYPE_USB_STICK" value="1"/>
<entry name="STORAGE_TYPE_SD" value="2"/>
<entry name="STORAGE_TYPE_MICROSD" value="3"/>
<entry name="STORAGE_TYPE_CF" value="4"/>
<entry name="STORAGE_TYPE_CFE" value="5"/>
<entry name="STORAGE_TYPE_XQD" value="6"/>
<entry name="STORAGE_TYPE_HD" value="7"/>
<entry name="STORAGE_TYPE_OTHER" value="254"/>
</enum>
<enum name="STORAGE_USAGE_FLAG" bitmask="true">
<entry name="STORAGE_USAGE_FLAG_SET" value="1"/>
<entry name="STORAGE_USAGE_FLAG_PHOTO" value="2"/>
<entry name="STORAGE_USAGE_FLAG_VIDEO" value="4"/>
<entry name="STORAGE_USAGE_FLAG_LOGS" value="8"/>
</enum>
<enum name="ORBIT_YAW_BEHAVIOUR">
<entry name="ORBIT_YAW_BEHAVIOUR_HOLD_FRONT_TO_CIRCLE_CENTER" value="0"/>
<entry name="ORBIT_YAW_BEHAVIOUR_HOLD_INITIAL_HEADING" value="1"/>
<entry name="ORBIT_YAW_BEHAVIOUR_UNCONTROLLED" value="2"/>
<entry name="ORBIT_YAW_BEHAVIOUR_HOLD_FRONT_TANGENT_TO_CIRCLE" value="3"/>
<entry name="ORBIT_YAW_BEHAVIOUR_RC_CONTROLLED" value="4"/>
<entry name="ORBIT_YAW_BEHAVIOUR_UNCHANGED" value="5"/>
</enum>
<enum name="WIFI_CONFIG_AP_RESPONSE">
<entry name="WIFI_CONFIG_AP_RESPONSE_UNDEFINED" value="0"/>
<entry name="WIFI_CONFIG_AP_RESPONSE_ACCEPTED" value="1"/>
<entry name="WIFI_CONFIG_AP_RESPONSE_REJECTED" value="2"/>
<entry name="WIFI_CONFIG_AP_RESPONSE_MODE_ERROR" value="3"/>
<entry name="WIFI_CONFIG_AP_RESPONSE_SSID_ERROR" value="4"/>
<entry name="WIFI_CONFIG_AP_RESPONSE_PASSWORD_ERROR" value="5"/>
</enum>
<enum name="CELLULAR_CONFIG_RESPONSE">
<entry name="CELLULAR_CONFIG_RESPONSE_ACCEPTED" value="0"/>
<entry name="CELLULAR_CONFIG_RESPONSE_APN_ERROR" value="1"/>
<entry name="CELLULAR_CONFIG_RESPONSE_PIN_ERROR" value="2"/>
<entry name="CELLULAR_CONFIG_RESPONSE_REJECTED" value="3"/>
<entry name="CELLULAR_CONFIG_BLOCKED_PUK_REQUIRED" value="4"/>
</enum>
<enum name="WIFI_CONFIG_AP_MODE">
<entry name="WIFI_CONFIG_AP_MODE_UNDEFINED" value="0"/>
<entry name="WIFI_CONFIG_AP_MODE_AP" value="1"/>
<entry name="WIFI_CONFIG_AP_MODE_STATION" value="2"/>
<entry name="WIFI_CONFIG_AP_MODE_DISABLED" value="3"/>
</enum>
<enum name="COMP_METADATA_TYPE">
<entry name="COMP_METADATA_TYPE_GENERAL" value="0"/>
<entry name="COMP_METADATA_TYPE_PARAMETER" value="1"/>
<entry name="COMP_METADATA_TYPE_COMMANDS" value="2"/>
<entry name="COMP_METADATA_TYPE_PERIPHERALS" value="3"/>
<entry name="COMP_METADATA_TYPE_EVENTS" value="4"/>
<entry name="COMP_METADATA_TYPE_ACTUATORS" value="5"/>
</enum>
<enum name="ACTUATOR_CONFIGURATION">
<entry name="ACTUATOR_CONFIGURATION_NONE" value="0"/>
<entry name="ACTUATOR_CONFIGURATION_BEEP" value="1"/>
<entry name="ACTUATOR_CONFIGURATION_3D_MODE_ON" value="2"/>
<entry name="ACTUATOR_CONFIGURATION_3D_MODE_OFF" value="3"/>
<entry name="ACTUATOR_CONFIGURATION_SPIN_DIRECTION1" value="4"/>
<entry name="ACTUATOR_CONFIGURATION_SPIN_DIRECTION2" value="5"/>
</enum>
<enum name="ACTUATOR_OUTPUT_FUNCTION">
<entry name="ACTUATOR_OUTPUT_FUNCTION_NONE" value="0"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR1" value="1"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR2" value="2"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR3" value="3"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR4" value="4"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR5" value="5"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR6" value="6"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR7" value="7"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR8" value="8"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR9" value="9"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR10" value="10"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR11" value="11"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR12" value="12"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR13" value="13"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR14" value="14"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR15" value="15"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_MOTOR16" value="16"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO1" value="33"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO2" value="34"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO3" value="35"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO4" value="36"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO5" value="37"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO6" value="38"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO7" value="39"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO8" value="40"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO9" value="41"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO10" value="42"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO11" value="43"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO12" value="44"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO13" value="45"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO14" value="46"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO15" value="47"/>
<entry name="ACTUATOR_OUTPUT_FUNCTION_SERVO16" value="48"/>
</enum>
<enum name="AUTOTUNE_AXIS" bitmask="true">
<entry name="AUTOTUNE_AXIS_ROLL" value="1"/>
<entry name="AUTOTUNE_AXIS_PITCH" value="2"/>
<entry name="AUTOTUNE_AXIS_YAW" value="4"/>
</enum>
<enum name="PREFLIGHT_STORAGE_PARAMETER_ACTION">
<entry name="PARAM_READ_PERSISTENT" value="0"/>
<entry name="PARAM_WRITE_PERSISTENT" value="1"/>
<entry name="PARAM_RESET_FACTORY_DEFAULT" value="2"/>
<entry name="PARAM_RESET_SENSOR_DEFAULT" value="3"/>
<entry name="PARAM_RESET_ALL_DEFAULT" value="4"/>
</enum>
<enum name="PREFLIGHT_STORAGE_MISSION_ACTION">
<entry name="MISSION_READ_PERSISTENT" value="0"/>
<entry name="MISSION_WRITE_PERSISTENT" value="1"/>
<entry name="MISSION_RESET_DEFAULT" value="2"/>
</enum>
<enum name="REBOOT_SHUTDOWN_ACTION">
<entry name="REBOOT_SHUTDOWN_ACTION_NONE" value="0"/>
<entry name="REBOOT_SHUTDOWN_ACTION_REBOOT" value="1"/>
<entry name="REBOOT_SHUTDOWN_ACTION_SHUTDOWN" value="2"/>
<entry name="REBOOT_SHUTDOWN_ACTION_REBOOT_TO_BOOTLOADER" value="3"/>
<entry name="REBOOT_SHUTDOWN_ACTION_POWER_ON" value="4"/>
</enum>
<enum name="REBOOT_SHUTDOWN_CONDITIONS">
<entry name="REBOOT_SHUTDOWN_CONDITIONS_SAFETY_INTERLOCKED" value="0"/>
<entry name="REBOOT_SHUTDOWN_CONDITIONS_FORCE" value="20190226"/>
</enum>
<enum name="PREFLIGHT_CALIBRATION_MAGNETOMETER">
<entry name="PREFLIGHT_CALIBRATION_MAGNETOMETER_NONE" value="0"/>
<entry name="PREFLIGHT_CALIBRATION_MAGNETOMETER_START" value="1"/>
<entry name="PREFLIGHT_CALIBRATION_MAGNETOMETER_FORCE_SAVE" value="76"/>
</enum>
<enum name="PREFLIGHT_CALIBRATION_ACCELEROMETER">
<entry name="PREFLIGHT_CALIBRATION_ACCELEROMETER_NONE" value="0"/>
<entry name="PREFLIGHT_CALIBRATION_ACCELEROMETER_FULL" value="1"/>
<entry name="PREFLIGHT_CALIBRATION_ACCELEROMETER_TRIM" value="2"/>
<entry name="PREFLIGHT_CALIBRATION_ACCELEROMETER_TEMPERATURE" value="3"/>
<entry name="PREFLIGHT_CALIBRATION_ACCELEROMETER_SIMPLE" value="4"/>
<entry name="PREFLIGHT_CALIBRATION_ACCELEROMETER_FORCE_SAVE" value="76"/>
</enum>
<enum name="NAV_TAKEOFF_FLAGS" bitmask="true">
<entry name="NAV_TAKEOFF_FLAGS_HORIZONTAL_POSITION_NOT_REQUIRED" value="1"/>
</enum>
<enum name="MAV_CMD">
<entry name="MAV_CMD_NAV_WAYPOINT" value="16">
<param index="1" label="Hold" units="s"/>
<param index="2" label="Accept Radius" units="m"/>
<param index="3" label="Pass Radius" units="m"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_LOITER_UNLIM" value="17">
<param index="3" label="Radius" units="m"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_LOITER_TURNS" value="18">
<param index="1" label="Turns"/>
<param index="2" label="Heading Required" enum="MAV_BOOL"/>
<param index="3" label="Radius" units="m"/>
<param index="4" label="Xtrack Location"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_LOITER_TIME" value="19">
<param index="1" label="Time" units="s"/>
<param index="2" label="Heading Required" enum="MAV_BOOL"/>
<param index="3" label="Radius" units="m"/>
<param index="4" label="Xtrack Location"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_RETURN_TO_LAUNCH" value="20"/>
<entry name="MAV_CMD_NAV_LAND" value="21">
<param index="1" label="Abort Alt" units="m"/>
<param index="2" label="Land Mode" enum="PRECISION_LAND_MODE"/>
<param index="4" label="Yaw Angle" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_TAKEOFF" value="22">
<param index="1" label="Pitch" units="deg"/>
<param index="3" label="Flags" enum="NAV_TAKEOFF_FLAGS"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_LAND_LOCAL" value="23">
<param index="1" label="Target"/>
<param index="2" label="Offset" units="m"/>
<param index="3" label="Descend Rate" units="m/s"/>
<param index="4" label="Yaw" units="rad"/>
<param index="5" label="Y Position" units="m"/>
<param index="6" label="X Position" units="m"/>
<param index="7" label="Z Position" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_TAKEOFF_LOCAL" value="24">
<param index="1" label="Pitch" units="rad"/>
<param index="3" label="Ascend Rate" units="m/s"/>
<param index="4" label="Yaw" units="rad"/>
<param index="5" label="Y Position" units="m"/>
<param index="6" label="X Position" units="m"/>
<param index="7" label="Z Position" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_FOLLOW" value="25">
<param index="1" label="Following"/>
<param index="2" label="Ground Speed" units="m/s"/>
<param index="3" label="Radius" units="m"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_CONTINUE_AND_CHANGE_ALT" value="30">
<param index="1" label="Action"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_LOITER_TO_ALT" value="31">
<param index="1" label="Heading Required" enum="MAV_BOOL"/>
<param index="2" label="Radius" units="m"/>
<param index="4" label="Xtrack Location"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_FOLLOW" value="32">
<param index="1" label="System ID"/>
<param index="4" label="Altitude Mode"/>
<param index="5" label="Altitude" units="m"/>
<param index="7" label="Time to Land" units="s"/>
</entry>
<entry name="MAV_CMD_DO_FOLLOW_REPOSITION" value="33">
<param index="1" label="Camera Q1"/>
<param index="2" label="Camera Q2"/>
<param index="3" label="Camera Q3"/>
<param index="4" label="Camera Q4"/>
<param index="5" label="Altitude Offset" units="m"/>
<param index="6" label="X Offset" units="m"/>
<param index="7" label="Y Offset" units="m"/>
</entry>
<entry name="MAV_CMD_DO_ORBIT" value="34">
<param index="1" label="Radius" units="m"/>
<param index="2" label="Velocity" units="m/s"/>
<param index="3" label="Yaw Behavior" enum="ORBIT_YAW_BEHAVIOUR"/>
<param index="4" label="Orbits" units="rad"/>
<param index="5" label="Latitude/X"/>
<param index="6" label="Longitude/Y"/>
<param index="7" label="Altitude/Z"/>
</entry>
<entry name="MAV_CMD_DO_FIGURE_EIGHT" value="35">
<param index="1" label="Major Radius" units="m"/>
<param index="2" label="Minor Radius" units="m"/>
<param index="4" label="Orientation" units="rad"/>
<param index="5" label="Latitude/X"/>
<param index="6" label="Longitude/Y"/>
<param index="7" label="Altitude/Z"/>
</entry>
<entry name="MAV_CMD_NAV_ARC_WAYPOINT" value="36">
<param index="1" label="Arc Angle" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_ROI" value="80">
<param index="1" label="ROI Mode" enum="MAV_ROI"/>
<param index="2" label="WP Index"/>
<param index="3" label="ROI Index"/>
<param index="5" label="X"/>
<param index="6" label="Y"/>
<param index="7" label="Z"/>
</entry>
<entry name="MAV_CMD_NAV_PATHPLANNING" value="81">
<param index="1" label="Local Ctrl"/>
<param index="2" label="Global Ctrl"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude/X"/>
<param index="6" label="Longitude/Y"/>
<param index="7" label="Altitude/Z"/>
</entry>
<entry name="MAV_CMD_NAV_SPLINE_WAYPOINT" value="82">
<param index="1" label="Hold" units="s"/>
<param index="5" label="Latitude/X"/>
<param index="6" label="Longitude/Y"/>
<param index="7" label="Altitude/Z"/>
</entry>
<entry name="MAV_CMD_NAV_VTOL_TAKEOFF" value="84">
<param index="2" label="Transition Heading" enum="VTOL_TRANSITION_HEADING"/>
<param index="4" label="Yaw Angle" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_VTOL_LAND" value="85">
<param index="1" label="Land Options" enum="NAV_VTOL_LAND_OPTIONS"/>
<param index="3" label="Approach Altitude" units="m"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Ground Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_GUIDED_ENABLE" value="92">
<param index="1" label="Enable" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_NAV_DELAY" value="93">
<param index="1" label="Delay" units="s"/>
<param index="2" label="Hour"/>
<param index="3" label="Minute"/>
<param index="4" label="Second"/>
</entry>
<entry name="MAV_CMD_NAV_PAYLOAD_PLACE" value="94">
<param index="1" label="Max Descent" units="m"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_LAST" value="95"/>
<entry name="MAV_CMD_CONDITION_DELAY" value="112">
<param index="1" label="Delay" units="s"/>
</entry>
<entry name="MAV_CMD_CONDITION_CHANGE_ALT" value="113">
<param index="1" label="Rate" units="m/s"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_CONDITION_DISTANCE" value="114">
<param index="1" label="Distance" units="m"/>
</entry>
<entry name="MAV_CMD_CONDITION_YAW" value="115">
<param index="1" label="Angle" units="deg"/>
<param index="2" label="Angular Speed" units="deg/s"/>
<param index="3" label="Direction"/>
<param index="4" label="Relative" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_CONDITION_LAST" value="159"/>
<entry name="MAV_CMD_DO_SET_MODE" value="176">
<param index="1" label="Mode" enum="MAV_MODE_FLAG"/>
<param index="2" label="Custom Mode"/>
<param index="3" label="Custom Submode"/>
</entry>
<entry name="MAV_CMD_DO_JUMP" value="177">
<param index="1" label="Number"/>
<param index="2" label="Repeat"/>
</entry>
<entry name="MAV_CMD_DO_CHANGE_SPEED" value="178">
<param index="1" label="Speed Type" enum="SPEED_TYPE"/>
<param index="2" label="Speed" units="m/s"/>
<param index="3" label="Throttle" units="%"/>
</entry>
<entry name="MAV_CMD_DO_SET_HOME" value="179">
<param index="1" label="Use Current" enum="MAV_BOOL"/>
<param index="2" label="Roll" units="deg"/>
<param index="3" label="Pitch" units="deg"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_SET_PARAMETER" value="180">
<param index="1" label="Number"/>
<param index="2" label="Value"/>
</entry>
<entry name="MAV_CMD_DO_SET_RELAY" value="181">
<param index="1" label="Instance"/>
<param index="2" label="Setting"/>
</entry>
<entry name="MAV_CMD_DO_REPEAT_RELAY" value="182">
<param index="1" label="Instance"/>
<param index="2" label="Count"/>
<param index="3" label="Time" units="s"/>
</entry>
<entry name="MAV_CMD_DO_SET_SERVO" value="183">
<param index="1" label="Instance"/>
<param index="2" label="PWM" units="us"/>
</entry>
<entry name="MAV_CMD_DO_REPEAT_SERVO" value="184">
<param index="1" label="Instance"/>
<param index="2" label="PWM" units="us"/>
<param index="3" label="Count"/>
<param index="4" label="Time" units="s"/>
</entry>
<entry name="MAV_CMD_DO_FLIGHTTERMINATION" value="185">
<param index="1" label="Terminate"/>
</entry>
<entry name="MAV_CMD_DO_CHANGE_ALTITUDE" value="186">
<param index="1" label="Altitude" units="m"/>
<param index="2" label="Frame" enum="MAV_FRAME"/>
</entry>
<entry name="MAV_CMD_DO_SET_ACTUATOR" value="187">
<param index="1" label="Actuator 1"/>
<param index="2" label="Actuator 2"/>
<param index="3" label="Actuator 3"/>
<param index="4" label="Actuator 4"/>
<param index="5" label="Actuator 5"/>
<param index="6" label="Actuator 6"/>
<param index="7" label="Index"/>
</entry>
<entry name="MAV_CMD_DO_RETURN_PATH_START" value="188">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_LAND_START" value="189">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_RALLY_LAND" value="190">
<param index="1" label="Altitude" units="m"/>
<param index="2" label="Speed" units="m/s"/>
</entry>
<entry name="MAV_CMD_DO_GO_AROUND" value="191">
<param index="1" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_REPOSITION" value="192">
<param index="1" label="Speed" units="m/s"/>
<param index="2" label="Bitmask" enum="MAV_DO_REPOSITION_FLAGS"/>
<param index="3" label="Radius" units="m"/>
<param index="4" label="Yaw" units="rad"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_PAUSE_CONTINUE" value="193">
<param index="1" label="Continue" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_DO_SET_REVERSE" value="194">
<param index="1" label="Reverse" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_DO_SET_ROI_LOCATION" value="195">
<param index="1" label="Gimbal device ID"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_SET_ROI_WPNEXT_OFFSET" value="196">
<param index="1" label="Gimbal device ID"/>
<param index="5" label="Pitch Offset" units="deg"/>
<param index="6" label="Roll Offset" units="deg"/>
<param index="7" label="Yaw Offset" units="deg"/>
</entry>
<entry name="MAV_CMD_DO_SET_ROI_NONE" value="197">
<param index="1" label="Gimbal device ID"/>
</entry>
<entry name="MAV_CMD_DO_SET_ROI_SYSID" value="198">
<param index="1" label="System ID"/>
<param index="2" label="Gimbal device ID"/>
</entry>
<entry name="MAV_CMD_DO_CONTROL_VIDEO" value="200">
<param index="1" label="ID"/>
<param index="2" label="Transmission"/>
<param index="3" label="Interval" units="s"/>
<param index="4" label="Recording"/>
</entry>
<entry name="MAV_CMD_DO_SET_ROI" value="201">
<param index="1" label="ROI Mode" enum="MAV_ROI"/>
<param index="2" label="WP Index"/>
<param index="3" label="ROI Index"/>
</entry>
<entry name="MAV_CMD_DO_DIGICAM_CONFIGURE" value="202">
<param index="1" label="Mode"/>
<param index="2" label="Shutter Speed"/>
<param index="3" label="Aperture"/>
<param index="4" label="ISO"/>
<param index="5" label="Exposure"/>
<param index="6" label="Command Identity"/>
<param index="7" label="Engine Cut-off" units="ds"/>
</entry>
<entry name="MAV_CMD_DO_DIGICAM_CONTROL" value="203">
<param index="1" label="Session Control"/>
<param index="2" label="Zoom Absolute"/>
<param index="3" label="Zoom Relative"/>
<param index="4" label="Focus"/>
<param index="5" label="Shoot Command"/>
<param index="6" label="Command Identity"/>
<param index="7" label="Shot ID"/>
</entry>
<entry name="MAV_CMD_DO_MOUNT_CONFIGURE" value="204">
<param index="1" label="Mode" enum="MAV_MOUNT_MODE"/>
<param index="2" label="Stabilize Roll" enum="MAV_BOOL"/>
<param index="3" label="Stabilize Pitch" enum="MAV_BOOL"/>
<param index="4" label="Stabilize Yaw" enum="MAV_BOOL"/>
<param index="5" label="Roll Input Mode"/>
<param index="6" label="Pitch Input Mode"/>
<param index="7" label="Yaw Input Mode"/>
</entry>
<entry name="MAV_CMD_DO_MOUNT_CONTROL" value="205">
<param index="1" label="Pitch"/>
<param index="2" label="Roll"/>
<param index="3" label="Yaw"/>
<param index="4" label="Altitude" units="m"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Mode" enum="MAV_MOUNT_MODE"/>
</entry>
<entry name="MAV_CMD_DO_SET_CAM_TRIGG_DIST" value="206">
<param index="1" label="Distance" units="m"/>
<param index="2" label="Shutter" units="ms"/>
<param index="3" label="Trigger" enum="MAV_BOOL"/>
<param index="4" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_DO_FENCE_ENABLE" value="207">
<param index="1" label="Enable"/>
<param index="2" label="Types" enum="FENCE_TYPE"/>
</entry>
<entry name="MAV_CMD_DO_PARACHUTE" value="208">
<param index="1" label="Action" enum="PARACHUTE_ACTION"/>
</entry>
<entry name="MAV_CMD_DO_MOTOR_TEST" value="209">
<param index="1" label="Instance"/>
<param index="2" label="Throttle Type" enum="MOTOR_TEST_THROTTLE_TYPE"/>
<param index="3" label="Throttle"/>
<param index="4" label="Timeout" units="s"/>
<param index="5" label="Motor Count"/>
<param index="6" label="Test Order" enum="MOTOR_TEST_ORDER"/>
</entry>
<entry name="MAV_CMD_DO_INVERTED_FLIGHT" value="210">
<param index="1" label="Inverted" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_DO_GRIPPER" value="211">
<param index="1" label="Gripper ID"/>
<param index="2" label="Action" enum="GRIPPER_ACTIONS"/>
</entry>
<entry name="MAV_CMD_DO_AUTOTUNE_ENABLE" value="212">
<param index="1" label="Enable" enum="MAV_BOOL"/>
<param index="2" label="Axis" enum="AUTOTUNE_AXIS"/>
</entry>
<entry name="MAV_CMD_NAV_SET_YAW_SPEED" value="213">
<param index="1" label="Yaw" units="deg"/>
<param index="2" label="Speed" units="m/s"/>
<param index="3" label="Angle" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_DO_SET_CAM_TRIGG_INTERVAL" value="214">
<param index="1" label="Trigger Cycle" units="ms"/>
<param index="2" label="Shutter Integration" units="ms"/>
<param index="3" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_DO_MOUNT_CONTROL_QUAT" value="220">
<param index="1" label="Q1"/>
<param index="2" label="Q2"/>
<param index="3" label="Q3"/>
<param index="4" label="Q4"/>
</entry>
<entry name="MAV_CMD_DO_GUIDED_MASTER" value="221">
<param index="1" label="System ID"/>
<param index="2" label="Component ID"/>
</entry>
<entry name="MAV_CMD_DO_GUIDED_LIMITS" value="222">
<param index="1" label="Timeout" units="s"/>
<param index="2" label="Min Altitude" units="m"/>
<param index="3" label="Max Altitude" units="m"/>
<param index="4" label="Horiz. Move Limit" units="m"/>
</entry>
<entry name="MAV_CMD_DO_ENGINE_CONTROL" value="223">
<param index="1" label="Start Engine" enum="MAV_BOOL"/>
<param index="2" label="Cold Start" enum="MAV_BOOL"/>
<param index="3" label="Height Delay" units="m"/>
<param index="4" label="Options" enum="ENGINE_CONTROL_OPTIONS"/>
</entry>
<entry name="MAV_CMD_DO_SET_MISSION_CURRENT" value="224">
<param index="1" label="Number"/>
<param index="2" label="Reset Mission" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_DO_LAST" value="240"/>
<entry name="MAV_CMD_PREFLIGHT_CALIBRATION" value="241">
<param index="1" label="Gyro Temperature"/>
<param index="2" label="Magnetometer" enum="PREFLIGHT_CALIBRATION_MAGNETOMETER"/>
<param index="3" label="Ground Pressure" enum="MAV_BOOL"/>
<param index="4" label="Remote Control"/>
<param index="5" label="Accelerometer" enum="PREFLIGHT_CALIBRATION_ACCELEROMETER"/>
<param index="6" label="Compmot or Airspeed"/>
<param index="7" label="ESC or Baro"/>
</entry>
<entry name="MAV_CMD_PREFLIGHT_SET_SENSOR_OFFSETS" value="242">
<param index="1" label="Sensor Type"/>
<param index="2" label="X Offset"/>
<param index="3" label="Y Offset"/>
<param index="4" label="Z Offset"/>
<param index="5" label="4th Dimension"/>
<param index="6" label="5th Dimension"/>
<param index="7" label="6th Dimension"/>
</entry>
<entry name="MAV_CMD_PREFLIGHT_UAVCAN" value="243">
<param index="1" label="Actuator ID"/>
</entry>
<entry name="MAV_CMD_PREFLIGHT_STORAGE" value="245">
<param index="1" label="Parameter Storage" enum="PREFLIGHT_STORAGE_PARAMETER_ACTION"/>
<param index="2" label="Mission Storage" enum="PREFLIGHT_STORAGE_MISSION_ACTION"/>
<param index="3" label="Logging Rate" units="Hz"/>
</entry>
<entry name="MAV_CMD_PREFLIGHT_REBOOT_SHUTDOWN" value="246">
<param index="1" label="Autopilot" enum="REBOOT_SHUTDOWN_ACTION"/>
<param index="2" label="Companion" enum="REBOOT_SHUTDOWN_ACTION"/>
<param index="3" label="Component Action" enum="REBOOT_SHUTDOWN_ACTION"/>
<param index="4" label="Component ID"/>
<param index="6" label="Conditions" enum="REBOOT_SHUTDOWN_CONDITIONS"/>
</entry>
<entry name="MAV_CMD_OVERRIDE_GOTO" value="252">
<param index="1" label="Continue" enum="MAV_GOTO"/>
<param index="2" label="Position" enum="MAV_GOTO"/>
<param index="3" label="Frame" enum="MAV_FRAME"/>
<param index="4" label="Yaw" units="deg"/>
<param index="5" label="Latitude/X"/>
<param index="6" label="Longitude/Y"/>
<param index="7" label="Altitude/Z"/>
</entry>
<entry name="MAV_CMD_OBLIQUE_SURVEY" value="260">
<param index="1" label="Distance" units="m"/>
<param index="2" label="Shutter" units="ms"/>
<param index="3" label="Min Interval" units="ms"/>
<param index="4" label="Positions"/>
<param index="5" label="Roll Angle" units="deg"/>
<param index="6" label="Pitch Angle" units="deg"/>
</entry>
<entry name="MAV_CMD_DO_SET_STANDARD_MODE" value="262">
<param index="1" label="Standard Mode" enum="MAV_STANDARD_MODE"/>
</entry>
<entry name="MAV_CMD_MISSION_START" value="300">
<param index="1" label="First Item"/>
<param index="2" label="Last Item"/>
</entry>
<entry name="MAV_CMD_ACTUATOR_TEST" value="310">
<param index="1" label="Value"/>
<param index="2" label="Timeout" units="s"/>
<param index="5" label="Output Function" enum="ACTUATOR_OUTPUT_FUNCTION"/>
</entry>
<entry name="MAV_CMD_CONFIGURE_ACTUATOR" value="311">
<param index="1" label="Configuration" enum="ACTUATOR_CONFIGURATION"/>
<param index="5" label="Output Function" enum="ACTUATOR_OUTPUT_FUNCTION"/>
</entry>
<entry name="MAV_CMD_COMPONENT_ARM_DISARM" value="400">
<param index="1" label="Arm" enum="MAV_BOOL"/>
<param index="2" label="Force"/>
</entry>
<entry name="MAV_CMD_RUN_PREARM_CHECKS" value="401"/>
<entry name="MAV_CMD_ILLUMINATOR_ON_OFF" value="405">
<param index="1" label="Enable" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_DO_ILLUMINATOR_CONFIGURE" value="406">
<param index="1" label="Mode" enum="ILLUMINATOR_MODE"/>
<param index="2" label="Brightness" units="%"/>
<param index="3" label="Strobe Period" units="s"/>
<param index="4" label="Strobe Duty" units="%"/>
</entry>
<entry name="MAV_CMD_GET_HOME_POSITION" value="410"/>
<entry name="MAV_CMD_INJECT_FAILURE" value="420">
<param index="1" label="Failure unit" enum="FAILURE_UNIT"/>
<param index="2" label="Failure type" enum="FAILURE_TYPE"/>
<param index="3" label="Instance"/>
<param index="4" label="Instance bitmask"/>
</entry>
<entry name="MAV_CMD_START_RX_PAIR" value="500">
<param index="1" label="RC Type" enum="RC_TYPE"/>
<param index="2" label="RC Sub Type" enum="RC_SUB_TYPE"/>
</entry>
<entry name="MAV_CMD_GET_MESSAGE_INTERVAL" value="510">
<param index="1" label="Message ID"/>
</entry>
<entry name="MAV_CMD_SET_MESSAGE_INTERVAL" value="511">
<param index="1" label="Message ID"/>
<param index="2" label="Interval" units="us"/>
<param index="3" label="Req Param 3"/>
<param index="4" label="Req Param 4"/>
<param index="5" label="Req Param 5"/>
<param index="6" label="Req Param 6"/>
<param index="7" label="Response Target"/>
</entry>
<entry name="MAV_CMD_REQUEST_MESSAGE" value="512">
<param index="1" label="Message ID"/>
<param index="2" label="Req Param 1"/>
<param index="3" label="Req Param 2"/>
<param index="4" label="Req Param 3"/>
<param index="5" label="Req Param 4"/>
<param index="6" label="Req Param 5"/>
<param index="7" label="Response Target"/>
</entry>
<entry name="MAV_CMD_REQUEST_PROTOCOL_VERSION" value="519">
<param index="1" label="Protocol" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_REQUEST_AUTOPILOT_CAPABILITIES" value="520">
<param index="1" label="Version" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_REQUEST_CAMERA_INFORMATION" value="521">
<param index="1" label="Capabilities" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_REQUEST_CAMERA_SETTINGS" value="522">
<param index="1" label="Settings" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_REQUEST_STORAGE_INFORMATION" value="525">
<param index="1" label="Storage ID"/>
<param index="2" label="Information" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_STORAGE_FORMAT" value="526">
<param index="1" label="Storage ID"/>
<param index="2" label="Format" enum="MAV_BOOL"/>
<param index="3" label="Reset Image Log" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_REQUEST_CAMERA_CAPTURE_STATUS" value="527">
<param index="1" label="Capture Status" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_REQUEST_FLIGHT_INFORMATION" value="528">
<param index="1" label="Flight Information" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_RESET_CAMERA_SETTINGS" value="529">
<param index="1" label="Reset" enum="MAV_BOOL"/>
<param index="2" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_SET_CAMERA_MODE" value="530">
<param index="1" label="id"/>
<param index="2" label="Camera Mode" enum="CAMERA_MODE"/>
</entry>
<entry name="MAV_CMD_SET_CAMERA_ZOOM" value="531">
<param index="1" label="Zoom Type" enum="CAMERA_ZOOM_TYPE"/>
<param index="2" label="Zoom Value"/>
<param index="3" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_SET_CAMERA_FOCUS" value="532">
<param index="1" label="Focus Type" enum="SET_FOCUS_TYPE"/>
<param index="2" label="Focus Value"/>
<param index="3" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_SET_STORAGE_USAGE" value="533">
<param index="1" label="Storage ID"/>
<param index="2" label="Usage" enum="STORAGE_USAGE_FLAG"/>
</entry>
<entry name="MAV_CMD_SET_CAMERA_SOURCE" value="534">
<param index="1" label="device id"/>
<param index="2" label="primary source" enum="CAMERA_SOURCE"/>
<param index="3" label="secondary source" enum="CAMERA_SOURCE"/>
</entry>
<entry name="MAV_CMD_JUMP_TAG" value="600">
<param index="1" label="Tag"/>
</entry>
<entry name="MAV_CMD_DO_JUMP_TAG" value="601">
<param index="1" label="Tag"/>
<param index="2" label="Repeat"/>
</entry>
<entry name="MAV_CMD_DO_SET_GLOBAL_ORIGIN" value="611">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_DO_GIMBAL_MANAGER_PITCHYAW" value="1000">
<param index="1" label="Pitch angle" units="deg"/>
<param index="2" label="Yaw angle" units="deg"/>
<param index="3" label="Pitch rate" units="deg/s"/>
<param index="4" label="Yaw rate" units="deg/s"/>
<param index="5" label="Gimbal manager flags" enum="GIMBAL_MANAGER_FLAGS"/>
<param index="7" label="Gimbal device ID"/>
</entry>
<entry name="MAV_CMD_DO_GIMBAL_MANAGER_CONFIGURE" value="1001">
<param index="1" label="sysid primary control"/>
<param index="2" label="compid primary control"/>
<param index="3" label="sysid secondary control"/>
<param index="4" label="compid secondary control"/>
<param index="7" label="Gimbal device ID"/>
</entry>
<entry name="MAV_CMD_IMAGE_START_CAPTURE" value="2000">
<param index="1" label="Target Camera ID"/>
<param index="2" label="Interval" units="s"/>
<param index="3" label="Total Images"/>
<param index="4" label="Sequence Number"/>
</entry>
<entry name="MAV_CMD_IMAGE_STOP_CAPTURE" value="2001">
<param index="1" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_REQUEST_CAMERA_IMAGE_CAPTURE" value="2002">
<param index="1" label="Number"/>
</entry>
<entry name="MAV_CMD_DO_TRIGGER_CONTROL" value="2003">
<param index="1" label="Enable"/>
<param index="2" label="Reset"/>
<param index="3" label="Pause"/>
<param index="4" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_CAMERA_TRACK_POINT" value="2004">
<param index="1" label="Point x"/>
<param index="2" label="Point y"/>
<param index="3" label="Radius"/>
<param index="4" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_CAMERA_TRACK_RECTANGLE" value="2005">
<param index="1" label="Top left corner x"/>
<param index="2" label="Top left corner y"/>
<param index="3" label="Bottom right corner x"/>
<param index="4" label="Bottom right corner y"/>
<param index="5" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_CAMERA_STOP_TRACKING" value="2010">
<param index="1" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_VIDEO_START_CAPTURE" value="2500">
<param index="1" label="Stream ID"/>
<param index="2" label="Status Frequency" units="Hz"/>
<param index="3" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_VIDEO_STOP_CAPTURE" value="2501">
<param index="1" label="Stream ID"/>
<param index="2" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_VIDEO_START_STREAMING" value="2502">
<param index="1" label="Stream ID"/>
<param index="2" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_VIDEO_STOP_STREAMING" value="2503">
<param index="1" label="Stream ID"/>
<param index="2" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_REQUEST_VIDEO_STREAM_INFORMATION" value="2504">
<param index="1" label="Stream ID"/>
</entry>
<entry name="MAV_CMD_REQUEST_VIDEO_STREAM_STATUS" value="2505">
<param index="1" label="Stream ID"/>
</entry>
<entry name="MAV_CMD_LOGGING_START" value="2510">
<param index="1" label="Format"/>
</entry>
<entry name="MAV_CMD_LOGGING_STOP" value="2511"/>
<entry name="MAV_CMD_AIRFRAME_CONFIGURATION" value="2520">
<param index="1" label="Landing Gear ID"/>
<param index="2" label="Landing Gear Position"/>
</entry>
<entry name="MAV_CMD_CONTROL_HIGH_LATENCY" value="2600">
<param index="1" label="Enable" enum="MAV_BOOL"/>
</entry>
<entry name="MAV_CMD_PANORAMA_CREATE" value="2800">
<param index="1" label="Horizontal Angle" units="deg"/>
<param index="2" label="Vertical Angle" units="deg"/>
<param index="3" label="Horizontal Speed" units="deg/s"/>
<param index="4" label="Vertical Speed" units="deg/s"/>
</entry>
<entry name="MAV_CMD_DO_VTOL_TRANSITION" value="3000">
<param index="1" label="State" enum="MAV_VTOL_STATE"/>
<param index="2" label="Immediate"/>
</entry>
<entry name="MAV_CMD_ARM_AUTHORIZATION_REQUEST" value="3001">
<param index="1" label="System ID"/>
</entry>
<entry name="MAV_CMD_SET_GUIDED_SUBMODE_STANDARD" value="4000"/>
<entry name="MAV_CMD_SET_GUIDED_SUBMODE_CIRCLE" value="4001">
<param index="1" label="Radius" units="m"/>
<param index="5" label="Latitude" units="degE7"/>
<param index="6" label="Longitude" units="degE7"/>
</entry>
<entry name="MAV_CMD_CONDITION_GATE" value="4501">
<param index="1" label="Geometry"/>
<param index="2" label="UseAltitude" enum="MAV_BOOL"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_FENCE_RETURN_POINT" value="5000">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_NAV_FENCE_POLYGON_VERTEX_INCLUSION" value="5001">
<param index="1" label="Vertex Count"/>
<param index="2" label="Inclusion Group"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
</entry>
<entry name="MAV_CMD_NAV_FENCE_POLYGON_VERTEX_EXCLUSION" value="5002">
<param index="1" label="Vertex Count"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
</entry>
<entry name="MAV_CMD_NAV_FENCE_CIRCLE_INCLUSION" value="5003">
<param index="1" label="Radius" units="m"/>
<param index="2" label="Inclusion Group"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
</entry>
<entry name="MAV_CMD_NAV_FENCE_CIRCLE_EXCLUSION" value="5004">
<param index="1" label="Radius" units="m"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
</entry>
<entry name="MAV_CMD_NAV_RALLY_POINT" value="5100">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_UAVCAN_GET_NODE_INFO" value="5200"/>
<entry name="MAV_CMD_DO_SET_SAFETY_SWITCH_STATE" value="5300">
<param index="1" label="Desired State" enum="SAFETY_SWITCH_STATE"/>
</entry>
<entry name="MAV_CMD_DO_ADSB_OUT_IDENT" value="10001"/>
<entry name="MAV_CMD_PAYLOAD_PREPARE_DEPLOY" value="30001">
<param index="1" label="Operation Mode"/>
<param index="2" label="Approach Vector" units="deg"/>
<param index="3" label="Ground Speed"/>
<param index="4" label="Altitude Clearance" units="m"/>
<param index="5" label="Latitude" units="degE7"/>
<param index="6" label="Longitude" units="degE7"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_PAYLOAD_CONTROL_DEPLOY" value="30002">
<param index="1" label="Operation Mode"/>
</entry>
<entry name="MAV_CMD_FIXED_MAG_CAL_YAW" value="42006">
<param index="1" label="Yaw" units="deg"/>
<param index="2" label="CompassMask"/>
<param index="3" label="Latitude" units="deg"/>
<param index="4" label="Longitude" units="deg"/>
</entry>
<entry name="MAV_CMD_DO_WINCH" value="42600">
<param index="1" label="Instance"/>
<param index="2" label="Action" enum="WINCH_ACTIONS"/>
<param index="3" label="Length" units="m"/>
<param index="4" label="Rate" units="m/s"/>
</entry>
<entry name="MAV_CMD_GUIDED_CHANGE_SPEED" value="43000">
<param index="1" label="speed type" enum="SPEED_TYPE"/>
<param index="2" label="speed target" units="m/s"/>
<param index="3" label="speed rate-of-change" units="m/s/s"/>
</entry>
<entry name="MAV_CMD_GUIDED_CHANGE_ALTITUDE" value="43001">
<param index="3" label="alt rate-of-change" units="m/s"/>
<param index="7" label="target alt" units="m"/>
</entry>
<entry name="MAV_CMD_GUIDED_CHANGE_HEADING" value="43002">
<param index="1" label="Heading Type" enum="HEADING_TYPE"/>
<param index="2" label="Heading Target" units="deg"/>
<param index="3" label="Heading Rate of Change" units="deg/s"/>
</entry>
<entry name="MAV_CMD_EXTERNAL_POSITION_ESTIMATE" value="43003">
<param index="1" label="transmission_time" units="s"/>
<param index="2" label="processing_time" units="s"/>
<param index="3" label="accuracy"/>
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_WAYPOINT_USER_1" value="31000">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_WAYPOINT_USER_2" value="31001">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_WAYPOINT_USER_3" value="31002">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_WAYPOINT_USER_4" value="31003">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_WAYPOINT_USER_5" value="31004">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_SPATIAL_USER_1" value="31005">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_SPATIAL_USER_2" value="31006">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_SPATIAL_USER_3" value="31007">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_SPATIAL_USER_4" value="31008">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_SPATIAL_USER_5" value="31009">
<param index="5" label="Latitude"/>
<param index="6" label="Longitude"/>
<param index="7" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_USER_1" value="31010"/>
<entry name="MAV_CMD_USER_2" value="31011"/>
<entry name="MAV_CMD_USER_3" value="31012"/>
<entry name="MAV_CMD_USER_4" value="31013"/>
<entry name="MAV_CMD_USER_5" value="31014"/>
<entry name="MAV_CMD_CAN_FORWARD" value="32000">
<param index="1" label="bus"/>
</entry>
<entry name="MAV_CMD_LOWEHEISER_SET_STATE" value="10151"/>
<entry name="MAV_CMD_DO_SET_RESUME_REPEAT_DIST" value="215">
<param index="1" label="Distance" units="m"/>
</entry>
<entry name="MAV_CMD_DO_SPRAYER" value="216">
<param index="1" label="Sprayer Enable"/>
</entry>
<entry name="MAV_CMD_DO_SEND_SCRIPT_MESSAGE" value="217">
<param index="1" label="ID"/>
<param index="2" label="param 1"/>
<param index="3" label="param 2"/>
<param index="4" label="param 3"/>
</entry>
<entry name="MAV_CMD_DO_AUX_FUNCTION" value="218">
<param index="1" label="AuxiliaryFunction"/>
<param index="2" label="SwitchPosition" enum="MAV_CMD_DO_AUX_FUNCTION_SWITCH_LEVEL"/>
</entry>
<entry name="MAV_CMD_NAV_ALTITUDE_WAIT" value="83">
<param index="1" label="Altitude" units="m"/>
<param index="2" label="Descent Speed" units="m/s"/>
<param index="3" label="Wiggle Time" units="s"/>
</entry>
<entry name="MAV_CMD_POWER_OFF_INITIATED" value="42000"/>
<entry name="MAV_CMD_SOLO_BTN_FLY_CLICK" value="42001"/>
<entry name="MAV_CMD_SOLO_BTN_FLY_HOLD" value="42002">
<param index="1" label="Takeoff Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_SOLO_BTN_PAUSE_CLICK" value="42003">
<param index="1" label="Shot Mode"/>
</entry>
<entry name="MAV_CMD_FIXED_MAG_CAL" value="42004">
<param index="1" label="Declination" units="deg"/>
<param index="2" label="Inclination" units="deg"/>
<param index="3" label="Intensity" units="mgauss"/>
<param index="4" label="Yaw" units="deg"/>
</entry>
<entry name="MAV_CMD_FIXED_MAG_CAL_FIELD" value="42005">
<param index="1" label="Field X" units="mgauss"/>
<param index="2" label="Field Y" units="mgauss"/>
<param index="3" label="Field Z" units="mgauss"/>
</entry>
<entry name="MAV_CMD_SET_EKF_SOURCE_SET" value="42007">
<param index="1" label="SourceSetId"/>
</entry>
<entry name="MAV_CMD_DO_START_MAG_CAL" value="42424">
<param index="1" label="Magnetometers Bitmask"/>
<param index="2" label="Retry on Failure"/>
<param index="3" label="Autosave"/>
<param index="4" label="Delay" units="s"/>
<param index="5" label="Autoreboot"/>
</entry>
<entry name="MAV_CMD_DO_ACCEPT_MAG_CAL" value="42425">
<param index="1" label="Magnetometers Bitmask"/>
</entry>
<entry name="MAV_CMD_DO_CANCEL_MAG_CAL" value="42426">
<param index="1" label="Magnetometers Bitmask"/>
</entry>
<entry name="MAV_CMD_ACCELCAL_VEHICLE_POS" value="42429">
<param index="1" label="Position" enum="ACCELCAL_VEHICLE_POS"/>
</entry>
<entry name="MAV_CMD_DO_SEND_BANNER" value="42428"/>
<entry name="MAV_CMD_SET_FACTORY_TEST_MODE" value="42427">
<param index="1" label="Test Mode"/>
</entry>
<entry name="MAV_CMD_GIMBAL_RESET" value="42501"/>
<entry name="MAV_CMD_GIMBAL_AXIS_CALIBRATION_STATUS" value="42502">
<param index="1" label="Axis" enum="GIMBAL_AXIS"/>
<param index="2" label="Progress" units="%"/>
<param index="3" label="Status" enum="GIMBAL_AXIS_CALIBRATION_STATUS"/>
</entry>
<entry name="MAV_CMD_GIMBAL_REQUEST_AXIS_CALIBRATION" value="42503"/>
<entry name="MAV_CMD_GIMBAL_FULL_RESET" value="42505"/>
<entry name="MAV_CMD_FLASH_BOOTLOADER" value="42650">
<param index="5" label="Magic Number"/>
</entry>
<entry name="MAV_CMD_BATTERY_RESET" value="42651">
<param index="1" label="battery mask"/>
<param index="2" label="percentage"/>
</entry>
<entry name="MAV_CMD_DEBUG_TRAP" value="42700"/>
<entry name="MAV_CMD_SCRIPTING" value="42701"/>
<entry name="MAV_CMD_NAV_SCRIPT_TIME" value="42702">
<param index="1" label="command"/>
<param index="2" label="timeout" units="s"/>
<param index="3" label="arg1"/>
<param index="4" label="arg2"/>
<param index="5" label="arg3"/>
<param index="6" label="arg4"/>
</entry>
<entry name="MAV_CMD_NAV_ATTITUDE_TIME" value="42703">
<param index="1" label="time" units="s"/>
<param index="2" label="roll" units="deg"/>
<param index="3" label="pitch" units="deg"/>
<param index="4" label="yaw" units="deg"/>
<param index="5" label="climb_rate" units="m/s"/>
</entry>
<entry name="MAV_CMD_SET_HAGL" value="43005">
<param index="1" label="hagl" units="m"/>
<param index="2" label="accuracy" units="m"/>
<param index="3" label="timeout" units="s"/>
</entry>
<entry name="MAV_CMD_RESET_MPPT" value="40001"/>
<entry name="MAV_CMD_PAYLOAD_CONTROL" value="40002"/>
<entry name="MAV_CMD_ACTUATOR_GROUP_TEST" value="309">
<param index="1" label="Group" enum="ACTUATOR_TEST_GROUP"/>
<param index="2" label="Value"/>
</entry>
<entry name="MAV_CMD_DO_SET_SYS_CMP_ID" value="610">
<param index="1" label="System ID"/>
<param index="2" label="Component ID"/>
<param index="3" label="Reboot"/>
</entry>
<entry name="MAV_CMD_CAMERA_START_MTI" value="2020">
<param index="1" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_CAMERA_STOP_MTI" value="2021">
<param index="1" label="Target Camera ID"/>
</entry>
<entry name="MAV_CMD_NAV_FENCE_HOME_CIRCLE_INCLUSION" value="5005">
<param index="1" label="Radius" units="m"/>
<param index="2" label="Inclusion Group"/>
</entry>
<entry name="MAV_CMD_ODID_SET_EMERGENCY" value="12900">
<param index="1" label="Number"/>
</entry>
<entry name="MAV_CMD_EXTERNAL_WIND_ESTIMATE" value="43004">
<param index="1" label="Wind speed" units="m/s"/>
<param index="2" label="Wind speed accuracy" units="m/s"/>
<param index="3" label="Direction" units="deg"/>
<param index="4" label="Direction accuracy" units="deg"/>
</entry>
<entry name="MAV_CMD_ESTIMATOR_SENSOR_ENABLE" value="43006">
<param index="1" label="Source" enum="ESTIMATOR_SENSOR_FUSION_SOURCE"/>
<param index="2" label="Instance"/>
<param index="3" label="Enable" enum="MAV_BOOL"/>
<param index="4" label="Estimator Instance"/>
</entry>
<entry name="MAV_CMD_EXTERNAL_ATTITUDE_ESTIMATE" value="620">
<param index="1" label="Roll" units="deg"/>
<param index="2" label="Pitch" units="deg"/>
<param index="3" label="Yaw" units="deg"/>
<param index="4" label="Tilt accuracy" units="deg"/>
<param index="7" label="Yaw accuracy" units="deg"/>
</entry>
<entry name="MAV_CMD_REQUEST_OPERATOR_CONTROL" value="32100">
<param index="1" label="Action"/>
<param index="2" label="Allow takeover"/>
<param index="3" label="Request timeout" units="s"/>
<param index="4" label="GCS Sysid"/>
</entry>
<entry name="MAV_CMD_STORM32_DO_GIMBAL_MANAGER_CONTROL_PITCHYAW" value="60002">
<param index="1" label="Pitch angle" units="deg"/>
<param index="2" label="Yaw angle" units="deg"/>
<param index="3" label="Pitch rate" units="deg/s"/>
<param index="4" label="Yaw rate" units="deg/s"/>
<param index="5" label="Gimbal device flags" enum="GIMBAL_DEVICE_FLAGS"/>
<param index="6" label="Gimbal manager flags" enum="MAV_STORM32_GIMBAL_MANAGER_FLAGS"/>
<param index="7" label="Gimbal ID and client"/>
</entry>
<entry name="MAV_CMD_STORM32_DO_GIMBAL_MANAGER_SETUP" value="60010">
<param index="1" label="Profile" enum="MAV_STORM32_GIMBAL_MANAGER_PROFILE"/>
<param index="7" label="Gimbal ID"/>
</entry>
<entry name="MAV_CMD_QSHOT_DO_CONFIGURE" value="60020">
<param index="1" label="Mode" enum="MAV_QSHOT_MODE"/>
<param index="2" label="Shot state or command"/>
</entry>
<entry name="MAV_CMD_PRS_SET_ARM" value="60050">
<param index="1" label="ARM status"/>
</entry>
<entry name="MAV_CMD_PRS_GET_ARM" value="60051"/>
<entry name="MAV_CMD_PRS_GET_BATTERY" value="60052"/>
<entry name="MAV_CMD_PRS_GET_ERR" value="60053"/>
<entry name="MAV_CMD_PRS_SET_ARM_ALTI" value="60070">
<param index="1" label="Altitude" units="m"/>
</entry>
<entry name="MAV_CMD_PRS_GET_ARM_ALTI" value="60071"/>
<entry name="MAV_CMD_PRS_SHUTDOWN" value="60072"/>
<entry name="MAV_CMD_DUMMY_ALL" value="393"/>
</enum>
<enum name="MAV_DATA_STREAM">
<entry name="MAV_DATA_STREAM_ALL" value="0"/>
<entry name="MAV_DATA_STREAM_RAW_SENSORS" value="1"/>
<entry name="MAV_DATA_STREAM_EXTENDED_STATUS" value="2"/>
<entry name="MAV_DATA_STREAM_RC_CHANNELS" value="3"/>
<entry name="MAV_DATA_STREAM_RAW_CONTROLLER" value="4"/>
<entry name="MAV_DATA_STREAM_POSITION" value="6"/>
<entry name="MAV_DATA_STREAM_EXTRA1" value="10"/>
<entry name="MAV_DATA_STREAM_EXTRA2" value="11"/>
<entry name="MAV_DATA_STREAM_EXTRA3" value="12"/>
</enum>
<enum name="MAV_ROI">
<entry name="MAV_ROI_NONE" value="0"/>
<entry name="MAV_ROI_WPNEXT" value="1"/>
<entry name="MAV_ROI_WPINDEX" value="2"/>
<entry name="MAV_ROI_LOCATION" value="3"/>
<entry name="MAV_ROI_TARGET" value="4"/>
</enum>
<enum name="MAV_PARAM_TYPE">
<entry name="MAV_PARAM_TYPE_UINT8" value="1"/>
<entry name="MAV_PARAM_TYPE_INT8" value="2"/>
<entry name="MAV_PARAM_TYPE_UINT16" value="3"/>
<entry name="MAV_PARAM_TYPE_INT16" value="4"/>
<entry name="MAV_PARAM_TYPE_UINT32" value="5"/>
<entry name="MAV_PARAM_TYPE_INT32" value="6"/>
<entry name="MAV_PARAM_TYPE_UINT64" value="7"/>
<entry name="MAV_PARAM_TYPE_INT64" value="8"/>
<entry name="MAV_PARAM_TYPE_REAL32" value="9"/>
<entry name="MAV_PARAM_TYPE_REAL64" value="10"/>
</enum>
<enum name="MAV_PARAM_ERROR">
<entry name="MAV_PARAM_ERROR_NO_ERROR" value="0"/>
<entry name="MAV_PARAM_ERROR_DOES_NOT_EXIST" value="1"/>
<entry name="MAV_PARAM_ERROR_VALUE_OUT_OF_RANGE" value="2"/>
<entry name="MAV_PARAM_ERROR_PERMISSION_DENIED" value="3"/>
<entry name="MAV_PARAM_ERROR_COMPONENT_NOT_FOUND" value="4"/>
<entry name="MAV_PARAM_ERROR_READ_ONLY" value="5"/>
<entry name="MAV_PARAM_ERROR_TYPE_UNSUPPORTED" value="6"/>
<entry name="MAV_PARAM_ERROR_TYPE_MISMATCH" value="7"/>
<entry name="MAV_PARAM_ERROR_READ_FAIL" value="8"/>
</enum>
<enum name="MAV_PARAM_EXT_TYPE">
<entry name="MAV_PARAM_EXT_TYPE_UINT8" value="1"/>
<entry name="MAV_PARAM_EXT_TYPE_INT8" value="2"/>
<entry name="MAV_PARAM_EXT_TYPE_UINT16" value="3"/>
<entry name="MAV_PARAM_EXT_TYPE_INT16" value="4"/>
<entry name="MAV_PARAM_EXT_TYPE_UINT32" value="5"/>
<entry name="MAV_PARAM_EXT_TYPE_INT32" value="6"/>
<entry name="MAV_PARAM_EXT_TYPE_UINT64" value="7"/>
<entry name="MAV_PARAM_EXT_TYPE_INT64" value="8"/>
<entry name="MAV_PARAM_EXT_TYPE_REAL32" value="9"/>
<entry name="MAV_PARAM_EXT_TYPE_REAL64" value="10"/>
<entry name="MAV_PARAM_EXT_TYPE_CUSTOM" value="11"/>
</enum>
<enum name="MAV_RESULT">
<entry name="MAV_RESULT_ACCEPTED" value="0"/>
<entry name="MAV_RESULT_TEMPORARILY_REJECTED" value="1"/>
<entry name="MAV_RESULT_DENIED" value="2"/>
<entry name="MAV_RESULT_UNSUPPORTED" value="3"/>
<entry name="MAV_RESULT_FAILED" value="4"/>
<entry name="MAV_RESULT_IN_PROGRESS" value="5"/>
<entry name="MAV_RESULT_CANCELLED" value="6"/>
<entry name="MAV_RESULT_COMMAND_LONG_ONLY" value="7"/>
<entry name="MAV_RESULT_COMMAND_INT_ONLY" value="8"/>
<entry name="MAV_RESULT_COMMAND_UNSUPPORTED_MAV_FRAME" value="9"/>
<entry name="MAV_RESULT_NOT_IN_CONTROL" value="10"/>
</enum>
<enum name="MAV_MISSION_RESULT">
<entry name="MAV_MISSION_ACCEPTED" value="0"/>
<entry name="MAV_MISSION_ERROR" value="1"/>
<entry name="MAV_MISSION_UNSUPPORTED_FRAME" value="2"/>
<entry name="MAV_MISSION_UNSUPPORTED" value="3"/>
<entry name="MAV_MISSION_NO_SPACE" value="4"/>
<entry name="MAV_MISSION_INVALID" value="5"/>
<entry name="MAV_MISSION_INVALID_PARAM1" value="6"/>
<entry name="MAV_MISSION_INVALID_PARAM2" value="7"/>
<entry name="MAV_MISSION_INVALID_PARAM3" value="8"/>
<entry name="MAV_MISSION_INVALID_PARAM4" value="9"/>
<entry name="MAV_MISSION_INVALID_PARAM5_X" value="10"/>
<entry name="MAV_MISSION_INVALID_PARAM6_Y" value="11"/>
<entry name="MAV_MISSION_INVALID_PARAM7" value="12"/>
<entry name="MAV_MISSION_INVALID_SEQUENCE" value="13"/>
<entry name="MAV_MISSION_DENIED" value="14"/>
<entry name="MAV_MISSION_OPERATION_CANCELLED" value="15"/>
</enum>
<enum name="MAV_SEVERITY">
<entry name="MAV_SEVERITY_EMERGENCY" value="0"/>
<entry name="MAV_SEVERITY_ALERT" value="1"/>
<entry name="MAV_SEVERITY_CRITICAL" value="2"/>
<entry name="MAV_SEVERITY_ERROR" value="3"/>
<entry name="MAV_SEVERITY_WARNING" value="4"/>
<entry name="MAV_SEVERITY_NOTICE" value="5"/>
<entry name="MAV_SEVERITY_INFO" value="6"/>
<entry name="MAV_SEVERITY_DEBUG" value="7"/>
</enum>
<enum name="MAV_POWER_STATUS" bitmask="true">
<entry name="MAV_POWER_STATUS_BRICK_VALID" value="1"/>
<entry name="MAV_POWER_STATUS_SERVO_VALID" value="2"/>
<entry name="MAV_POWER_STATUS_USB_CONNECTED" value="4"/>
<entry name="MAV_POWER_STATUS_PERIPH_OVERCURRENT" value="8"/>
<entry name="MAV_POWER_STATUS_PERIPH_HIPOWER_OVERCURRENT" value="16"/>
<entry name="MAV_POWER_STATUS_CHANGED" value="32"/>
</enum>
<enum name="SERIAL_CONTROL_DEV">
<entry name="SERIAL_CONTROL_DEV_TELEM1" value="0"/>
<entry name="SERIAL_CONTROL_DEV_TELEM2" value="1"/>
<entry name="SERIAL_CONTROL_DEV_GPS1" value="2"/>
<entry name="SERIAL_CONTROL_DEV_GPS2" value="3"/>
<entry name="SERIAL_CONTROL_DEV_TELEM3" value="4"/>
<entry name="SERIAL_CONTROL_DEV_TELEM4" value="5"/>
<entry name="SERIAL_CONTROL_DEV_SHELL" value="10"/>
<entry name="SERIAL_CONTROL_DEV_ESC0" value="20"/>
<entry name="SERIAL_CONTROL_DEV_ESC1" value="21"/>
<entry name="SERIAL_CONTROL_DEV_ESC2" value="22"/>
<entry name="SERIAL_CONTROL_DEV_ESC3" value="23"/>
<entry name="SERIAL_CONTROL_DEV_ESC4" value="24"/>
<entry name="SERIAL_CONTROL_DEV_ESC5" value="25"/>
<entry name="SERIAL_CONTROL_DEV_ESC6" value="26"/>
<entry name="SERIAL_CONTROL_DEV_ESC7" value="27"/>
<entry name="SERIAL_CONTROL_SERIAL0" value="100"/>
<entry name="SERIAL_CONTROL_SERIAL1" value="101"/>
<entry name="SERIAL_CONTROL_SERIAL2" value="102"/>
<entry name="SERIAL_CONTROL_SERIAL3" value="103"/>
<entry name="SERIAL_CONTROL_SERIAL4" value="104"/>
<entry name="SERIAL_CONTROL_SERIAL5" value="105"/>
<entry name="SERIAL_CONTROL_SERIAL6" value="106"/>
<entry name="SERIAL_CONTROL_SERIAL7" value="107"/>
<entry name="SERIAL_CONTROL_SERIAL8" value="108"/>
<entry name="SERIAL_CONTROL_SERIAL9" value="109"/>
</enum>
<enum name="SERIAL_CONTROL_FLAG" bitmask="true">
<entry name="SERIAL_CONTROL_FLAG_REPLY" value="1"/>
<entry name="SERIAL_CONTROL_FLAG_RESPOND" value="2"/>
<entry name="SERIAL_CONTROL_FLAG_EXCLUSIVE" value="4"/>
<entry name="SERIAL_CONTROL_FLAG_BLOCKING" value="8"/>
<entry name="SERIAL_CONTROL_FLAG_MULTI" value="16"/>
</enum>
<enum name="MAV_DISTANCE_SENSOR">
<entry name="MAV_DISTANCE_SENSOR_LASER" value="0"/>
<entry name="MAV_DISTANCE_SENSOR_ULTRASOUND" value="1"/>
<entry name="MAV_DISTANCE_SENSOR_INFRARED" value="2"/>
<entry name="MAV_DISTANCE_SENSOR_RADAR" value="3"/>
<entry name="MAV_DISTANCE_SENSOR_UNKNOWN" value="4"/>
</enum>
<enum name="MAV_SENSOR_ORIENTATION">
<entry name="MAV_SENSOR_ROTATION_NONE" value="0"/>
<entry name="MAV_SENSOR_ROTATION_YAW_45" value="1"/>
<entry name="MAV_SENSOR_ROTATION_YAW_90" value="2"/>
<entry name="MAV_SENSOR_ROTATION_YAW_135" value="3"/>
<entry name="MAV_SENSOR_ROTATION_YAW_180" value="4"/>
<entry name="MAV_SENSOR_ROTATION_YAW_225" value="5"/>
<entry name="MAV_SENSOR_ROTATION_YAW_270" value="6"/>
<entry name="MAV_SENSOR_ROTATION_YAW_315" value="7"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180" value="8"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_YAW_45" value="9"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_YAW_90" value="10"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_YAW_135" value="11"/>
<entry name="MAV_SENSOR_ROTATION_PITCH_180" value="12"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_YAW_225" value="13"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_YAW_270" value="14"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_YAW_315" value="15"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90" value="16"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_YAW_45" value="17"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_YAW_90" value="18"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_YAW_135" value="19"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_270" value="20"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_270_YAW_45" value="21"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_270_YAW_90" value="22"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_270_YAW_135" value="23"/>
<entry name="MAV_SENSOR_ROTATION_PITCH_90" value="24"/>
<entry name="MAV_SENSOR_ROTATION_PITCH_270" value="25"/>
<entry name="MAV_SENSOR_ROTATION_PITCH_180_YAW_90" value="26"/>
<entry name="MAV_SENSOR_ROTATION_PITCH_180_YAW_270" value="27"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_90" value="28"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_PITCH_90" value="29"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_270_PITCH_90" value="30"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_180" value="31"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_270_PITCH_180" value="32"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_270" value="33"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_180_PITCH_270" value="34"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_270_PITCH_270" value="35"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_180_YAW_90" value="36"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_YAW_270" value="37"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_68_YAW_293" value="38"/>
<entry name="MAV_SENSOR_ROTATION_PITCH_315" value="39"/>
<entry name="MAV_SENSOR_ROTATION_ROLL_90_PITCH_315" value="40"/>
<entry name="MAV_SENSOR_ROTATION_CUSTOM" value="100"/>
</enum>
<enum name="MAV_MISSION_TYPE">
<entry name="MAV_MISSION_TYPE_MISSION" value="0"/>
<entry name="MAV_MISSION_TYPE_FENCE" value="1"/>
<entry name="MAV_MISSION_TYPE_RALLY" value="2"/>
<entry name="MAV_MISSION_TYPE_ALL" value="255"/>
</enum>
<enum name="MAV_ESTIMATOR_TYPE">
<entry name="MAV_ESTIMATOR_TYPE_UNKNOWN" value="0"/>
<entry name="MAV_ESTIMATOR_TYPE_NAIVE" value="1"/>
<entry name="MAV_ESTIMATOR_TYPE_VISION" value="2"/>
<entry name="MAV_ESTIMATOR_TYPE_VIO" value="3"/>
<entry name="MAV_ESTIMATOR_TYPE_GPS" value="4"/>
<entry name="MAV_ESTIMATOR_TYPE_GPS_INS" value="5"/>
<entry name="MAV_ESTIMATOR_TYPE_MOCAP" value="6"/>
<entry name="MAV_ESTIMATOR_TYPE_LIDAR" value="7"/>
<entry name="MAV_ESTIMATOR_TYPE_AUTOPILOT" value="8"/>
</enum>
<enum name="MAV_BATTERY_TYPE">
<entry name="MAV_BATTERY_TYPE_UNKNOWN" value="0"/>
<entry name="MAV_BATTERY_TYPE_LIPO" value="1"/>
<entry name="MAV_BATTERY_TYPE_LIFE" value="2"/>
<entry name="MAV_BATTERY_TYPE_LION" value="3"/>
<entry name="MAV_BATTERY_TYPE_NIMH" value="4"/>
</enum>
<enum name="MAV_BATTERY_FUNCTION">
<entry name="MAV_BATTERY_FUNCTION_UNKNOWN" value="0"/>
<entry name="MAV_BATTERY_FUNCTION_ALL" value="1"/>
<entry name="MAV_BATTERY_FUNCTION_PROPULSION" value="2"/>
<entry name="MAV_BATTERY_FUNCTION_AVIONICS" value="3"/>
<entry name="MAV_BATTERY_FUNCTION_PAYLOAD" value="4"/>
</enum>
<enum name="MAV_BATTERY_CHARGE_STATE">
<entry name="MAV_BATTERY_CHARGE_STATE_UNDEFINED" value="0"/>
<entry name="MAV_BATTERY_CHARGE_STATE_OK" value="1"/>
<entry name="MAV_BATTERY_CHARGE_STATE_LOW" value="2"/>
<entry name="MAV_BATTERY_CHARGE_STATE_CRITICAL" value="3"/>
<entry name="MAV_BATTERY_CHARGE_STATE_EMERGENCY" value="4"/>
<entry name="MAV_BATTERY_CHARGE_STATE_FAILED" value="5"/>
<entry name="MAV_BATTERY_CHARGE_STATE_UNHEALTHY" value="6"/>
<entry name="MAV_BATTERY_CHARGE_STATE_CHARGING" value="7"/>
</enum>
<enum name="MAV_BATTERY_MODE">
<entry name="MAV_BATTERY_MODE_UNKNOWN" value="0"/>
<entry name="MAV_BATTERY_MODE_AUTO_DISCHARGING" value="1"/>
<entry name="MAV_BATTERY_MODE_HOT_SWAP" value="2"/>
</enum>
<enum name="MAV_BATTERY_FAULT" bitmask="true">
<entry name="MAV_BATTERY_FAULT_DEEP_DISCHARGE" value="1"/>
<entry name="MAV_BATTERY_FAULT_SPIKES" value="2"/>
<entry name="MAV_BATTERY_FAULT_CELL_FAIL" value="4"/>
<entry name="MAV_BATTERY_FAULT_OVER_CURRENT" value="8"/>
<entry name="MAV_BATTERY_FAULT_OVER_TEMPERATURE" value="16"/>
<entry name="MAV_BATTERY_FAULT_UNDER_TEMPERATURE" value="32"/>
<entry name="MAV_BATTERY_FAULT_INCOMPATIBLE_VOLTAGE" value="64"/>
<entry name="MAV_BATTERY_FAULT_INCOMPATIBLE_FIRMWARE" value="128"/>
<entry name="BATTERY_FAULT_INCOMPATIBLE_CELLS_CONFIGURATION" value="256"/>
</enum>
<enum name="MAV_FUEL_TYPE">
<entry name="MAV_FUEL_TYPE_UNKNOWN" value="0"/>
<entry name="MAV_FUEL_TYPE_LIQUID" value="1"/>
<entry name="MAV_FUEL_TYPE_GAS" value="2"/>
</enum>
<enum name="MAV_GENERATOR_STATUS_FLAG" bitmask="true">
<entry name="MAV_GENERATOR_STATUS_FLAG_OFF" value="1"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_READY" value="2"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_GENERATING" value="4"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_CHARGING" value="8"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_REDUCED_POWER" value="16"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_MAXPOWER" value="32"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_OVERTEMP_WARNING" value="64"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_OVERTEMP_FAULT" value="128"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_ELECTRONICS_OVERTEMP_WARNING" value="256"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_ELECTRONICS_OVERTEMP_FAULT" value="512"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_ELECTRONICS_FAULT" value="1024"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_POWERSOURCE_FAULT" value="2048"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_COMMUNICATION_WARNING" value="4096"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_COOLING_WARNING" value="8192"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_POWER_RAIL_FAULT" value="16384"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_OVERCURRENT_FAULT" value="32768"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_BATTERY_OVERCHARGE_CURRENT_FAULT" value="65536"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_OVERVOLTAGE_FAULT" value="131072"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_BATTERY_UNDERVOLT_FAULT" value="262144"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_START_INHIBITED" value="524288"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_MAINTENANCE_REQUIRED" value="1048576"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_WARMING_UP" value="2097152"/>
<entry name="MAV_GENERATOR_STATUS_FLAG_IDLE" value="4194304"/>
</enum>
<enum name="MAV_VTOL_STATE">
<entry name="MAV_VTOL_STATE_UNDEFINED" value="0"/>
<entry name="MAV_VTOL_STATE_TRANSITION_TO_FW" value="1"/>
<entry name="MAV_VTOL_STATE_TRANSITION_TO_MC" value="2"/>
<entry name="MAV_VTOL_STATE_MC" value="3"/>
<entry name="MAV_VTOL_STATE_FW" value="4"/>
</enum>
<enum name="MAV_LANDED_STATE">
<entry name="MAV_LANDED_STATE_UNDEFINED" value="0"/>
<entry name="MAV_LANDED_STATE_ON_GROUND" value="1"/>
<entry name="MAV_LANDED_STATE_IN_AIR" value="2"/>
<entry name="MAV_LANDED_STATE_TAKEOFF" value="3"/>
<entry name="MAV_LANDED_STATE_LANDING" value="4"/>
</enum>
<enum name="ADSB_ALTITUDE_TYPE">
<entry name="ADSB_ALTITUDE_TYPE_PRESSURE_QNH" value="0"/>
<entry name="ADSB_ALTITUDE_TYPE_GEOMETRIC" value="1"/>
</enum>
<enum name="ADSB_EMITTER_TYPE">
<entry name="ADSB_EMITTER_TYPE_NO_INFO" value="0"/>
<entry name="ADSB_EMITTER_TYPE_LIGHT" value="1"/>
<entry name="ADSB_EMITTER_TYPE_SMALL" value="2"/>
<entry name="ADSB_EMITTER_TYPE_LARGE" value="3"/>
<entry name="ADSB_EMITTER_TYPE_HIGH_VORTEX_LARGE" value="4"/>
<entry name="ADSB_EMITTER_TYPE_HEAVY" value="5"/>
<entry name="ADSB_EMITTER_TYPE_HIGHLY_MANUV" value="6"/>
<entry name="ADSB_EMITTER_TYPE_ROTOCRAFT" value="7"/>
<entry name="ADSB_EMITTER_TYPE_UNASSIGNED" value="8"/>
<entry name="ADSB_EMITTER_TYPE_GLIDER" value="9"/>
<entry name="ADSB_EMITTER_TYPE_LIGHTER_AIR" value="10"/>
<entry name="ADSB_EMITTER_TYPE_PARACHUTE" value="11"/>
<entry name="ADSB_EMITTER_TYPE_ULTRA_LIGHT" value="12"/>
<entry name="ADSB_EMITTER_TYPE_UNASSIGNED2" value="13"/>
<entry name="ADSB_EMITTER_TYPE_UAV" value="14"/>
<entry name="ADSB_EMITTER_TYPE_SPACE" value="15"/>
<entry name="ADSB_EMITTER_TYPE_UNASSGINED3" value="16"/>
<entry name="ADSB_EMITTER_TYPE_EMERGENCY_SURFACE" value="17"/>
<entry name="ADSB_EMITTER_TYPE_SERVICE_SURFACE" value="18"/>
<entry name="ADSB_EMITTER_TYPE_POINT_OBSTACLE" value="19"/>
</enum>
<enum name="ADSB_FLAGS" bitmask="true">
<entry name="ADSB_FLAGS_VALID_COORDS" value="1"/>
<entry name="ADSB_FLAGS_VALID_ALTITUDE" value="2"/>
<entry name="ADSB_FLAGS_VALID_HEADING" value="4"/>
<entry name="ADSB_FLAGS_VALID_VELOCITY" value="8"/>
<entry name="ADSB_FLAGS_VALID_CALLSIGN" value="16"/>
<entry name="ADSB_FLAGS_VALID_SQUAWK" value="32"/>
<entry name="ADSB_FLAGS_SIMULATED" value="64"/>
<entry name="ADSB_FLAGS_VERTICAL_VELOCITY_VALID" value="128"/>
<entry name="ADSB_FLAGS_BARO_VALID" value="256"/>
<entry name="ADSB_FLAGS_SOURCE_UAT" value="32768"/>
</enum>
<enum name="MAV_DO_REPOSITION_FLAGS" bitmask="true">
<entry name="MAV_DO_REPOSITION_FLAGS_CHANGE_MODE" value="1"/>
<entry name="MAV_DO_REPOSITION_FLAGS_RELATIVE_YAW" value="2"/>
</enum>
<enum name="SPEED_TYPE">
<entry name="SPEED_TYPE_AIRSPEED" value="0"/>
<entry name="SPEED_TYPE_GROUNDSPEED" value="1"/>
<entry name="SPEED_TYPE_CLIMB_SPEED" value="2"/>
<entry name="SPEED_TYPE_DESCENT_SPEED" value="3"/>
</enum>
<enum name="HEADING_TYPE">
<entry name="HEADING_TYPE_COURSE_OVER_GROUND" value="0"/>
<entry name="HEADING_TYPE_HEADING" value="1"/>
<entry name="HEADING_TYPE_DEFAULT" value="2"/>
</enum>
<enum name="ESTIMATOR_STATUS_FLAGS" bitmask="true">
<entry name="ESTIMATOR_ATTITUDE" value="1"/>
<entry name="ESTIMATOR_VELOCITY_HORIZ" value="2"/>
<entry name="ESTIMATOR_VELOCITY_VERT" value="4"/>
<entry name="ESTIMATOR_POS_HORIZ_REL" value="8"/>
<entry name="ESTIMATOR_POS_HORIZ_ABS" value="16"/>
<entry name="ESTIMATOR_POS_VERT_ABS" value="32"/>
<entry name="ESTIMATOR_POS_VERT_AGL" value="64"/>
<entry name="ESTIMATOR_CONST_POS_MODE" value="128"/>
<entry name="ESTIMATOR_PRED_POS_HORIZ_REL" value="256"/>
<entry name="ESTIMATOR_PRED_POS_HORIZ_ABS" value="512"/>
<entry name="ESTIMATOR_GPS_GLITCH" value="1024"/>
<entry name="ESTIMATOR_ACCEL_ERROR" value="2048"/>
</enum>
<enum name="MOTOR_TEST_ORDER">
<entry name="MOTOR_TEST_ORDER_DEFAULT" value="0"/>
<entry name="MOTOR_TEST_ORDER_SEQUENCE" value="1"/>
<entry name="MOTOR_TEST_ORDER_BOARD" value="2"/>
</enum>
<enum name="MOTOR_TEST_THROTTLE_TYPE">
<entry name="MOTOR_TEST_THROTTLE_PERCENT" value="0"/>
<entry name="MOTOR_TEST_THROTTLE_PWM" value="1"/>
<entry name="MOTOR_TEST_THROTTLE_PILOT" value="2"/>
<entry name="MOTOR_TEST_COMPASS_CAL" value="3"/>
</enum>
<enum name="GPS_INPUT_IGNORE_FLAGS" bitmask="true">
<entry name="GPS_INPUT_IGNORE_FLAG_ALT" value="1"/>
<entry name="GPS_INPUT_IGNORE_FLAG_HDOP" value="2"/>
<entry name="GPS_INPUT_IGNORE_FLAG_VDOP" value="4"/>
<entry name="GPS_INPUT_IGNORE_FLAG_VEL_HORIZ" value="8"/>
<entry name="GPS_INPUT_IGNORE_FLAG_VEL_VERT" value="16"/>
<entry name="GPS_INPUT_IGNORE_FLAG_SPEED_ACCURACY" value="32"/>
<entry name="GPS_INPUT_IGNORE_FLAG_HORIZONTAL_ACCURACY" value="64"/>
<entry name="GPS_INPUT_IGNORE_FLAG_VERTICAL_ACCURACY" value="128"/>
</enum>
<enum name="MAV_COLLISION_ACTION">
<entry name="MAV_COLLISION_ACTION_NONE" value="0"/>
<entry name="MAV_COLLISION_ACTION_REPORT" value="1"/>
<entry name="MAV_COLLISION_ACTION_ASCEND_OR_DESCEND" value="2"/>
<entry name="MAV_COLLISION_ACTION_MOVE_HORIZONTALLY" value="3"/>
<entry name="MAV_COLLISION_ACTION_MOVE_PERPENDICULAR" value="4"/>
<entry name="MAV_COLLISION_ACTION_RTL" value="5"/>
<entry name="MAV_COLLISION_ACTION_HOVER" value="6"/>
</enum>
<enum name="MAV_COLLISION_THREAT_LEVEL">
<entry name="MAV_COLLISION_THREAT_LEVEL_NONE" value="0"/>
<entry name="MAV_COLLISION_THREAT_LEVEL_LOW" value="1"/>
<entry name="MAV_COLLISION_THREAT_LEVEL_HIGH" value="2"/>
</enum>
<enum name="MAV_COLLISION_SRC">
<entry name="MAV_COLLISION_SRC_ADSB" value="0"/>
<entry name="MAV_COLLISION_SRC_MAVLINK_GPS_GLOBAL_INT" value="1"/>
</enum>
<enum name="GPS_FIX_TYPE">
<entry name="GPS_FIX_TYPE_NO_GPS" value="0"/>
<entry name="GPS_FIX_TYPE_NO_FIX" value="1"/>
<entry name="GPS_FIX_TYPE_2D_FIX" value="2"/>
<entry name="GPS_FIX_TYPE_3D_FIX" value="3"/>
<entry name="GPS_FIX_TYPE_DGPS" value="4"/>
<entry name="GPS_FIX_TYPE_RTK_FLOAT" value="5"/>
<entry name="GPS_FIX_TYPE_RTK_FIXED" value="6"/>
<entry name="GPS_FIX_TYPE_STATIC" value="7"/>
<entry name="GPS_FIX_TYPE_PPP" value="8"/>
</enum>
<enum name="RTK_BASELINE_COORDINATE_SYSTEM">
<entry name="RTK_BASELINE_COORDINATE_SYSTEM_ECEF" value="0"/>
<entry name="RTK_BASELINE_COORDINATE_SYSTEM_NED" value="1"/>
</enum>
<enum name="LANDING_TARGET_TYPE">
<entry name="LANDING_TARGET_TYPE_LIGHT_BEACON" value="0"/>
<entry name="LANDING_TARGET_TYPE_RADIO_BEACON" value="1"/>
<entry name="LANDING_TARGET_TYPE_VISION_FIDUCIAL" value="2"/>
<entry name="LANDING_TARGET_TYPE_VISION_OTHER" value="3"/>
</enum>
<enum name="VTOL_TRANSITION_HEADING">
<entry name="VTOL_TRANSITION_HEADING_VEHICLE_DEFAULT" value="0"/>
<entry name="VTOL_TRANSITION_HEADING_NEXT_WAYPOINT" value="1"/>
<entry name="VTOL_TRANSITION_HEADING_TAKEOFF" value="2"/>
<entry name="VTOL_TRANSITION_HEADING_SPECIFIED" value="3"/>
<entry name="VTOL_TRANSITION_HEADING_ANY" value="4"/>
</enum>
<enum name="CAMERA_CAP_FLAGS" bitmask="true">
<entry name="CAMERA_CAP_FLAGS_CAPTURE_VIDEO" value="1"/>
<entry name="CAMERA_CAP_FLAGS_CAPTURE_IMAGE" value="2"/>
<entry name="CAMERA_CAP_FLAGS_HAS_MODES" value="4"/>
<entry name="CAMERA_CAP_FLAGS_CAN_CAPTURE_IMAGE_IN_VIDEO_MODE" value="8"/>
<entry name="CAMERA_CAP_FLAGS_CAN_CAPTURE_VIDEO_IN_IMAGE_MODE" value="16"/>
<entry name="CAMERA_CAP_FLAGS_HAS_IMAGE_SURVEY_MODE" value="32"/>
<entry name="CAMERA_CAP_FLAGS_HAS_BASIC_ZOOM" value="64"/>
<entry name="CAMERA_CAP_FLAGS_HAS_BASIC_FOCUS" value="128"/>
<entry name="CAMERA_CAP_FLAGS_HAS_VIDEO_STREAM" value="256"/>
<entry name="CAMERA_CAP_FLAGS_HAS_TRACKING_POINT" value="512"/>
<entry name="CAMERA_CAP_FLAGS_HAS_TRACKING_RECTANGLE" value="1024"/>
<entry name="CAMERA_CAP_FLAGS_HAS_TRACKING_GEO_STATUS" value="2048"/>
<entry name="CAMERA_CAP_FLAGS_HAS_THERMAL_RANGE" value="4096"/>
<entry name="CAMERA_CAP_FLAGS_HAS_MTI" value="8192"/>
</enum>
<enum name="VIDEO_STREAM_STATUS_FLAGS" bitmask="true">
<entry name="VIDEO_STREAM_STATUS_FLAGS_RUNNING" value="1"/>
<entry name="VIDEO_STREAM_STATUS_FLAGS_THERMAL" value="2"/>
<entry name="VIDEO_STREAM_STATUS_FLAGS_THERMAL_RANGE_ENABLED" value="4"/>
</enum>
<enum name="VIDEO_STREAM_TYPE">
<entry name="VIDEO_STREAM_TYPE_RTSP" value="0"/>
<entry name="VIDEO_STREAM_TYPE_RTPUDP" value="1"/>
<entry name="VIDEO_STREAM_TYPE_TCP_MPEG" value="2"/>
<entry name="VIDEO_STREAM_TYPE_MPEG_TS" value="3"/>
<entry name="VIDEO_STREAM_TYPE_WHEP" value="4"/>
</enum>
<enum name="VIDEO_STREAM_ENCODING">
<entry name="VIDEO_STREAM_ENCODING_UNKNOWN" value="0"/>
<entry name="VIDEO_STREAM_ENCODING_H264" value="1"/>
<entry name="VIDEO_STREAM_ENCODING_H265" value="2"/>
</enum>
<enum name="CAMERA_TRACKING_STATUS_FLAGS" bitmask="true">
<entry name="CAMERA_TRACKING_STATUS_FLAGS_IDLE" value="0"/>
<entry name="CAMERA_TRACKING_STATUS_FLAGS_ACTIVE" value="1"/>
<entry name="CAMERA_TRACKING_STATUS_FLAGS_ERROR" value="2"/>
<entry name="CAMERA_TRACKING_STATUS_FLAGS_MTI" value="4"/>
<entry name="CAMERA_TRACKING_STATUS_FLAGS_COASTING" value="8"/>
</enum>
<enum name="CAMERA_TRACKING_MODE">
<entry name="CAMERA_TRACKING_MODE_NONE" value="0"/>
<entry name="CAMERA_TRACKING_MODE_POINT" value="1"/>
<entry name="CAMERA_TRACKING_MODE_RECTANGLE" value="2"/>
</enum>
<enum name="CAMERA_TRACKING_TARGET_DATA" bitmask="true">
<entry name="CAMERA_TRACKING_TARGET_DATA_EMBEDDED" value="1"/>
<entry name="CAMERA_TRACKING_TARGET_DATA_RENDERED" value="2"/>
<entry name="CAMERA_TRACKING_TARGET_DATA_IN_STATUS" value="4"/>
</enum>
<enum name="CAMERA_ZOOM_TYPE">
<entry name="ZOOM_TYPE_STEP" value="0"/>
<entry name="ZOOM_TYPE_CONTINUOUS" value="1"/>
<entry name="ZOOM_TYPE_RANGE" value="2"/>
<entry name="ZOOM_TYPE_FOCAL_LENGTH" value="3"/>
<entry name="ZOOM_TYPE_HORIZONTAL_FOV" value="4"/>
</enum>
<enum name="SET_FOCUS_TYPE">
<entry name="FOCUS_TYPE_STEP" value="0"/>
<entry name="FOCUS_TYPE_CONTINUOUS" value="1"/>
<entry name="FOCUS_TYPE_RANGE" value="2"/>
<entry name="FOCUS_TYPE_METERS" value="3"/>
<entry name="FOCUS_TYPE_AUTO" value="4"/>
<entry name="FOCUS_TYPE_AUTO_SINGLE" value="5"/>
<entry name="FOCUS_TYPE_AUTO_CONTINUOUS" value="6"/>
</enum>
<enum name="CAMERA_SOURCE">
<entry name="CAMERA_SOURCE_DEFAULT" value="0"/>
<entry name="CAMERA_SOURCE_RGB" value="1"/>
<entry name="CAMERA_SOURCE_IR" value="2"/>
<entry name="CAMERA_SOURCE_NDVI" value="3"/>
</enum>
<enum name="PARAM_ACK">
<entry name="PARAM_ACK_ACCEPTED" value="0"/>
<entry name="PARAM_ACK_VALUE_UNSUPPORTED" value="1"/>
<entry name="PARAM_ACK_FAILED" value="2"/>
<entry name="PARAM_ACK_IN_PROGRESS" value="3"/>
</enum>
<enum name="CAMERA_MODE">
<entry name="CAMERA_MODE_IMAGE" value="0"/>
<entry name="CAMERA_MODE_VIDEO" value="1"/>
<entry name="CAMERA_MODE_IMAGE_SURVEY" value="2"/>
</enum>
<enum name="MAV_ARM_AUTH_DENIED_REASON">
<entry name="MAV_ARM_AUTH_DENIED_REASON_GENERIC" value="0"/>
<entry name="MAV_ARM_AUTH_DENIED_REASON_NONE" value="1"/>
<entry name="MAV_ARM_AUTH_DENIED_REASON_INVALID_WAYPOINT" value="2"/>
<entry name="MAV_ARM_AUTH_DENIED_REASON_TIMEOUT" value="3"/>
<entry name="MAV_ARM_AUTH_DENIED_REASON_AIRSPACE_IN_USE" value="4"/>
<entry name="MAV_ARM_AUTH_DENIED_REASON_BAD_WEATHER" value="5"/>
</enum>
<enum name="RC_TYPE">
<entry name="RC_TYPE_SPEKTRUM" value="0"/>
<entry name="RC_TYPE_CRSF" value="1"/>
</enum>
<enum name="RC_SUB_TYPE">
<entry name="RC_SUB_TYPE_SPEKTRUM_DSM2" value="0"/>
<entry name="RC_SUB_TYPE_SPEKTRUM_DSMX" value="1"/>
<entry name="RC_SUB_TYPE_SPEKTRUM_DSMX8" value="2"/>
</enum>
<enum name="ENGINE_CONTROL_OPTIONS" bitmask="true">
<entry name="ENGINE_CONTROL_OPTIONS_ALLOW_START_WHILE_DISARMED" value="1"/>
</enum>
<enum name="POSITION_TARGET_TYPEMASK" bitmask="true">
<entry name="POSITION_TARGET_TYPEMASK_X_IGNORE" value="1"/>
<entry name="POSITION_TARGET_TYPEMASK_Y_IGNORE" value="2"/>
<entry name="POSITION_TARGET_TYPEMASK_Z_IGNORE" value="4"/>
<entry name="POSITION_TARGET_TYPEMASK_VX_IGNORE" value="8"/>
<entry name="POSITION_TARGET_TYPEMASK_VY_IGNORE" value="16"/>
<entry name="POSITION_TARGET_TYPEMASK_VZ_IGNORE" value="32"/>
<entry name="POSITION_TARGET_TYPEMASK_AX_IGNORE" value="64"/>
<entry name="POSITION_TARGET_TYPEMASK_AY_IGNORE" value="128"/>
<entry name="POSITION_TARGET_TYPEMASK_AZ_IGNORE" value="256"/>
<entry name="POSITION_TARGET_TYPEMASK_FORCE_SET" value="512"/>
<entry name="POSITION_TARGET_TYPEMASK_YAW_IGNORE" value="1024"/>
<entry name="POSITION_TARGET_TYPEMASK_YAW_RATE_IGNORE" value="2048"/>
</enum>
<enum name="ATTITUDE_TARGET_TYPEMASK" bitmask="true">
<entry name="ATTITUDE_TARGET_TYPEMASK_BODY_ROLL_RATE_IGNORE" value="1"/>
<entry name="ATTITUDE_TARGET_TYPEMASK_BODY_PITCH_RATE_IGNORE" value="2"/>
<entry name="ATTITUDE_TARGET_TYPEMASK_BODY_YAW_RATE_IGNORE" value="4"/>
<entry name="ATTITUDE_TARGET_TYPEMASK_THRUST_BODY_SET" value="32"/>
<entry name="ATTITUDE_TARGET_TYPEMASK_THROTTLE_IGNORE" value="64"/>
<entry name="ATTITUDE_TARGET_TYPEMASK_ATTITUDE_IGNORE" value="128"/>
</enum>
<enum name="UTM_FLIGHT_STATE">
<entry name="UTM_FLIGHT_STATE_UNKNOWN" value="1"/>
<entry name="UTM_FLIGHT_STATE_GROUND" value="2"/>
<entry name="UTM_FLIGHT_STATE_AIRBORNE" value="3"/>
<entry name="UTM_FLIGHT_STATE_EMERGENCY" value="16"/>
<entry name="UTM_FLIGHT_STATE_NOCTRL" value="32"/>
</enum>
<enum name="UTM_DATA_AVAIL_FLAGS" bitmask="true">
<entry name="UTM_DATA_AVAIL_FLAGS_TIME_VALID" value="1"/>
<entry name="UTM_DATA_AVAIL_FLAGS_UAS_ID_AVAILABLE" value="2"/>
<entry name="UTM_DATA_AVAIL_FLAGS_POSITION_AVAILABLE" value="4"/>
<entry name="UTM_DATA_AVAIL_FLAGS_ALTITUDE_AVAILABLE" value="8"/>
<entry name="UTM_DATA_AVAIL_FLAGS_RELATIVE_ALTITUDE_AVAILABLE" value="16"/>
<entry name="UTM_DATA_AVAIL_FLAGS_HORIZONTAL_VELO_AVAILABLE" value="32"/>
<entry name="UTM_DATA_AVAIL_FLAGS_VERTICAL_VELO_AVAILABLE" value="64"/>
<entry name="UTM_DATA_AVAIL_FLAGS_NEXT_WAYPOINT_AVAILABLE" value="128"/>
</enum>
<enum name="CELLULAR_STATUS_FLAG">
<entry name="CELLULAR_STATUS_FLAG_UNKNOWN" value="0"/>
<entry name="CELLULAR_STATUS_FLAG_FAILED" value="1"/>
<entry name="CELLULAR_STATUS_FLAG_INITIALIZING" value="2"/>
<entry name="CELLULAR_STATUS_FLAG_LOCKED" value="3"/>
<entry name="CELLULAR_STATUS_FLAG_DISABLED" value="4"/>
<entry name="CELLULAR_STATUS_FLAG_DISABLING" value="5"/>
<entry name="CELLULAR_STATUS_FLAG_ENABLING" value="6"/>
<entry name="CELLULAR_STATUS_FLAG_ENABLED" value="7"/>
<entry name="CELLULAR_STATUS_FLAG_SEARCHING" value="8"/>
<entry name="CELLULAR_STATUS_FLAG_REGISTERED" value="9"/>
<entry name="CELLULAR_STATUS_FLAG_DISCONNECTING" value="10"/>
<entry name="CELLULAR_STATUS_FLAG_CONNECTING" value="11"/>
<entry name="CELLULAR_STATUS_FLAG_CONNECTED" value="12"/>
</enum>
<enum name="CELLULAR_NETWORK_FAILED_REASON">
<entry name="CELLULAR_NETWORK_FAILED_REASON_NONE" value="0"/>
<entry name="CELLULAR_NETWORK_FAILED_REASON_UNKNOWN" value="1"/>
<entry name="CELLULAR_NETWORK_FAILED_REASON_SIM_MISSING" value="2"/>
<entry name="CELLULAR_NETWORK_FAILED_REASON_SIM_ERROR" value="3"/>
</enum>
<enum name="CELLULAR_NETWORK_RADIO_TYPE">
<entry name="CELLULAR_NETWORK_RADIO_TYPE_NONE" value="0"/>
<entry name="CELLULAR_NETWORK_RADIO_TYPE_GSM" value="1"/>
<entry name="CELLULAR_NETWORK_RADIO_TYPE_CDMA" value="2"/>
<entry name="CELLULAR_NETWORK_RADIO_TYPE_WCDMA" value="3"/>
<entry name="CELLULAR_NETWORK_RADIO_TYPE_LTE" value="4"/>
</enum>
<enum name="PRECISION_LAND_MODE">
<entry name="PRECISION_LAND_MODE_DISABLED" value="0"/>
<entry name="PRECISION_LAND_MODE_OPPORTUNISTIC" value="1"/>
<entry name="PRECISION_LAND_MODE_REQUIRED" value="2"/>
</enum>
<enum name="PARACHUTE_ACTION">
<entry name="PARACHUTE_DISABLE" value="0"/>
<entry name="PARACHUTE_ENABLE" value="1"/>
<entry name="PARACHUTE_RELEASE" value="2"/>
</enum>
<enum name="MAV_TUNNEL_PAYLOAD_TYPE">
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_UNKNOWN" value="0"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED0" value="200"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED1" value="201"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED2" value="202"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED3" value="203"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED4" value="204"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED5" value="205"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED6" value="206"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED7" value="207"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED8" value="208"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_STORM32_RESERVED9" value="209"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_MODALAI_REMOTE_OSD" value="210"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_MODALAI_ESC_UART_PASSTHRU" value="211"/>
<entry name="MAV_TUNNEL_PAYLOAD_TYPE_MODALAI_IO_UART_PASSTHRU" value="212"/>
</enum>
<enum name="MAV_ODID_ID_TYPE">
<entry name="MAV_ODID_ID_TYPE_NONE" value="0"/>
<entry name="MAV_ODID_ID_TYPE_SERIAL_NUMBER" value="1"/>
<entry name="MAV_ODID_ID_TYPE_CAA_REGISTRATION_ID" value="2"/>
<entry name="MAV_ODID_ID_TYPE_UTM_ASSIGNED_UUID" value="3"/>
<entry name="MAV_ODID_ID_TYPE_SPECIFIC_SESSION_ID" value="4"/>
</enum>
<enum name="MAV_ODID_UA_TYPE">
<entry name="MAV_ODID_UA_TYPE_NONE" value="0"/>
<entry name="MAV_ODID_UA_TYPE_AEROPLANE" value="1"/>
<entry name="MAV_ODID_UA_TYPE_HELICOPTER_OR_MULTIROTOR" value="2"/>
<entry name="MAV_ODID_UA_TYPE_GYROPLANE" value="3"/>
<entry name="MAV_ODID_UA_TYPE_HYBRID_LIFT" value="4"/>
<entry name="MAV_ODID_UA_TYPE_ORNITHOPTER" value="5"/>
<entry name="MAV_ODID_UA_TYPE_GLIDER" value="6"/>
<entry name="MAV_ODID_UA_TYPE_KITE" value="7"/>
<entry name="MAV_ODID_UA_TYPE_FREE_BALLOON" value="8"/>
<entry name="MAV_ODID_UA_TYPE_CAPTIVE_BALLOON" value="9"/>
<entry name="MAV_ODID_UA_TYPE_AIRSHIP" value="10"/>
<entry name="MAV_ODID_UA_TYPE_FREE_FALL_PARACHUTE" value="11"/>
<entry name="MAV_ODID_UA_TYPE_ROCKET" value="12"/>
<entry name="MAV_ODID_UA_TYPE_TETHERED_POWERED_AIRCRAFT" value="13"/>
<entry name="MAV_ODID_UA_TYPE_GROUND_OBSTACLE" value="14"/>
<entry name="MAV_ODID_UA_TYPE_OTHER" value="15"/>
</enum>
<enum name="MAV_ODID_STATUS">
<entry name="MAV_ODID_STATUS_UNDECLARED" value="0"/>
<entry name="MAV_ODID_STATUS_GROUND" value="1"/>
<entry name="MAV_ODID_STATUS_AIRBORNE" value="2"/>
<entry name="MAV_ODID_STATUS_EMERGENCY" value="3"/>
<entry name="MAV_ODID_STATUS_REMOTE_ID_SYSTEM_FAILURE" value="4"/>
</enum>
<enum name="MAV_ODID_HEIGHT_REF">
<entry name="MAV_ODID_HEIGHT_REF_OVER_TAKEOFF" value="0"/>
<entry name="MAV_ODID_HEIGHT_REF_OVER_GROUND" value="1"/>
</enum>
<enum name="MAV_ODID_HOR_ACC">
<entry name="MAV_ODID_HOR_ACC_UNKNOWN" value="0"/>
<entry name="MAV_ODID_HOR_ACC_10NM" value="1"/>
<entry name="MAV_ODID_HOR_ACC_4NM" value="2"/>
<entry name="MAV_ODID_HOR_ACC_2NM" value="3"/>
<entry name="MAV_ODID_HOR_ACC_1NM" value="4"/>
<entry name="MAV_ODID_HOR_ACC_0_5NM" value="5"/>
<entry name="MAV_ODID_HOR_ACC_0_3NM" value="6"/>
<entry name="MAV_ODID_HOR_ACC_0_1NM" value="7"/>
<entry name="MAV_ODID_HOR_ACC_0_05NM" value="8"/>
<entry name="MAV_ODID_HOR_ACC_30_METER" value="9"/>
<entry name="MAV_ODID_HOR_ACC_10_METER" value="10"/>
<entry name="MAV_ODID_HOR_ACC_3_METER" value="11"/>
<entry name="MAV_ODID_HOR_ACC_1_METER" value="12"/>
</enum>
<enum name="MAV_ODID_VER_ACC">
<entry name="MAV_ODID_VER_ACC_UNKNOWN" value="0"/>
<entry name="MAV_ODID_VER_ACC_150_METER" value="1"/>
<entry name="MAV_ODID_VER_ACC_45_METER" value="2"/>
<entry name="MAV_ODID_VER_ACC_25_METER" value="3"/>
<entry name="MAV_ODID_VER_ACC_10_METER" value="4"/>
<entry name="MAV_ODID_VER_ACC_3_METER" value="5"/>
<entry name="MAV_ODID_VER_ACC_1_METER" value="6"/>
</enum>
<enum name="MAV_ODID_SPEED_ACC">
<entry name="MAV_ODID_SPEED_ACC_UNKNOWN" value="0"/>
<entry name="MAV_ODID_SPEED_ACC_10_METERS_PER_SECOND" value="1"/>
<entry name="MAV_ODID_SPEED_ACC_3_METERS_PER_SECOND" value="2"/>
<entry name="MAV_ODID_SPEED_ACC_1_METERS_PER_SECOND" value="3"/>
<entry name="MAV_ODID_SPEED_ACC_0_3_METERS_PER_SECOND" value="4"/>
</enum>
<enum name="MAV_ODID_TIME_ACC">
<entry name="MAV_ODID_TIME_ACC_UNKNOWN" value="0"/>
<entry name="MAV_ODID_TIME_ACC_0_1_SECOND" value="1"/>
<entry name="MAV_ODID_TIME_ACC_0_2_SECOND" value="2"/>
<entry name="MAV_ODID_TIME_ACC_0_3_SECOND" value="3"/>
<entry name="MAV_ODID_TIME_ACC_0_4_SECOND" value="4"/>
<entry name="MAV_ODID_TIME_ACC_0_5_SECOND" value="5"/>
<entry name="MAV_ODID_TIME_ACC_0_6_SECOND" value="6"/>
<entry name="MAV_ODID_TIME_ACC_0_7_SECOND" value="7"/>
<entry name="MAV_ODID_TIME_ACC_0_8_SECOND" value="8"/>
<entry name="MAV_ODID_TIME_ACC_0_9_SECOND" value="9"/>
<entry name="MAV_ODID_TIME_ACC_1_0_SECOND" value="10"/>
<entry name="MAV_ODID_TIME_ACC_1_1_SECOND" value="11"/>
<entry name="MAV_ODID_TIME_ACC_1_2_SECOND" value="12"/>
<entry name="MAV_ODID_TIME_ACC_1_3_SECOND" value="13"/>
<entry name="MAV_ODID_TIME_ACC_1_4_SECOND" value="14"/>
<entry name="MAV_ODID_TIME_ACC_1_5_SECOND" value="15"/>
</enum>
<enum name="MAV_ODID_AUTH_TYPE">
<entry name="MAV_ODID_AUTH_TYPE_NONE" value="0"/>
<entry name="MAV_ODID_AUTH_TYPE_UAS_ID_SIGNATURE" value="1"/>
<entry name="MAV_ODID_AUTH_TYPE_OPERATOR_ID_SIGNATURE" value="2"/>
<entry name="MAV_ODID_AUTH_TYPE_MESSAGE_SET_SIGNATURE" value="3"/>
<entry name="MAV_ODID_AUTH_TYPE_NETWORK_REMOTE_ID" value="4"/>
<entry name="MAV_ODID_AUTH_TYPE_SPECIFIC_AUTHENTICATION" value="5"/>
</enum>
<enum name="MAV_ODID_DESC_TYPE">
<entry name="MAV_ODID_DESC_TYPE_TEXT" value="0"/>
<entry name="MAV_ODID_DESC_TYPE_EMERGENCY" value="1"/>
<entry name="MAV_ODID_DESC_TYPE_EXTENDED_STATUS" value="2"/>
</enum>
<enum name="MAV_ODID_OPERATOR_LOCATION_TYPE">
<entry name="MAV_ODID_OPERATOR_LOCATION_TYPE_TAKEOFF" value="0"/>
<entry name="MAV_ODID_OPERATOR_LOCATION_TYPE_LIVE_GNSS" value="1"/>
<entry name="MAV_ODID_OPERATOR_LOCATION_TYPE_FIXED" value="2"/>
</enum>
<enum name="MAV_ODID_CLASSIFICATION_TYPE">
<entry name="MAV_ODID_CLASSIFICATION_TYPE_UNDECLARED" value="0"/>
<entry name="MAV_ODID_CLASSIFICATION_TYPE_EU" value="1"/>
</enum>
<enum name="MAV_ODID_CATEGORY_EU">
<entry name="MAV_ODID_CATEGORY_EU_UNDECLARED" value="0"/>
<entry name="MAV_ODID_CATEGORY_EU_OPEN" value="1"/>
<entry name="MAV_ODID_CATEGORY_EU_SPECIFIC" value="2"/>
<entry name="MAV_ODID_CATEGORY_EU_CERTIFIED" value="3"/>
</enum>
<enum name="MAV_ODID_CLASS_EU">
<entry name="MAV_ODID_CLASS_EU_UNDECLARED" value="0"/>
<entry name="MAV_ODID_CLASS_EU_CLASS_0" value="1"/>
<entry name="MAV_ODID_CLASS_EU_CLASS_1" value="2"/>
<entry name="MAV_ODID_CLASS_EU_CLASS_2" value="3"/>
<entry name="MAV_ODID_CLASS_EU_CLASS_3" value="4"/>
<entry name="MAV_ODID_CLASS_EU_CLASS_4" value="5"/>
<entry name="MAV_ODID_CLASS_EU_CLASS_5" value="6"/>
<entry name="MAV_ODID_CLASS_EU_CLASS_6" value="7"/>
</enum>
<enum name="MAV_ODID_OPERATOR_ID_TYPE">
<entry name="MAV_ODID_OPERATOR_ID_TYPE_CAA" value="0"/>
</enum>
<enum name="MAV_ODID_ARM_STATUS">
<entry name="MAV_ODID_ARM_STATUS_GOOD_TO_ARM" value="0"/>
<entry name="MAV_ODID_ARM_STATUS_PRE_ARM_FAIL_GENERIC" value="1"/>
</enum>
<enum name="TUNE_FORMAT">
<entry name="TUNE_FORMAT_QBASIC1_1" value="1"/>
<entry name="TUNE_FORMAT_MML_MODERN" value="2"/>
</enum>
<enum name="AIS_TYPE">
<entry name="AIS_TYPE_UNKNOWN" value="0"/>
<entry name="AIS_TYPE_RESERVED_1" value="1"/>
<entry name="AIS_TYPE_RESERVED_2" value="2"/>
<entry name="AIS_TYPE_RESERVED_3" value="3"/>
<entry name="AIS_TYPE_RESERVED_4" value="4"/>
<entry name="AIS_TYPE_RESERVED_5" value="5"/>
<entry name="AIS_TYPE_RESERVED_6" value="6"/>
<entry name="AIS_TYPE_RESERVED_7" value="7"/>
<entry name="AIS_TYPE_RESERVED_8" value="8"/>
<entry name="AIS_TYPE_RESERVED_9" value="9"/>
<entry name="AIS_TYPE_RESERVED_10" value="10"/>
<entry name="AIS_TYPE_RESERVED_11" value="11"/>
<entry name="AIS_TYPE_RESERVED_12" value="12"/>
<entry name="AIS_TYPE_RESERVED_13" value="13"/>
<entry name="AIS_TYPE_RESERVED_14" value="14"/>
<entry name="AIS_TYPE_RESERVED_15" value="15"/>
<entry name="AIS_TYPE_RESERVED_16" value="16"/>
<entry name="AIS_TYPE_RESERVED_17" value="17"/>
<entry name="AIS_TYPE_RESERVED_18" value="18"/>
<entry name="AIS_TYPE_RESERVED_19" value="19"/>
<entry name="AIS_TYPE_WIG" value="20"/>
<entry name="AIS_TYPE_WIG_HAZARDOUS_A" value="21"/>
<entry name="AIS_TYPE_WIG_HAZARDOUS_B" value="22"/>
<entry name="AIS_TYPE_WIG_HAZARDOUS_C" value="23"/>
<entry name="AIS_TYPE_WIG_HAZARDOUS_D" value="24"/>
<entry name="AIS_TYPE_WIG_RESERVED_1" value="25"/>
<entry name="AIS_TYPE_WIG_RESERVED_2" value="26"/>
<entry name="AIS_TYPE_WIG_RESERVED_3" value="27"/>
<entry name="AIS_TYPE_WIG_RESERVED_4" value="28"/>
<entry name="AIS_TYPE_WIG_RESERVED_5" value="29"/>
<entry name="AIS_TYPE_FISHING" value="30"/>
<entry name="AIS_TYPE_TOWING" value="31"/>
<entry name="AIS_TYPE_TOWING_LARGE" value="32"/>
<entry name="AIS_TYPE_DREDGING" value="33"/>
<entry name="AIS_TYPE_DIVING" value="34"/>
<entry name="AIS_TYPE_MILITARY" value="35"/>
<entry name="AIS_TYPE_SAILING" value="36"/>
<entry name="AIS_TYPE_PLEASURE" value="37"/>
<entry name="AIS_TYPE_RESERVED_20" value="38"/>
<entry name="AIS_TYPE_RESERVED_21" value="39"/>
<entry name="AIS_TYPE_HSC" value="40"/>
<entry name="AIS_TYPE_HSC_HAZARDOUS_A" value="41"/>
<entry name="AIS_TYPE_HSC_HAZARDOUS_B" value="42"/>
<entry name="AIS_TYPE_HSC_HAZARDOUS_C" value="43"/>
<entry name="AIS_TYPE_HSC_HAZARDOUS_D" value="44"/>
<entry name="AIS_TYPE_HSC_RESERVED_1" value="45"/>
<entry name="AIS_TYPE_HSC_RESERVED_2" value="46"/>
<entry name="AIS_TYPE_HSC_RESERVED_3" value="47"/>
<entry name="AIS_TYPE_HSC_RESERVED_4" value="48"/>
<entry name="AIS_TYPE_HSC_UNKNOWN" value="49"/>
<entry name="AIS_TYPE_PILOT" value="50"/>
<entry name="AIS_TYPE_SAR" value="51"/>
<entry name="AIS_TYPE_TUG" value="52"/>
<entry name="AIS_TYPE_PORT_TENDER" value="53"/>
<entry name="AIS_TYPE_ANTI_POLLUTION" value="54"/>
<entry name="AIS_TYPE_LAW_ENFORCEMENT" value="55"/>
<entry name="AIS_TYPE_SPARE_LOCAL_1" value="56"/>
<entry name="AIS_TYPE_SPARE_LOCAL_2" value="57"/>
<entry name="AIS_TYPE_MEDICAL_TRANSPORT" value="58"/>
<entry name="AIS_TYPE_NONECOMBATANT" value="59"/>
<entry name="AIS_TYPE_PASSENGER" value="60"/>
<entry name="AIS_TYPE_PASSENGER_HAZARDOUS_A" value="61"/>
<entry name="AIS_TYPE_PASSENGER_HAZARDOUS_B" value="62"/>
<entry name="AIS_TYPE_PASSENGER_HAZARDOUS_C" value="63"/>
<entry name="AIS_TYPE_PASSENGER_HAZARDOUS_D" value="64"/>
<entry name="AIS_TYPE_PASSENGER_RESERVED_1" value="65"/>
<entry name="AIS_TYPE_PASSENGER_RESERVED_2" value="66"/>
<entry name="AIS_TYPE_PASSENGER_RESERVED_3" value="67"/>
<entry name="AIS_TYPE_PASSENGER_RESERVED_4" value="68"/>
<entry name="AIS_TYPE_PASSENGER_UNKNOWN" value="69"/>
<entry name="AIS_TYPE_CARGO" value="70"/>
<entry name="AIS_TYPE_CARGO_HAZARDOUS_A" value="71"/>
<entry name="AIS_TYPE_CARGO_HAZARDOUS_B" value="72"/>
<entry name="AIS_TYPE_CARGO_HAZARDOUS_C" value="73"/>
<entry name="AIS_TYPE_CARGO_HAZARDOUS_D" value="74"/>
<entry name="AIS_TYPE_CARGO_RESERVED_1" value="75"/>
<entry name="AIS_TYPE_CARGO_RESERVED_2" value="76"/>
<entry name="AIS_TYPE_CARGO_RESERVED_3" value="77"/>
<entry name="AIS_TYPE_CARGO_RESERVED_4" value="78"/>
<entry name="AIS_TYPE_CARGO_UNKNOWN" value="79"/>
<entry name="AIS_TYPE_TANKER" value="80"/>
<entry name="AIS_TYPE_TANKER_HAZARDOUS_A" value="81"/>
<entry name="AIS_TYPE_TANKER_HAZARDOUS_B" value="82"/>
<entry name="AIS_TYPE_TANKER_HAZARDOUS_C" value="83"/>
<entry name="AIS_TYPE_TANKER_HAZARDOUS_D" value="84"/>
<entry name="AIS_TYPE_TANKER_RESERVED_1" value="85"/>
<entry name="AIS_TYPE_TANKER_RESERVED_2" value="86"/>
<entry name="AIS_TYPE_TANKER_RESERVED_3" value="87"/>
<entry name="AIS_TYPE_TANKER_RESERVED_4" value="88"/>
<entry name="AIS_TYPE_TANKER_UNKNOWN" value="89"/>
<entry name="AIS_TYPE_OTHER" value="90"/>
<entry name="AIS_TYPE_OTHER_HAZARDOUS_A" value="91"/>
<entry name="AIS_TYPE_OTHER_HAZARDOUS_B" value="92"/>
<entry name="AIS_TYPE_OTHER_HAZARDOUS_C" value="93"/>
<entry name="AIS_TYPE_OTHER_HAZARDOUS_D" value="94"/>
<entry name="AIS_TYPE_OTHER_RESERVED_1" value="95"/>
<entry name="AIS_TYPE_OTHER_RESERVED_2" value="96"/>
<entry name="AIS_TYPE_OTHER_RESERVED_3" value="97"/>
<entry name="AIS_TYPE_OTHER_RESERVED_4" value="98"/>
<entry name="AIS_TYPE_OTHER_UNKNOWN" value="99"/>
</enum>
<enum name="AIS_NAV_STATUS">
<entry name="AIS_NAV_STATUS_UNDER_WAY" value="0"/>
<entry name="AIS_NAV_STATUS_ANCHORED" value="1"/>
<entry name="AIS_NAV_STATUS_UN_COMMANDED" value="2"/>
<entry name="AIS_NAV_STATUS_RESTRICTED_MANOEUVERABILITY" value="3"/>
<entry name="AIS_NAV_STATUS_DRAUGHT_CONSTRAINED" value="4"/>
<entry name="AIS_NAV_STATUS_MOORED" value="5"/>
<entry name="AIS_NAV_STATUS_AGROUND" value="6"/>
<entry name="AIS_NAV_STATUS_FISHING" value="7"/>
<entry name="AIS_NAV_STATUS_SAILING" value="8"/>
<entry name="AIS_NAV_STATUS_RESERVED_HSC" value="9"/>
<entry name="AIS_NAV_STATUS_RESERVED_WIG" value="10"/>
<entry name="AIS_NAV_STATUS_RESERVED_1" value="11"/>
<entry name="AIS_NAV_STATUS_RESERVED_2" value="12"/>
<entry name="AIS_NAV_STATUS_RESERVED_3" value="13"/>
<entry name="AIS_NAV_STATUS_AIS_SART" value="14"/>
<entry name="AIS_NAV_STATUS_UNKNOWN" value="15"/>
</enum>
<enum name="AIS_FLAGS" bitmask="true">
<entry name="AIS_FLAGS_POSITION_ACCURACY" value="1"/>
<entry name="AIS_FLAGS_VALID_COG" value="2"/>
<entry name="AIS_FLAGS_VALID_VELOCITY" value="4"/>
<entry name="AIS_FLAGS_HIGH_VELOCITY" value="8"/>
<entry name="AIS_FLAGS_VALID_TURN_RATE" value="16"/>
<entry name="AIS_FLAGS_TURN_RATE_SIGN_ONLY" value="32"/>
<entry name="AIS_FLAGS_VALID_DIMENSIONS" value="64"/>
<entry name="AIS_FLAGS_LARGE_BOW_DIMENSION" value="128"/>
<entry name="AIS_FLAGS_LARGE_STERN_DIMENSION" value="256"/>
<entry name="AIS_FLAGS_LARGE_PORT_DIMENSION" value="512"/>
<entry name="AIS_FLAGS_LARGE_STARBOARD_DIMENSION" value="1024"/>
<entry name="AIS_FLAGS_VALID_CALLSIGN" value="2048"/>
<entry name="AIS_FLAGS_VALID_NAME" value="4096"/>
</enum>
<enum name="FAILURE_UNIT">
<entry name="FAILURE_UNIT_SENSOR_GYRO" value="0"/>
<entry name="FAILURE_UNIT_SENSOR_ACCEL" value="1"/>
<entry name="FAILURE_UNIT_SENSOR_MAG" value="2"/>
<entry name="FAILURE_UNIT_SENSOR_BARO" value="3"/>
<entry name="FAILURE_UNIT_SENSOR_GPS" value="4"/>
<entry name="FAILURE_UNIT_SENSOR_OPTICAL_FLOW" value="5"/>
<entry name="FAILURE_UNIT_SENSOR_VIO" value="6"/>
<entry name="FAILURE_UNIT_SENSOR_DISTANCE_SENSOR" value="7"/>
<entry name="FAILURE_UNIT_SENSOR_AIRSPEED" value="8"/>
<entry name="FAILURE_UNIT_SYSTEM_BATTERY" value="100"/>
<entry name="FAILURE_UNIT_SYSTEM_MOTOR" value="101"/>
<entry name="FAILURE_UNIT_SYSTEM_SERVO" value="102"/>
<entry name="FAILURE_UNIT_SYSTEM_AVOIDANCE" value="103"/>
<entry name="FAILURE_UNIT_SYSTEM_RC_SIGNAL" value="104"/>
<entry name="FAILURE_UNIT_SYSTEM_MAVLINK_SIGNAL" value="105"/>
<entry name="FAILURE_UNIT_SYSTEM_ESC" value="106"/>
<entry name="FAILURE_UNIT_SYSTEM_TRAFFIC_AVOIDANCE" value="107"/>
</enum>
<enum name="FAILURE_TYPE">
<entry name="FAILURE_TYPE_OK" value="0"/>
<entry name="FAILURE_TYPE_OFF" value="1"/>
<entry name="FAILURE_TYPE_STUCK" value="2"/>
<entry name="FAILURE_TYPE_GARBAGE" value="3"/>
<entry name="FAILURE_TYPE_WRONG" value="4"/>
<entry name="FAILURE_TYPE_SLOW" value="5"/>
<entry name="FAILURE_TYPE_DELAYED" value="6"/>
<entry name="FAILURE_TYPE_INTERMITTENT" value="7"/>
<entry name="FAILURE_TYPE_DRIFT" value="8"/>
</enum>
<enum name="NAV_VTOL_LAND_OPTIONS">
<entry name="NAV_VTOL_LAND_OPTIONS_DEFAULT" value="0"/>
<entry name="NAV_VTOL_LAND_OPTIONS_FW_SPIRAL_APPROACH" value="1"/>
<entry name="NAV_VTOL_LAND_OPTIONS_FW_APPROACH" value="2"/>
</enum>
<enum name="MAV_WINCH_STATUS_FLAG" bitmask="true">
<entry name="MAV_WINCH_STATUS_HEALTHY" value="1"/>
<entry name="MAV_WINCH_STATUS_FULLY_RETRACTED" value="2"/>
<entry name="MAV_WINCH_STATUS_MOVING" value="4"/>
<entry name="MAV_WINCH_STATUS_CLUTCH_ENGAGED" value="8"/>
<entry name="MAV_WINCH_STATUS_LOCKED" value="16"/>
<entry name="MAV_WINCH_STATUS_DROPPING" value="32"/>
<entry name="MAV_WINCH_STATUS_ARRESTING" value="64"/>
<entry name="MAV_WINCH_STATUS_GROUND_SENSE" value="128"/>
<entry name="MAV_WINCH_STATUS_RETRACTING" value="256"/>
<entry name="MAV_WINCH_STATUS_REDELIVER" value="512"/>
<entry name="MAV_WINCH_STATUS_ABANDON_LINE" value="1024"/>
<entry name="MAV_WINCH_STATUS_LOCKING" value="2048"/>
<entry name="MAV_WINCH_STATUS_LOAD_LINE" value="4096"/>
<entry name="MAV_WINCH_STATUS_LOAD_PAYLOAD" value="8192"/>
</enum>
<enum name="MAG_CAL_STATUS">
<entry name="MAG_CAL_NOT_STARTED" value="0"/>
<entry name="MAG_CAL_WAITING_TO_START" value="1"/>
<entry name="MAG_CAL_RUNNING_STEP_ONE" value="2"/>
<entry name="MAG_CAL_RUNNING_STEP_TWO" value="3"/>
<entry name="MAG_CAL_SUCCESS" value="4"/>
<entry name="MAG_CAL_FAILED" value="5"/>
<entry name="MAG_CAL_FAILED_ORIENTATION" value="6"/>
<entry name="MAG_CAL_FAILED_RADIUS" value="7"/>
<entry name="MAG_CAL_FAILED_OFFSETS" value="8"/>
<entry name="MAG_CAL_FAILED_DIAG_SCALING" value="9"/>
<entry name="MAG_CAL_FAILED_RESIDUALS_HIGH" value="10"/>
</enum>
<enum name="MAV_EVENT_ERROR_REASON">
<entry name="MAV_EVENT_ERROR_REASON_UNAVAILABLE" value="0"/>
</enum>
<enum name="MAV_EVENT_CURRENT_SEQUENCE_FLAGS" bitmask="true">
<entry name="MAV_EVENT_CURRENT_SEQUENCE_FLAGS_RESET" value="1"/>
</enum>
<enum name="HIL_SENSOR_UPDATED_FLAGS" bitmask="true">
<entry name="HIL_SENSOR_UPDATED_XACC" value="1"/>
<entry name="HIL_SENSOR_UPDATED_YACC" value="2"/>
<entry name="HIL_SENSOR_UPDATED_ZACC" value="4"/>
<entry name="HIL_SENSOR_UPDATED_XGYRO" value="8"/>
<entry name="HIL_SENSOR_UPDATED_YGYRO" value="16"/>
<entry name="HIL_SENSOR_UPDATED_ZGYRO" value="32"/>
<entry name="HIL_SENSOR_UPDATED_XMAG" value="64"/>
<entry name="HIL_SENSOR_UPDATED_YMAG" value="128"/>
<entry name="HIL_SENSOR_UPDATED_ZMAG" value="256"/>
<entry name="HIL_SENSOR_UPDATED_ABS_PRESSURE" value="512"/>
<entry name="HIL_SENSOR_UPDATED_DIFF_PRESSURE" value="1024"/>
<entry name="HIL_SENSOR_UPDATED_PRESSURE_ALT" value="2048"/>
<entry name="HIL_SENSOR_UPDATED_TEMPERATURE" value="4096"/>
<entry name="HIL_SENSOR_UPDATED_RESET" value="2147483648"/>
</enum>
<enum name="HIGHRES_IMU_UPDATED_FLAGS" bitmask="true">
<entry name="HIGHRES_IMU_UPDATED_XACC" value="1"/>
<entry name="HIGHRES_IMU_UPDATED_YACC" value="2"/>
<entry name="HIGHRES_IMU_UPDATED_ZACC" value="4"/>
<entry name="HIGHRES_IMU_UPDATED_XGYRO" value="8"/>
<entry name="HIGHRES_IMU_UPDATED_YGYRO" value="16"/>
<entry name="HIGHRES_IMU_UPDATED_ZGYRO" value="32"/>
<entry name="HIGHRES_IMU_UPDATED_XMAG" value="64"/>
<entry name="HIGHRES_IMU_UPDATED_YMAG" value="128"/>
<entry name="HIGHRES_IMU_UPDATED_ZMAG" value="256"/>
<entry name="HIGHRES_IMU_UPDATED_ABS_PRESSURE" value="512"/>
<entry name="HIGHRES_IMU_UPDATED_DIFF_PRESSURE" value="1024"/>
<entry name="HIGHRES_IMU_UPDATED_PRESSURE_ALT" value="2048"/>
<entry name="HIGHRES_IMU_UPDATED_TEMPERATURE" value="4096"/>
</enum>
<enum name="CAN_FILTER_OP">
<entry name="CAN_FILTER_REPLACE" value="0"/>
<entry name="CAN_FILTER_ADD" value="1"/>
<entry name="CAN_FILTER_REMOVE" value="2"/>
</enum>
<enum name="MAV_FTP_ERR">
<entry name="MAV_FTP_ERR_NONE" value="0"/>
<entry name="MAV_FTP_ERR_FAIL" value="1"/>
<entry name="MAV_FTP_ERR_FAILERRNO" value="2"/>
<entry name="MAV_FTP_ERR_INVALIDDATASIZE" value="3"/>
<entry name="MAV_FTP_ERR_INVALIDSESSION" value="4"/>
<entry name="MAV_FTP_ERR_NOSESSIONSAVAILABLE" value="5"/>
<entry name="MAV_FTP_ERR_EOF" value="6"/>
<entry name="MAV_FTP_ERR_UNKNOWNCOMMAND" value="7"/>
<entry name="MAV_FTP_ERR_FILEEXISTS" value="8"/>
<entry name="MAV_FTP_ERR_FILEPROTECTED" value="9"/>
<entry name="MAV_FTP_ERR_FILENOTFOUND" value="10"/>
</enum>
<enum name="MAV_FTP_OPCODE">
<entry name="MAV_FTP_OPCODE_NONE" value="0"/>
<entry name="MAV_FTP_OPCODE_TERMINATESESSION" value="1"/>
<entry name="MAV_FTP_OPCODE_RESETSESSION" value="2"/>
<entry name="MAV_FTP_OPCODE_LISTDIRECTORY" value="3"/>
<entry name="MAV_FTP_OPCODE_OPENFILERO" value="4"/>
<entry name="MAV_FTP_OPCODE_READFILE" value="5"/>
<entry name="MAV_FTP_OPCODE_CREATEFILE" value="6"/>
<entry name="MAV_FTP_OPCODE_WRITEFILE" value="7"/>
<entry name="MAV_FTP_OPCODE_REMOVEFILE" value="8"/>
<entry name="MAV_FTP_OPCODE_CREATEDIRECTORY" value="9"/>
<entry name="MAV_FTP_OPCODE_REMOVEDIRECTORY" value="10"/>
<entry name="MAV_FTP_OPCODE_OPENFILEWO" value="11"/>
<entry name="MAV_FTP_OPCODE_TRUNCATEFILE" value="12"/>
<entry name="MAV_FTP_OPCODE_RENAME" value="13"/>
<entry name="MAV_FTP_OPCODE_CALCFILECRC" value="14"/>
<entry name="MAV_FTP_OPCODE_BURSTREADFILE" value="15"/>
<entry name="MAV_FTP_OPCODE_LISTDIRECTORYWITHTIME" value="16"/>
<entry name="MAV_FTP_OPCODE_ACK" value="128"/>
<entry name="MAV_FTP_OPCODE_NAK" value="129"/>
</enum>
<enum name="MISSION_STATE">
<entry name="MISSION_STATE_UNKNOWN" value="0"/>
<entry name="MISSION_STATE_NO_MISSION" value="1"/>
<entry name="MISSION_STATE_NOT_STARTED" value="2"/>
<entry name="MISSION_STATE_ACTIVE" value="3"/>
<entry name="MISSION_STATE_PAUSED" value="4"/>
<entry name="MISSION_STATE_COMPLETE" value="5"/>
</enum>
<enum name="SAFETY_SWITCH_STATE">
<entry name="SAFETY_SWITCH_STATE_SAFE" value="0"/>
<entry name="SAFETY_SWITCH_STATE_DANGEROUS" value="1"/>
</enum>
<enum name="ILLUMINATOR_MODE">
<entry name="ILLUMINATOR_MODE_UNKNOWN" value="0"/>
<entry name="ILLUMINATOR_MODE_INTERNAL_CONTROL" value="1"/>
<entry name="ILLUMINATOR_MODE_EXTERNAL_SYNC" value="2"/>
</enum>
<enum name="ILLUMINATOR_ERROR_FLAGS" bitmask="true">
<entry name="ILLUMINATOR_ERROR_FLAGS_THERMAL_THROTTLING" value="1"/>
<entry name="ILLUMINATOR_ERROR_FLAGS_OVER_TEMPERATURE_SHUTDOWN" value="2"/>
<entry name="ILLUMINATOR_ERROR_FLAGS_THERMISTOR_FAILURE" value="4"/>
</enum>
<enum name="MAV_STANDARD_MODE">
<entry name="MAV_STANDARD_MODE_NON_STANDARD" value="0"/>
<entry name="MAV_STANDARD_MODE_POSITION_HOLD" value="1"/>
<entry name="MAV_STANDARD_MODE_ORBIT" value="2"/>
<entry name="MAV_STANDARD_MODE_CRUISE" value="3"/>
<entry name="MAV_STANDARD_MODE_ALTITUDE_HOLD" value="4"/>
<entry name="MAV_STANDARD_MODE_SAFE_RECOVERY" value="5"/>
<entry name="MAV_STANDARD_MODE_MISSION" value="6"/>
<entry name="MAV_STANDARD_MODE_LAND" value="7"/>
<entry name="MAV_STANDARD_MODE_TAKEOFF" value="8"/>
</enum>
<enum name="MAV_MODE_PROPERTY" bitmask="true">
<entry name="MAV_MODE_PROPERTY_ADVANCED" value="1"/>
<entry name="MAV_MODE_PROPERTY_NOT_USER_SELECTABLE" value="2"/>
<entry name="MAV_MODE_PROPERTY_AUTO_MODE" value="4"/>
</enum>
<enum name="HIL_ACTUATOR_CONTROLS_FLAGS" bitmask="true">
<entry name="HIL_ACTUATOR_CONTROLS_FLAGS_LOCKSTEP" value="1"/>
</enum>
<enum name="COMPUTER_STATUS_FLAGS" bitmask="true">
<entry name="COMPUTER_STATUS_FLAGS_UNDER_VOLTAGE" value="1"/>
<entry name="COMPUTER_STATUS_FLAGS_CPU_THROTTLE" value="2"/>
<entry name="COMPUTER_STATUS_FLAGS_THERMAL_THROTTLE" value="4"/>
<entry name="COMPUTER_STATUS_FLAGS_DISK_FULL" value="8"/>
</enum>
<enum name="AIRSPEED_SENSOR_FLAGS" bitmask="true">
<entry name="AIRSPEED_SENSOR_UNHEALTHY" value="1"/>
<entry name="AIRSPEED_SENSOR_USING" value="2"/>
</enum>
<enum name="GLOBAL_POSITION_SRC">
<entry name="GLOBAL_POSITION_SRC_UNKNOWN" value="0"/>
<entry name="GLOBAL_POSITION_SRC_GNSS" value="1"/>
<entry name="GLOBAL_POSITION_SRC_VISION" value="2"/>
<entry name="GLOBAL_POSITION_SRC_PSEUDOLITES" value="3"/>
<entry name="GLOBAL_POSITION_SRC_TERRAIN" value="4"/>
<entry name="GLOBAL_POSITION_SRC_MAGNETIC" value="5"/>
<entry name="GLOBAL_POSITION_SRC_ESTIMATOR" value="6"/>
<entry name="GLOBAL_POSITION_SRC_LEO" value="7"/>
</enum>
<enum name="GLOBAL_POSITION_FLAGS" bitmask="true">
<entry name="GLOBAL_POSITION_UNHEALTHY" value="1"/>
<entry name="GLOBAL_POSITION_PRIMARY" value="2"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_DYNAMIC_STATE" bitmask="true">
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_STATE_INTENT_CHANGE" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_STATE_AUTOPILOT_ENABLED" value="2"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_STATE_NICBARO_CROSSCHECKED" value="4"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_STATE_ON_GROUND" value="8"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_STATE_IDENT" value="16"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_RF_SELECT" bitmask="true">
<entry name="UAVIONIX_ADSB_OUT_RF_SELECT_RX_ENABLED" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_RF_SELECT_TX_ENABLED" value="2"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX">
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX_NONE_0" value="0"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX_NONE_1" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX_2D" value="2"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX_3D" value="3"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX_DGPS" value="4"/>
<entry name="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX_RTK" value="5"/>
</enum>
<enum name="UAVIONIX_ADSB_RF_HEALTH" bitmask="true">
<entry name="UAVIONIX_ADSB_RF_HEALTH_OK" value="1"/>
<entry name="UAVIONIX_ADSB_RF_HEALTH_FAIL_TX" value="2"/>
<entry name="UAVIONIX_ADSB_RF_HEALTH_FAIL_RX" value="16"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE">
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_NO_DATA" value="0"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L15M_W23M" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L25M_W28P5M" value="2"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L25_34M" value="3"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L35_33M" value="4"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L35_38M" value="5"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L45_39P5M" value="6"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L45_45M" value="7"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L55_45M" value="8"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L55_52M" value="9"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L65_59P5M" value="10"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L65_67M" value="11"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L75_W72P5M" value="12"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L75_W80M" value="13"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L85_W80M" value="14"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE_L85_W90M" value="15"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT">
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_NO_DATA" value="0"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_LEFT_2M" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_LEFT_4M" value="2"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_LEFT_6M" value="3"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_RIGHT_0M" value="4"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_RIGHT_2M" value="5"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_RIGHT_4M" value="6"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT_RIGHT_6M" value="7"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LON">
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LON_NO_DATA" value="0"/>
<entry name="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LON_APPLIED_BY_SENSOR" value="1"/>
</enum>
<enum name="UAVIONIX_ADSB_EMERGENCY_STATUS">
<entry name="UAVIONIX_ADSB_OUT_NO_EMERGENCY" value="0"/>
<entry name="UAVIONIX_ADSB_OUT_GENERAL_EMERGENCY" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_LIFEGUARD_EMERGENCY" value="2"/>
<entry name="UAVIONIX_ADSB_OUT_MINIMUM_FUEL_EMERGENCY" value="3"/>
<entry name="UAVIONIX_ADSB_OUT_NO_COMM_EMERGENCY" value="4"/>
<entry name="UAVIONIX_ADSB_OUT_UNLAWFUL_INTERFERANCE_EMERGENCY" value="5"/>
<entry name="UAVIONIX_ADSB_OUT_DOWNED_AIRCRAFT_EMERGENCY" value="6"/>
<entry name="UAVIONIX_ADSB_OUT_RESERVED" value="7"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_CONTROL_STATE" bitmask="true">
<entry name="UAVIONIX_ADSB_OUT_CONTROL_STATE_EXTERNAL_BARO_CROSSCHECKED" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_CONTROL_STATE_ON_GROUND" value="4"/>
<entry name="UAVIONIX_ADSB_OUT_CONTROL_STATE_IDENT_BUTTON_ACTIVE" value="8"/>
<entry name="UAVIONIX_ADSB_OUT_CONTROL_STATE_MODE_A_ENABLED" value="16"/>
<entry name="UAVIONIX_ADSB_OUT_CONTROL_STATE_MODE_C_ENABLED" value="32"/>
<entry name="UAVIONIX_ADSB_OUT_CONTROL_STATE_MODE_S_ENABLED" value="64"/>
<entry name="UAVIONIX_ADSB_OUT_CONTROL_STATE_1090ES_TX_ENABLED" value="128"/>
</enum>
<enum name="UAVIONIX_ADSB_XBIT" bitmask="true">
<entry name="UAVIONIX_ADSB_XBIT_ENABLED" value="128"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_STATUS_STATE" bitmask="true">
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_ON_GROUND" value="1"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_INTERROGATED_SINCE_LAST" value="2"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_XBIT_ENABLED" value="4"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_IDENT_ACTIVE" value="8"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_MODE_A_ENABLED" value="16"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_MODE_C_ENABLED" value="32"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_MODE_S_ENABLED" value="64"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_STATE_1090ES_TX_ENABLED" value="128"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_STATUS_NIC_NACP">
<entry name="UAVIONIX_ADSB_NIC_CR_20_NM" value="1"/>
<entry name="UAVIONIX_ADSB_NIC_CR_8_NM" value="2"/>
<entry name="UAVIONIX_ADSB_NIC_CR_4_NM" value="3"/>
<entry name="UAVIONIX_ADSB_NIC_CR_2_NM" value="4"/>
<entry name="UAVIONIX_ADSB_NIC_CR_1_NM" value="5"/>
<entry name="UAVIONIX_ADSB_NIC_CR_0_3_NM" value="6"/>
<entry name="UAVIONIX_ADSB_NIC_CR_0_2_NM" value="7"/>
<entry name="UAVIONIX_ADSB_NIC_CR_0_1_NM" value="8"/>
<entry name="UAVIONIX_ADSB_NIC_CR_75_M" value="9"/>
<entry name="UAVIONIX_ADSB_NIC_CR_25_M" value="10"/>
<entry name="UAVIONIX_ADSB_NIC_CR_7_5_M" value="11"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_10_NM" value="16"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_4_NM" value="32"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_2_NM" value="48"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_1_NM" value="64"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_0_5_NM" value="80"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_0_3_NM" value="96"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_0_1_NM" value="112"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_0_05_NM" value="128"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_30_M" value="144"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_10_M" value="160"/>
<entry name="UAVIONIX_ADSB_NACP_EPU_3_M" value="176"/>
</enum>
<enum name="UAVIONIX_ADSB_OUT_STATUS_FAULT" bitmask="true">
<entry name="UAVIONIX_ADSB_OUT_STATUS_FAULT_STATUS_MESSAGE_UNAVAIL" value="8"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_FAULT_GPS_NO_POS" value="16"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_FAULT_GPS_UNAVAIL" value="32"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_FAULT_TX_SYSTEM_FAIL" value="64"/>
<entry name="UAVIONIX_ADSB_OUT_STATUS_FAULT_MAINT_REQ" value="128"/>
</enum>
<enum name="ICAROUS_TRACK_BAND_TYPES">
<entry name="ICAROUS_TRACK_BAND_TYPE_NONE" value="0"/>
<entry name="ICAROUS_TRACK_BAND_TYPE_NEAR" value="1"/>
<entry name="ICAROUS_TRACK_BAND_TYPE_RECOVERY" value="2"/>
</enum>
<enum name="ICAROUS_FMS_STATE">
<entry name="ICAROUS_FMS_STATE_IDLE" value="0"/>
<entry name="ICAROUS_FMS_STATE_TAKEOFF" value="1"/>
<entry name="ICAROUS_FMS_STATE_CLIMB" value="2"/>
<entry name="ICAROUS_FMS_STATE_CRUISE" value="3"/>
<entry name="ICAROUS_FMS_STATE_APPROACH" value="4"/>
<entry name="ICAROUS_FMS_STATE_LAND" value="5"/>
</enum>
<enum name="AIRLINK_AUTH_RESPONSE_TYPE">
<entry name="AIRLINK_ERROR_LOGIN_OR_PASS" value="0"/>
<entry name="AIRLINK_AUTH_OK" value="1"/>
</enum>
<enum name="ACCELCAL_VEHICLE_POS">
<entry name="ACCELCAL_VEHICLE_POS_LEVEL" value="1"/>
<entry name="ACCELCAL_VEHICLE_POS_LEFT" value="2"/>
<entry name="ACCELCAL_VEHICLE_POS_RIGHT" value="3"/>
<entry name="ACCELCAL_VEHICLE_POS_NOSEDOWN" value="4"/>
<entry name="ACCELCAL_VEHICLE_POS_NOSEUP" value="5"/>
<entry name="ACCELCAL_VEHICLE_POS_BACK" value="6"/>
<entry name="ACCELCAL_VEHICLE_POS_SUCCESS" value="16777215"/>
<entry name="ACCELCAL_VEHICLE_POS_FAILED" value="16777216"/>
</enum>
<enum name="SCRIPTING_CMD">
<entry name="SCRIPTING_CMD_REPL_START" value="0"/>
<entry name="SCRIPTING_CMD_REPL_STOP" value="1"/>
<entry name="SCRIPTING_CMD_STOP" value="2"/>
<entry name="SCRIPTING_CMD_STOP_AND_RESTART" value="3"/>
</enum>
<enum name="SECURE_COMMAND_OP">
<entry name="SECURE_COMMAND_GET_SESSION_KEY" value="0"/>
<entry name="SECURE_COMMAND_GET_REMOTEID_SESSION_KEY" value="1"/>
<entry name="SECURE_COMMAND_REMOVE_PUBLIC_KEYS" value="2"/>
<entry name="SECURE_COMMAND_GET_PUBLIC_KEYS" value="3"/>
<entry name="SECURE_COMMAND_SET_PUBLIC_KEYS" value="4"/>
<entry name="SECURE_COMMAND_GET_REMOTEID_CONFIG" value="5"/>
<entry name="SECURE_COMMAND_SET_REMOTEID_CONFIG" value="6"/>
<entry name="SECURE_COMMAND_FLASH_BOOTLOADER" value="7"/>
</enum>
<enum name="LIMITS_STATE">
<entry name="LIMITS_INIT" value="0"/>
<entry name="LIMITS_DISABLED" value="1"/>
<entry name="LIMITS_ENABLED" value="2"/>
<entry name="LIMITS_TRIGGERED" value="3"/>
<entry name="LIMITS_RECOVERING" value="4"/>
<entry name="LIMITS_RECOVERED" value="5"/>
</enum>
<enum name="LIMIT_MODULE" bitmask="true">
<entry name="LIMIT_GPSLOCK" value="1"/>
<entry name="LIMIT_GEOFENCE" value="2"/>
<entry name="LIMIT_ALTITUDE" value="4"/>
</enum>
<enum name="RALLY_FLAGS">
<entry name="FAVORABLE_WIND" value="1"/>
<entry name="LAND_IMMEDIATELY" value="2"/>
<entry name="ALT_FRAME_VALID" value="4"/>
<entry name="ALT_FRAME" value="24"/>
</enum>
<enum name="CAMERA_STATUS_TYPES">
<entry name="CAMERA_STATUS_TYPE_HEARTBEAT" value="0"/>
<entry name="CAMERA_STATUS_TYPE_TRIGGER" value="1"/>
<entry name="CAMERA_STATUS_TYPE_DISCONNECT" value="2"/>
<entry name="CAMERA_STATUS_TYPE_ERROR" value="3"/>
<entry name="CAMERA_STATUS_TYPE_LOWBATT" value="4"/>
<entry name="CAMERA_STATUS_TYPE_LOWSTORE" value="5"/>
<entry name="CAMERA_STATUS_TYPE_LOWSTOREV" value="6"/>
</enum>
<enum name="CAMERA_FEEDBACK_FLAGS">
<entry name="CAMERA_FEEDBACK_PHOTO" value="0"/>
<entry name="CAMERA_FEEDBACK_VIDEO" value="1"/>
<entry name="CAMERA_FEEDBACK_BADEXPOSURE" value="2"/>
<entry name="CAMERA_FEEDBACK_CLOSEDLOOP" value="3"/>
<entry name="CAMERA_FEEDBACK_OPENLOOP" value="4"/>
</enum>
<enum name="MAV_MODE_GIMBAL">
<entry name="MAV_MODE_GIMBAL_UNINITIALIZED" value="0"/>
<entry name="MAV_MODE_GIMBAL_CALIBRATING_PITCH" value="1"/>
<entry name="MAV_MODE_GIMBAL_CALIBRATING_ROLL" value="2"/>
<entry name="MAV_MODE_GIMBAL_CALIBRATING_YAW" value="3"/>
<entry name="MAV_MODE_GIMBAL_INITIALIZED" value="4"/>
<entry name="MAV_MODE_GIMBAL_ACTIVE" value="5"/>
<entry name="MAV_MODE_GIMBAL_RATE_CMD_TIMEOUT" value="6"/>
</enum>
<enum name="GIMBAL_AXIS">
<entry name="GIMBAL_AXIS_YAW" value="0"/>
<entry name="GIMBAL_AXIS_PITCH" value="1"/>
<entry name="GIMBAL_AXIS_ROLL" value="2"/>
</enum>
<enum name="GIMBAL_AXIS_CALIBRATION_STATUS">
<entry name="GIMBAL_AXIS_CALIBRATION_STATUS_IN_PROGRESS" value="0"/>
<entry name="GIMBAL_AXIS_CALIBRATION_STATUS_SUCCEEDED" value="1"/>
<entry name="GIMBAL_AXIS_CALIBRATION_STATUS_FAILED" value="2"/>
</enum>
<enum name="GIMBAL_AXIS_CALIBRATION_REQUIRED">
<entry name="GIMBAL_AXIS_CALIBRATION_REQUIRED_UNKNOWN" value="0"/>
<entry name="GIMBAL_AXIS_CALIBRATION_REQUIRED_TRUE" value="1"/>
<entry name="GIMBAL_AXIS_CALIBRATION_REQUIRED_FALSE" value="2"/>
</enum>
<enum name="GOPRO_HEARTBEAT_STATUS">
<entry name="GOPRO_HEARTBEAT_STATUS_DISCONNECTED" value="0"/>
<entry name="GOPRO_HEARTBEAT_STATUS_INCOMPATIBLE" value="1"/>
<entry name="GOPRO_HEARTBEAT_STATUS_CONNECTED" value="2"/>
<entry name="GOPRO_HEARTBEAT_STATUS_ERROR" value="3"/>
</enum>
<enum name="GOPRO_HEARTBEAT_FLAGS" bitmask="true">
<entry name="GOPRO_FLAG_RECORDING" value="1"/>
</enum>
<enum name="GOPRO_REQUEST_STATUS">
<entry name="GOPRO_REQUEST_SUCCESS" value="0"/>
<entry name="GOPRO_REQUEST_FAILED" value="1"/>
</enum>
<enum name="GOPRO_COMMAND">
<entry name="GOPRO_COMMAND_POWER" value="0"/>
<entry name="GOPRO_COMMAND_CAPTURE_MODE" value="1"/>
<entry name="GOPRO_COMMAND_SHUTTER" value="2"/>
<entry name="GOPRO_COMMAND_BATTERY" value="3"/>
<entry name="GOPRO_COMMAND_MODEL" value="4"/>
<entry name="GOPRO_COMMAND_VIDEO_SETTINGS" value="5"/>
<entry name="GOPRO_COMMAND_LOW_LIGHT" value="6"/>
<entry name="GOPRO_COMMAND_PHOTO_RESOLUTION" value="7"/>
<entry name="GOPRO_COMMAND_PHOTO_BURST_RATE" value="8"/>
<entry name="GOPRO_COMMAND_PROTUNE" value="9"/>
<entry name="GOPRO_COMMAND_PROTUNE_WHITE_BALANCE" value="10"/>
<entry name="GOPRO_COMMAND_PROTUNE_COLOUR" value="11"/>
<entry name="GOPRO_COMMAND_PROTUNE_GAIN" value="12"/>
<entry name="GOPRO_COMMAND_PROTUNE_SHARPNESS" value="13"/>
<entry name="GOPRO_COMMAND_PROTUNE_EXPOSURE" value="14"/>
<entry name="GOPRO_COMMAND_TIME" value="15"/>
<entry name="GOPRO_COMMAND_CHARGING" value="16"/>
</enum>
<enum name="GOPRO_CAPTURE_MODE">
<entry name="GOPRO_CAPTURE_MODE_VIDEO" value="0"/>
<entry name="GOPRO_CAPTURE_MODE_PHOTO" value="1"/>
<entry name="GOPRO_CAPTURE_MODE_BURST" value="2"/>
<entry name="GOPRO_CAPTURE_MODE_TIME_LAPSE" value="3"/>
<entry name="GOPRO_CAPTURE_MODE_MULTI_SHOT" value="4"/>
<entry name="GOPRO_CAPTURE_MODE_PLAYBACK" value="5"/>
<entry name="GOPRO_CAPTURE_MODE_SETUP" value="6"/>
<entry name="GOPRO_CAPTURE_MODE_UNKNOWN" value="255"/>
</enum>
<enum name="GOPRO_RESOLUTION">
<entry name="GOPRO_RESOLUTION_480p" value="0"/>
<entry name="GOPRO_RESOLUTION_720p" value="1"/>
<entry name="GOPRO_RESOLUTION_960p" value="2"/>
<entry name="GOPRO_RESOLUTION_1080p" value="3"/>
<entry name="GOPRO_RESOLUTION_1440p" value="4"/>
<entry name="GOPRO_RESOLUTION_2_7k_17_9" value="5"/>
<entry name="GOPRO_RESOLUTION_2_7k_16_9" value="6"/>
<entry name="GOPRO_RESOLUTION_2_7k_4_3" value="7"/>
<entry name="GOPRO_RESOLUTION_4k_16_9" value="8"/>
<entry name="GOPRO_RESOLUTION_4k_17_9" value="9"/>
<entry name="GOPRO_RESOLUTION_720p_SUPERVIEW" value="10"/>
<entry name="GOPRO_RESOLUTION_1080p_SUPERVIEW" value="11"/>
<entry name="GOPRO_RESOLUTION_2_7k_SUPERVIEW" value="12"/>
<entry name="GOPRO_RESOLUTION_4k_SUPERVIEW" value="13"/>
</enum>
<enum name="GOPRO_FRAME_RATE">
<entry name="GOPRO_FRAME_RATE_12" value="0"/>
<entry name="GOPRO_FRAME_RATE_15" value="1"/>
<entry name="GOPRO_FRAME_RATE_24" value="2"/>
<entry name="GOPRO_FRAME_RATE_25" value="3"/>
<entry name="GOPRO_FRAME_RATE_30" value="4"/>
<entry name="GOPRO_FRAME_RATE_48" value="5"/>
<entry name="GOPRO_FRAME_RATE_50" value="6"/>
<entry name="GOPRO_FRAME_RATE_60" value="7"/>
<entry name="GOPRO_FRAME_RATE_80" value="8"/>
<entry name="GOPRO_FRAME_RATE_90" value="9"/>
<entry name="GOPRO_FRAME_RATE_100" value="10"/>
<entry name="GOPRO_FRAME_RATE_120" value="11"/>
<entry name="GOPRO_FRAME_RATE_240" value="12"/>
<entry name="GOPRO_FRAME_RATE_12_5" value="13"/>
</enum>
<enum name="GOPRO_FIELD_OF_VIEW">
<entry name="GOPRO_FIELD_OF_VIEW_WIDE" value="0"/>
<entry name="GOPRO_FIELD_OF_VIEW_MEDIUM" value="1"/>
<entry name="GOPRO_FIELD_OF_VIEW_NARROW" value="2"/>
</enum>
<enum name="GOPRO_VIDEO_SETTINGS_FLAGS" bitmask="true">
<entry name="GOPRO_VIDEO_SETTINGS_TV_MODE" value="1"/>
</enum>
<enum name="GOPRO_PHOTO_RESOLUTION">
<entry name="GOPRO_PHOTO_RESOLUTION_5MP_MEDIUM" value="0"/>
<entry name="GOPRO_PHOTO_RESOLUTION_7MP_MEDIUM" value="1"/>
<entry name="GOPRO_PHOTO_RESOLUTION_7MP_WIDE" value="2"/>
<entry name="GOPRO_PHOTO_RESOLUTION_10MP_WIDE" value="3"/>
<entry name="GOPRO_PHOTO_RESOLUTION_12MP_WIDE" value="4"/>
</enum>
<enum name="GOPRO_PROTUNE_WHITE_BALANCE">
<entry name="GOPRO_PROTUNE_WHITE_BALANCE_AUTO" value="0"/>
<entry name="GOPRO_PROTUNE_WHITE_BALANCE_3000K" value="1"/>
<entry name="GOPRO_PROTUNE_WHITE_BALANCE_5500K" value="2"/>
<entry name="GOPRO_PROTUNE_WHITE_BALANCE_6500K" value="3"/>
<entry name="GOPRO_PROTUNE_WHITE_BALANCE_RAW" value="4"/>
</enum>
<enum name="GOPRO_PROTUNE_COLOUR">
<entry name="GOPRO_PROTUNE_COLOUR_STANDARD" value="0"/>
<entry name="GOPRO_PROTUNE_COLOUR_NEUTRAL" value="1"/>
</enum>
<enum name="GOPRO_PROTUNE_GAIN">
<entry name="GOPRO_PROTUNE_GAIN_400" value="0"/>
<entry name="GOPRO_PROTUNE_GAIN_800" value="1"/>
<entry name="GOPRO_PROTUNE_GAIN_1600" value="2"/>
<entry name="GOPRO_PROTUNE_GAIN_3200" value="3"/>
<entry name="GOPRO_PROTUNE_GAIN_6400" value="4"/>
</enum>
<enum name="GOPRO_PROTUNE_SHARPNESS">
<entry name="GOPRO_PROTUNE_SHARPNESS_LOW" value="0"/>
<entry name="GOPRO_PROTUNE_SHARPNESS_MEDIUM" value="1"/>
<entry name="GOPRO_PROTUNE_SHARPNESS_HIGH" value="2"/>
</enum>
<enum name="GOPRO_PROTUNE_EXPOSURE">
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_5_0" value="0"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_4_5" value="1"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_4_0" value="2"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_3_5" value="3"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_3_0" value="4"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_2_5" value="5"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_2_0" value="6"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_1_5" value="7"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_1_0" value="8"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_NEG_0_5" value="9"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_ZERO" value="10"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_0_5" value="11"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_1_0" value="12"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_1_5" value="13"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_2_0" value="14"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_2_5" value="15"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_3_0" value="16"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_3_5" value="17"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_4_0" value="18"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_4_5" value="19"/>
<entry name="GOPRO_PROTUNE_EXPOSURE_POS_5_0" value="20"/>
</enum>
<enum name="GOPRO_CHARGING">
<entry name="GOPRO_CHARGING_DISABLED" value="0"/>
<entry name="GOPRO_CHARGING_ENABLED" value="1"/>
</enum>
<enum name="GOPRO_MODEL">
<entry name="GOPRO_MODEL_UNKNOWN" value="0"/>
<entry name="GOPRO_MODEL_HERO_3_PLUS_SILVER" value="1"/>
<entry name="GOPRO_MODEL_HERO_3_PLUS_BLACK" value="2"/>
<entry name="GOPRO_MODEL_HERO_4_SILVER" value="3"/>
<entry name="GOPRO_MODEL_HERO_4_BLACK" value="4"/>
</enum>
<enum name="GOPRO_BURST_RATE">
<entry name="GOPRO_BURST_RATE_3_IN_1_SECOND" value="0"/>
<entry name="GOPRO_BURST_RATE_5_IN_1_SECOND" value="1"/>
<entry name="GOPRO_BURST_RATE_10_IN_1_SECOND" value="2"/>
<entry name="GOPRO_BURST_RATE_10_IN_2_SECOND" value="3"/>
<entry name="GOPRO_BURST_RATE_10_IN_3_SECOND" value="4"/>
<entry name="GOPRO_BURST_RATE_30_IN_1_SECOND" value="5"/>
<entry name="GOPRO_BURST_RATE_30_IN_2_SECOND" value="6"/>
<entry name="GOPRO_BURST_RATE_30_IN_3_SECOND" value="7"/>
<entry name="GOPRO_BURST_RATE_30_IN_6_SECOND" value="8"/>
</enum>
<enum name="MAV_CMD_DO_AUX_FUNCTION_SWITCH_LEVEL">
<entry name="MAV_CMD_DO_AUX_FUNCTION_SWITCH_LEVEL_LOW" value="0"/>
<entry name="MAV_CMD_DO_AUX_FUNCTION_SWITCH_LEVEL_MIDDLE" value="1"/>
<entry name="MAV_CMD_DO_AUX_FUNCTION_SWITCH_LEVEL_HIGH" value="2"/>
</enum>
<enum name="LED_CONTROL_PATTERN">
<entry name="LED_CONTROL_PATTERN_OFF" value="0"/>
<entry name="LED_CONTROL_PATTERN_FIRMWAREUPDATE" value="1"/>
<entry name="LED_CONTROL_PATTERN_CUSTOM" value="255"/>
</enum>
<enum name="EKF_STATUS_FLAGS" bitmask="true">
<entry name="EKF_ATTITUDE" value="1"/>
<entry name="EKF_VELOCITY_HORIZ" value="2"/>
<entry name="EKF_VELOCITY_VERT" value="4"/>
<entry name="EKF_POS_HORIZ_REL" value="8"/>
<entry name="EKF_POS_HORIZ_ABS" value="16"/>
<entry name="EKF_POS_VERT_ABS" value="32"/>
<entry name="EKF_POS_VERT_AGL" value="64"/>
<entry name="EKF_CONST_POS_MODE" value="128"/>
<entry name="EKF_PRED_POS_HORIZ_REL" value="256"/>
<entry name="EKF_PRED_POS_HORIZ_ABS" value="512"/>
<entry name="EKF_GPS_GLITCHING" value="32768"/>
<entry name="EKF_UNINITIALIZED" value="1024"/>
</enum>
<enum name="PID_TUNING_AXIS">
<entry name="PID_TUNING_ROLL" value="1"/>
<entry name="PID_TUNING_PITCH" value="2"/>
<entry name="PID_TUNING_YAW" value="3"/>
<entry name="PID_TUNING_ACCZ" value="4"/>
<entry name="PID_TUNING_STEER" value="5"/>
<entry name="PID_TUNING_LANDING" value="6"/>
<entry name="PID_TUNING_WHEEL_LEFT" value="7"/>
<entry name="PID_TUNING_WHEEL_RIGHT" value="8"/>
<entry name="PID_TUNING_SAIL_HEEL" value="9"/>
<entry name="PID_TUNING_VEL_NORTH" value="10"/>
<entry name="PID_TUNING_VEL_EAST" value="11"/>
<entry name="PID_TUNING_VEL_DOWN" value="12"/>
<entry name="PID_TUNING_POS_NORTH" value="13"/>
<entry name="PID_TUNING_POS_EAST" value="14"/>
<entry name="PID_TUNING_POS_DOWN" value="15"/>
<entry name="PID_TUNING_YAW_ANGLE" value="16"/>
</enum>
<enum name="MAV_REMOTE_LOG_DATA_BLOCK_COMMANDS">
<entry name="MAV_REMOTE_LOG_DATA_BLOCK_STOP" value="2147483645"/>
<entry name="MAV_REMOTE_LOG_DATA_BLOCK_START" value="2147483646"/>
</enum>
<enum name="MAV_REMOTE_LOG_DATA_BLOCK_STATUSES">
<entry name="MAV_REMOTE_LOG_DATA_BLOCK_NACK" value="0"/>
<entry name="MAV_REMOTE_LOG_DATA_BLOCK_ACK" value="1"/>
</enum>
<enum name="DEVICE_OP_BUSTYPE">
<entry name="DEVICE_OP_BUSTYPE_I2C" value="0"/>
<entry name="DEVICE_OP_BUSTYPE_SPI" value="1"/>
</enum>
<enum name="DEEPSTALL_STAGE">
<entry name="DEEPSTALL_STAGE_FLY_TO_LANDING" value="0"/>
<entry name="DEEPSTALL_STAGE_ESTIMATE_WIND" value="1"/>
<entry name="DEEPSTALL_STAGE_WAIT_FOR_BREAKOUT" value="2"/>
<entry name="DEEPSTALL_STAGE_FLY_TO_ARC" value="3"/>
<entry name="DEEPSTALL_STAGE_ARC" value="4"/>
<entry name="DEEPSTALL_STAGE_APPROACH" value="5"/>
<entry name="DEEPSTALL_STAGE_LAND" value="6"/>
</enum>
<enum name="PLANE_MODE">
<entry name="PLANE_MODE_MANUAL" value="0"/>
<entry name="PLANE_MODE_CIRCLE" value="1"/>
<entry name="PLANE_MODE_STABILIZE" value="2"/>
<entry name="PLANE_MODE_TRAINING" value="3"/>
<entry name="PLANE_MODE_ACRO" value="4"/>
<entry name="PLANE_MODE_FLY_BY_WIRE_A" value="5"/>
<entry name="PLANE_MODE_FLY_BY_WIRE_B" value="6"/>
<entry name="PLANE_MODE_CRUISE" value="7"/>
<entry name="PLANE_MODE_AUTOTUNE" value="8"/>
<entry name="PLANE_MODE_AUTO" value="10"/>
<entry name="PLANE_MODE_RTL" value="11"/>
<entry name="PLANE_MODE_LOITER" value="12"/>
<entry name="PLANE_MODE_TAKEOFF" value="13"/>
<entry name="PLANE_MODE_AVOID_ADSB" value="14"/>
<entry name="PLANE_MODE_GUIDED" value="15"/>
<entry name="PLANE_MODE_INITIALIZING" value="16"/>
<entry name="PLANE_MODE_QSTABILIZE" value="17"/>
<entry name="PLANE_MODE_QHOVER" value="18"/>
<entry name="PLANE_MODE_QLOITER" value="19"/>
<entry name="PLANE_MODE_QLAND" value="20"/>
<entry name="PLANE_MODE_QRTL" value="21"/>
<entry name="PLANE_MODE_QAUTOTUNE" value="22"/>
<entry name="PLANE_MODE_QACRO" value="23"/>
<entry name="PLANE_MODE_THERMAL" value="24"/>
<entry name="PLANE_MODE_LOITER_ALT_QLAND" value="25"/>
<entry name="PLANE_MODE_AUTOLAND" value="26"/>
</enum>
<enum name="COPTER_MODE">
<entry name="COPTER_MODE_STABILIZE" value="0"/>
<entry name="COPTER_MODE_ACRO" value="1"/>
<entry name="COPTER_MODE_ALT_HOLD" value="2"/>
<entry name="COPTER_MODE_AUTO" value="3"/>
<entry name="COPTER_MODE_GUIDED" value="4"/>
<entry name="COPTER_MODE_LOITER" value="5"/>
<entry name="COPTER_MODE_RTL" value="6"/>
<entry name="COPTER_MODE_CIRCLE" value="7"/>
<entry name="COPTER_MODE_LAND" value="9"/>
<entry name="COPTER_MODE_DRIFT" value="11"/>
<entry name="COPTER_MODE_SPORT" value="13"/>
<entry name="COPTER_MODE_FLIP" value="14"/>
<entry name="COPTER_MODE_AUTOTUNE" value="15"/>
<entry name="COPTER_MODE_POSHOLD" value="16"/>
<entry name="COPTER_MODE_BRAKE" value="17"/>
<entry name="COPTER_MODE_THROW" value="18"/>
<entry name="COPTER_MODE_AVOID_ADSB" value="19"/>
<entry name="COPTER_MODE_GUIDED_NOGPS" value="20"/>
<entry name="COPTER_MODE_SMART_RTL" value="21"/>
<entry name="COPTER_MODE_FLOWHOLD" value="22"/>
<entry name="COPTER_MODE_FOLLOW" value="23"/>
<entry name="COPTER_MODE_ZIGZAG" value="24"/>
<entry name="COPTER_MODE_SYSTEMID" value="25"/>
<entry name="COPTER_MODE_AUTOROTATE" value="26"/>
<entry name="COPTER_MODE_AUTO_RTL" value="27"/>
<entry name="COPTER_MODE_TURTLE" value="28"/>
</enum>
<enum name="SUB_MODE">
<entry name="SUB_MODE_STABILIZE" value="0"/>
<entry name="SUB_MODE_ACRO" value="1"/>
<entry name="SUB_MODE_ALT_HOLD" value="2"/>
<entry name="SUB_MODE_AUTO" value="3"/>
<entry name="SUB_MODE_GUIDED" value="4"/>
<entry name="SUB_MODE_CIRCLE" value="7"/>
<entry name="SUB_MODE_SURFACE" value="9"/>
<entry name="SUB_MODE_POSHOLD" value="16"/>
<entry name="SUB_MODE_MANUAL" value="19"/>
<entry name="SUB_MODE_MOTORDETECT" value="20"/>
<entry name="SUB_MODE_SURFTRAK" value="21"/>
</enum>
<enum name="ROVER_MODE">
<entry name="ROVER_MODE_MANUAL" value="0"/>
<entry name="ROVER_MODE_ACRO" value="1"/>
<entry name="ROVER_MODE_STEERING" value="3"/>
<entry name="ROVER_MODE_HOLD" value="4"/>
<entry name="ROVER_MODE_LOITER" value="5"/>
<entry name="ROVER_MODE_FOLLOW" value="6"/>
<entry name="ROVER_MODE_SIMPLE" value="7"/>
<entry name="ROVER_MODE_DOCK" value="8"/>
<entry name="ROVER_MODE_CIRCLE" value="9"/>
<entry name="ROVER_MODE_AUTO" value="10"/>
<entry name="ROVER_MODE_RTL" value="11"/>
<entry name="ROVER_MODE_SMART_RTL" value="12"/>
<entry name="ROVER_MODE_GUIDED" value="15"/>
<entry name="ROVER_MODE_INITIALIZING" value="16"/>
</enum>
<enum name="TRACKER_MODE">
<entry name="TRACKER_MODE_MANUAL" value="0"/>
<entry name="TRACKER_MODE_STOP" value="1"/>
<entry name="TRACKER_MODE_SCAN" value="2"/>
<entry name="TRACKER_MODE_SERVO_TEST" value="3"/>
<entry name="TRACKER_MODE_GUIDED" value="4"/>
<entry name="TRACKER_MODE_AUTO" value="10"/>
<entry name="TRACKER_MODE_INITIALIZING" value="16"/>
</enum>
<enum name="OSD_PARAM_CONFIG_TYPE">
<entry name="OSD_PARAM_NONE" value="0"/>
<entry name="OSD_PARAM_SERIAL_PROTOCOL" value="1"/>
<entry name="OSD_PARAM_SERVO_FUNCTION" value="2"/>
<entry name="OSD_PARAM_AUX_FUNCTION" value="3"/>
<entry name="OSD_PARAM_FLIGHT_MODE" value="4"/>
<entry name="OSD_PARAM_FAILSAFE_ACTION" value="5"/>
<entry name="OSD_PARAM_FAILSAFE_ACTION_1" value="6"/>
<entry name="OSD_PARAM_FAILSAFE_ACTION_2" value="7"/>
<entry name="OSD_PARAM_NUM_TYPES" value="8"/>
</enum>
<enum name="OSD_PARAM_CONFIG_ERROR">
<entry name="OSD_PARAM_SUCCESS" value="0"/>
<entry name="OSD_PARAM_INVALID_SCREEN" value="1"/>
<entry name="OSD_PARAM_INVALID_PARAMETER_INDEX" value="2"/>
<entry name="OSD_PARAM_INVALID_PARAMETER" value="3"/>
</enum>
<enum name="GSM_LINK_TYPE">
<entry name="GSM_LINK_TYPE_NONE" value="0"/>
<entry name="GSM_LINK_TYPE_UNKNOWN" value="1"/>
<entry name="GSM_LINK_TYPE_2G" value="2"/>
<entry name="GSM_LINK_TYPE_3G" value="3"/>
<entry name="GSM_LINK_TYPE_4G" value="4"/>
</enum>
<enum name="GSM_MODEM_TYPE">
<entry name="GSM_MODEM_TYPE_UNKNOWN" value="0"/>
<entry name="GSM_MODEM_TYPE_HUAWEI_E3372" value="1"/>
</enum>
<enum name="MAV_BATTERY_STATUS_FLAGS" bitmask="true">
<entry name="MAV_BATTERY_STATUS_FLAGS_NOT_READY_TO_USE" value="1"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_CHARGING" value="2"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_CELL_BALANCING" value="4"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_CELL_IMBALANCE" value="8"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_AUTO_DISCHARGING" value="16"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_REQUIRES_SERVICE" value="32"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_BAD_BATTERY" value="64"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_PROTECTIONS_ENABLED" value="128"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_PROTECTION_SYSTEM" value="256"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_OVER_VOLT" value="512"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_UNDER_VOLT" value="1024"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_OVER_TEMPERATURE" value="2048"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_UNDER_TEMPERATURE" value="4096"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_OVER_CURRENT" value="8192"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_SHORT_CIRCUIT" value="16384"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_INCOMPATIBLE_VOLTAGE" value="32768"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_INCOMPATIBLE_FIRMWARE" value="65536"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_FAULT_INCOMPATIBLE_CELLS_CONFIGURATION" value="131072"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_CAPACITY_RELATIVE_TO_FULL" value="262144"/>
<entry name="MAV_BATTERY_STATUS_FLAGS_EXTENDED" value="2147483648"/>
</enum>
<enum name="GCS_CONTROL_STATUS_FLAGS" bitmask="true">
<entry name="GCS_CONTROL_STATUS_FLAGS_SYSTEM_MANAGER" value="1"/>
<entry name="GCS_CONTROL_STATUS_FLAGS_TAKEOVER_ALLOWED" value="2"/>
</enum>
<enum name="TARGET_ABSOLUTE_SENSOR_CAPABILITY_FLAGS" bitmask="true">
<entry name="TARGET_ABSOLUTE_SENSOR_CAPABILITY_POSITION" value="1"/>
<entry name="TARGET_ABSOLUTE_SENSOR_CAPABILITY_VELOCITY" value="2"/>
<entry name="TARGET_ABSOLUTE_SENSOR_CAPABILITY_ACCELERATION" value="4"/>
<entry name="TARGET_ABSOLUTE_SENSOR_CAPABILITY_ATTITUDE" value="8"/>
<entry name="TARGET_ABSOLUTE_SENSOR_CAPABILITY_RATES" value="16"/>
</enum>
<enum name="TARGET_OBS_FRAME">
<entry name="TARGET_OBS_FRAME_LOCAL_NED" value="0"/>
<entry name="TARGET_OBS_FRAME_BODY_FRD" value="1"/>
<entry name="TARGET_OBS_FRAME_LOCAL_OFFSET_NED" value="2"/>
<entry name="TARGET_OBS_FRAME_OTHER" value="3"/>
</enum>
<enum name="RADIO_RC_CHANNELS_FLAGS" bitmask="true">
<entry name="RADIO_RC_CHANNELS_FLAGS_FAILSAFE" value="1"/>
<entry name="RADIO_RC_CHANNELS_FLAGS_OUTDATED" value="2"/>
</enum>
<enum name="GPS_SYSTEM_ERROR_FLAGS" bitmask="true">
<entry name="GPS_SYSTEM_ERROR_INCOMING_CORRECTIONS" value="1"/>
<entry name="GPS_SYSTEM_ERROR_CONFIGURATION" value="2"/>
<entry name="GPS_SYSTEM_ERROR_SOFTWARE" value="4"/>
<entry name="GPS_SYSTEM_ERROR_ANTENNA" value="8"/>
<entry name="GPS_SYSTEM_ERROR_EVENT_CONGESTION" value="16"/>
<entry name="GPS_SYSTEM_ERROR_CPU_OVERLOAD" value="32"/>
<entry name="GPS_SYSTEM_ERROR_OUTPUT_CONGESTION" value="64"/>
</enum>
<enum name="GPS_AUTHENTICATION_STATE">
<entry name="GPS_AUTHENTICATION_STATE_UNKNOWN" value="0"/>
<entry name="GPS_AUTHENTICATION_STATE_INITIALIZING" value="1"/>
<entry name="GPS_AUTHENTICATION_STATE_ERROR" value="2"/>
<entry name="GPS_AUTHENTICATION_STATE_OK" value="3"/>
<entry name="GPS_AUTHENTICATION_STATE_DISABLED" value="4"/>
</enum>
<enum name="GPS_JAMMING_STATE">
<entry name="GPS_JAMMING_STATE_UNKNOWN" value="0"/>
<entry name="GPS_JAMMING_STATE_NOT_JAMMED" value="1"/>
<entry name="GPS_JAMMING_STATE_MITIGATED" value="2"/>
<entry name="GPS_JAMMING_STATE_DETECTED" value="3"/>
</enum>
<enum name="GPS_SPOOFING_STATE">
<entry name="GPS_SPOOFING_STATE_UNKNOWN" value="0"/>
<entry name="GPS_SPOOFING_STATE_NOT_SPOOFED" value="1"/>
<entry name="GPS_SPOOFING_STATE_MITIGATED" value="2"/>
<entry name="GPS_SPOOFING_STATE_DETECTED" value="3"/>
</enum>
<enum name="GPS_RAIM_STATE">
<entry name="GPS_RAIM_STATE_UNKNOWN" value="0"/>
<entry name="GPS_RAIM_STATE_DISABLED" value="1"/>
<entry name="GPS_RAIM_STATE_OK" value="2"/>
<entry name="GPS_RAIM_STATE_FAILED" value="3"/>
</enum>
<enum name="ACTUATOR_TEST_GROUP">
<entry name="ACTUATOR_TEST_GROUP_ROLL_TORQUE" value="0"/>
<entry name="ACTUATOR_TEST_GROUP_PITCH_TORQUE" value="1"/>
<entry name="ACTUATOR_TEST_GROUP_YAW_TORQUE" value="2"/>
<entry name="ACTUATOR_TEST_GROUP_COLLECTIVE_TILT" value="3"/>
<entry name="ACTUATOR_TEST_GROUP_X_THRUST" value="4"/>
<entry name="ACTUATOR_TEST_GROUP_Y_THRUST" value="5"/>
<entry name="ACTUATOR_TEST_GROUP_Z_THRUST" value="6"/>
</enum>
<enum name="ESC_FIRMWARE">
<entry name="ESC_FIRMWARE_UNKNOWN" value="0"/>
<entry name="ESC_FIRMWARE_AM32" value="1"/>
<entry name="ESC_FIRMWARE_BLUEJAY" value="2"/>
<entry name="ESC_FIRMWARE_BLHELI32" value="3"/>
</enum>
<enum name="RANGING_BEACON_ALT_TYPE">
<entry name="RANGING_BEACON_ALT_TYPE_WGS84" value="0"/>
<entry name="RANGING_BEACON_ALT_TYPE_MSL" value="1"/>
</enum>
<enum name="RANGING_BEACON_STATUS_FLAG" bitmask="true">
<entry name="RANGING_BEACON_STATUS_FLAG_STATION_SIGNAL_POOR" value="1"/>
</enum>
<enum name="ESTIMATOR_SENSOR_FUSION_SOURCE">
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_GPS" value="0"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_OF" value="1"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_EV" value="2"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_AGP" value="3"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_BARO" value="4"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_RNG" value="5"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_MAG" value="6"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_ASPD" value="7"/>
<entry name="ESTIMATOR_SENSOR_FUSION_SOURCE_RANGING_BEACON" value="8"/>
</enum>
<enum name="UALBERTA_AUTOPILOT_MODE">
<entry name="MODE_MANUAL_DIRECT" value="1"/>
<entry name="MODE_MANUAL_SCALED" value="2"/>
<entry name="MODE_AUTO_PID_ATT" value="3"/>
<entry name="MODE_AUTO_PID_VEL" value="4"/>
<entry name="MODE_AUTO_PID_POS" value="5"/>
</enum>
<enum name="UALBERTA_NAV_MODE">
<entry name="NAV_AHRS_INIT" value="1"/>
<entry name="NAV_AHRS" value="2"/>
<entry name="NAV_INS_GPS_INIT" value="3"/>
<entry name="NAV_INS_GPS" value="4"/>
</enum>
<enum name="UALBERTA_PILOT_MODE">
<entry name="PILOT_MANUAL" value="1"/>
<entry name="PILOT_AUTO" value="2"/>
<entry name="PILOT_ROTO" value="3"/>
</enum>
<enum name="MAV_STORM32_TUNNEL_PAYLOAD_TYPE">
<entry name="MAV_STORM32_TUNNEL_PAYLOAD_TYPE_STORM32_CH1_IN" value="200"/>
<entry name="MAV_STORM32_TUNNEL_PAYLOAD_TYPE_STORM32_CH1_OUT" value="201"/>
<entry name="MAV_STORM32_TUNNEL_PAYLOAD_TYPE_STORM32_CH2_IN" value="202"/>
<entry name="MAV_STORM32_TUNNEL_PAYLOAD_TYPE_STORM32_CH2_OUT" value="203"/>
<entry name="MAV_STORM32_TUNNEL_PAYLOAD_TYPE_STORM32_CH3_IN" value="204"/>
<entry name="MAV_STORM32_TUNNEL_PAYLOAD_TYPE_STORM32_CH3_OUT" value="205"/>
</enum>
<enum name="MAV_STORM32_GIMBAL_MANAGER_CAP_FLAGS" bitmask="true">
<entry name="MAV_STORM32_GIMBAL_MANAGER_CAP_FLAGS_HAS_PROFILES" value="1"/>
</enum>
<enum name="MAV_STORM32_GIMBAL_MANAGER_FLAGS" bitmask="true">
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_RC_ACTIVE" value="1"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_ONBOARD_ACTIVE" value="2"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_AUTOPILOT_ACTIVE" value="4"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_GCS_ACTIVE" value="8"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_CAMERA_ACTIVE" value="16"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_GCS2_ACTIVE" value="32"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_CAMERA2_ACTIVE" value="64"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_CUSTOM_ACTIVE" value="128"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_CLIENT_CUSTOM2_ACTIVE" value="256"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_SET_SUPERVISON" value="512"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_FLAGS_SET_RELEASE" value="1024"/>
</enum>
<enum name="MAV_STORM32_GIMBAL_MANAGER_CLIENT">
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_NONE" value="0"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_ONBOARD" value="1"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_AUTOPILOT" value="2"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_GCS" value="3"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_CAMERA" value="4"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_GCS2" value="5"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_CAMERA2" value="6"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_CUSTOM" value="7"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_CLIENT_CUSTOM2" value="8"/>
</enum>
<enum name="MAV_STORM32_GIMBAL_MANAGER_PROFILE">
<entry name="MAV_STORM32_GIMBAL_MANAGER_PROFILE_DEFAULT" value="0"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_PROFILE_CUSTOM" value="1"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_PROFILE_COOPERATIVE" value="2"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_PROFILE_EXCLUSIVE" value="3"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_PROFILE_PRIORITY_COOPERATIVE" value="4"/>
<entry name="MAV_STORM32_GIMBAL_MANAGER_PROFILE_PRIORITY_EXCLUSIVE" value="5"/>
</enum>
<enum name="MAV_QSHOT_MODE">
<entry name="MAV_QSHOT_MODE_UNDEFINED" value="0"/>
<entry name="MAV_QSHOT_MODE_DEFAULT" value="1"/>
<entry name="MAV_QSHOT_MODE_GIMBAL_RETRACT" value="2"/>
<entry name="MAV_QSHOT_MODE_GIMBAL_NEUTRAL" value="3"/>
<entry name="MAV_QSHOT_MODE_GIMBAL_MISSION" value="4"/>
<entry name="MAV_QSHOT_MODE_GIMBAL_RC_CONTROL" value="5"/>
<entry name="MAV_QSHOT_MODE_POI_TARGETING" value="6"/>
<entry name="MAV_QSHOT_MODE_SYSID_TARGETING" value="7"/>
<entry name="MAV_QSHOT_MODE_CABLECAM_2POINT" value="8"/>
<entry name="MAV_QSHOT_MODE_HOME_TARGETING" value="9"/>
</enum>
<enum name="MLRS_RADIO_LINK_STATS_FLAGS" bitmask="true">
<entry name="MLRS_RADIO_LINK_STATS_FLAGS_RSSI_DBM" value="1"/>
<entry name="MLRS_RADIO_LINK_STATS_FLAGS_RX_RECEIVE_ANTENNA2" value="2"/>
<entry name="MLRS_RADIO_LINK_STATS_FLAGS_RX_TRANSMIT_ANTENNA1" value="4"/>
<entry name="MLRS_RADIO_LINK_STATS_FLAGS_RX_TRANSMIT_ANTENNA2" value="8"/>
<entry name="MLRS_RADIO_LINK_STATS_FLAGS_TX_RECEIVE_ANTENNA2" value="16"/>
<entry name="MLRS_RADIO_LINK_STATS_FLAGS_TX_TRANSMIT_ANTENNA1" value="32"/>
<entry name="MLRS_RADIO_LINK_STATS_FLAGS_TX_TRANSMIT_ANTENNA2" value="64"/>
</enum>
<enum name="MLRS_RADIO_LINK_TYPE">
<entry name="MLRS_RADIO_LINK_TYPE_GENERIC" value="0"/>
<entry name="MLRS_RADIO_LINK_TYPE_HERELINK" value="1"/>
<entry name="MLRS_RADIO_LINK_TYPE_DRAGONLINK" value="2"/>
<entry name="MLRS_RADIO_LINK_TYPE_RFD900" value="3"/>
<entry name="MLRS_RADIO_LINK_TYPE_CROSSFIRE" value="4"/>
<entry name="MLRS_RADIO_LINK_TYPE_EXPRESSLRS" value="5"/>
<entry name="MLRS_RADIO_LINK_TYPE_MLRS" value="6"/>
</enum>
<enum name="MAV_AVSS_COMMAND_FAILURE_REASON">
<entry name="PRS_NOT_STEADY" value="1"/>
<entry name="PRS_DTM_NOT_ARMED" value="2"/>
<entry name="PRS_OTM_NOT_ARMED" value="3"/>
</enum>
<enum name="AVSS_M300_OPERATION_MODE">
<entry name="MODE_M300_MANUAL_CTRL" value="0"/>
<entry name="MODE_M300_ATTITUDE" value="1"/>
<entry name="MODE_M300_P_GPS" value="6"/>
<entry name="MODE_M300_HOTPOINT_MODE" value="9"/>
<entry name="MODE_M300_ASSISTED_TAKEOFF" value="10"/>
<entry name="MODE_M300_AUTO_TAKEOFF" value="11"/>
<entry name="MODE_M300_AUTO_LANDING" value="12"/>
<entry name="MODE_M300_NAVI_GO_HOME" value="15"/>
<entry name="MODE_M300_NAVI_SDK_CTRL" value="17"/>
<entry name="MODE_M300_S_SPORT" value="31"/>
<entry name="MODE_M300_FORCE_AUTO_LANDING" value="33"/>
<entry name="MODE_M300_T_TRIPOD" value="38"/>
<entry name="MODE_M300_SEARCH_MODE" value="40"/>
<entry name="MODE_M300_ENGINE_START" value="41"/>
</enum>
<enum name="AVSS_HORSEFLY_OPERATION_MODE">
<entry name="MODE_HORSEFLY_MANUAL_CTRL" value="0"/>
<entry name="MODE_HORSEFLY_AUTO_TAKEOFF" value="1"/>
<entry name="MODE_HORSEFLY_AUTO_LANDING" value="2"/>
<entry name="MODE_HORSEFLY_NAVI_GO_HOME" value="3"/>
<entry name="MODE_HORSEFLY_DROP" value="4"/>
</enum>
<enum name="MARSH_TYPE">
<entry name="MARSH_TYPE_MANAGER" value="100"/>
<entry name="MARSH_TYPE_FLIGHT_MODEL" value="101"/>
<entry name="MARSH_TYPE_CONTROLS" value="102"/>
<entry name="MARSH_TYPE_VISUALISATION" value="103"/>
<entry name="MARSH_TYPE_INSTRUMENTS" value="104"/>
<entry name="MARSH_TYPE_MOTION_PLATFORM" value="105"/>
<entry name="MARSH_TYPE_GSEAT" value="106"/>
<entry name="MARSH_TYPE_EYE_TRACKER" value="107"/>
<entry name="MARSH_TYPE_CONTROL_LOADING" value="108"/>
<entry name="MARSH_TYPE_VIBRATION_SOURCE" value="109"/>
<entry name="MARSH_TYPE_PILOT_TARGET" value="110"/>
<entry name="MARSH_TYPE_EXPERIMENT_DIRECTOR" value="111"/>
</enum>
<enum name="MARSH_MODE_FLAGS">
<entry name="MARSH_MODE_SINGLE_MESSAGE" value="16777216"/>
<entry name="MARSH_MODE_ALL_MESSAGES" value="33554432"/>
</enum>
<enum name="CONTROL_AXIS">
<entry name="CONTROL_AXIS_ROLL" value="0"/>
<entry name="CONTROL_AXIS_PITCH" value="1"/>
<entry name="CONTROL_AXIS_THRUST" value="2"/>
<entry name="CONTROL_AXIS_YAW" value="3"/>
</enum>
<enum name="MARSH_MANUAL_SETPOINT_MODE">
<entry name="MARSH_MANUAL_SETPOINT_MODE_TARGET" value="0"/>
<entry name="MARSH_MANUAL_SETPOINT_MODE_TRIM" value="1"/>
</enum>
<enum name="MOTION_PLATFORM_MODE">
<entry name="MOTION_PLATFORM_MODE_UNKNOWN" value="0"/>
<entry name="MOTION_PLATFORM_MODE_UNINITIALIZED" value="1"/>
<entry name="MOTION_PLATFORM_MODE_OFF" value="2"/>
<entry name="MOTION_PLATFORM_MODE_SETTLED" value="3"/>
<entry name="MOTION_PLATFORM_MODE_NEUTRAL" value="4"/>
<entry name="MOTION_PLATFORM_MODE_FROZEN" value="5"/>
<entry name="MOTION_PLATFORM_MODE_ENGAGED" value="6"/>
</enum>
<enum name="MOTION_PLATFORM_HEALTH">
<entry name="MOTION_PLATFORM_HEALTH_OK" value="0"/>
<entry name="MOTION_PLATFORM_HEALTH_WARNING" value="1"/>
<entry name="MOTION_PLATFORM_HEALTH_ERROR" value="2"/>
<entry name="MOTION_PLATFORM_HEALTH_CRITICAL" value="3"/>
</enum>
<enum name="LED_CONFIG_MODE">
<entry name="LED_CONFIG_MODE_ALL" value="0"/>
<entry name="LED_CONFIG_MODE_INDEX" value="1"/>
<entry name="LED_CONFIG_MODE_FOLLOW_FLIGHT_MODE" value="2"/>
<entry name="LED_CONFIG_MODE_CLEAR" value="3"/>
</enum>
</enums>
<messages>
<message id="0" name="HEARTBEAT">
<field type="uint8_t" name="type" enum="MAV_TYPE"/>
<field type="uint8_t" name="autopilot" enum="MAV_AUTOPILOT"/>
<field type="uint8_t" name="base_mode" enum="MAV_MODE_FLAG"/>
<field type="uint32_t" name="custom_mode"/>
<field type="uint8_t" name="system_status" enum="MAV_STATE"/>
<field type="uint8_t" name="mavlink_version"/>
</message>
<message id="1" name="SYS_STATUS">
<field type="uint32_t" name="onboard_control_sensors_present" enum="MAV_SYS_STATUS_SENSOR"/>
<field type="uint32_t" name="onboard_control_sensors_enabled" enum="MAV_SYS_STATUS_SENSOR"/>
<field type="uint32_t" name="onboard_control_sensors_health" enum="MAV_SYS_STATUS_SENSOR"/>
<field type="uint16_t" name="load" units="d%"/>
<field type="uint16_t" name="voltage_battery" units="mV" invalid="UINT16_MAX"/>
<field type="int16_t" name="current_battery" units="cA" invalid="-1"/>
<field type="int8_t" name="battery_remaining" units="%" invalid="-1"/>
<field type="uint16_t" name="drop_rate_comm" units="c%"/>
<field type="uint16_t" name="errors_comm"/>
<field type="uint16_t" name="errors_count1"/>
<field type="uint16_t" name="errors_count2"/>
<field type="uint16_t" name="errors_count3"/>
<field type="uint16_t" name="errors_count4"/>
<extensions/>
<field type="uint32_t" name="onboard_control_sensors_present_extended" enum="MAV_SYS_STATUS_SENSOR_EXTENDED"/>
<field type="uint32_t" name="onboard_control_sensors_enabled_extended" enum="MAV_SYS_STATUS_SENSOR_EXTENDED"/>
<field type="uint32_t" name="onboard_control_sensors_health_extended" enum="MAV_SYS_STATUS_SENSOR_EXTENDED"/>
</message>
<message id="2" name="SYSTEM_TIME">
<field type="uint64_t" name="time_unix_usec" units="us"/>
<field type="uint32_t" name="time_boot_ms" units="ms"/>
</message>
<message id="4" name="PING">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint32_t" name="seq"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="5" name="CHANGE_OPERATOR_CONTROL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="control_request"/>
<field type="uint8_t" name="version"/>
<field type="char[25]" name="passkey"/>
</message>
<message id="6" name="CHANGE_OPERATOR_CONTROL_ACK">
<field type="uint8_t" name="gcs_system_id"/>
<field type="uint8_t" name="control_request"/>
<field type="uint8_t" name="ack"/>
</message>
<message id="7" name="AUTH_KEY">
<field type="char[32]" name="key"/>
</message>
<message id="8" name="LINK_NODE_STATUS">
<field type="uint64_t" name="timestamp" units="ms"/>
<field type="uint8_t" name="tx_buf" units="%"/>
<field type="uint8_t" name="rx_buf" units="%"/>
<field type="uint32_t" name="tx_rate" units="bytes/s"/>
<field type="uint32_t" name="rx_rate" units="bytes/s"/>
<field type="uint16_t" name="rx_parse_err" units="bytes"/>
<field type="uint16_t" name="tx_overflows" units="bytes"/>
<field type="uint16_t" name="rx_overflows" units="bytes"/>
<field type="uint32_t" name="messages_sent"/>
<field type="uint32_t" name="messages_received"/>
<field type="uint32_t" name="messages_lost"/>
</message>
<message id="11" name="SET_MODE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="base_mode" enum="MAV_MODE_FLAG"/>
<field type="uint32_t" name="custom_mode"/>
</message>
<message id="20" name="PARAM_REQUEST_READ">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="char[16]" name="param_id"/>
<field type="int16_t" name="param_index" invalid="-1"/>
</message>
<message id="21" name="PARAM_REQUEST_LIST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="22" name="PARAM_VALUE">
<field type="char[16]" name="param_id"/>
<field type="float" name="param_value"/>
<field type="uint8_t" name="param_type" enum="MAV_PARAM_TYPE"/>
<field type="uint16_t" name="param_count"/>
<field type="uint16_t" name="param_index"/>
</message>
<message id="23" name="PARAM_SET">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="char[16]" name="param_id"/>
<field type="float" name="param_value"/>
<field type="uint8_t" name="param_type" enum="MAV_PARAM_TYPE"/>
</message>
<message id="24" name="GPS_RAW_INT">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="fix_type" enum="GPS_FIX_TYPE"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="uint16_t" name="eph" multiplier="1E-2" invalid="UINT16_MAX"/>
<field type="uint16_t" name="epv" multiplier="1E-2" invalid="UINT16_MAX"/>
<field type="uint16_t" name="vel" units="cm/s" invalid="UINT16_MAX"/>
<field type="uint16_t" name="cog" units="cdeg" invalid="UINT16_MAX"/>
<field type="uint8_t" name="satellites_visible" invalid="UINT8_MAX"/>
<extensions/>
<field type="int32_t" name="alt_ellipsoid" units="mm"/>
<field type="uint32_t" name="h_acc" units="mm"/>
<field type="uint32_t" name="v_acc" units="mm"/>
<field type="uint32_t" name="vel_acc" units="mm/s"/>
<field type="uint32_t" name="hdg_acc" units="degE5"/>
<field type="uint16_t" name="yaw" units="cdeg" invalid="0"/>
</message>
<message id="25" name="GPS_STATUS">
<field type="uint8_t" name="satellites_visible"/>
<field type="uint8_t[20]" name="satellite_prn"/>
<field type="uint8_t[20]" name="satellite_used"/>
<field type="uint8_t[20]" name="satellite_elevation" units="deg"/>
<field type="uint8_t[20]" name="satellite_azimuth" units="deg" multiplier="360/255"/>
<field type="uint8_t[20]" name="satellite_snr" units="dB"/>
</message>
<message id="26" name="SCALED_IMU">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="int16_t" name="xacc" units="mG"/>
<field type="int16_t" name="yacc" units="mG"/>
<field type="int16_t" name="zacc" units="mG"/>
<field type="int16_t" name="xgyro" units="mrad/s"/>
<field type="int16_t" name="ygyro" units="mrad/s"/>
<field type="int16_t" name="zgyro" units="mrad/s"/>
<field type="int16_t" name="xmag" units="mgauss"/>
<field type="int16_t" name="ymag" units="mgauss"/>
<field type="int16_t" name="zmag" units="mgauss"/>
<extensions/>
<field type="int16_t" name="temperature" units="cdegC"/>
</message>
<message id="27" name="RAW_IMU">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="int16_t" name="xacc"/>
<field type="int16_t" name="yacc"/>
<field type="int16_t" name="zacc"/>
<field type="int16_t" name="xgyro"/>
<field type="int16_t" name="ygyro"/>
<field type="int16_t" name="zgyro"/>
<field type="int16_t" name="xmag"/>
<field type="int16_t" name="ymag"/>
<field type="int16_t" name="zmag"/>
<extensions/>
<field type="uint8_t" name="id" instance="true"/>
<field type="int16_t" name="temperature" units="cdegC"/>
</message>
<message id="28" name="RAW_PRESSURE">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="int16_t" name="press_abs"/>
<field type="int16_t" name="press_diff1" invalid="0"/>
<field type="int16_t" name="press_diff2" invalid="0"/>
<field type="int16_t" name="temperature"/>
</message>
<message id="29" name="SCALED_PRESSURE">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="press_abs" units="hPa"/>
<field type="float" name="press_diff" units="hPa"/>
<field type="int16_t" name="temperature" units="cdegC"/>
<extensions/>
<field type="int16_t" name="temperature_press_diff" units="cdegC" invalid="0"/>
</message>
<message id="30" name="ATTITUDE">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="rollspeed" units="rad/s"/>
<field type="float" name="pitchspeed" units="rad/s"/>
<field type="float" name="yawspeed" units="rad/s"/>
</message>
<message id="31" name="ATTITUDE_QUATERNION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="q1"/>
<field type="float" name="q2"/>
<field type="float" name="q3"/>
<field type="float" name="q4"/>
<field type="float" name="rollspeed" units="rad/s"/>
<field type="float" name="pitchspeed" units="rad/s"/>
<field type="float" name="yawspeed" units="rad/s"/>
<extensions/>
<field type="float[4]" name="repr_offset_q" invalid="[0]"/>
</message>
<message id="32" name="LOCAL_POSITION_NED">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
</message>
<message id="33" name="GLOBAL_POSITION_INT">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="int32_t" name="relative_alt" units="mm"/>
<field type="int16_t" name="vx" units="cm/s"/>
<field type="int16_t" name="vy" units="cm/s"/>
<field type="int16_t" name="vz" units="cm/s"/>
<field type="uint16_t" name="hdg" units="cdeg" invalid="UINT16_MAX"/>
</message>
<message id="34" name="RC_CHANNELS_SCALED">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="port"/>
<field type="int16_t" name="chan1_scaled" invalid="INT16_MAX"/>
<field type="int16_t" name="chan2_scaled" invalid="INT16_MAX"/>
<field type="int16_t" name="chan3_scaled" invalid="INT16_MAX"/>
<field type="int16_t" name="chan4_scaled" invalid="INT16_MAX"/>
<field type="int16_t" name="chan5_scaled" invalid="INT16_MAX"/>
<field type="int16_t" name="chan6_scaled" invalid="INT16_MAX"/>
<field type="int16_t" name="chan7_scaled" invalid="INT16_MAX"/>
<field type="int16_t" name="chan8_scaled" invalid="INT16_MAX"/>
<field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
</message>
<message id="35" name="RC_CHANNELS_RAW">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="port"/>
<field type="uint16_t" name="chan1_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan2_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan3_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan4_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan5_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan6_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan7_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan8_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
</message>
<message id="36" name="SERVO_OUTPUT_RAW">
<field type="uint32_t" name="time_usec" units="us"/>
<field type="uint8_t" name="port" instance="true"/>
<field type="uint16_t" name="servo1_raw" units="us"/>
<field type="uint16_t" name="servo2_raw" units="us"/>
<field type="uint16_t" name="servo3_raw" units="us"/>
<field type="uint16_t" name="servo4_raw" units="us"/>
<field type="uint16_t" name="servo5_raw" units="us"/>
<field type="uint16_t" name="servo6_raw" units="us"/>
<field type="uint16_t" name="servo7_raw" units="us"/>
<field type="uint16_t" name="servo8_raw" units="us"/>
<extensions/>
<field type="uint16_t" name="servo9_raw" units="us"/>
<field type="uint16_t" name="servo10_raw" units="us"/>
<field type="uint16_t" name="servo11_raw" units="us"/>
<field type="uint16_t" name="servo12_raw" units="us"/>
<field type="uint16_t" name="servo13_raw" units="us"/>
<field type="uint16_t" name="servo14_raw" units="us"/>
<field type="uint16_t" name="servo15_raw" units="us"/>
<field type="uint16_t" name="servo16_raw" units="us"/>
</message>
<message id="37" name="MISSION_REQUEST_PARTIAL_LIST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="int16_t" name="start_index"/>
<field type="int16_t" name="end_index"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="38" name="MISSION_WRITE_PARTIAL_LIST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="int16_t" name="start_index"/>
<field type="int16_t" name="end_index"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="39" name="MISSION_ITEM">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="seq"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="command" enum="MAV_CMD"/>
<field type="uint8_t" name="current"/>
<field type="uint8_t" name="autocontinue"/>
<field type="float" name="param1"/>
<field type="float" name="param2"/>
<field type="float" name="param3"/>
<field type="float" name="param4"/>
<field type="float" name="x"/>
<field type="float" name="y"/>
<field type="float" name="z"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="40" name="MISSION_REQUEST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="seq"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="41" name="MISSION_SET_CURRENT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="seq"/>
</message>
<message id="42" name="MISSION_CURRENT">
<field type="uint16_t" name="seq"/>
<extensions/>
<field type="uint16_t" name="total" invalid="UINT16_MAX"/>
<field type="uint8_t" name="mission_state" enum="MISSION_STATE" invalid="0"/>
<field type="uint8_t" name="mission_mode" invalid="0"/>
<field type="uint32_t" name="mission_id" invalid="0"/>
<field type="uint32_t" name="fence_id" invalid="0"/>
<field type="uint32_t" name="rally_points_id" invalid="0"/>
</message>
<message id="43" name="MISSION_REQUEST_LIST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="44" name="MISSION_COUNT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="count"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
<field type="uint32_t" name="opaque_id" invalid="0"/>
</message>
<message id="45" name="MISSION_CLEAR_ALL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="46" name="MISSION_ITEM_REACHED">
<field type="uint16_t" name="seq"/>
</message>
<message id="47" name="MISSION_ACK">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="type" enum="MAV_MISSION_RESULT"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
<field type="uint32_t" name="opaque_id" invalid="0"/>
</message>
<message id="48" name="SET_GPS_GLOBAL_ORIGIN">
<field type="uint8_t" name="target_system"/>
<field type="int32_t" name="latitude" units="degE7"/>
<field type="int32_t" name="longitude" units="degE7"/>
<field type="int32_t" name="altitude" units="mm"/>
<extensions/>
<field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="49" name="GPS_GLOBAL_ORIGIN">
<field type="int32_t" name="latitude" units="degE7"/>
<field type="int32_t" name="longitude" units="degE7"/>
<field type="int32_t" name="altitude" units="mm"/>
<extensions/>
<field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="50" name="PARAM_MAP_RC">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="char[16]" name="param_id"/>
<field type="int16_t" name="param_index"/>
<field type="uint8_t" name="parameter_rc_channel_index"/>
<field type="float" name="param_value0"/>
<field type="float" name="scale"/>
<field type="float" name="param_value_min"/>
<field type="float" name="param_value_max"/>
</message>
<message id="51" name="MISSION_REQUEST_INT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="seq"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="54" name="SAFETY_SET_ALLOWED_AREA">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="float" name="p1x" units="m"/>
<field type="float" name="p1y" units="m"/>
<field type="float" name="p1z" units="m"/>
<field type="float" name="p2x" units="m"/>
<field type="float" name="p2y" units="m"/>
<field type="float" name="p2z" units="m"/>
</message>
<message id="55" name="SAFETY_ALLOWED_AREA">
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="float" name="p1x" units="m"/>
<field type="float" name="p1y" units="m"/>
<field type="float" name="p1z" units="m"/>
<field type="float" name="p2x" units="m"/>
<field type="float" name="p2y" units="m"/>
<field type="float" name="p2z" units="m"/>
</message>
<message id="61" name="ATTITUDE_QUATERNION_COV">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float[4]" name="q"/>
<field type="float" name="rollspeed" units="rad/s"/>
<field type="float" name="pitchspeed" units="rad/s"/>
<field type="float" name="yawspeed" units="rad/s"/>
<field type="float[9]" name="covariance" invalid="[NaN:]"/>
</message>
<message id="62" name="NAV_CONTROLLER_OUTPUT">
<field type="float" name="nav_roll" units="deg"/>
<field type="float" name="nav_pitch" units="deg"/>
<field type="int16_t" name="nav_bearing" units="deg"/>
<field type="int16_t" name="target_bearing" units="deg"/>
<field type="uint16_t" name="wp_dist" units="m"/>
<field type="float" name="alt_error" units="m"/>
<field type="float" name="aspd_error" units="m/s"/>
<field type="float" name="xtrack_error" units="m"/>
</message>
<message id="63" name="GLOBAL_POSITION_INT_COV">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="estimator_type" enum="MAV_ESTIMATOR_TYPE"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="int32_t" name="relative_alt" units="mm"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float[36]" name="covariance" invalid="[NaN:]"/>
</message>
<message id="64" name="LOCAL_POSITION_NED_COV">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="estimator_type" enum="MAV_ESTIMATOR_TYPE"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float" name="ax" units="m/s/s"/>
<field type="float" name="ay" units="m/s/s"/>
<field type="float" name="az" units="m/s/s"/>
<field type="float[45]" name="covariance" invalid="[NaN:]"/>
</message>
<message id="65" name="RC_CHANNELS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="chancount"/>
<field type="uint16_t" name="chan1_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan2_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan3_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan4_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan5_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan6_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan7_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan8_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan9_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan10_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan11_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan12_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan13_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan14_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan15_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan16_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan17_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan18_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
</message>
<message id="66" name="REQUEST_DATA_STREAM">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="req_stream_id" enum="MAV_DATA_STREAM"/>
<field type="uint16_t" name="req_message_rate" units="Hz"/>
<field type="uint8_t" name="start_stop"/>
</message>
<message id="67" name="DATA_STREAM">
<field type="uint8_t" name="stream_id" enum="MAV_DATA_STREAM"/>
<field type="uint16_t" name="message_rate" units="Hz"/>
<field type="uint8_t" name="on_off"/>
</message>
<message id="69" name="MANUAL_CONTROL">
<field type="uint8_t" name="target"/>
<field type="int16_t" name="x" invalid="INT16_MAX"/>
<field type="int16_t" name="y" invalid="INT16_MAX"/>
<field type="int16_t" name="z" invalid="INT16_MAX"/>
<field type="int16_t" name="r" invalid="INT16_MAX"/>
<field type="uint16_t" name="buttons"/>
<extensions/>
<field type="uint16_t" name="buttons2"/>
<field type="uint8_t" name="enabled_extensions"/>
<field type="int16_t" name="s"/>
<field type="int16_t" name="t"/>
<field type="int16_t" name="aux1"/>
<field type="int16_t" name="aux2"/>
<field type="int16_t" name="aux3"/>
<field type="int16_t" name="aux4"/>
<field type="int16_t" name="aux5"/>
<field type="int16_t" name="aux6"/>
</message>
<message id="70" name="RC_CHANNELS_OVERRIDE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="chan1_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan2_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan3_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan4_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan5_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan6_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan7_raw" units="us" invalid="UINT16_MAX"/>
<field type="uint16_t" name="chan8_raw" units="us" invalid="UINT16_MAX"/>
<extensions/>
<field type="uint16_t" name="chan9_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan10_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan11_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan12_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan13_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan14_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan15_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan16_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan17_raw" units="us" invalid="0"/>
<field type="uint16_t" name="chan18_raw" units="us" invalid="0"/>
</message>
<message id="73" name="MISSION_ITEM_INT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="seq"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="command" enum="MAV_CMD"/>
<field type="uint8_t" name="current"/>
<field type="uint8_t" name="autocontinue"/>
<field type="float" name="param1"/>
<field type="float" name="param2"/>
<field type="float" name="param3"/>
<field type="float" name="param4"/>
<field type="int32_t" name="x"/>
<field type="int32_t" name="y"/>
<field type="float" name="z"/>
<extensions/>
<field type="uint8_t" name="mission_type" enum="MAV_MISSION_TYPE"/>
</message>
<message id="74" name="VFR_HUD">
<field type="float" name="airspeed" units="m/s"/>
<field type="float" name="groundspeed" units="m/s"/>
<field type="int16_t" name="heading" units="deg"/>
<field type="uint16_t" name="throttle" units="%"/>
<field type="float" name="alt" units="m"/>
<field type="float" name="climb" units="m/s"/>
</message>
<message id="75" name="COMMAND_INT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="command" enum="MAV_CMD"/>
<field type="uint8_t" name="current"/>
<field type="uint8_t" name="autocontinue"/>
<field type="float" name="param1" invalid="NaN"/>
<field type="float" name="param2" invalid="NaN"/>
<field type="float" name="param3" invalid="NaN"/>
<field type="float" name="param4" invalid="NaN"/>
<field type="int32_t" name="x" invalid="INT32_MAX"/>
<field type="int32_t" name="y" invalid="INT32_MAX"/>
<field type="float" name="z" invalid="NaN"/>
</message>
<message id="76" name="COMMAND_LONG">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="command" enum="MAV_CMD"/>
<field type="uint8_t" name="confirmation"/>
<field type="float" name="param1" invalid="NaN"/>
<field type="float" name="param2" invalid="NaN"/>
<field type="float" name="param3" invalid="NaN"/>
<field type="float" name="param4" invalid="NaN"/>
<field type="float" name="param5" invalid="NaN"/>
<field type="float" name="param6" invalid="NaN"/>
<field type="float" name="param7" invalid="NaN"/>
</message>
<message id="77" name="COMMAND_ACK">
<field type="uint16_t" name="command" enum="MAV_CMD"/>
<field type="uint8_t" name="result" enum="MAV_RESULT"/>
<extensions/>
<field type="uint8_t" name="progress" units="%" invalid="UINT8_MAX"/>
<field type="int32_t" name="result_param2"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="80" name="COMMAND_CANCEL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="command" enum="MAV_CMD"/>
</message>
<message id="81" name="MANUAL_SETPOINT">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="roll" units="rad/s"/>
<field type="float" name="pitch" units="rad/s"/>
<field type="float" name="yaw" units="rad/s"/>
<field type="float" name="thrust"/>
<field type="uint8_t" name="mode_switch"/>
<field type="uint8_t" name="manual_override_switch"/>
</message>
<message id="82" name="SET_ATTITUDE_TARGET">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="type_mask" enum="ATTITUDE_TARGET_TYPEMASK"/>
<field type="float[4]" name="q"/>
<field type="float" name="body_roll_rate" units="rad/s"/>
<field type="float" name="body_pitch_rate" units="rad/s"/>
<field type="float" name="body_yaw_rate" units="rad/s"/>
<field type="float" name="thrust"/>
<extensions/>
<field type="float[3]" name="thrust_body"/>
</message>
<message id="83" name="ATTITUDE_TARGET">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="type_mask" enum="ATTITUDE_TARGET_TYPEMASK"/>
<field type="float[4]" name="q"/>
<field type="float" name="body_roll_rate" units="rad/s"/>
<field type="float" name="body_pitch_rate" units="rad/s"/>
<field type="float" name="body_yaw_rate" units="rad/s"/>
<field type="float" name="thrust"/>
</message>
<message id="84" name="SET_POSITION_TARGET_LOCAL_NED">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float" name="afx" units="m/s/s"/>
<field type="float" name="afy" units="m/s/s"/>
<field type="float" name="afz" units="m/s/s"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="85" name="POSITION_TARGET_LOCAL_NED">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float" name="afx" units="m/s/s"/>
<field type="float" name="afy" units="m/s/s"/>
<field type="float" name="afz" units="m/s/s"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="86" name="SET_POSITION_TARGET_GLOBAL_INT">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
<field type="int32_t" name="lat_int" units="degE7"/>
<field type="int32_t" name="lon_int" units="degE7"/>
<field type="float" name="alt" units="m"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float" name="afx" units="m/s/s"/>
<field type="float" name="afy" units="m/s/s"/>
<field type="float" name="afz" units="m/s/s"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="87" name="POSITION_TARGET_GLOBAL_INT">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="coordinate_frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="type_mask" enum="POSITION_TARGET_TYPEMASK"/>
<field type="int32_t" name="lat_int" units="degE7"/>
<field type="int32_t" name="lon_int" units="degE7"/>
<field type="float" name="alt" units="m"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float" name="afx" units="m/s/s"/>
<field type="float" name="afy" units="m/s/s"/>
<field type="float" name="afz" units="m/s/s"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="89" name="LOCAL_POSITION_NED_SYSTEM_GLOBAL_OFFSET">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
</message>
<message id="90" name="HIL_STATE">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="rollspeed" units="rad/s"/>
<field type="float" name="pitchspeed" units="rad/s"/>
<field type="float" name="yawspeed" units="rad/s"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="int16_t" name="vx" units="cm/s"/>
<field type="int16_t" name="vy" units="cm/s"/>
<field type="int16_t" name="vz" units="cm/s"/>
<field type="int16_t" name="xacc" units="mG"/>
<field type="int16_t" name="yacc" units="mG"/>
<field type="int16_t" name="zacc" units="mG"/>
</message>
<message id="91" name="HIL_CONTROLS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="roll_ailerons"/>
<field type="float" name="pitch_elevator"/>
<field type="float" name="yaw_rudder"/>
<field type="float" name="throttle"/>
<field type="float" name="aux1"/>
<field type="float" name="aux2"/>
<field type="float" name="aux3"/>
<field type="float" name="aux4"/>
<field type="uint8_t" name="mode" enum="MAV_MODE"/>
<field type="uint8_t" name="nav_mode"/>
</message>
<message id="92" name="HIL_RC_INPUTS_RAW">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint16_t" name="chan1_raw" units="us"/>
<field type="uint16_t" name="chan2_raw" units="us"/>
<field type="uint16_t" name="chan3_raw" units="us"/>
<field type="uint16_t" name="chan4_raw" units="us"/>
<field type="uint16_t" name="chan5_raw" units="us"/>
<field type="uint16_t" name="chan6_raw" units="us"/>
<field type="uint16_t" name="chan7_raw" units="us"/>
<field type="uint16_t" name="chan8_raw" units="us"/>
<field type="uint16_t" name="chan9_raw" units="us"/>
<field type="uint16_t" name="chan10_raw" units="us"/>
<field type="uint16_t" name="chan11_raw" units="us"/>
<field type="uint16_t" name="chan12_raw" units="us"/>
<field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
</message>
<message id="93" name="HIL_ACTUATOR_CONTROLS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float[16]" name="controls"/>
<field type="uint8_t" name="mode" enum="MAV_MODE_FLAG"/>
<field type="uint64_t" name="flags" enum="HIL_ACTUATOR_CONTROLS_FLAGS"/>
</message>
<message id="100" name="OPTICAL_FLOW">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="sensor_id"/>
<field type="int16_t" name="flow_x" units="dpix"/>
<field type="int16_t" name="flow_y" units="dpix"/>
<field type="float" name="flow_comp_m_x" units="m/s"/>
<field type="float" name="flow_comp_m_y" units="m/s"/>
<field type="uint8_t" name="quality"/>
<field type="float" name="ground_distance" units="m"/>
<extensions/>
<field type="float" name="flow_rate_x" units="rad/s"/>
<field type="float" name="flow_rate_y" units="rad/s"/>
</message>
<message id="101" name="GLOBAL_VISION_POSITION_ESTIMATE">
<field type="uint64_t" name="usec" units="us"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<extensions/>
<field type="float[21]" name="covariance" invalid="[NaN:]"/>
<field type="uint8_t" name="reset_counter"/>
</message>
<message id="102" name="VISION_POSITION_ESTIMATE">
<field type="uint64_t" name="usec" units="us"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<extensions/>
<field type="float[21]" name="covariance" invalid="[NaN:]"/>
<field type="uint8_t" name="reset_counter"/>
</message>
<message id="103" name="VISION_SPEED_ESTIMATE">
<field type="uint64_t" name="usec" units="us"/>
<field type="float" name="x" units="m/s"/>
<field type="float" name="y" units="m/s"/>
<field type="float" name="z" units="m/s"/>
<extensions/>
<field type="float[9]" name="covariance" invalid="[NaN:]"/>
<field type="uint8_t" name="reset_counter"/>
</message>
<message id="104" name="VICON_POSITION_ESTIMATE">
<field type="uint64_t" name="usec" units="us"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<extensions/>
<field type="float[21]" name="covariance" invalid="[NaN:]"/>
</message>
<message id="105" name="HIGHRES_IMU">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="xacc" units="m/s/s"/>
<field type="float" name="yacc" units="m/s/s"/>
<field type="float" name="zacc" units="m/s/s"/>
<field type="float" name="xgyro" units="rad/s"/>
<field type="float" name="ygyro" units="rad/s"/>
<field type="float" name="zgyro" units="rad/s"/>
<field type="float" name="xmag" units="gauss"/>
<field type="float" name="ymag" units="gauss"/>
<field type="float" name="zmag" units="gauss"/>
<field type="float" name="abs_pressure" units="hPa"/>
<field type="float" name="diff_pressure" units="hPa"/>
<field type="float" name="pressure_alt"/>
<field type="float" name="temperature" units="degC"/>
<field type="uint16_t" name="fields_updated" enum="HIGHRES_IMU_UPDATED_FLAGS"/>
<extensions/>
<field type="uint8_t" name="id" instance="true"/>
</message>
<message id="106" name="OPTICAL_FLOW_RAD">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="sensor_id" instance="true"/>
<field type="uint32_t" name="integration_time_us" units="us"/>
<field type="float" name="integrated_x" units="rad"/>
<field type="float" name="integrated_y" units="rad"/>
<field type="float" name="integrated_xgyro" units="rad"/>
<field type="float" name="integrated_ygyro" units="rad"/>
<field type="float" name="integrated_zgyro" units="rad"/>
<field type="int16_t" name="temperature" units="cdegC"/>
<field type="uint8_t" name="quality"/>
<field type="uint32_t" name="time_delta_distance_us" units="us"/>
<field type="float" name="distance" units="m"/>
</message>
<message id="107" name="HIL_SENSOR">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="xacc" units="m/s/s"/>
<field type="float" name="yacc" units="m/s/s"/>
<field type="float" name="zacc" units="m/s/s"/>
<field type="float" name="xgyro" units="rad/s"/>
<field type="float" name="ygyro" units="rad/s"/>
<field type="float" name="zgyro" units="rad/s"/>
<field type="float" name="xmag" units="gauss"/>
<field type="float" name="ymag" units="gauss"/>
<field type="float" name="zmag" units="gauss"/>
<field type="float" name="abs_pressure" units="hPa"/>
<field type="float" name="diff_pressure" units="hPa"/>
<field type="float" name="pressure_alt"/>
<field type="float" name="temperature" units="degC"/>
<field type="uint32_t" name="fields_updated" enum="HIL_SENSOR_UPDATED_FLAGS"/>
<extensions/>
<field type="uint8_t" name="id"/>
</message>
<message id="108" name="SIM_STATE">
<field type="float" name="q1"/>
<field type="float" name="q2"/>
<field type="float" name="q3"/>
<field type="float" name="q4"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="xacc" units="m/s/s"/>
<field type="float" name="yacc" units="m/s/s"/>
<field type="float" name="zacc" units="m/s/s"/>
<field type="float" name="xgyro" units="rad/s"/>
<field type="float" name="ygyro" units="rad/s"/>
<field type="float" name="zgyro" units="rad/s"/>
<field type="float" name="lat" units="deg"/>
<field type="float" name="lon" units="deg"/>
<field type="float" name="alt" units="m"/>
<field type="float" name="std_dev_horz"/>
<field type="float" name="std_dev_vert"/>
<field type="float" name="vn" units="m/s"/>
<field type="float" name="ve" units="m/s"/>
<field type="float" name="vd" units="m/s"/>
<extensions/>
<field type="int32_t" name="lat_int" units="degE7" invalid="0"/>
<field type="int32_t" name="lon_int" units="degE7" invalid="0"/>
</message>
<message id="109" name="RADIO_STATUS">
<field type="uint8_t" name="rssi" invalid="UINT8_MAX"/>
<field type="uint8_t" name="remrssi" invalid="UINT8_MAX"/>
<field type="uint8_t" name="txbuf" units="%"/>
<field type="uint8_t" name="noise" invalid="UINT8_MAX"/>
<field type="uint8_t" name="remnoise" invalid="UINT8_MAX"/>
<field type="uint16_t" name="rxerrors"/>
<field type="uint16_t" name="fixed"/>
</message>
<message id="110" name="FILE_TRANSFER_PROTOCOL">
<field type="uint8_t" name="target_network"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[251]" name="payload"/>
</message>
<message id="111" name="TIMESYNC">
<field type="int64_t" name="tc1" units="ns"/>
<field type="int64_t" name="ts1" units="ns"/>
<extensions/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="112" name="CAMERA_TRIGGER">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint32_t" name="seq"/>
</message>
<message id="113" name="HIL_GPS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="fix_type"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="uint16_t" name="eph" multiplier="1E-2" invalid="UINT16_MAX"/>
<field type="uint16_t" name="epv" multiplier="1E-2" invalid="UINT16_MAX"/>
<field type="uint16_t" name="vel" units="cm/s" invalid="UINT16_MAX"/>
<field type="int16_t" name="vn" units="cm/s"/>
<field type="int16_t" name="ve" units="cm/s"/>
<field type="int16_t" name="vd" units="cm/s"/>
<field type="uint16_t" name="cog" units="cdeg" invalid="UINT16_MAX"/>
<field type="uint8_t" name="satellites_visible" invalid="UINT8_MAX"/>
<extensions/>
<field type="uint8_t" name="id"/>
<field type="uint16_t" name="yaw" units="cdeg"/>
</message>
<message id="114" name="HIL_OPTICAL_FLOW">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="sensor_id"/>
<field type="uint32_t" name="integration_time_us" units="us"/>
<field type="float" name="integrated_x" units="rad"/>
<field type="float" name="integrated_y" units="rad"/>
<field type="float" name="integrated_xgyro" units="rad"/>
<field type="float" name="integrated_ygyro" units="rad"/>
<field type="float" name="integrated_zgyro" units="rad"/>
<field type="int16_t" name="temperature" units="cdegC"/>
<field type="uint8_t" name="quality"/>
<field type="uint32_t" name="time_delta_distance_us" units="us"/>
<field type="float" name="distance" units="m" invalid="-1.0"/>
</message>
<message id="115" name="HIL_STATE_QUATERNION">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float[4]" name="attitude_quaternion"/>
<field type="float" name="rollspeed" units="rad/s"/>
<field type="float" name="pitchspeed" units="rad/s"/>
<field type="float" name="yawspeed" units="rad/s"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="int16_t" name="vx" units="cm/s"/>
<field type="int16_t" name="vy" units="cm/s"/>
<field type="int16_t" name="vz" units="cm/s"/>
<field type="uint16_t" name="ind_airspeed" units="cm/s"/>
<field type="uint16_t" name="true_airspeed" units="cm/s"/>
<field type="int16_t" name="xacc" units="mG"/>
<field type="int16_t" name="yacc" units="mG"/>
<field type="int16_t" name="zacc" units="mG"/>
</message>
<message id="116" name="SCALED_IMU2">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="int16_t" name="xacc" units="mG"/>
<field type="int16_t" name="yacc" units="mG"/>
<field type="int16_t" name="zacc" units="mG"/>
<field type="int16_t" name="xgyro" units="mrad/s"/>
<field type="int16_t" name="ygyro" units="mrad/s"/>
<field type="int16_t" name="zgyro" units="mrad/s"/>
<field type="int16_t" name="xmag" units="mgauss"/>
<field type="int16_t" name="ymag" units="mgauss"/>
<field type="int16_t" name="zmag" units="mgauss"/>
<extensions/>
<field type="int16_t" name="temperature" units="cdegC" invalid="0"/>
</message>
<message id="117" name="LOG_REQUEST_LIST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="start"/>
<field type="uint16_t" name="end"/>
</message>
<message id="118" name="LOG_ENTRY">
<field type="uint16_t" name="id"/>
<field type="uint16_t" name="num_logs"/>
<field type="uint16_t" name="last_log_num"/>
<field type="uint32_t" name="time_utc" units="s" invalid="0"/>
<field type="uint32_t" name="size" units="bytes"/>
</message>
<message id="119" name="LOG_REQUEST_DATA">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="id"/>
<field type="uint32_t" name="ofs"/>
<field type="uint32_t" name="count" units="bytes"/>
</message>
<message id="120" name="LOG_DATA">
<field type="uint16_t" name="id"/>
<field type="uint32_t" name="ofs"/>
<field type="uint8_t" name="count" units="bytes"/>
<field type="uint8_t[90]" name="data"/>
</message>
<message id="121" name="LOG_ERASE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="122" name="LOG_REQUEST_END">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="123" name="GPS_INJECT_DATA">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="len" units="bytes"/>
<field type="uint8_t[110]" name="data"/>
</message>
<message id="124" name="GPS2_RAW">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="fix_type" enum="GPS_FIX_TYPE"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="uint16_t" name="eph" invalid="UINT16_MAX"/>
<field type="uint16_t" name="epv" invalid="UINT16_MAX"/>
<field type="uint16_t" name="vel" units="cm/s" invalid="UINT16_MAX"/>
<field type="uint16_t" name="cog" units="cdeg" invalid="UINT16_MAX"/>
<field type="uint8_t" name="satellites_visible" invalid="UINT8_MAX"/>
<field type="uint8_t" name="dgps_numch"/>
<field type="uint32_t" name="dgps_age" units="ms"/>
<extensions/>
<field type="uint16_t" name="yaw" units="cdeg" invalid="0"/>
<field type="int32_t" name="alt_ellipsoid" units="mm"/>
<field type="uint32_t" name="h_acc" units="mm"/>
<field type="uint32_t" name="v_acc" units="mm"/>
<field type="uint32_t" name="vel_acc" units="mm/s"/>
<field type="uint32_t" name="hdg_acc" units="degE5"/>
</message>
<message id="125" name="POWER_STATUS">
<field type="uint16_t" name="Vcc" units="mV"/>
<field type="uint16_t" name="Vservo" units="mV"/>
<field type="uint16_t" name="flags" enum="MAV_POWER_STATUS"/>
</message>
<message id="126" name="SERIAL_CONTROL">
<field type="uint8_t" name="device" enum="SERIAL_CONTROL_DEV"/>
<field type="uint8_t" name="flags" enum="SERIAL_CONTROL_FLAG"/>
<field type="uint16_t" name="timeout" units="ms"/>
<field type="uint32_t" name="baudrate" units="bits/s"/>
<field type="uint8_t" name="count" units="bytes"/>
<field type="uint8_t[70]" name="data"/>
<extensions/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="127" name="GPS_RTK">
<field type="uint32_t" name="time_last_baseline_ms" units="ms"/>
<field type="uint8_t" name="rtk_receiver_id"/>
<field type="uint16_t" name="wn"/>
<field type="uint32_t" name="tow" units="ms"/>
<field type="uint8_t" name="rtk_health"/>
<field type="uint8_t" name="rtk_rate" units="Hz"/>
<field type="uint8_t" name="nsats"/>
<field type="uint8_t" name="baseline_coords_type" enum="RTK_BASELINE_COORDINATE_SYSTEM"/>
<field type="int32_t" name="baseline_a_mm" units="mm"/>
<field type="int32_t" name="baseline_b_mm" units="mm"/>
<field type="int32_t" name="baseline_c_mm" units="mm"/>
<field type="uint32_t" name="accuracy"/>
<field type="int32_t" name="iar_num_hypotheses"/>
</message>
<message id="128" name="GPS2_RTK">
<field type="uint32_t" name="time_last_baseline_ms" units="ms"/>
<field type="uint8_t" name="rtk_receiver_id"/>
<field type="uint16_t" name="wn"/>
<field type="uint32_t" name="tow" units="ms"/>
<field type="uint8_t" name="rtk_health"/>
<field type="uint8_t" name="rtk_rate" units="Hz"/>
<field type="uint8_t" name="nsats"/>
<field type="uint8_t" name="baseline_coords_type" enum="RTK_BASELINE_COORDINATE_SYSTEM"/>
<field type="int32_t" name="baseline_a_mm" units="mm"/>
<field type="int32_t" name="baseline_b_mm" units="mm"/>
<field type="int32_t" name="baseline_c_mm" units="mm"/>
<field type="uint32_t" name="accuracy"/>
<field type="int32_t" name="iar_num_hypotheses"/>
</message>
<message id="129" name="SCALED_IMU3">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="int16_t" name="xacc" units="mG"/>
<field type="int16_t" name="yacc" units="mG"/>
<field type="int16_t" name="zacc" units="mG"/>
<field type="int16_t" name="xgyro" units="mrad/s"/>
<field type="int16_t" name="ygyro" units="mrad/s"/>
<field type="int16_t" name="zgyro" units="mrad/s"/>
<field type="int16_t" name="xmag" units="mgauss"/>
<field type="int16_t" name="ymag" units="mgauss"/>
<field type="int16_t" name="zmag" units="mgauss"/>
<extensions/>
<field type="int16_t" name="temperature" units="cdegC" invalid="0"/>
</message>
<message id="130" name="DATA_TRANSMISSION_HANDSHAKE">
<field type="uint8_t" name="type" enum="MAVLINK_DATA_STREAM_TYPE"/>
<field type="uint32_t" name="size" units="bytes"/>
<field type="uint16_t" name="width"/>
<field type="uint16_t" name="height"/>
<field type="uint16_t" name="packets"/>
<field type="uint8_t" name="payload" units="bytes"/>
<field type="uint8_t" name="jpg_quality" units="%"/>
</message>
<message id="131" name="ENCAPSULATED_DATA">
<field type="uint16_t" name="seqnr"/>
<field type="uint8_t[253]" name="data"/>
</message>
<message id="132" name="DISTANCE_SENSOR">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint16_t" name="min_distance" units="cm"/>
<field type="uint16_t" name="max_distance" units="cm"/>
<field type="uint16_t" name="current_distance" units="cm"/>
<field type="uint8_t" name="type" enum="MAV_DISTANCE_SENSOR"/>
<field type="uint8_t" name="id" instance="true"/>
<field type="uint8_t" name="orientation" enum="MAV_SENSOR_ORIENTATION"/>
<field type="uint8_t" name="covariance" units="cm^2" invalid="UINT8_MAX"/>
<extensions/>
<field type="float" name="horizontal_fov" units="rad" invalid="0"/>
<field type="float" name="vertical_fov" units="rad" invalid="0"/>
<field type="float[4]" name="quaternion" invalid="[0]"/>
<field type="uint8_t" name="signal_quality" units="%" invalid="0"/>
</message>
<message id="133" name="TERRAIN_REQUEST">
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="uint16_t" name="grid_spacing" units="m"/>
<field type="uint64_t" name="mask" display="bitmask"/>
</message>
<message id="134" name="TERRAIN_DATA">
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="uint16_t" name="grid_spacing" units="m"/>
<field type="uint8_t" name="gridbit"/>
<field type="int16_t[16]" name="data" units="m"/>
</message>
<message id="135" name="TERRAIN_CHECK">
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
</message>
<message id="136" name="TERRAIN_REPORT">
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="uint16_t" name="spacing"/>
<field type="float" name="terrain_height" units="m"/>
<field type="float" name="current_height" units="m"/>
<field type="uint16_t" name="pending"/>
<field type="uint16_t" name="loaded"/>
</message>
<message id="137" name="SCALED_PRESSURE2">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="press_abs" units="hPa"/>
<field type="float" name="press_diff" units="hPa"/>
<field type="int16_t" name="temperature" units="cdegC"/>
<extensions/>
<field type="int16_t" name="temperature_press_diff" units="cdegC" invalid="0"/>
</message>
<message id="138" name="ATT_POS_MOCAP">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float[4]" name="q"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<extensions/>
<field type="float[21]" name="covariance" invalid="[NaN:]"/>
</message>
<message id="139" name="SET_ACTUATOR_CONTROL_TARGET">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="group_mlx"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="float[8]" name="controls"/>
</message>
<message id="140" name="ACTUATOR_CONTROL_TARGET">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="group_mlx"/>
<field type="float[8]" name="controls"/>
</message>
<message id="141" name="ALTITUDE">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="altitude_monotonic" units="m"/>
<field type="float" name="altitude_amsl" units="m"/>
<field type="float" name="altitude_local" units="m"/>
<field type="float" name="altitude_relative" units="m"/>
<field type="float" name="altitude_terrain" units="m"/>
<field type="float" name="bottom_clearance" units="m"/>
</message>
<message id="142" name="RESOURCE_REQUEST">
<field type="uint8_t" name="request_id"/>
<field type="uint8_t" name="uri_type"/>
<field type="uint8_t[120]" name="uri"/>
<field type="uint8_t" name="transfer_type"/>
<field type="uint8_t[120]" name="storage"/>
</message>
<message id="143" name="SCALED_PRESSURE3">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="press_abs" units="hPa"/>
<field type="float" name="press_diff" units="hPa"/>
<field type="int16_t" name="temperature" units="cdegC"/>
<extensions/>
<field type="int16_t" name="temperature_press_diff" units="cdegC" invalid="0"/>
</message>
<message id="144" name="FOLLOW_TARGET">
<field type="uint64_t" name="timestamp" units="ms"/>
<field type="uint8_t" name="est_capabilities"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="float" name="alt" units="m"/>
<field type="float[3]" name="vel" units="m/s" invalid="[0]"/>
<field type="float[3]" name="acc" units="m/s/s" invalid="[0]"/>
<field type="float[4]" name="attitude_q" invalid="[0]"/>
<field type="float[3]" name="rates" invalid="[0]"/>
<field type="float[3]" name="position_cov"/>
<field type="uint64_t" name="custom_state"/>
</message>
<message id="146" name="CONTROL_SYSTEM_STATE">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="x_acc" units="m/s/s"/>
<field type="float" name="y_acc" units="m/s/s"/>
<field type="float" name="z_acc" units="m/s/s"/>
<field type="float" name="x_vel" units="m/s"/>
<field type="float" name="y_vel" units="m/s"/>
<field type="float" name="z_vel" units="m/s"/>
<field type="float" name="x_pos" units="m"/>
<field type="float" name="y_pos" units="m"/>
<field type="float" name="z_pos" units="m"/>
<field type="float" name="airspeed" units="m/s" invalid="-1"/>
<field type="float[3]" name="vel_variance"/>
<field type="float[3]" name="pos_variance"/>
<field type="float[4]" name="q"/>
<field type="float" name="roll_rate" units="rad/s"/>
<field type="float" name="pitch_rate" units="rad/s"/>
<field type="float" name="yaw_rate" units="rad/s"/>
</message>
<message id="147" name="BATTERY_STATUS">
<field type="uint8_t" name="id" instance="true"/>
<field type="uint8_t" name="battery_function" enum="MAV_BATTERY_FUNCTION"/>
<field type="uint8_t" name="type" enum="MAV_BATTERY_TYPE"/>
<field type="int16_t" name="temperature" units="cdegC" invalid="INT16_MAX"/>
<field type="uint16_t[10]" name="voltages" units="mV" invalid="[UINT16_MAX]"/>
<field type="int16_t" name="current_battery" units="cA" invalid="-1"/>
<field type="int32_t" name="current_consumed" units="mAh" invalid="-1"/>
<field type="int32_t" name="energy_consumed" units="hJ" invalid="-1"/>
<field type="int8_t" name="battery_remaining" units="%" invalid="-1"/>
<extensions/>
<field type="int32_t" name="time_remaining" units="s" invalid="0"/>
<field type="uint8_t" name="charge_state" enum="MAV_BATTERY_CHARGE_STATE"/>
<field type="uint16_t[4]" name="voltages_ext" units="mV" invalid="[0]"/>
<field type="uint8_t" name="mode" enum="MAV_BATTERY_MODE"/>
<field type="uint32_t" name="fault_bitmask" enum="MAV_BATTERY_FAULT"/>
</message>
<message id="148" name="AUTOPILOT_VERSION">
<field type="uint64_t" name="capabilities" enum="MAV_PROTOCOL_CAPABILITY"/>
<field type="uint32_t" name="flight_sw_version"/>
<field type="uint32_t" name="middleware_sw_version"/>
<field type="uint32_t" name="os_sw_version"/>
<field type="uint32_t" name="board_version"/>
<field type="uint8_t[8]" name="flight_custom_version"/>
<field type="uint8_t[8]" name="middleware_custom_version"/>
<field type="uint8_t[8]" name="os_custom_version"/>
<field type="uint16_t" name="vendor_id"/>
<field type="uint16_t" name="product_id"/>
<field type="uint64_t" name="uid"/>
<extensions/>
<field type="uint8_t[18]" name="uid2"/>
</message>
<message id="149" name="LANDING_TARGET">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="target_num"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="float" name="angle_x" units="rad"/>
<field type="float" name="angle_y" units="rad"/>
<field type="float" name="distance" units="m"/>
<field type="float" name="size_x" units="rad"/>
<field type="float" name="size_y" units="rad"/>
<extensions/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float[4]" name="q"/>
<field type="uint8_t" name="type" enum="LANDING_TARGET_TYPE"/>
<field type="uint8_t" name="position_valid" enum="MAV_BOOL"/>
</message>
<message id="150" name="SENSOR_OFFSETS">
<field type="int16_t" name="mag_ofs_x"/>
<field type="int16_t" name="mag_ofs_y"/>
<field type="int16_t" name="mag_ofs_z"/>
<field type="float" name="mag_declination" units="rad"/>
<field type="int32_t" name="raw_press"/>
<field type="int32_t" name="raw_temp"/>
<field type="float" name="gyro_cal_x"/>
<field type="float" name="gyro_cal_y"/>
<field type="float" name="gyro_cal_z"/>
<field type="float" name="accel_cal_x"/>
<field type="float" name="accel_cal_y"/>
<field type="float" name="accel_cal_z"/>
</message>
<message id="151" name="SET_MAG_OFFSETS">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="int16_t" name="mag_ofs_x"/>
<field type="int16_t" name="mag_ofs_y"/>
<field type="int16_t" name="mag_ofs_z"/>
</message>
<message id="152" name="MEMINFO">
<field type="uint16_t" name="brkval"/>
<field type="uint16_t" name="freemem" units="bytes"/>
<extensions/>
<field type="uint32_t" name="freemem32" units="bytes"/>
</message>
<message id="153" name="AP_ADC">
<field type="uint16_t" name="adc1"/>
<field type="uint16_t" name="adc2"/>
<field type="uint16_t" name="adc3"/>
<field type="uint16_t" name="adc4"/>
<field type="uint16_t" name="adc5"/>
<field type="uint16_t" name="adc6"/>
</message>
<message id="154" name="DIGICAM_CONFIGURE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="mode"/>
<field type="uint16_t" name="shutter_speed"/>
<field type="uint8_t" name="aperture"/>
<field type="uint8_t" name="iso"/>
<field type="uint8_t" name="exposure_type"/>
<field type="uint8_t" name="command_id"/>
<field type="uint8_t" name="engine_cut_off" units="ds"/>
<field type="uint8_t" name="extra_param"/>
<field type="float" name="extra_value"/>
</message>
<message id="155" name="DIGICAM_CONTROL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="session"/>
<field type="uint8_t" name="zoom_pos"/>
<field type="int8_t" name="zoom_step"/>
<field type="uint8_t" name="focus_lock"/>
<field type="uint8_t" name="shot"/>
<field type="uint8_t" name="command_id"/>
<field type="uint8_t" name="extra_param"/>
<field type="float" name="extra_value"/>
</message>
<message id="156" name="MOUNT_CONFIGURE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="mount_mode" enum="MAV_MOUNT_MODE"/>
<field type="uint8_t" name="stab_roll"/>
<field type="uint8_t" name="stab_pitch"/>
<field type="uint8_t" name="stab_yaw"/>
</message>
<message id="157" name="MOUNT_CONTROL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="int32_t" name="input_a"/>
<field type="int32_t" name="input_b"/>
<field type="int32_t" name="input_c"/>
<field type="uint8_t" name="save_position"/>
</message>
<message id="158" name="MOUNT_STATUS">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="int32_t" name="pointing_a" units="cdeg"/>
<field type="int32_t" name="pointing_b" units="cdeg"/>
<field type="int32_t" name="pointing_c" units="cdeg"/>
<extensions/>
<field type="uint8_t" name="mount_mode" enum="MAV_MOUNT_MODE"/>
</message>
<message id="160" name="FENCE_POINT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="idx"/>
<field type="uint8_t" name="count"/>
<field type="float" name="lat" units="deg"/>
<field type="float" name="lng" units="deg"/>
</message>
<message id="161" name="FENCE_FETCH_POINT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="idx"/>
</message>
<message id="162" name="FENCE_STATUS">
<field type="uint8_t" name="breach_status"/>
<field type="uint16_t" name="breach_count"/>
<field type="uint8_t" name="breach_type" enum="FENCE_BREACH"/>
<field type="uint32_t" name="breach_time" units="ms"/>
<extensions/>
<field type="uint8_t" name="breach_mitigation" enum="FENCE_MITIGATE"/>
</message>
<message id="163" name="AHRS">
<field type="float" name="omegaIx" units="rad/s"/>
<field type="float" name="omegaIy" units="rad/s"/>
<field type="float" name="omegaIz" units="rad/s"/>
<field type="float" name="accel_weight"/>
<field type="float" name="renorm_val"/>
<field type="float" name="error_rp"/>
<field type="float" name="error_yaw"/>
</message>
<message id="164" name="SIMSTATE">
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="xacc" units="m/s/s"/>
<field type="float" name="yacc" units="m/s/s"/>
<field type="float" name="zacc" units="m/s/s"/>
<field type="float" name="xgyro" units="rad/s"/>
<field type="float" name="ygyro" units="rad/s"/>
<field type="float" name="zgyro" units="rad/s"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lng" units="degE7"/>
</message>
<message id="165" name="HWSTATUS">
<field type="uint16_t" name="Vcc" units="mV"/>
<field type="uint8_t" name="I2Cerr"/>
</message>
<message id="166" name="RADIO">
<field type="uint8_t" name="rssi"/>
<field type="uint8_t" name="remrssi"/>
<field type="uint8_t" name="txbuf" units="%"/>
<field type="uint8_t" name="noise"/>
<field type="uint8_t" name="remnoise"/>
<field type="uint16_t" name="rxerrors"/>
<field type="uint16_t" name="fixed"/>
</message>
<message id="167" name="LIMITS_STATUS">
<field type="uint8_t" name="limits_state" enum="LIMITS_STATE"/>
<field type="uint32_t" name="last_trigger" units="ms"/>
<field type="uint32_t" name="last_action" units="ms"/>
<field type="uint32_t" name="last_recovery" units="ms"/>
<field type="uint32_t" name="last_clear" units="ms"/>
<field type="uint16_t" name="breach_count"/>
<field type="uint8_t" name="mods_enabled" enum="LIMIT_MODULE"/>
<field type="uint8_t" name="mods_required" enum="LIMIT_MODULE"/>
<field type="uint8_t" name="mods_triggered" enum="LIMIT_MODULE"/>
</message>
<message id="168" name="WIND">
<field type="float" name="direction" units="deg"/>
<field type="float" name="speed" units="m/s"/>
<field type="float" name="speed_z" units="m/s"/>
</message>
<message id="169" name="DATA16">
<field type="uint8_t" name="type"/>
<field type="uint8_t" name="len" units="bytes"/>
<field type="uint8_t[16]" name="data"/>
</message>
<message id="170" name="DATA32">
<field type="uint8_t" name="type"/>
<field type="uint8_t" name="len" units="bytes"/>
<field type="uint8_t[32]" name="data"/>
</message>
<message id="171" name="DATA64">
<field type="uint8_t" name="type"/>
<field type="uint8_t" name="len" units="bytes"/>
<field type="uint8_t[64]" name="data"/>
</message>
<message id="172" name="DATA96">
<field type="uint8_t" name="type"/>
<field type="uint8_t" name="len" units="bytes"/>
<field type="uint8_t[96]" name="data"/>
</message>
<message id="173" name="RANGEFINDER">
<field type="float" name="distance" units="m"/>
<field type="float" name="voltage" units="V"/>
</message>
<message id="174" name="AIRSPEED_AUTOCAL">
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float" name="diff_pressure" units="Pa"/>
<field type="float" name="EAS2TAS"/>
<field type="float" name="ratio"/>
<field type="float" name="state_x"/>
<field type="float" name="state_y"/>
<field type="float" name="state_z"/>
<field type="float" name="Pax"/>
<field type="float" name="Pby"/>
<field type="float" name="Pcz"/>
</message>
<message id="175" name="RALLY_POINT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="idx"/>
<field type="uint8_t" name="count"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lng" units="degE7"/>
<field type="int16_t" name="alt" units="m"/>
<field type="int16_t" name="break_alt" units="m"/>
<field type="uint16_t" name="land_dir" units="cdeg"/>
<field type="uint8_t" name="flags" enum="RALLY_FLAGS"/>
</message>
<message id="176" name="RALLY_FETCH_POINT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="idx"/>
</message>
<message id="177" name="COMPASSMOT_STATUS">
<field type="uint16_t" name="throttle" units="d%"/>
<field type="float" name="current" units="A"/>
<field type="uint16_t" name="interference" units="%"/>
<field type="float" name="CompensationX"/>
<field type="float" name="CompensationY"/>
<field type="float" name="CompensationZ"/>
</message>
<message id="178" name="AHRS2">
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="altitude" units="m"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lng" units="degE7"/>
</message>
<message id="179" name="CAMERA_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="cam_idx"/>
<field type="uint16_t" name="img_idx"/>
<field type="uint8_t" name="event_id" enum="CAMERA_STATUS_TYPES"/>
<field type="float" name="p1"/>
<field type="float" name="p2"/>
<field type="float" name="p3"/>
<field type="float" name="p4"/>
</message>
<message id="180" name="CAMERA_FEEDBACK">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="cam_idx"/>
<field type="uint16_t" name="img_idx"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lng" units="degE7"/>
<field type="float" name="alt_msl" units="m"/>
<field type="float" name="alt_rel" units="m"/>
<field type="float" name="roll" units="deg"/>
<field type="float" name="pitch" units="deg"/>
<field type="float" name="yaw" units="deg"/>
<field type="float" name="foc_len" units="mm"/>
<field type="uint8_t" name="flags" enum="CAMERA_FEEDBACK_FLAGS"/>
<extensions/>
<field type="uint16_t" name="completed_captures"/>
</message>
<message id="181" name="BATTERY2">
<field type="uint16_t" name="voltage" units="mV"/>
<field type="int16_t" name="current_battery" units="cA"/>
</message>
<message id="182" name="AHRS3">
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="altitude" units="m"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lng" units="degE7"/>
<field type="float" name="v1"/>
<field type="float" name="v2"/>
<field type="float" name="v3"/>
<field type="float" name="v4"/>
</message>
<message id="183" name="AUTOPILOT_VERSION_REQUEST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="184" name="REMOTE_LOG_DATA_BLOCK">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="seqno" enum="MAV_REMOTE_LOG_DATA_BLOCK_COMMANDS"/>
<field type="uint8_t[200]" name="data"/>
</message>
<message id="185" name="REMOTE_LOG_BLOCK_STATUS">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="seqno"/>
<field type="uint8_t" name="status" enum="MAV_REMOTE_LOG_DATA_BLOCK_STATUSES"/>
</message>
<message id="186" name="LED_CONTROL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="instance"/>
<field type="uint8_t" name="pattern"/>
<field type="uint8_t" name="custom_len"/>
<field type="uint8_t[24]" name="custom_bytes"/>
</message>
<message id="191" name="MAG_CAL_PROGRESS">
<field type="uint8_t" name="compass_id" instance="true"/>
<field type="uint8_t" name="cal_mask"/>
<field type="uint8_t" name="cal_status" enum="MAG_CAL_STATUS"/>
<field type="uint8_t" name="attempt"/>
<field type="uint8_t" name="completion_pct" units="%"/>
<field type="uint8_t[10]" name="completion_mask"/>
<field type="float" name="direction_x"/>
<field type="float" name="direction_y"/>
<field type="float" name="direction_z"/>
</message>
<message id="192" name="MAG_CAL_REPORT">
<field type="uint8_t" name="compass_id" instance="true"/>
<field type="uint8_t" name="cal_mask" display="bitmask"/>
<field type="uint8_t" name="cal_status" enum="MAG_CAL_STATUS"/>
<field type="uint8_t" name="autosaved"/>
<field type="float" name="fitness" units="mgauss"/>
<field type="float" name="ofs_x"/>
<field type="float" name="ofs_y"/>
<field type="float" name="ofs_z"/>
<field type="float" name="diag_x"/>
<field type="float" name="diag_y"/>
<field type="float" name="diag_z"/>
<field type="float" name="offdiag_x"/>
<field type="float" name="offdiag_y"/>
<field type="float" name="offdiag_z"/>
<extensions/>
<field type="float" name="orientation_confidence"/>
<field type="uint8_t" name="old_orientation" enum="MAV_SENSOR_ORIENTATION"/>
<field type="uint8_t" name="new_orientation" enum="MAV_SENSOR_ORIENTATION"/>
<field type="float" name="scale_factor"/>
</message>
<message id="193" name="EKF_STATUS_REPORT">
<field type="uint16_t" name="flags" enum="EKF_STATUS_FLAGS"/>
<field type="float" name="velocity_variance"/>
<field type="float" name="pos_horiz_variance"/>
<field type="float" name="pos_vert_variance"/>
<field type="float" name="compass_variance"/>
<field type="float" name="terrain_alt_variance"/>
<extensions/>
<field type="float" name="airspeed_variance"/>
</message>
<message id="194" name="PID_TUNING">
<field type="uint8_t" name="axis" enum="PID_TUNING_AXIS" instance="true"/>
<field type="float" name="desired"/>
<field type="float" name="achieved"/>
<field type="float" name="FF"/>
<field type="float" name="P"/>
<field type="float" name="I"/>
<field type="float" name="D"/>
<extensions/>
<field type="float" name="SRate"/>
<field type="float" name="PDmod"/>
</message>
<message id="195" name="DEEPSTALL">
<field type="int32_t" name="landing_lat" units="degE7"/>
<field type="int32_t" name="landing_lon" units="degE7"/>
<field type="int32_t" name="path_lat" units="degE7"/>
<field type="int32_t" name="path_lon" units="degE7"/>
<field type="int32_t" name="arc_entry_lat" units="degE7"/>
<field type="int32_t" name="arc_entry_lon" units="degE7"/>
<field type="float" name="altitude" units="m"/>
<field type="float" name="expected_travel_distance" units="m"/>
<field type="float" name="cross_track_error" units="m"/>
<field type="uint8_t" name="stage" enum="DEEPSTALL_STAGE"/>
</message>
<message id="200" name="GIMBAL_REPORT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="float" name="delta_time" units="s"/>
<field type="float" name="delta_angle_x" units="rad"/>
<field type="float" name="delta_angle_y" units="rad"/>
<field type="float" name="delta_angle_z" units="rad"/>
<field type="float" name="delta_velocity_x" units="m/s"/>
<field type="float" name="delta_velocity_y" units="m/s"/>
<field type="float" name="delta_velocity_z" units="m/s"/>
<field type="float" name="joint_roll" units="rad"/>
<field type="float" name="joint_el" units="rad"/>
<field type="float" name="joint_az" units="rad"/>
</message>
<message id="201" name="GIMBAL_CONTROL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="float" name="demanded_rate_x" units="rad/s"/>
<field type="float" name="demanded_rate_y" units="rad/s"/>
<field type="float" name="demanded_rate_z" units="rad/s"/>
</message>
<message id="214" name="GIMBAL_TORQUE_CMD_REPORT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="int16_t" name="rl_torque_cmd"/>
<field type="int16_t" name="el_torque_cmd"/>
<field type="int16_t" name="az_torque_cmd"/>
</message>
<message id="215" name="GOPRO_HEARTBEAT">
<field type="uint8_t" name="status" enum="GOPRO_HEARTBEAT_STATUS"/>
<field type="uint8_t" name="capture_mode" enum="GOPRO_CAPTURE_MODE"/>
<field type="uint8_t" name="flags" enum="GOPRO_HEARTBEAT_FLAGS"/>
</message>
<message id="216" name="GOPRO_GET_REQUEST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="cmd_id" enum="GOPRO_COMMAND"/>
</message>
<message id="217" name="GOPRO_GET_RESPONSE">
<field type="uint8_t" name="cmd_id" enum="GOPRO_COMMAND"/>
<field type="uint8_t" name="status" enum="GOPRO_REQUEST_STATUS"/>
<field type="uint8_t[4]" name="value"/>
</message>
<message id="218" name="GOPRO_SET_REQUEST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="cmd_id" enum="GOPRO_COMMAND"/>
<field type="uint8_t[4]" name="value"/>
</message>
<message id="219" name="GOPRO_SET_RESPONSE">
<field type="uint8_t" name="cmd_id" enum="GOPRO_COMMAND"/>
<field type="uint8_t" name="status" enum="GOPRO_REQUEST_STATUS"/>
</message>
<message id="220" name="NAV_FILTER_BIAS">
<field type="uint64_t" name="usec"/>
<field type="float" name="accel_0"/>
<field type="float" name="accel_1"/>
<field type="float" name="accel_2"/>
<field type="float" name="gyro_0"/>
<field type="float" name="gyro_1"/>
<field type="float" name="gyro_2"/>
</message>
<message id="221" name="RADIO_CALIBRATION">
<field type="uint16_t[3]" name="aileron"/>
<field type="uint16_t[3]" name="elevator"/>
<field type="uint16_t[3]" name="rudder"/>
<field type="uint16_t[2]" name="gyro"/>
<field type="uint16_t[5]" name="pitch"/>
<field type="uint16_t[5]" name="throttle"/>
</message>
<message id="222" name="UALBERTA_SYS_STATUS">
<field type="uint8_t" name="mode"/>
<field type="uint8_t" name="nav_mode"/>
<field type="uint8_t" name="pilot"/>
</message>
<message id="223" name="COMMAND_INT_STAMPED">
<field type="uint32_t" name="utc_time"/>
<field type="uint64_t" name="vehicle_timestamp"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="command" enum="MAV_CMD"/>
<field type="uint8_t" name="current"/>
<field type="uint8_t" name="autocontinue"/>
<field type="float" name="param1"/>
<field type="float" name="param2"/>
<field type="float" name="param3"/>
<field type="float" name="param4"/>
<field type="int32_t" name="x"/>
<field type="int32_t" name="y"/>
<field type="float" name="z"/>
</message>
<message id="224" name="COMMAND_LONG_STAMPED">
<field type="uint32_t" name="utc_time"/>
<field type="uint64_t" name="vehicle_timestamp"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="command" enum="MAV_CMD"/>
<field type="uint8_t" name="confirmation"/>
<field type="float" name="param1"/>
<field type="float" name="param2"/>
<field type="float" name="param3"/>
<field type="float" name="param4"/>
<field type="float" name="param5"/>
<field type="float" name="param6"/>
<field type="float" name="param7"/>
</message>
<message id="225" name="EFI_STATUS">
<field type="uint8_t" name="health"/>
<field type="float" name="ecu_index"/>
<field type="float" name="rpm"/>
<field type="float" name="fuel_consumed" units="cm^3"/>
<field type="float" name="fuel_flow" units="cm^3/min"/>
<field type="float" name="engine_load" units="%"/>
<field type="float" name="throttle_position" units="%"/>
<field type="float" name="spark_dwell_time" units="ms"/>
<field type="float" name="barometric_pressure" units="kPa"/>
<field type="float" name="intake_manifold_pressure" units="kPa"/>
<field type="float" name="intake_manifold_temperature" units="degC"/>
<field type="float" name="cylinder_head_temperature" units="degC"/>
<field type="float" name="ignition_timing" units="deg"/>
<field type="float" name="injection_time" units="ms"/>
<field type="float" name="exhaust_gas_temperature" units="degC"/>
<field type="float" name="throttle_out" units="%"/>
<field type="float" name="pt_compensation"/>
<extensions/>
<field type="float" name="ignition_voltage" units="V"/>
<field type="float" name="fuel_pressure" units="kPa"/>
</message>
<message id="226" name="RPM">
<field type="float" name="rpm1"/>
<field type="float" name="rpm2"/>
</message>
<message id="230" name="ESTIMATOR_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint16_t" name="flags" enum="ESTIMATOR_STATUS_FLAGS"/>
<field type="float" name="vel_ratio"/>
<field type="float" name="pos_horiz_ratio"/>
<field type="float" name="pos_vert_ratio"/>
<field type="float" name="mag_ratio"/>
<field type="float" name="hagl_ratio"/>
<field type="float" name="tas_ratio"/>
<field type="float" name="pos_horiz_accuracy" units="m"/>
<field type="float" name="pos_vert_accuracy" units="m"/>
</message>
<message id="231" name="WIND_COV">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="wind_x" units="m/s" invalid="NaN"/>
<field type="float" name="wind_y" units="m/s" invalid="NaN"/>
<field type="float" name="wind_z" units="m/s" invalid="NaN"/>
<field type="float" name="var_horiz" units="m/s" invalid="NaN"/>
<field type="float" name="var_vert" units="m/s" invalid="NaN"/>
<field type="float" name="wind_alt" units="m" invalid="NaN"/>
<field type="float" name="horiz_accuracy" units="m/s" invalid="0"/>
<field type="float" name="vert_accuracy" units="m/s" invalid="0"/>
</message>
<message id="232" name="GPS_INPUT">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="gps_id" instance="true"/>
<field type="uint16_t" name="ignore_flags" enum="GPS_INPUT_IGNORE_FLAGS"/>
<field type="uint32_t" name="time_week_ms" units="ms"/>
<field type="uint16_t" name="time_week"/>
<field type="uint8_t" name="fix_type" enum="GPS_FIX_TYPE"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="float" name="alt" units="m"/>
<field type="float" name="hdop" invalid="UINT16_MAX"/>
<field type="float" name="vdop" invalid="UINT16_MAX"/>
<field type="float" name="vn" units="m/s"/>
<field type="float" name="ve" units="m/s"/>
<field type="float" name="vd" units="m/s"/>
<field type="float" name="speed_accuracy" units="m/s"/>
<field type="float" name="horiz_accuracy" units="m"/>
<field type="float" name="vert_accuracy" units="m"/>
<field type="uint8_t" name="satellites_visible"/>
<extensions/>
<field type="uint16_t" name="yaw" units="cdeg" invalid="0"/>
</message>
<message id="233" name="GPS_RTCM_DATA">
<field type="uint8_t" name="flags"/>
<field type="uint8_t" name="len" units="bytes"/>
<field type="uint8_t[180]" name="data"/>
</message>
<message id="234" name="HIGH_LATENCY">
<field type="uint8_t" name="base_mode" enum="MAV_MODE_FLAG"/>
<field type="uint32_t" name="custom_mode" display="bitmask"/>
<field type="uint8_t" name="landed_state" enum="MAV_LANDED_STATE"/>
<field type="int16_t" name="roll" units="cdeg"/>
<field type="int16_t" name="pitch" units="cdeg"/>
<field type="uint16_t" name="heading" units="cdeg"/>
<field type="int8_t" name="throttle" units="%"/>
<field type="int16_t" name="heading_sp" units="cdeg"/>
<field type="int32_t" name="latitude" units="degE7"/>
<field type="int32_t" name="longitude" units="degE7"/>
<field type="int16_t" name="altitude_amsl" units="m"/>
<field type="int16_t" name="altitude_sp" units="m"/>
<field type="uint8_t" name="airspeed" units="m/s"/>
<field type="uint8_t" name="airspeed_sp" units="m/s"/>
<field type="uint8_t" name="groundspeed" units="m/s"/>
<field type="int8_t" name="climb_rate" units="m/s"/>
<field type="uint8_t" name="gps_nsat" invalid="UINT8_MAX"/>
<field type="uint8_t" name="gps_fix_type" enum="GPS_FIX_TYPE"/>
<field type="uint8_t" name="battery_remaining" units="%"/>
<field type="int8_t" name="temperature" units="degC"/>
<field type="int8_t" name="temperature_air" units="degC"/>
<field type="uint8_t" name="failsafe"/>
<field type="uint8_t" name="wp_num"/>
<field type="uint16_t" name="wp_distance" units="m"/>
</message>
<message id="235" name="HIGH_LATENCY2">
<field type="uint32_t" name="timestamp" units="ms"/>
<field type="uint8_t" name="type" enum="MAV_TYPE"/>
<field type="uint8_t" name="autopilot" enum="MAV_AUTOPILOT"/>
<field type="uint16_t" name="custom_mode" display="bitmask"/>
<field type="int32_t" name="latitude" units="degE7"/>
<field type="int32_t" name="longitude" units="degE7"/>
<field type="int16_t" name="altitude" units="m"/>
<field type="int16_t" name="target_altitude" units="m"/>
<field type="uint8_t" name="heading" units="deg/2"/>
<field type="uint8_t" name="target_heading" units="deg/2"/>
<field type="uint16_t" name="target_distance" units="dam"/>
<field type="uint8_t" name="throttle" units="%"/>
<field type="uint8_t" name="airspeed" units="m/s*5"/>
<field type="uint8_t" name="airspeed_sp" units="m/s*5"/>
<field type="uint8_t" name="groundspeed" units="m/s*5"/>
<field type="uint8_t" name="windspeed" units="m/s*5"/>
<field type="uint8_t" name="wind_heading" units="deg/2"/>
<field type="uint8_t" name="eph" units="dm"/>
<field type="uint8_t" name="epv" units="dm"/>
<field type="int8_t" name="temperature_air" units="degC"/>
<field type="int8_t" name="climb_rate" units="dm/s"/>
<field type="int8_t" name="battery" units="%" invalid="-1"/>
<field type="uint16_t" name="wp_num"/>
<field type="uint16_t" name="failure_flags" enum="HL_FAILURE_FLAG"/>
<field type="int8_t" name="custom0"/>
<field type="int8_t" name="custom1"/>
<field type="int8_t" name="custom2"/>
</message>
<message id="241" name="VIBRATION">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="vibration_x"/>
<field type="float" name="vibration_y"/>
<field type="float" name="vibration_z"/>
<field type="uint32_t" name="clipping_0"/>
<field type="uint32_t" name="clipping_1"/>
<field type="uint32_t" name="clipping_2"/>
</message>
<message id="242" name="HOME_POSITION">
<field type="int32_t" name="latitude" units="degE7"/>
<field type="int32_t" name="longitude" units="degE7"/>
<field type="int32_t" name="altitude" units="mm"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float[4]" name="q" invalid="[NaN]"/>
<field type="float" name="approach_x" units="m"/>
<field type="float" name="approach_y" units="m"/>
<field type="float" name="approach_z" units="m"/>
<extensions/>
<field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="243" name="SET_HOME_POSITION">
<field type="uint8_t" name="target_system"/>
<field type="int32_t" name="latitude" units="degE7"/>
<field type="int32_t" name="longitude" units="degE7"/>
<field type="int32_t" name="altitude" units="mm"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float[4]" name="q"/>
<field type="float" name="approach_x" units="m"/>
<field type="float" name="approach_y" units="m"/>
<field type="float" name="approach_z" units="m"/>
<extensions/>
<field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="244" name="MESSAGE_INTERVAL">
<field type="uint16_t" name="message_id"/>
<field type="int32_t" name="interval_us" units="us"/>
</message>
<message id="245" name="EXTENDED_SYS_STATE">
<field type="uint8_t" name="vtol_state" enum="MAV_VTOL_STATE"/>
<field type="uint8_t" name="landed_state" enum="MAV_LANDED_STATE"/>
</message>
<message id="246" name="ADSB_VEHICLE">
<field type="uint32_t" name="ICAO_address"/>
<field type="int32_t" name="lat" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="lon" units="degE7" invalid="INT32_MAX"/>
<field type="uint8_t" name="altitude_type" enum="ADSB_ALTITUDE_TYPE"/>
<field type="int32_t" name="altitude" units="mm" invalid="INT32_MAX"/>
<field type="uint16_t" name="heading" units="cdeg" invalid="UINT16_MAX"/>
<field type="uint16_t" name="hor_velocity" units="cm/s" invalid="UINT16_MAX"/>
<field type="int16_t" name="ver_velocity" units="cm/s" invalid="INT16_MAX"/>
<field type="char[9]" name="callsign"/>
<field type="uint8_t" name="emitter_type" enum="ADSB_EMITTER_TYPE"/>
<field type="uint8_t" name="tslc" units="s"/>
<field type="uint16_t" name="flags" enum="ADSB_FLAGS"/>
<field type="uint16_t" name="squawk"/>
</message>
<message id="247" name="COLLISION">
<field type="uint8_t" name="src" enum="MAV_COLLISION_SRC"/>
<field type="uint32_t" name="id"/>
<field type="uint8_t" name="action" enum="MAV_COLLISION_ACTION"/>
<field type="uint8_t" name="threat_level" enum="MAV_COLLISION_THREAT_LEVEL"/>
<field type="float" name="time_to_minimum_delta" units="s"/>
<field type="float" name="altitude_minimum_delta" units="m"/>
<field type="float" name="horizontal_minimum_delta" units="m"/>
</message>
<message id="248" name="V2_EXTENSION">
<field type="uint8_t" name="target_network"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="message_type"/>
<field type="uint8_t[249]" name="payload"/>
</message>
<message id="249" name="MEMORY_VECT">
<field type="uint16_t" name="address"/>
<field type="uint8_t" name="ver" invalid="0"/>
<field type="uint8_t" name="type"/>
<field type="int8_t[32]" name="value"/>
</message>
<message id="250" name="DEBUG_VECT">
<field type="char[10]" name="name" instance="true"/>
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="x"/>
<field type="float" name="y"/>
<field type="float" name="z"/>
</message>
<message id="251" name="NAMED_VALUE_FLOAT">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="char[10]" name="name" instance="true"/>
<field type="float" name="value"/>
</message>
<message id="252" name="NAMED_VALUE_INT">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="char[10]" name="name" instance="true"/>
<field type="int32_t" name="value"/>
</message>
<message id="253" name="STATUSTEXT">
<field type="uint8_t" name="severity" enum="MAV_SEVERITY"/>
<field type="char[50]" name="text"/>
<extensions/>
<field type="uint16_t" name="id"/>
<field type="uint8_t" name="chunk_seq"/>
</message>
<message id="254" name="DEBUG">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="ind"/>
<field type="float" name="value"/>
</message>
<message id="256" name="SETUP_SIGNING">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[32]" name="secret_key"/>
<field type="uint64_t" name="initial_timestamp"/>
</message>
<message id="257" name="BUTTON_CHANGE">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint32_t" name="last_change_ms" units="ms"/>
<field type="uint8_t" name="state" display="bitmask"/>
</message>
<message id="258" name="PLAY_TUNE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="char[30]" name="tune"/>
<extensions/>
<field type="char[200]" name="tune2"/>
</message>
<message id="259" name="CAMERA_INFORMATION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t[32]" name="vendor_name"/>
<field type="uint8_t[32]" name="model_name"/>
<field type="uint32_t" name="firmware_version" invalid="0"/>
<field type="float" name="focal_length" units="mm" invalid="NaN"/>
<field type="float" name="sensor_size_h" units="mm" invalid="NaN"/>
<field type="float" name="sensor_size_v" units="mm" invalid="NaN"/>
<field type="uint16_t" name="resolution_h" units="pix" invalid="0"/>
<field type="uint16_t" name="resolution_v" units="pix" invalid="0"/>
<field type="uint8_t" name="lens_id" invalid="0"/>
<field type="uint32_t" name="flags" enum="CAMERA_CAP_FLAGS"/>
<field type="uint16_t" name="cam_definition_version"/>
<field type="char[140]" name="cam_definition_uri"/>
<extensions/>
<field type="uint8_t" name="gimbal_device_id" invalid="0"/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="260" name="CAMERA_SETTINGS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="mode_id" enum="CAMERA_MODE"/>
<extensions/>
<field type="float" name="zoomLevel" invalid="NaN"/>
<field type="float" name="focusLevel" invalid="NaN"/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="261" name="STORAGE_INFORMATION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="storage_id" instance="true"/>
<field type="uint8_t" name="storage_count"/>
<field type="uint8_t" name="status" enum="STORAGE_STATUS"/>
<field type="float" name="total_capacity" units="MiB"/>
<field type="float" name="used_capacity" units="MiB"/>
<field type="float" name="available_capacity" units="MiB"/>
<field type="float" name="read_speed" units="MiB/s"/>
<field type="float" name="write_speed" units="MiB/s"/>
<extensions/>
<field type="uint8_t" name="type" enum="STORAGE_TYPE"/>
<field type="char[32]" name="name"/>
<field type="uint8_t" name="storage_usage" enum="STORAGE_USAGE_FLAG"/>
</message>
<message id="262" name="CAMERA_CAPTURE_STATUS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="image_status"/>
<field type="uint8_t" name="video_status"/>
<field type="float" name="image_interval" units="s"/>
<field type="uint32_t" name="recording_time_ms" units="ms"/>
<field type="float" name="available_capacity" units="MiB"/>
<extensions/>
<field type="int32_t" name="image_count"/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="263" name="CAMERA_IMAGE_CAPTURED">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint64_t" name="time_utc" units="us" invalid="0"/>
<field type="uint8_t" name="camera_id"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="int32_t" name="relative_alt" units="mm"/>
<field type="float[4]" name="q"/>
<field type="int32_t" name="image_index"/>
<field type="int8_t" name="capture_result" enum="MAV_BOOL"/>
<field type="char[205]" name="file_url"/>
</message>
<message id="264" name="FLIGHT_INFORMATION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint64_t" name="arming_time_utc" units="us" invalid="0"/>
<field type="uint64_t" name="takeoff_time_utc" units="us" invalid="0"/>
<field type="uint64_t" name="flight_uuid" invalid="0"/>
<extensions/>
<field type="uint32_t" name="landing_time" units="ms" invalid="0"/>
</message>
<message id="265" name="MOUNT_ORIENTATION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="roll" units="deg" invalid="NaN"/>
<field type="float" name="pitch" units="deg" invalid="NaN"/>
<field type="float" name="yaw" units="deg" invalid="NaN"/>
<extensions/>
<field type="float" name="yaw_absolute" units="deg" invalid="NaN"/>
</message>
<message id="266" name="LOGGING_DATA">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="sequence"/>
<field type="uint8_t" name="length" units="bytes"/>
<field type="uint8_t" name="first_message_offset" units="bytes" invalid="UINT8_MAX"/>
<field type="uint8_t[249]" name="data"/>
</message>
<message id="267" name="LOGGING_DATA_ACKED">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="sequence"/>
<field type="uint8_t" name="length" units="bytes"/>
<field type="uint8_t" name="first_message_offset" units="bytes" invalid="UINT8_MAX"/>
<field type="uint8_t[249]" name="data"/>
</message>
<message id="268" name="LOGGING_ACK">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="sequence"/>
</message>
<message id="269" name="VIDEO_STREAM_INFORMATION">
<field type="uint8_t" name="stream_id" instance="true"/>
<field type="uint8_t" name="count"/>
<field type="uint8_t" name="type" enum="VIDEO_STREAM_TYPE"/>
<field type="uint16_t" name="flags" enum="VIDEO_STREAM_STATUS_FLAGS"/>
<field type="float" name="framerate" units="Hz"/>
<field type="uint16_t" name="resolution_h" units="pix"/>
<field type="uint16_t" name="resolution_v" units="pix"/>
<field type="uint32_t" name="bitrate" units="bits/s"/>
<field type="uint16_t" name="rotation" units="deg"/>
<field type="uint16_t" name="hfov" units="deg"/>
<field type="char[32]" name="name"/>
<field type="char[160]" name="uri"/>
<extensions/>
<field type="uint8_t" name="encoding" enum="VIDEO_STREAM_ENCODING"/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="270" name="VIDEO_STREAM_STATUS">
<field type="uint8_t" name="stream_id" instance="true"/>
<field type="uint16_t" name="flags" enum="VIDEO_STREAM_STATUS_FLAGS"/>
<field type="float" name="framerate" units="Hz"/>
<field type="uint16_t" name="resolution_h" units="pix"/>
<field type="uint16_t" name="resolution_v" units="pix"/>
<field type="uint32_t" name="bitrate" units="bits/s"/>
<field type="uint16_t" name="rotation" units="deg"/>
<field type="uint16_t" name="hfov" units="deg"/>
<extensions/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="271" name="CAMERA_FOV_STATUS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="int32_t" name="lat_camera" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="lon_camera" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="alt_camera" units="mm" invalid="INT32_MAX"/>
<field type="int32_t" name="lat_image" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="lon_image" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="alt_image" units="mm" invalid="INT32_MAX"/>
<field type="float[4]" name="q"/>
<field type="float" name="hfov" units="deg" invalid="NaN"/>
<field type="float" name="vfov" units="deg" invalid="NaN"/>
<extensions/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="275" name="CAMERA_TRACKING_IMAGE_STATUS">
<field type="uint8_t" name="tracking_status" enum="CAMERA_TRACKING_STATUS_FLAGS"/>
<field type="uint8_t" name="tracking_mode" enum="CAMERA_TRACKING_MODE"/>
<field type="uint8_t" name="target_data" enum="CAMERA_TRACKING_TARGET_DATA"/>
<field type="float" name="point_x" invalid="NaN"/>
<field type="float" name="point_y" invalid="NaN"/>
<field type="float" name="radius" invalid="NaN"/>
<field type="float" name="rec_top_x" invalid="NaN"/>
<field type="float" name="rec_top_y" invalid="NaN"/>
<field type="float" name="rec_bottom_x" invalid="NaN"/>
<field type="float" name="rec_bottom_y" invalid="NaN"/>
<extensions/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="276" name="CAMERA_TRACKING_GEO_STATUS">
<field type="uint8_t" name="tracking_status" enum="CAMERA_TRACKING_STATUS_FLAGS"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="float" name="alt" units="m"/>
<field type="float" name="h_acc" units="m" invalid="NaN"/>
<field type="float" name="v_acc" units="m" invalid="NaN"/>
<field type="float" name="vel_n" units="m/s" invalid="NaN"/>
<field type="float" name="vel_e" units="m/s" invalid="NaN"/>
<field type="float" name="vel_d" units="m/s" invalid="NaN"/>
<field type="float" name="vel_acc" units="m/s" invalid="NaN"/>
<field type="float" name="dist" units="m" invalid="NaN"/>
<field type="float" name="hdg" units="rad" invalid="NaN"/>
<field type="float" name="hdg_acc" units="rad" invalid="NaN"/>
<extensions/>
<field type="uint8_t" name="camera_device_id"/>
</message>
<message id="277" name="CAMERA_THERMAL_RANGE">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="stream_id" instance="true"/>
<field type="uint8_t" name="camera_device_id"/>
<field type="float" name="max" units="degC"/>
<field type="float" name="max_point_x" invalid="NaN"/>
<field type="float" name="max_point_y" invalid="NaN"/>
<field type="float" name="min" units="degC"/>
<field type="float" name="min_point_x" invalid="NaN"/>
<field type="float" name="min_point_y" invalid="NaN"/>
</message>
<message id="280" name="GIMBAL_MANAGER_INFORMATION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint32_t" name="cap_flags" enum="GIMBAL_MANAGER_CAP_FLAGS"/>
<field type="uint8_t" name="gimbal_device_id" instance="true"/>
<field type="float" name="roll_min" units="rad"/>
<field type="float" name="roll_max" units="rad"/>
<field type="float" name="pitch_min" units="rad"/>
<field type="float" name="pitch_max" units="rad"/>
<field type="float" name="yaw_min" units="rad"/>
<field type="float" name="yaw_max" units="rad"/>
</message>
<message id="281" name="GIMBAL_MANAGER_STATUS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint32_t" name="flags" enum="GIMBAL_MANAGER_FLAGS"/>
<field type="uint8_t" name="gimbal_device_id" instance="true"/>
<field type="uint8_t" name="primary_control_sysid"/>
<field type="uint8_t" name="primary_control_compid"/>
<field type="uint8_t" name="secondary_control_sysid"/>
<field type="uint8_t" name="secondary_control_compid"/>
</message>
<message id="282" name="GIMBAL_MANAGER_SET_ATTITUDE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="flags" enum="GIMBAL_MANAGER_FLAGS"/>
<field type="uint8_t" name="gimbal_device_id" instance="true"/>
<field type="float[4]" name="q"/>
<field type="float" name="angular_velocity_x" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_y" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_z" units="rad/s" invalid="NaN"/>
</message>
<message id="283" name="GIMBAL_DEVICE_INFORMATION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="char[32]" name="vendor_name"/>
<field type="char[32]" name="model_name"/>
<field type="char[32]" name="custom_name"/>
<field type="uint32_t" name="firmware_version"/>
<field type="uint32_t" name="hardware_version"/>
<field type="uint64_t" name="uid" invalid="0"/>
<field type="uint16_t" name="cap_flags" enum="GIMBAL_DEVICE_CAP_FLAGS"/>
<field type="uint16_t" name="custom_cap_flags"/>
<field type="float" name="roll_min" units="rad" invalid="NaN"/>
<field type="float" name="roll_max" units="rad" invalid="NaN"/>
<field type="float" name="pitch_min" units="rad" invalid="NaN"/>
<field type="float" name="pitch_max" units="rad" invalid="NaN"/>
<field type="float" name="yaw_min" units="rad" invalid="NaN"/>
<field type="float" name="yaw_max" units="rad" invalid="NaN"/>
<extensions/>
<field type="uint8_t" name="gimbal_device_id" invalid="0"/>
<field type="uint32_t" name="cap_flags2" enum="GIMBAL_DEVICE_CAP_FLAGS" invalid="0"/>
</message>
<message id="284" name="GIMBAL_DEVICE_SET_ATTITUDE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="flags" enum="GIMBAL_DEVICE_FLAGS"/>
<field type="float[4]" name="q" invalid="[NaN]"/>
<field type="float" name="angular_velocity_x" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_y" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_z" units="rad/s" invalid="NaN"/>
</message>
<message id="285" name="GIMBAL_DEVICE_ATTITUDE_STATUS">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint16_t" name="flags" enum="GIMBAL_DEVICE_FLAGS"/>
<field type="float[4]" name="q"/>
<field type="float" name="angular_velocity_x" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_y" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_z" units="rad/s" invalid="NaN"/>
<field type="uint32_t" name="failure_flags" enum="GIMBAL_DEVICE_ERROR_FLAGS"/>
<extensions/>
<field type="float" name="delta_yaw" units="rad" invalid="NAN"/>
<field type="float" name="delta_yaw_velocity" units="rad/s" invalid="NAN"/>
<field type="uint8_t" name="gimbal_device_id" invalid="0"/>
</message>
<message id="286" name="AUTOPILOT_STATE_FOR_GIMBAL_DEVICE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint64_t" name="time_boot_us" units="us"/>
<field type="float[4]" name="q"/>
<field type="uint32_t" name="q_estimated_delay_us" units="us" invalid="0"/>
<field type="float" name="vx" units="m/s" invalid="NaN"/>
<field type="float" name="vy" units="m/s" invalid="NaN"/>
<field type="float" name="vz" units="m/s" invalid="NaN"/>
<field type="uint32_t" name="v_estimated_delay_us" units="us" invalid="0"/>
<field type="float" name="feed_forward_angular_velocity_z" units="rad/s" invalid="NaN"/>
<field type="uint16_t" name="estimator_status" enum="ESTIMATOR_STATUS_FLAGS"/>
<field type="uint8_t" name="landed_state" enum="MAV_LANDED_STATE" invalid="MAV_LANDED_STATE_UNDEFINED"/>
<extensions/>
<field type="float" name="angular_velocity_z" units="rad/s" invalid="0"/>
</message>
<message id="287" name="GIMBAL_MANAGER_SET_PITCHYAW">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="flags" enum="GIMBAL_MANAGER_FLAGS"/>
<field type="uint8_t" name="gimbal_device_id" instance="true"/>
<field type="float" name="pitch" units="rad" invalid="NaN"/>
<field type="float" name="yaw" units="rad" invalid="NaN"/>
<field type="float" name="pitch_rate" units="rad/s" invalid="NaN"/>
<field type="float" name="yaw_rate" units="rad/s" invalid="NaN"/>
</message>
<message id="288" name="GIMBAL_MANAGER_SET_MANUAL_CONTROL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="flags" enum="GIMBAL_MANAGER_FLAGS"/>
<field type="uint8_t" name="gimbal_device_id" instance="true"/>
<field type="float" name="pitch" invalid="NaN"/>
<field type="float" name="yaw" invalid="NaN"/>
<field type="float" name="pitch_rate" invalid="NaN"/>
<field type="float" name="yaw_rate" invalid="NaN"/>
</message>
<message id="290" name="ESC_INFO">
<field type="uint8_t" name="index" instance="true"/>
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint16_t" name="counter"/>
<field type="uint8_t" name="count"/>
<field type="uint8_t" name="connection_type" enum="ESC_CONNECTION_TYPE"/>
<field type="uint8_t" name="info"/>
<field type="uint16_t[4]" name="failure_flags" enum="ESC_FAILURE_FLAGS"/>
<field type="uint32_t[4]" name="error_count"/>
<field type="int16_t[4]" name="temperature" units="cdegC" invalid="[INT16_MAX]"/>
</message>
<message id="291" name="ESC_STATUS">
<field type="uint8_t" name="index" instance="true"/>
<field type="uint64_t" name="time_usec" units="us"/>
<field type="int32_t[4]" name="rpm" units="rpm"/>
<field type="float[4]" name="voltage" units="V"/>
<field type="float[4]" name="current" units="A"/>
</message>
<message id="292" name="ESC_EEPROM">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="firmware" enum="ESC_FIRMWARE"/>
<field type="uint8_t" name="msg_index"/>
<field type="uint8_t" name="msg_count"/>
<field type="uint8_t" name="esc_index"/>
<field type="uint32_t[6]" name="write_mask"/>
<field type="uint8_t" name="length"/>
<field type="uint8_t[192]" name="data"/>
</message>
<message id="295" name="AIRSPEED">
<field type="uint8_t" name="id" instance="true"/>
<field type="float" name="airspeed" units="m/s"/>
<field type="int16_t" name="temperature" units="cdegC" invalid="INT16_MAX"/>
<field type="float" name="raw_press" units="hPa" invalid="NaN"/>
<field type="uint8_t" name="flags" enum="AIRSPEED_SENSOR_FLAGS"/>
</message>
<message id="296" name="GLOBAL_POSITION_SENSOR">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="id" instance="true"/>
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint32_t" name="processing_time" units="us"/>
<field type="uint8_t" name="source" enum="GLOBAL_POSITION_SRC"/>
<field type="uint8_t" name="flags" enum="GLOBAL_POSITION_FLAGS"/>
<field type="int32_t" name="lat" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="lon" units="degE7" invalid="INT32_MAX"/>
<field type="float" name="alt_ellipsoid" units="m" invalid="NaN"/>
<field type="float" name="alt" units="m" invalid="NaN"/>
<field type="float" name="eph" units="m" invalid="NaN"/>
<field type="float" name="epv" units="m" invalid="NaN"/>
</message>
<message id="299" name="WIFI_CONFIG_AP">
<field type="char[32]" name="ssid"/>
<field type="char[64]" name="password"/>
<extensions/>
<field type="int8_t" name="mode" enum="WIFI_CONFIG_AP_MODE"/>
<field type="int8_t" name="response" enum="WIFI_CONFIG_AP_RESPONSE"/>
</message>
<message id="300" name="PROTOCOL_VERSION">
<field type="uint16_t" name="version"/>
<field type="uint16_t" name="min_version"/>
<field type="uint16_t" name="max_version"/>
<field type="uint8_t[8]" name="spec_version_hash"/>
<field type="uint8_t[8]" name="library_version_hash"/>
</message>
<message id="301" name="AIS_VESSEL">
<field type="uint32_t" name="MMSI"/>
<field type="int32_t" name="lat" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="lon" units="degE7" invalid="INT32_MAX"/>
<field type="uint16_t" name="COG" units="cdeg" invalid="UINT16_MAX"/>
<field type="uint16_t" name="heading" units="cdeg" invalid="UINT16_MAX"/>
<field type="uint16_t" name="velocity" units="cm/s" invalid="UINT16_MAX"/>
<field type="int8_t" name="turn_rate" units="ddeg/s" invalid="INT8_MAX"/>
<field type="uint8_t" name="navigational_status" enum="AIS_NAV_STATUS"/>
<field type="uint8_t" name="type" enum="AIS_TYPE"/>
<field type="uint16_t" name="dimension_bow" units="m" invalid="UINT16_MAX"/>
<field type="uint16_t" name="dimension_stern" units="m" invalid="UINT16_MAX"/>
<field type="uint8_t" name="dimension_port" units="m" invalid="UINT8_MAX"/>
<field type="uint8_t" name="dimension_starboard" units="m" invalid="UINT8_MAX"/>
<field type="char[7]" name="callsign"/>
<field type="char[20]" name="name"/>
<field type="uint16_t" name="tslc" units="s"/>
<field type="uint16_t" name="flags" enum="AIS_FLAGS"/>
</message>
<message id="310" name="UAVCAN_NODE_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint32_t" name="uptime_sec" units="s"/>
<field type="uint8_t" name="health" enum="UAVCAN_NODE_HEALTH"/>
<field type="uint8_t" name="mode" enum="UAVCAN_NODE_MODE"/>
<field type="uint8_t" name="sub_mode"/>
<field type="uint16_t" name="vendor_specific_status_code"/>
</message>
<message id="311" name="UAVCAN_NODE_INFO">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint32_t" name="uptime_sec" units="s"/>
<field type="char[80]" name="name"/>
<field type="uint8_t" name="hw_version_major"/>
<field type="uint8_t" name="hw_version_minor"/>
<field type="uint8_t[16]" name="hw_unique_id"/>
<field type="uint8_t" name="sw_version_major"/>
<field type="uint8_t" name="sw_version_minor"/>
<field type="uint32_t" name="sw_vcs_commit" invalid="0"/>
</message>
<message id="320" name="PARAM_EXT_REQUEST_READ">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="char[16]" name="param_id"/>
<field type="int16_t" name="param_index" invalid="-1"/>
</message>
<message id="321" name="PARAM_EXT_REQUEST_LIST">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
</message>
<message id="322" name="PARAM_EXT_VALUE">
<field type="char[16]" name="param_id"/>
<field type="char[128]" name="param_value"/>
<field type="uint8_t" name="param_type" enum="MAV_PARAM_EXT_TYPE"/>
<field type="uint16_t" name="param_count"/>
<field type="uint16_t" name="param_index"/>
</message>
<message id="323" name="PARAM_EXT_SET">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="char[16]" name="param_id"/>
<field type="char[128]" name="param_value"/>
<field type="uint8_t" name="param_type" enum="MAV_PARAM_EXT_TYPE"/>
</message>
<message id="324" name="PARAM_EXT_ACK">
<field type="char[16]" name="param_id"/>
<field type="char[128]" name="param_value"/>
<field type="uint8_t" name="param_type" enum="MAV_PARAM_EXT_TYPE"/>
<field type="uint8_t" name="param_result" enum="PARAM_ACK"/>
</message>
<message id="330" name="OBSTACLE_DISTANCE">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="sensor_type" enum="MAV_DISTANCE_SENSOR"/>
<field type="uint16_t[72]" name="distances" units="cm" invalid="[UINT16_MAX]"/>
<field type="uint8_t" name="increment" units="deg"/>
<field type="uint16_t" name="min_distance" units="cm"/>
<field type="uint16_t" name="max_distance" units="cm"/>
<extensions/>
<field type="float" name="increment_f" units="deg"/>
<field type="float" name="angle_offset" units="deg"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
</message>
<message id="331" name="ODOMETRY">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="frame_id" enum="MAV_FRAME"/>
<field type="uint8_t" name="child_frame_id" enum="MAV_FRAME"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float[4]" name="q"/>
<field type="float" name="vx" units="m/s"/>
<field type="float" name="vy" units="m/s"/>
<field type="float" name="vz" units="m/s"/>
<field type="float" name="rollspeed" units="rad/s"/>
<field type="float" name="pitchspeed" units="rad/s"/>
<field type="float" name="yawspeed" units="rad/s"/>
<field type="float[21]" name="pose_covariance" invalid="[NaN:]"/>
<field type="float[21]" name="velocity_covariance" invalid="[NaN:]"/>
<extensions/>
<field type="uint8_t" name="reset_counter"/>
<field type="uint8_t" name="estimator_type" enum="MAV_ESTIMATOR_TYPE"/>
<field type="int8_t" name="quality" units="%" invalid="0"/>
</message>
<message id="332" name="TRAJECTORY_REPRESENTATION_WAYPOINTS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="valid_points"/>
<field type="float[5]" name="pos_x" units="m" invalid="[NaN]"/>
<field type="float[5]" name="pos_y" units="m" invalid="[NaN]"/>
<field type="float[5]" name="pos_z" units="m" invalid="[NaN]"/>
<field type="float[5]" name="vel_x" units="m/s" invalid="[NaN]"/>
<field type="float[5]" name="vel_y" units="m/s" invalid="[NaN]"/>
<field type="float[5]" name="vel_z" units="m/s" invalid="[NaN]"/>
<field type="float[5]" name="acc_x" units="m/s/s" invalid="[NaN]"/>
<field type="float[5]" name="acc_y" units="m/s/s" invalid="[NaN]"/>
<field type="float[5]" name="acc_z" units="m/s/s" invalid="[NaN]"/>
<field type="float[5]" name="pos_yaw" units="rad" invalid="[NaN]"/>
<field type="float[5]" name="vel_yaw" units="rad/s" invalid="[NaN]"/>
<field type="uint16_t[5]" name="command" enum="MAV_CMD" invalid="[UINT16_MAX]"/>
</message>
<message id="333" name="TRAJECTORY_REPRESENTATION_BEZIER">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="valid_points"/>
<field type="float[5]" name="pos_x" units="m" invalid="[NaN]"/>
<field type="float[5]" name="pos_y" units="m" invalid="[NaN]"/>
<field type="float[5]" name="pos_z" units="m" invalid="[NaN]"/>
<field type="float[5]" name="delta" units="s" invalid="[NaN]"/>
<field type="float[5]" name="pos_yaw" units="rad" invalid="[NaN]"/>
</message>
<message id="334" name="CELLULAR_STATUS">
<field type="uint8_t" name="status" enum="CELLULAR_STATUS_FLAG"/>
<field type="uint8_t" name="failure_reason" enum="CELLULAR_NETWORK_FAILED_REASON"/>
<field type="uint8_t" name="type" enum="CELLULAR_NETWORK_RADIO_TYPE"/>
<field type="uint8_t" name="quality" invalid="UINT8_MAX"/>
<field type="uint16_t" name="mcc" invalid="UINT16_MAX"/>
<field type="uint16_t" name="mnc" invalid="UINT16_MAX"/>
<field type="uint16_t" name="lac" invalid="0"/>
<extensions/>
<field type="uint8_t" name="id" instance="true"/>
<field type="uint32_t" name="link_tx_rate" units="KiB/s" invalid="0"/>
<field type="uint32_t" name="link_rx_rate" units="KiB/s" invalid="0"/>
<field type="char[9]" name="cell_tower_id" invalid="0"/>
<field type="uint8_t" name="band_number" invalid="0"/>
<field type="float" name="band_frequency" units="MHz" invalid="0"/>
<field type="uint32_t" name="channel_number" invalid="0"/>
<field type="float" name="rx_level" units="dBm" invalid="0"/>
<field type="float" name="tx_level" units="dBm" invalid="0"/>
<field type="float" name="rx_quality" units="dBm" invalid="0"/>
<field type="float" name="sinr" units="dB" invalid="0"/>
</message>
<message id="335" name="ISBD_LINK_STATUS">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="uint64_t" name="last_heartbeat" units="us"/>
<field type="uint16_t" name="failed_sessions"/>
<field type="uint16_t" name="successful_sessions"/>
<field type="uint8_t" name="signal_quality"/>
<field type="uint8_t" name="ring_pending"/>
<field type="uint8_t" name="tx_session_pending"/>
<field type="uint8_t" name="rx_session_pending"/>
</message>
<message id="336" name="CELLULAR_CONFIG">
<field type="uint8_t" name="enable_lte"/>
<field type="uint8_t" name="enable_pin"/>
<field type="char[16]" name="pin"/>
<field type="char[16]" name="new_pin"/>
<field type="char[32]" name="apn"/>
<field type="char[16]" name="puk"/>
<field type="uint8_t" name="roaming"/>
<field type="uint8_t" name="response" enum="CELLULAR_CONFIG_RESPONSE"/>
</message>
<message id="339" name="RAW_RPM">
<field type="uint8_t" name="index"/>
<field type="float" name="frequency" units="rpm"/>
</message>
<message id="340" name="UTM_GLOBAL_POSITION">
<field type="uint64_t" name="time" units="us"/>
<field type="uint8_t[18]" name="uas_id"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="int32_t" name="relative_alt" units="mm"/>
<field type="int16_t" name="vx" units="cm/s"/>
<field type="int16_t" name="vy" units="cm/s"/>
<field type="int16_t" name="vz" units="cm/s"/>
<field type="uint16_t" name="h_acc" units="mm"/>
<field type="uint16_t" name="v_acc" units="mm"/>
<field type="uint16_t" name="vel_acc" units="cm/s"/>
<field type="int32_t" name="next_lat" units="degE7"/>
<field type="int32_t" name="next_lon" units="degE7"/>
<field type="int32_t" name="next_alt" units="mm"/>
<field type="uint16_t" name="update_rate" units="cs" invalid="0"/>
<field type="uint8_t" name="flight_state" enum="UTM_FLIGHT_STATE"/>
<field type="uint8_t" name="flags" enum="UTM_DATA_AVAIL_FLAGS"/>
</message>
<message id="345" name="PARAM_ERROR">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="char[16]" name="param_id"/>
<field type="int16_t" name="param_index"/>
<field type="uint8_t" name="error" enum="MAV_PARAM_ERROR"/>
</message>
<message id="350" name="DEBUG_FLOAT_ARRAY">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="char[10]" name="name"/>
<field type="uint16_t" name="array_id" instance="true"/>
<extensions/>
<field type="float[58]" name="data"/>
</message>
<message id="354" name="SET_VELOCITY_LIMITS">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="float" name="horizontal_speed_limit" units="m/s"/>
<field type="float" name="vertical_speed_limit" units="m/s"/>
<field type="float" name="yaw_rate_limit" units="rad/s"/>
</message>
<message id="355" name="VELOCITY_LIMITS">
<field type="float" name="horizontal_speed_limit" units="m/s"/>
<field type="float" name="vertical_speed_limit" units="m/s"/>
<field type="float" name="yaw_rate_limit" units="rad/s"/>
</message>
<message id="360" name="ORBIT_EXECUTION_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="radius" units="m"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="int32_t" name="x"/>
<field type="int32_t" name="y"/>
<field type="float" name="z" units="m"/>
</message>
<message id="361" name="FIGURE_EIGHT_EXECUTION_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="major_radius" units="m"/>
<field type="float" name="minor_radius" units="m"/>
<field type="float" name="orientation" units="rad"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="int32_t" name="x"/>
<field type="int32_t" name="y"/>
<field type="float" name="z" units="m"/>
</message>
<message id="369" name="BATTERY_STATUS_V2">
<field type="uint8_t" name="id" instance="true"/>
<field type="int16_t" name="temperature" units="cdegC" invalid="INT16_MAX"/>
<field type="float" name="voltage" units="V" invalid="NaN"/>
<field type="float" name="current" units="A" invalid="NaN"/>
<field type="float" name="capacity_consumed" units="Ah" invalid="NaN"/>
<field type="float" name="capacity_remaining" units="Ah" invalid="NaN"/>
<field type="float" name="state_of_charge" units="%" invalid="NaN"/>
<field type="uint32_t" name="status_flags" enum="MAV_BATTERY_STATUS_FLAGS"/>
</message>
<message id="370" name="SMART_BATTERY_INFO">
<field type="uint8_t" name="id" instance="true"/>
<field type="uint8_t" name="battery_function" enum="MAV_BATTERY_FUNCTION"/>
<field type="uint8_t" name="type" enum="MAV_BATTERY_TYPE"/>
<field type="int32_t" name="capacity_full_specification" units="mAh" invalid="-1"/>
<field type="int32_t" name="capacity_full" units="mAh" invalid="-1"/>
<field type="uint16_t" name="cycle_count" invalid="UINT16_MAX"/>
<field type="char[16]" name="serial_number" invalid="[0]"/>
<field type="char[50]" name="device_name" invalid="[0]"/>
<field type="uint16_t" name="weight" units="g" invalid="0"/>
<field type="uint16_t" name="discharge_minimum_voltage" units="mV" invalid="UINT16_MAX"/>
<field type="uint16_t" name="charging_minimum_voltage" units="mV" invalid="UINT16_MAX"/>
<field type="uint16_t" name="resting_minimum_voltage" units="mV" invalid="UINT16_MAX"/>
<extensions/>
<field type="uint16_t" name="charging_maximum_voltage" units="mV" invalid="0"/>
<field type="uint8_t" name="cells_in_series" invalid="0"/>
<field type="uint32_t" name="discharge_maximum_current" units="mA" invalid="0"/>
<field type="uint32_t" name="discharge_maximum_burst_current" units="mA" invalid="0"/>
<field type="char[11]" name="manufacture_date" invalid="[0]"/>
</message>
<message id="371" name="FUEL_STATUS">
<field type="uint8_t" name="id" instance="true"/>
<field type="float" name="maximum_fuel"/>
<field type="float" name="consumed_fuel" invalid="NaN"/>
<field type="float" name="remaining_fuel" invalid="NaN"/>
<field type="uint8_t" name="percent_remaining" units="%" invalid="UINT8_MAX"/>
<field type="float" name="flow_rate" invalid="NaN"/>
<field type="float" name="temperature" units="K" invalid="NaN"/>
<field type="uint32_t" name="fuel_type" enum="MAV_FUEL_TYPE"/>
</message>
<message id="372" name="BATTERY_INFO">
<field type="uint8_t" name="id" instance="true"/>
<field type="uint8_t" name="battery_function" enum="MAV_BATTERY_FUNCTION"/>
<field type="uint8_t" name="type" enum="MAV_BATTERY_TYPE"/>
<field type="uint8_t" name="state_of_health" units="%" invalid="UINT8_MAX"/>
<field type="uint8_t" name="cells_in_series" invalid="0"/>
<field type="uint16_t" name="cycle_count" invalid="UINT16_MAX"/>
<field type="uint16_t" name="weight" units="g" invalid="0"/>
<field type="float" name="discharge_minimum_voltage" units="V" invalid="0"/>
<field type="float" name="charging_minimum_voltage" units="V" invalid="0"/>
<field type="float" name="resting_minimum_voltage" units="V" invalid="0"/>
<field type="float" name="charging_maximum_voltage" units="V" invalid="0"/>
<field type="float" name="charging_maximum_current" units="A" invalid="0"/>
<field type="float" name="nominal_voltage" units="V" invalid="0"/>
<field type="float" name="discharge_maximum_current" units="A" invalid="0"/>
<field type="float" name="discharge_maximum_burst_current" units="A" invalid="0"/>
<field type="float" name="design_capacity" units="Ah" invalid="0"/>
<field type="float" name="full_charge_capacity" units="Ah" invalid="NaN"/>
<field type="char[9]" name="manufacture_date" invalid="[0]"/>
<field type="char[32]" name="serial_number" invalid="[0]"/>
<field type="char[50]" name="name" invalid="[0]"/>
</message>
<message id="373" name="GENERATOR_STATUS">
<field type="uint64_t" name="status" enum="MAV_GENERATOR_STATUS_FLAG"/>
<field type="uint16_t" name="generator_speed" units="rpm" invalid="UINT16_MAX"/>
<field type="float" name="battery_current" units="A" invalid="NaN"/>
<field type="float" name="load_current" units="A" invalid="NaN"/>
<field type="float" name="power_generated" units="W" invalid="NaN"/>
<field type="float" name="bus_voltage" units="V"/>
<field type="int16_t" name="rectifier_temperature" units="degC" invalid="INT16_MAX"/>
<field type="float" name="bat_current_setpoint" units="A" invalid="NaN"/>
<field type="int16_t" name="generator_temperature" units="degC" invalid="INT16_MAX"/>
<field type="uint32_t" name="runtime" units="s" invalid="UINT32_MAX"/>
<field type="int32_t" name="time_until_maintenance" units="s" invalid="INT32_MAX"/>
</message>
<message id="375" name="ACTUATOR_OUTPUT_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint32_t" name="active" display="bitmask"/>
<field type="float[32]" name="actuator"/>
</message>
<message id="376" name="RELAY_STATUS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint16_t" name="on" display="bitmask"/>
<field type="uint16_t" name="present" display="bitmask"/>
</message>
<message id="380" name="TIME_ESTIMATE_TO_TARGET">
<field type="int32_t" name="safe_return" units="s"/>
<field type="int32_t" name="land" units="s"/>
<field type="int32_t" name="mission_next_item" units="s" invalid="-1"/>
<field type="int32_t" name="mission_end" units="s" invalid="-1"/>
<field type="int32_t" name="commanded_action" units="s" invalid="-1"/>
</message>
<message id="385" name="TUNNEL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="payload_type" enum="MAV_TUNNEL_PAYLOAD_TYPE"/>
<field type="uint8_t" name="payload_length"/>
<field type="uint8_t[128]" name="payload"/>
</message>
<message id="386" name="CAN_FRAME">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="bus"/>
<field type="uint8_t" name="len"/>
<field type="uint32_t" name="id"/>
<field type="uint8_t[8]" name="data"/>
</message>
<message id="387" name="CANFD_FRAME">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="bus"/>
<field type="uint8_t" name="len"/>
<field type="uint32_t" name="id"/>
<field type="uint8_t[64]" name="data"/>
</message>
<message id="388" name="CAN_FILTER_MODIFY">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="bus"/>
<field type="uint8_t" name="operation" enum="CAN_FILTER_OP"/>
<field type="uint8_t" name="num_ids"/>
<field type="uint16_t[16]" name="ids"/>
</message>
<message id="390" name="ONBOARD_COMPUTER_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint32_t" name="uptime" units="ms"/>
<field type="uint8_t" name="type"/>
<field type="uint8_t[8]" name="cpu_cores" invalid="[UINT8_MAX]"/>
<field type="uint8_t[10]" name="cpu_combined" invalid="[UINT8_MAX]"/>
<field type="uint8_t[4]" name="gpu_cores" invalid="[UINT8_MAX]"/>
<field type="uint8_t[10]" name="gpu_combined" invalid="[UINT8_MAX]"/>
<field type="int8_t" name="temperature_board" units="degC" invalid="INT8_MAX"/>
<field type="int8_t[8]" name="temperature_core" units="degC" invalid="[INT8_MAX]"/>
<field type="int16_t[4]" name="fan_speed" units="rpm" invalid="[INT16_MAX]"/>
<field type="uint32_t" name="ram_usage" units="MiB" invalid="UINT32_MAX"/>
<field type="uint32_t" name="ram_total" units="MiB" invalid="UINT32_MAX"/>
<field type="uint32_t[4]" name="storage_type" invalid="[UINT32_MAX]"/>
<field type="uint32_t[4]" name="storage_usage" units="MiB" invalid="[UINT32_MAX]"/>
<field type="uint32_t[4]" name="storage_total" units="MiB" invalid="[UINT32_MAX]"/>
<field type="uint32_t[6]" name="link_type"/>
<field type="uint32_t[6]" name="link_tx_rate" units="KiB/s" invalid="[UINT32_MAX]"/>
<field type="uint32_t[6]" name="link_rx_rate" units="KiB/s" invalid="[UINT32_MAX]"/>
<field type="uint32_t[6]" name="link_tx_max" units="KiB/s" invalid="[UINT32_MAX]"/>
<field type="uint32_t[6]" name="link_rx_max" units="KiB/s" invalid="[UINT32_MAX]"/>
<extensions/>
<field type="uint16_t" name="status_flags" enum="COMPUTER_STATUS_FLAGS"/>
</message>
<message id="395" name="COMPONENT_INFORMATION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint32_t" name="general_metadata_file_crc"/>
<field type="char[100]" name="general_metadata_uri"/>
<field type="uint32_t" name="peripherals_metadata_file_crc"/>
<field type="char[100]" name="peripherals_metadata_uri"/>
</message>
<message id="396" name="COMPONENT_INFORMATION_BASIC">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint64_t" name="capabilities" enum="MAV_PROTOCOL_CAPABILITY"/>
<field type="uint32_t" name="time_manufacture_s" units="s" invalid="0"/>
<field type="char[32]" name="vendor_name"/>
<field type="char[32]" name="model_name"/>
<field type="char[24]" name="software_version"/>
<field type="char[24]" name="hardware_version"/>
<field type="char[32]" name="serial_number"/>
</message>
<message id="397" name="COMPONENT_METADATA">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint32_t" name="file_crc"/>
<field type="char[100]" name="uri"/>
</message>
<message id="400" name="PLAY_TUNE_V2">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="format" enum="TUNE_FORMAT"/>
<field type="char[248]" name="tune"/>
</message>
<message id="401" name="SUPPORTED_TUNES">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="format" enum="TUNE_FORMAT"/>
</message>
<message id="410" name="EVENT">
<field type="uint8_t" name="destination_component"/>
<field type="uint8_t" name="destination_system"/>
<field type="uint32_t" name="id"/>
<field type="uint32_t" name="event_time_boot_ms" units="ms"/>
<field type="uint16_t" name="sequence"/>
<field type="uint8_t" name="log_levels"/>
<field type="uint8_t[40]" name="arguments"/>
</message>
<message id="411" name="CURRENT_EVENT_SEQUENCE">
<field type="uint16_t" name="sequence"/>
<field type="uint8_t" name="flags" enum="MAV_EVENT_CURRENT_SEQUENCE_FLAGS"/>
</message>
<message id="412" name="REQUEST_EVENT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="first_sequence"/>
<field type="uint16_t" name="last_sequence"/>
</message>
<message id="413" name="RESPONSE_EVENT_ERROR">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="sequence"/>
<field type="uint16_t" name="sequence_oldest_available"/>
<field type="uint8_t" name="reason" enum="MAV_EVENT_ERROR_REASON"/>
</message>
<message id="414" name="GROUP_START">
<field type="uint32_t" name="group_id"/>
<field type="uint32_t" name="mission_checksum"/>
<field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="415" name="GROUP_END">
<field type="uint32_t" name="group_id"/>
<field type="uint32_t" name="mission_checksum"/>
<field type="uint64_t" name="time_usec" units="us"/>
</message>
<message id="420" name="RADIO_RC_CHANNELS">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="time_last_update_ms" units="ms"/>
<field type="uint16_t" name="flags" enum="RADIO_RC_CHANNELS_FLAGS"/>
<field type="uint8_t" name="count"/>
<extensions/>
<field type="int16_t[32]" name="channels"/>
</message>
<message id="421" name="RC_CHANNELS_OVERRIDE_V2">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="active_mask"/>
<extensions/>
<field type="int16_t[32]" name="channels"/>
</message>
<message id="435" name="AVAILABLE_MODES">
<field type="uint8_t" name="number_modes"/>
<field type="uint8_t" name="mode_index"/>
<field type="uint8_t" name="standard_mode" enum="MAV_STANDARD_MODE"/>
<field type="uint32_t" name="custom_mode"/>
<field type="uint32_t" name="properties" enum="MAV_MODE_PROPERTY"/>
<field type="char[35]" name="mode_name"/>
</message>
<message id="436" name="CURRENT_MODE">
<field type="uint8_t" name="standard_mode" enum="MAV_STANDARD_MODE"/>
<field type="uint32_t" name="custom_mode"/>
<field type="uint32_t" name="intended_custom_mode" invalid="0"/>
</message>
<message id="437" name="AVAILABLE_MODES_MONITOR">
<field type="uint8_t" name="seq"/>
</message>
<message id="440" name="ILLUMINATOR_STATUS">
<field type="uint32_t" name="uptime_ms" units="ms"/>
<field type="uint8_t" name="enable"/>
<field type="uint8_t" name="mode_bitmask" enum="ILLUMINATOR_MODE"/>
<field type="uint32_t" name="error_status" enum="ILLUMINATOR_ERROR_FLAGS"/>
<field type="uint8_t" name="mode" enum="ILLUMINATOR_MODE"/>
<field type="float" name="brightness" units="%"/>
<field type="float" name="strobe_period" units="s"/>
<field type="float" name="strobe_duty_cycle" units="%"/>
<field type="float" name="temp_c"/>
<field type="float" name="min_strobe_period" units="s"/>
<field type="float" name="max_strobe_period" units="s"/>
</message>
<message id="441" name="GNSS_INTEGRITY">
<field type="uint8_t" name="id" instance="true"/>
<field type="uint32_t" name="system_errors" enum="GPS_SYSTEM_ERROR_FLAGS"/>
<field type="uint8_t" name="authentication_state" enum="GPS_AUTHENTICATION_STATE"/>
<field type="uint8_t" name="jamming_state" enum="GPS_JAMMING_STATE"/>
<field type="uint8_t" name="spoofing_state" enum="GPS_SPOOFING_STATE"/>
<field type="uint8_t" name="raim_state" enum="GPS_RAIM_STATE"/>
<field type="uint16_t" name="raim_hfom" units="cm" invalid="UINT16_MAX"/>
<field type="uint16_t" name="raim_vfom" units="cm" invalid="UINT16_MAX"/>
<field type="uint8_t" name="corrections_quality" invalid="UINT8_MAX"/>
<field type="uint8_t" name="system_status_summary" invalid="UINT8_MAX"/>
<field type="uint8_t" name="gnss_signal_quality" invalid="UINT8_MAX"/>
<field type="uint8_t" name="post_processing_quality" invalid="UINT8_MAX"/>
</message>
<message id="510" name="TARGET_ABSOLUTE">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="uint8_t" name="id"/>
<field type="uint8_t" name="sensor_capabilities" enum="TARGET_ABSOLUTE_SENSOR_CAPABILITY_FLAGS"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="float" name="alt" units="m"/>
<field type="float[3]" name="vel" units="m/s" invalid="[0]"/>
<field type="float[3]" name="acc" units="m/s/s" invalid="[0]"/>
<field type="float[4]" name="q_target" invalid="[0]"/>
<field type="float[3]" name="rates" units="rad/s" invalid="[0]"/>
<field type="float[2]" name="position_std" units="m"/>
<field type="float[3]" name="vel_std" units="m/s"/>
<field type="float[3]" name="acc_std" units="m/s/s"/>
</message>
<message id="511" name="TARGET_RELATIVE">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="uint8_t" name="id" instance="true"/>
<field type="uint8_t" name="frame" enum="TARGET_OBS_FRAME"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float[3]" name="pos_std" units="m"/>
<field type="float" name="yaw_std" units="rad"/>
<field type="float[4]" name="q_target"/>
<field type="float[4]" name="q_sensor"/>
<field type="uint8_t" name="type" enum="LANDING_TARGET_TYPE"/>
</message>
<message id="512" name="CONTROL_STATUS">
<field type="uint8_t" name="flags" enum="GCS_CONTROL_STATUS_FLAGS"/>
<field type="uint8_t" name="gcs_main" invalid="0"/>
<field type="uint8_t[10]" name="gcs_secondary" invalid="[0,]"/>
</message>
<message id="513" name="RANGING_BEACON">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="beacon_id" instance="true"/>
<field type="uint32_t" name="range" units="mm" invalid="UINT32_MAX"/>
<field type="int32_t" name="lat" units="degE7" invalid="INT32_MAX"/>
<field type="int32_t" name="lon" units="degE7" invalid="INT32_MAX"/>
<field type="float" name="alt" units="m" invalid="NaN"/>
<field type="uint8_t" name="alt_type" enum="RANGING_BEACON_ALT_TYPE"/>
<field type="uint32_t" name="hacc_est" units="mm" invalid="UINT32_MAX"/>
<field type="uint32_t" name="vacc_est" units="mm" invalid="UINT32_MAX"/>
<field type="uint16_t" name="carrier_freq" units="MHz" invalid="UINT16_MIN"/>
<field type="uint32_t" name="range_accuracy" units="mm" invalid="UINT32_MAX"/>
<field type="uint8_t" name="sequence"/>
<field type="uint8_t" name="status" enum="RANGING_BEACON_STATUS_FLAG"/>
</message>
<message id="514" name="ESTIMATOR_SENSOR_FUSION_STATUS">
<field type="uint8_t[9]" name="intended"/>
<field type="uint8_t[9]" name="active"/>
<field type="float[9]" name="test_ratio" invalid="[NaN]"/>
</message>
<message id="8002" name="SENS_POWER">
<field type="float" name="adc121_vspb_volt" units="V"/>
<field type="float" name="adc121_cspb_amp" units="A"/>
<field type="float" name="adc121_cs1_amp" units="A"/>
<field type="float" name="adc121_cs2_amp" units="A"/>
</message>
<message id="8003" name="SENS_MPPT">
<field type="uint64_t" name="mppt_timestamp" units="us"/>
<field type="float" name="mppt1_volt" units="V"/>
<field type="float" name="mppt1_amp" units="A"/>
<field type="uint16_t" name="mppt1_pwm" units="us"/>
<field type="uint8_t" name="mppt1_status"/>
<field type="float" name="mppt2_volt" units="V"/>
<field type="float" name="mppt2_amp" units="A"/>
<field type="uint16_t" name="mppt2_pwm" units="us"/>
<field type="uint8_t" name="mppt2_status"/>
<field type="float" name="mppt3_volt" units="V"/>
<field type="float" name="mppt3_amp" units="A"/>
<field type="uint16_t" name="mppt3_pwm" units="us"/>
<field type="uint8_t" name="mppt3_status"/>
</message>
<message id="8004" name="ASLCTRL_DATA">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="uint8_t" name="aslctrl_mode"/>
<field type="float" name="h"/>
<field type="float" name="hRef"/>
<field type="float" name="hRef_t"/>
<field type="float" name="PitchAngle" units="deg"/>
<field type="float" name="PitchAngleRef" units="deg"/>
<field type="float" name="q"/>
<field type="float" name="qRef"/>
<field type="float" name="uElev"/>
<field type="float" name="uThrot"/>
<field type="float" name="uThrot2"/>
<field type="float" name="nZ"/>
<field type="float" name="AirspeedRef" units="m/s"/>
<field type="uint8_t" name="SpoilersEngaged"/>
<field type="float" name="YawAngle" units="deg"/>
<field type="float" name="YawAngleRef" units="deg"/>
<field type="float" name="RollAngle" units="deg"/>
<field type="float" name="RollAngleRef" units="deg"/>
<field type="float" name="p"/>
<field type="float" name="pRef"/>
<field type="float" name="r"/>
<field type="float" name="rRef"/>
<field type="float" name="uAil"/>
<field type="float" name="uRud"/>
</message>
<message id="8005" name="ASLCTRL_DEBUG">
<field type="uint32_t" name="i32_1"/>
<field type="uint8_t" name="i8_1"/>
<field type="uint8_t" name="i8_2"/>
<field type="float" name="f_1"/>
<field type="float" name="f_2"/>
<field type="float" name="f_3"/>
<field type="float" name="f_4"/>
<field type="float" name="f_5"/>
<field type="float" name="f_6"/>
<field type="float" name="f_7"/>
<field type="float" name="f_8"/>
</message>
<message id="8006" name="ASLUAV_STATUS">
<field type="uint8_t" name="LED_status"/>
<field type="uint8_t" name="SATCOM_status"/>
<field type="uint8_t[8]" name="Servo_status"/>
<field type="float" name="Motor_rpm"/>
</message>
<message id="8007" name="EKF_EXT">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="float" name="Windspeed" units="m/s"/>
<field type="float" name="WindDir" units="rad"/>
<field type="float" name="WindZ" units="m/s"/>
<field type="float" name="Airspeed" units="m/s"/>
<field type="float" name="beta" units="rad"/>
<field type="float" name="alpha" units="rad"/>
</message>
<message id="8008" name="ASL_OBCTRL">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="float" name="uElev"/>
<field type="float" name="uThrot"/>
<field type="float" name="uThrot2"/>
<field type="float" name="uAilL"/>
<field type="float" name="uAilR"/>
<field type="float" name="uRud"/>
<field type="uint8_t" name="obctrl_status"/>
</message>
<message id="8009" name="SENS_ATMOS">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="float" name="TempAmbient" units="degC"/>
<field type="float" name="Humidity" units="%"/>
</message>
<message id="8010" name="SENS_BATMON">
<field type="uint64_t" name="batmon_timestamp" units="us"/>
<field type="float" name="temperature" units="degC"/>
<field type="uint16_t" name="voltage" units="mV"/>
<field type="int16_t" name="current" units="mA"/>
<field type="uint8_t" name="SoC"/>
<field type="uint16_t" name="batterystatus"/>
<field type="uint16_t" name="serialnumber"/>
<field type="uint32_t" name="safetystatus"/>
<field type="uint32_t" name="operationstatus"/>
<field type="uint16_t" name="cellvoltage1" units="mV"/>
<field type="uint16_t" name="cellvoltage2" units="mV"/>
<field type="uint16_t" name="cellvoltage3" units="mV"/>
<field type="uint16_t" name="cellvoltage4" units="mV"/>
<field type="uint16_t" name="cellvoltage5" units="mV"/>
<field type="uint16_t" name="cellvoltage6" units="mV"/>
</message>
<message id="8011" name="FW_SOARING_DATA">
<field type="uint64_t" name="timestamp" units="ms"/>
<field type="uint64_t" name="timestampModeChanged" units="ms"/>
<field type="float" name="xW" units="m/s"/>
<field type="float" name="xR" units="m"/>
<field type="float" name="xLat" units="deg"/>
<field type="float" name="xLon" units="deg"/>
<field type="float" name="VarW"/>
<field type="float" name="VarR"/>
<field type="float" name="VarLat"/>
<field type="float" name="VarLon"/>
<field type="float" name="LoiterRadius" units="m"/>
<field type="float" name="LoiterDirection"/>
<field type="float" name="DistToSoarPoint" units="m"/>
<field type="float" name="vSinkExp" units="m/s"/>
<field type="float" name="z1_LocalUpdraftSpeed" units="m/s"/>
<field type="float" name="z2_DeltaRoll" units="deg"/>
<field type="float" name="z1_exp"/>
<field type="float" name="z2_exp"/>
<field type="float" name="ThermalGSNorth" units="m/s"/>
<field type="float" name="ThermalGSEast" units="m/s"/>
<field type="float" name="TSE_dot" units="m/s"/>
<field type="float" name="DebugVar1"/>
<field type="float" name="DebugVar2"/>
<field type="uint8_t" name="ControlMode"/>
<field type="uint8_t" name="valid"/>
</message>
<message id="8012" name="SENSORPOD_STATUS">
<field type="uint64_t" name="timestamp" units="ms"/>
<field type="uint8_t" name="visensor_rate_1"/>
<field type="uint8_t" name="visensor_rate_2"/>
<field type="uint8_t" name="visensor_rate_3"/>
<field type="uint8_t" name="visensor_rate_4"/>
<field type="uint8_t" name="recording_nodes_count"/>
<field type="uint8_t" name="cpu_temp" units="degC"/>
<field type="uint16_t" name="free_space"/>
</message>
<message id="8013" name="SENS_POWER_BOARD">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="uint8_t" name="pwr_brd_status"/>
<field type="uint8_t" name="pwr_brd_led_status"/>
<field type="float" name="pwr_brd_system_volt" units="V"/>
<field type="float" name="pwr_brd_servo_volt" units="V"/>
<field type="float" name="pwr_brd_digital_volt" units="V"/>
<field type="float" name="pwr_brd_mot_l_amp" units="A"/>
<field type="float" name="pwr_brd_mot_r_amp" units="A"/>
<field type="float" name="pwr_brd_analog_amp" units="A"/>
<field type="float" name="pwr_brd_digital_amp" units="A"/>
<field type="float" name="pwr_brd_ext_amp" units="A"/>
<field type="float" name="pwr_brd_aux_amp" units="A"/>
</message>
<message id="8014" name="GSM_LINK_STATUS">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="uint8_t" name="gsm_modem_type" enum="GSM_MODEM_TYPE"/>
<field type="uint8_t" name="gsm_link_type" enum="GSM_LINK_TYPE"/>
<field type="uint8_t" name="rssi"/>
<field type="uint8_t" name="rsrp_rscp"/>
<field type="uint8_t" name="sinr_ecio"/>
<field type="uint8_t" name="rsrq"/>
</message>
<message id="8015" name="SATCOM_LINK_STATUS">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="uint64_t" name="last_heartbeat" units="us"/>
<field type="uint16_t" name="failed_sessions"/>
<field type="uint16_t" name="successful_sessions"/>
<field type="uint8_t" name="signal_quality"/>
<field type="uint8_t" name="ring_pending"/>
<field type="uint8_t" name="tx_session_pending"/>
<field type="uint8_t" name="rx_session_pending"/>
</message>
<message id="8016" name="SENSOR_AIRFLOW_ANGLES">
<field type="uint64_t" name="timestamp" units="us"/>
<field type="float" name="angleofattack" units="deg"/>
<field type="uint8_t" name="angleofattack_valid"/>
<field type="float" name="sideslip" units="deg"/>
<field type="uint8_t" name="sideslip_valid"/>
</message>
<message id="9000" name="WHEEL_DISTANCE">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="count"/>
<field type="double[16]" name="distance" units="m"/>
</message>
<message id="9005" name="WINCH_STATUS">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="line_length" units="m" invalid="NaN"/>
<field type="float" name="speed" units="m/s" invalid="NaN"/>
<field type="float" name="tension" units="kg" invalid="NaN"/>
<field type="float" name="voltage" units="V" invalid="NaN"/>
<field type="float" name="current" units="A" invalid="NaN"/>
<field type="int16_t" name="temperature" units="degC" invalid="INT16_MAX"/>
<field type="uint32_t" name="status" enum="MAV_WINCH_STATUS_FLAG"/>
</message>
<message id="10001" name="UAVIONIX_ADSB_OUT_CFG">
<field type="uint32_t" name="ICAO"/>
<field type="char[9]" name="callsign"/>
<field type="uint8_t" name="emitterType" enum="ADSB_EMITTER_TYPE"/>
<field type="uint8_t" name="aircraftSize" enum="UAVIONIX_ADSB_OUT_CFG_AIRCRAFT_SIZE"/>
<field type="uint8_t" name="gpsOffsetLat" enum="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LAT"/>
<field type="uint8_t" name="gpsOffsetLon" enum="UAVIONIX_ADSB_OUT_CFG_GPS_OFFSET_LON"/>
<field type="uint16_t" name="stallSpeed" units="cm/s"/>
<field type="uint8_t" name="rfSelect" enum="UAVIONIX_ADSB_OUT_RF_SELECT"/>
</message>
<message id="10002" name="UAVIONIX_ADSB_OUT_DYNAMIC">
<field type="uint32_t" name="utcTime" units="s"/>
<field type="int32_t" name="gpsLat" units="degE7"/>
<field type="int32_t" name="gpsLon" units="degE7"/>
<field type="int32_t" name="gpsAlt" units="mm"/>
<field type="uint8_t" name="gpsFix" enum="UAVIONIX_ADSB_OUT_DYNAMIC_GPS_FIX"/>
<field type="uint8_t" name="numSats"/>
<field type="int32_t" name="baroAltMSL" units="mbar"/>
<field type="uint32_t" name="accuracyHor" units="mm"/>
<field type="uint16_t" name="accuracyVert" units="cm"/>
<field type="uint16_t" name="accuracyVel" units="mm/s"/>
<field type="int16_t" name="velVert" units="cm/s"/>
<field type="int16_t" name="velNS" units="cm/s"/>
<field type="int16_t" name="VelEW" units="cm/s"/>
<field type="uint8_t" name="emergencyStatus" enum="UAVIONIX_ADSB_EMERGENCY_STATUS"/>
<field type="uint16_t" name="state" enum="UAVIONIX_ADSB_OUT_DYNAMIC_STATE"/>
<field type="uint16_t" name="squawk"/>
</message>
<message id="10003" name="UAVIONIX_ADSB_TRANSCEIVER_HEALTH_REPORT">
<field type="uint8_t" name="rfHealth" enum="UAVIONIX_ADSB_RF_HEALTH"/>
</message>
<message id="10004" name="UAVIONIX_ADSB_OUT_CFG_REGISTRATION">
<field type="char[9]" name="registration"/>
</message>
<message id="10005" name="UAVIONIX_ADSB_OUT_CFG_FLIGHTID">
<field type="char[9]" name="flight_id"/>
</message>
<message id="10006" name="UAVIONIX_ADSB_GET">
<field type="uint32_t" name="ReqMessageId"/>
</message>
<message id="10007" name="UAVIONIX_ADSB_OUT_CONTROL">
<field type="uint8_t" name="state" enum="UAVIONIX_ADSB_OUT_CONTROL_STATE"/>
<field type="int32_t" name="baroAltMSL" units="mbar"/>
<field type="uint16_t" name="squawk"/>
<field type="uint8_t" name="emergencyStatus" enum="UAVIONIX_ADSB_EMERGENCY_STATUS"/>
<field type="char[8]" name="flight_id"/>
<field type="uint8_t" name="x_bit" enum="UAVIONIX_ADSB_XBIT"/>
</message>
<message id="10008" name="UAVIONIX_ADSB_OUT_STATUS">
<field type="uint8_t" name="state" enum="UAVIONIX_ADSB_OUT_STATUS_STATE"/>
<field type="uint16_t" name="squawk"/>
<field type="uint8_t" name="NIC_NACp" enum="UAVIONIX_ADSB_OUT_STATUS_NIC_NACP"/>
<field type="uint8_t" name="boardTemp"/>
<field type="uint8_t" name="fault" enum="UAVIONIX_ADSB_OUT_STATUS_FAULT"/>
<field type="char[8]" name="flight_id"/>
</message>
<message id="10151" name="LOWEHEISER_GOV_EFI">
<field type="float" name="volt_batt" units="V"/>
<field type="float" name="curr_batt" units="A"/>
<field type="float" name="curr_gen" units="A"/>
<field type="float" name="curr_rot" units="A"/>
<field type="float" name="fuel_level" units="l"/>
<field type="float" name="throttle" units="%"/>
<field type="uint32_t" name="runtime" units="s"/>
<field type="int32_t" name="until_maintenance" units="s"/>
<field type="float" name="rectifier_temp" units="degC"/>
<field type="float" name="generator_temp" units="degC"/>
<field type="float" name="efi_batt" units="V"/>
<field type="float" name="efi_rpm" units="rpm"/>
<field type="float" name="efi_pw" units="ms"/>
<field type="float" name="efi_fuel_flow"/>
<field type="float" name="efi_fuel_consumed" units="l"/>
<field type="float" name="efi_baro" units="kPa"/>
<field type="float" name="efi_mat" units="degC"/>
<field type="float" name="efi_clt" units="degC"/>
<field type="float" name="efi_tps" units="%"/>
<field type="float" name="efi_exhaust_gas_temperature" units="degC"/>
<field type="uint8_t" name="efi_index" instance="true"/>
<field type="uint16_t" name="generator_status"/>
<field type="uint16_t" name="efi_status"/>
</message>
<message id="11000" name="DEVICE_OP_READ">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="bustype" enum="DEVICE_OP_BUSTYPE"/>
<field type="uint8_t" name="bus"/>
<field type="uint8_t" name="address"/>
<field type="char[40]" name="busname"/>
<field type="uint8_t" name="regstart"/>
<field type="uint8_t" name="count"/>
<extensions/>
<field type="uint8_t" name="bank"/>
</message>
<message id="11001" name="DEVICE_OP_READ_REPLY">
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="result"/>
<field type="uint8_t" name="regstart"/>
<field type="uint8_t" name="count"/>
<field type="uint8_t[128]" name="data"/>
<extensions/>
<field type="uint8_t" name="bank"/>
</message>
<message id="11002" name="DEVICE_OP_WRITE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="bustype" enum="DEVICE_OP_BUSTYPE"/>
<field type="uint8_t" name="bus"/>
<field type="uint8_t" name="address"/>
<field type="char[40]" name="busname"/>
<field type="uint8_t" name="regstart"/>
<field type="uint8_t" name="count"/>
<field type="uint8_t[128]" name="data"/>
<extensions/>
<field type="uint8_t" name="bank"/>
</message>
<message id="11003" name="DEVICE_OP_WRITE_REPLY">
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="result"/>
</message>
<message id="11004" name="SECURE_COMMAND">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="sequence"/>
<field type="uint32_t" name="operation" enum="SECURE_COMMAND_OP"/>
<field type="uint8_t" name="data_length"/>
<field type="uint8_t" name="sig_length"/>
<field type="uint8_t[220]" name="data"/>
</message>
<message id="11005" name="SECURE_COMMAND_REPLY">
<field type="uint32_t" name="sequence"/>
<field type="uint32_t" name="operation" enum="SECURE_COMMAND_OP"/>
<field type="uint8_t" name="result" enum="MAV_RESULT"/>
<field type="uint8_t" name="data_length"/>
<field type="uint8_t[220]" name="data"/>
</message>
<message id="11010" name="ADAP_TUNING">
<field type="uint8_t" name="axis" enum="PID_TUNING_AXIS" instance="true"/>
<field type="float" name="desired" units="deg/s"/>
<field type="float" name="achieved" units="deg/s"/>
<field type="float" name="error"/>
<field type="float" name="theta"/>
<field type="float" name="omega"/>
<field type="float" name="sigma"/>
<field type="float" name="theta_dot"/>
<field type="float" name="omega_dot"/>
<field type="float" name="sigma_dot"/>
<field type="float" name="f"/>
<field type="float" name="f_dot"/>
<field type="float" name="u"/>
</message>
<message id="11011" name="VISION_POSITION_DELTA">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint64_t" name="time_delta_usec" units="us"/>
<field type="float[3]" name="angle_delta" units="rad"/>
<field type="float[3]" name="position_delta" units="m"/>
<field type="float" name="confidence" units="%"/>
</message>
<message id="11020" name="AOA_SSA">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="float" name="AOA" units="deg"/>
<field type="float" name="SSA" units="deg"/>
</message>
<message id="11030" name="ESC_TELEMETRY_1_TO_4">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11031" name="ESC_TELEMETRY_5_TO_8">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11032" name="ESC_TELEMETRY_9_TO_12">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11033" name="OSD_PARAM_CONFIG">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="osd_screen"/>
<field type="uint8_t" name="osd_index"/>
<field type="char[16]" name="param_id"/>
<field type="uint8_t" name="config_type" enum="OSD_PARAM_CONFIG_TYPE"/>
<field type="float" name="min_value"/>
<field type="float" name="max_value"/>
<field type="float" name="increment"/>
</message>
<message id="11034" name="OSD_PARAM_CONFIG_REPLY">
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="result" enum="OSD_PARAM_CONFIG_ERROR"/>
</message>
<message id="11035" name="OSD_PARAM_SHOW_CONFIG">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="osd_screen"/>
<field type="uint8_t" name="osd_index"/>
</message>
<message id="11036" name="OSD_PARAM_SHOW_CONFIG_REPLY">
<field type="uint32_t" name="request_id"/>
<field type="uint8_t" name="result" enum="OSD_PARAM_CONFIG_ERROR"/>
<field type="char[16]" name="param_id"/>
<field type="uint8_t" name="config_type" enum="OSD_PARAM_CONFIG_TYPE"/>
<field type="float" name="min_value"/>
<field type="float" name="max_value"/>
<field type="float" name="increment"/>
</message>
<message id="11037" name="OBSTACLE_DISTANCE_3D">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="sensor_type" enum="MAV_DISTANCE_SENSOR"/>
<field type="uint8_t" name="frame" enum="MAV_FRAME"/>
<field type="uint16_t" name="obstacle_id" instance="true"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="min_distance" units="m"/>
<field type="float" name="max_distance" units="m"/>
</message>
<message id="11038" name="WATER_DEPTH">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="id" instance="true"/>
<field type="uint8_t" name="healthy"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lng" units="degE7"/>
<field type="float" name="alt" units="m"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="distance" units="m"/>
<field type="float" name="temperature" units="degC"/>
</message>
<message id="11039" name="MCU_STATUS">
<field type="uint8_t" name="id" instance="true"/>
<field type="int16_t" name="MCU_temperature" units="cdegC"/>
<field type="uint16_t" name="MCU_voltage" units="mV"/>
<field type="uint16_t" name="MCU_voltage_min" units="mV"/>
<field type="uint16_t" name="MCU_voltage_max" units="mV"/>
</message>
<message id="11040" name="ESC_TELEMETRY_13_TO_16">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11041" name="ESC_TELEMETRY_17_TO_20">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11042" name="ESC_TELEMETRY_21_TO_24">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11043" name="ESC_TELEMETRY_25_TO_28">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11044" name="ESC_TELEMETRY_29_TO_32">
<field type="uint8_t[4]" name="temperature" units="degC"/>
<field type="uint16_t[4]" name="voltage" units="cV"/>
<field type="uint16_t[4]" name="current" units="cA"/>
<field type="uint16_t[4]" name="totalcurrent" units="mAh"/>
<field type="uint16_t[4]" name="rpm" units="rpm"/>
<field type="uint16_t[4]" name="count"/>
</message>
<message id="11060" name="NAMED_VALUE_STRING">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="char[10]" name="name" instance="true"/>
<field type="char[64]" name="value"/>
</message>
<message id="12900" name="OPEN_DRONE_ID_BASIC_ID">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[20]" name="id_or_mac"/>
<field type="uint8_t" name="id_type" enum="MAV_ODID_ID_TYPE"/>
<field type="uint8_t" name="ua_type" enum="MAV_ODID_UA_TYPE"/>
<field type="uint8_t[20]" name="uas_id"/>
</message>
<message id="12901" name="OPEN_DRONE_ID_LOCATION">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[20]" name="id_or_mac"/>
<field type="uint8_t" name="status" enum="MAV_ODID_STATUS"/>
<field type="uint16_t" name="direction" units="cdeg" invalid="36100"/>
<field type="uint16_t" name="speed_horizontal" units="cm/s"/>
<field type="int16_t" name="speed_vertical" units="cm/s"/>
<field type="int32_t" name="latitude" units="degE7" invalid="0"/>
<field type="int32_t" name="longitude" units="degE7" invalid="0"/>
<field type="float" name="altitude_barometric" units="m" invalid="-1000"/>
<field type="float" name="altitude_geodetic" units="m" invalid="-1000"/>
<field type="uint8_t" name="height_reference" enum="MAV_ODID_HEIGHT_REF"/>
<field type="float" name="height" units="m" invalid="-1000"/>
<field type="uint8_t" name="horizontal_accuracy" enum="MAV_ODID_HOR_ACC"/>
<field type="uint8_t" name="vertical_accuracy" enum="MAV_ODID_VER_ACC"/>
<field type="uint8_t" name="barometer_accuracy" enum="MAV_ODID_VER_ACC"/>
<field type="uint8_t" name="speed_accuracy" enum="MAV_ODID_SPEED_ACC"/>
<field type="float" name="timestamp" units="s" invalid="0xFFFF"/>
<field type="uint8_t" name="timestamp_accuracy" enum="MAV_ODID_TIME_ACC"/>
</message>
<message id="12902" name="OPEN_DRONE_ID_AUTHENTICATION">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[20]" name="id_or_mac"/>
<field type="uint8_t" name="authentication_type" enum="MAV_ODID_AUTH_TYPE"/>
<field type="uint8_t" name="data_page"/>
<field type="uint8_t" name="last_page_index"/>
<field type="uint8_t" name="length" units="bytes"/>
<field type="uint32_t" name="timestamp" units="s"/>
<field type="uint8_t[23]" name="authentication_data"/>
</message>
<message id="12903" name="OPEN_DRONE_ID_SELF_ID">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[20]" name="id_or_mac"/>
<field type="uint8_t" name="description_type" enum="MAV_ODID_DESC_TYPE"/>
<field type="char[23]" name="description"/>
</message>
<message id="12904" name="OPEN_DRONE_ID_SYSTEM">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[20]" name="id_or_mac"/>
<field type="uint8_t" name="operator_location_type" enum="MAV_ODID_OPERATOR_LOCATION_TYPE"/>
<field type="uint8_t" name="classification_type" enum="MAV_ODID_CLASSIFICATION_TYPE"/>
<field type="int32_t" name="operator_latitude" units="degE7" invalid="0"/>
<field type="int32_t" name="operator_longitude" units="degE7" invalid="0"/>
<field type="uint16_t" name="area_count"/>
<field type="uint16_t" name="area_radius" units="m"/>
<field type="float" name="area_ceiling" units="m" invalid="-1000"/>
<field type="float" name="area_floor" units="m" invalid="-1000"/>
<field type="uint8_t" name="category_eu" enum="MAV_ODID_CATEGORY_EU"/>
<field type="uint8_t" name="class_eu" enum="MAV_ODID_CLASS_EU"/>
<field type="float" name="operator_altitude_geo" units="m" invalid="-1000"/>
<field type="uint32_t" name="timestamp" units="s"/>
</message>
<message id="12905" name="OPEN_DRONE_ID_OPERATOR_ID">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[20]" name="id_or_mac"/>
<field type="uint8_t" name="operator_id_type" enum="MAV_ODID_OPERATOR_ID_TYPE"/>
<field type="char[20]" name="operator_id"/>
</message>
<message id="12915" name="OPEN_DRONE_ID_MESSAGE_PACK">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t[20]" name="id_or_mac"/>
<field type="uint8_t" name="single_message_size" units="bytes"/>
<field type="uint8_t" name="msg_pack_size"/>
<field type="uint8_t[225]" name="messages"/>
</message>
<message id="12918" name="OPEN_DRONE_ID_ARM_STATUS">
<field type="uint8_t" name="status" enum="MAV_ODID_ARM_STATUS"/>
<field type="char[50]" name="error"/>
</message>
<message id="12919" name="OPEN_DRONE_ID_SYSTEM_UPDATE">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="int32_t" name="operator_latitude" units="degE7" invalid="0"/>
<field type="int32_t" name="operator_longitude" units="degE7" invalid="0"/>
<field type="float" name="operator_altitude_geo" units="m" invalid="-1000"/>
<field type="uint32_t" name="timestamp" units="s"/>
</message>
<message id="12920" name="HYGROMETER_SENSOR">
<field type="uint8_t" name="id" instance="true"/>
<field type="int16_t" name="temperature" units="cdegC"/>
<field type="uint16_t" name="humidity" units="c%"/>
</message>
<message id="17000" name="TEST_TYPES">
<field type="char" name="c"/>
<field type="char[10]" name="s"/>
<field type="uint8_t" name="u8"/>
<field type="uint16_t" name="u16"/>
<field type="uint32_t" name="u32"/>
<field type="uint64_t" name="u64"/>
<field type="int8_t" name="s8"/>
<field type="int16_t" name="s16"/>
<field type="int32_t" name="s32"/>
<field type="int64_t" name="s64"/>
<field type="float" name="f"/>
<field type="double" name="d"/>
<field type="uint8_t[3]" name="u8_array"/>
<field type="uint16_t[3]" name="u16_array"/>
<field type="uint32_t[3]" name="u32_array"/>
<field type="uint64_t[3]" name="u64_array"/>
<field type="int8_t[3]" name="s8_array"/>
<field type="int16_t[3]" name="s16_array"/>
<field type="int32_t[3]" name="s32_array"/>
<field type="int64_t[3]" name="s64_array"/>
<field type="float[3]" name="f_array"/>
<field type="double[3]" name="d_array"/>
</message>
<message id="17150" name="ARRAY_TEST_0">
<field type="uint8_t" name="v1"/>
<field type="int8_t[4]" name="ar_i8"/>
<field type="uint8_t[4]" name="ar_u8"/>
<field type="uint16_t[4]" name="ar_u16"/>
<field type="uint32_t[4]" name="ar_u32"/>
</message>
<message id="17151" name="ARRAY_TEST_1">
<field type="uint32_t[4]" name="ar_u32"/>
</message>
<message id="17153" name="ARRAY_TEST_3">
<field type="uint8_t" name="v"/>
<field type="uint32_t[4]" name="ar_u32"/>
</message>
<message id="17154" name="ARRAY_TEST_4">
<field type="uint32_t[4]" name="ar_u32"/>
<field type="uint8_t" name="v"/>
</message>
<message id="17155" name="ARRAY_TEST_5">
<field type="char[5]" name="c1"/>
<field type="char[5]" name="c2"/>
</message>
<message id="17156" name="ARRAY_TEST_6">
<field type="uint8_t" name="v1"/>
<field type="uint16_t" name="v2"/>
<field type="uint32_t" name="v3"/>
<field type="uint32_t[2]" name="ar_u32"/>
<field type="int32_t[2]" name="ar_i32"/>
<field type="uint16_t[2]" name="ar_u16"/>
<field type="int16_t[2]" name="ar_i16"/>
<field type="uint8_t[2]" name="ar_u8"/>
<field type="int8_t[2]" name="ar_i8"/>
<field type="char[32]" name="ar_c"/>
<field type="double[2]" name="ar_d"/>
<field type="float[2]" name="ar_f"/>
</message>
<message id="17157" name="ARRAY_TEST_7">
<field type="double[2]" name="ar_d"/>
<field type="float[2]" name="ar_f"/>
<field type="uint32_t[2]" name="ar_u32"/>
<field type="int32_t[2]" name="ar_i32"/>
<field type="uint16_t[2]" name="ar_u16"/>
<field type="int16_t[2]" name="ar_i16"/>
<field type="uint8_t[2]" name="ar_u8"/>
<field type="int8_t[2]" name="ar_i8"/>
<field type="char[32]" name="ar_c"/>
</message>
<message id="17158" name="ARRAY_TEST_8">
<field type="uint32_t" name="v3"/>
<field type="double[2]" name="ar_d"/>
<field type="uint16_t[2]" name="ar_u16"/>
</message>
<message id="42000" name="ICAROUS_HEARTBEAT">
<field type="uint8_t" name="status" enum="ICAROUS_FMS_STATE"/>
</message>
<message id="42001" name="ICAROUS_KINEMATIC_BANDS">
<field type="int8_t" name="numBands"/>
<field type="uint8_t" name="type1" enum="ICAROUS_TRACK_BAND_TYPES"/>
<field type="float" name="min1" units="deg"/>
<field type="float" name="max1" units="deg"/>
<field type="uint8_t" name="type2" enum="ICAROUS_TRACK_BAND_TYPES"/>
<field type="float" name="min2" units="deg"/>
<field type="float" name="max2" units="deg"/>
<field type="uint8_t" name="type3" enum="ICAROUS_TRACK_BAND_TYPES"/>
<field type="float" name="min3" units="deg"/>
<field type="float" name="max3" units="deg"/>
<field type="uint8_t" name="type4" enum="ICAROUS_TRACK_BAND_TYPES"/>
<field type="float" name="min4" units="deg"/>
<field type="float" name="max4" units="deg"/>
<field type="uint8_t" name="type5" enum="ICAROUS_TRACK_BAND_TYPES"/>
<field type="float" name="min5" units="deg"/>
<field type="float" name="max5" units="deg"/>
</message>
<message id="50001" name="CUBEPILOT_RAW_RC">
<field type="uint8_t[32]" name="rc_raw"/>
</message>
<message id="50002" name="HERELINK_VIDEO_STREAM_INFORMATION">
<field type="uint8_t" name="camera_id"/>
<field type="uint8_t" name="status"/>
<field type="float" name="framerate" units="Hz"/>
<field type="uint16_t" name="resolution_h" units="pix"/>
<field type="uint16_t" name="resolution_v" units="pix"/>
<field type="uint32_t" name="bitrate" units="bits/s"/>
<field type="uint16_t" name="rotation" units="deg"/>
<field type="char[230]" name="uri"/>
</message>
<message id="50003" name="HERELINK_TELEM">
<field type="uint8_t" name="rssi"/>
<field type="int16_t" name="snr"/>
<field type="uint32_t" name="rf_freq"/>
<field type="uint32_t" name="link_bw"/>
<field type="uint32_t" name="link_rate"/>
<field type="int16_t" name="cpu_temp"/>
<field type="int16_t" name="board_temp"/>
</message>
<message id="50004" name="CUBEPILOT_FIRMWARE_UPDATE_START">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="size" units="bytes"/>
<field type="uint32_t" name="crc"/>
</message>
<message id="50005" name="CUBEPILOT_FIRMWARE_UPDATE_RESP">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint32_t" name="offset" units="bytes"/>
</message>
<message id="52000" name="AIRLINK_AUTH">
<field type="char[50]" name="login"/>
<field type="char[50]" name="password"/>
</message>
<message id="52001" name="AIRLINK_AUTH_RESPONSE">
<field type="uint8_t" name="resp_type" enum="AIRLINK_AUTH_RESPONSE_TYPE"/>
</message>
<message id="52501" name="CONTROL_LOADING_AXIS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="axis" enum="CONTROL_AXIS"/>
<field type="float" name="position" units="deg"/>
<field type="float" name="velocity" units="deg/s"/>
<field type="float" name="force"/>
</message>
<message id="52502" name="MOTION_PLATFORM_STATE">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="health" enum="MOTION_PLATFORM_HEALTH"/>
<field type="uint8_t" name="mode" enum="MOTION_PLATFORM_MODE"/>
<field type="float" name="x" units="m"/>
<field type="float" name="y" units="m"/>
<field type="float" name="z" units="m"/>
<field type="float" name="roll" units="rad"/>
<field type="float" name="pitch" units="rad"/>
<field type="float" name="yaw" units="rad"/>
<field type="float" name="vel_x" units="m/s"/>
<field type="float" name="vel_y" units="m/s"/>
<field type="float" name="vel_z" units="m/s"/>
<field type="float" name="vel_roll" units="rad/s"/>
<field type="float" name="vel_pitch" units="rad/s"/>
<field type="float" name="vel_yaw" units="rad/s"/>
<field type="float" name="acc_x" units="m/s/s"/>
<field type="float" name="acc_y" units="m/s/s"/>
<field type="float" name="acc_z" units="m/s/s"/>
<field type="float" name="acc_roll"/>
<field type="float" name="acc_pitch"/>
<field type="float" name="acc_yaw"/>
</message>
<message id="52503" name="REXROTH_MOTION_PLATFORM">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint32_t" name="frame_count"/>
<field type="uint32_t" name="motion_status"/>
<field type="uint8_t" name="error_code"/>
<field type="float" name="actuator1" units="m"/>
<field type="float" name="actuator2" units="m"/>
<field type="float" name="actuator3" units="m"/>
<field type="float" name="actuator4" units="m"/>
<field type="float" name="actuator5" units="m"/>
<field type="float" name="actuator6" units="m"/>
<field type="float" name="platform_setpoint_x" units="m"/>
<field type="float" name="platform_setpoint_y" units="m"/>
<field type="float" name="platform_setpoint_z" units="m"/>
<field type="float" name="platform_setpoint_roll" units="rad"/>
<field type="float" name="platform_setpoint_pitch" units="rad"/>
<field type="float" name="platform_setpoint_yaw" units="rad"/>
<field type="float" name="effect_setpoint_x" units="m"/>
<field type="float" name="effect_setpoint_y" units="m"/>
<field type="float" name="effect_setpoint_z" units="m"/>
<field type="float" name="effect_setpoint_roll" units="rad"/>
<field type="float" name="effect_setpoint_pitch" units="rad"/>
<field type="float" name="effect_setpoint_yaw" units="rad"/>
</message>
<message id="52504" name="MOTION_CUE_EXTRA">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="vel_roll" units="rad/s"/>
<field type="float" name="vel_pitch" units="rad/s"/>
<field type="float" name="vel_yaw" units="rad/s"/>
<field type="float" name="acc_x" units="m/s/s"/>
<field type="float" name="acc_y" units="m/s/s"/>
<field type="float" name="acc_z" units="m/s/s"/>
</message>
<message id="52505" name="EYE_TRACKING_DATA">
<field type="uint64_t" name="time_usec" units="us"/>
<field type="uint8_t" name="sensor_id" instance="true"/>
<field type="float" name="gaze_origin_x" units="m" invalid="NaN"/>
<field type="float" name="gaze_origin_y" units="m" invalid="NaN"/>
<field type="float" name="gaze_origin_z" units="m" invalid="NaN"/>
<field type="float" name="gaze_direction_x" invalid="NaN"/>
<field type="float" name="gaze_direction_y" invalid="NaN"/>
<field type="float" name="gaze_direction_z" invalid="NaN"/>
<field type="float" name="video_gaze_x" invalid="NaN"/>
<field type="float" name="video_gaze_y" invalid="NaN"/>
<field type="uint8_t" name="surface_id" invalid="0"/>
<field type="float" name="surface_gaze_x" invalid="NaN"/>
<field type="float" name="surface_gaze_y" invalid="NaN"/>
</message>
<message id="52600" name="LED_STRIP_CONFIG">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="mode" enum="LED_CONFIG_MODE"/>
<field type="uint8_t" name="index"/>
<field type="uint8_t" name="length"/>
<field type="uint8_t" name="id"/>
<field type="uint32_t[8]" name="colors"/>
</message>
<message id="52601" name="LED_STRIP_STATE">
<field type="uint8_t" name="length"/>
<field type="uint8_t" name="index"/>
<field type="uint8_t" name="id"/>
<field type="uint8_t" name="following_flight_mode"/>
<field type="uint32_t[8]" name="colors"/>
</message>
<message id="60000" name="AUTOPILOT_STATE_FOR_GIMBAL_DEVICE_EXT">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint64_t" name="time_boot_us" units="us"/>
<field type="float" name="wind_x" units="m/s" invalid="NaN"/>
<field type="float" name="wind_y" units="m/s" invalid="NaN"/>
<field type="float" name="wind_correction_angle" units="rad" invalid="NaN"/>
</message>
<message id="60010" name="STORM32_GIMBAL_MANAGER_INFORMATION">
<field type="uint8_t" name="gimbal_id" instance="true"/>
<field type="uint32_t" name="device_cap_flags" enum="GIMBAL_DEVICE_CAP_FLAGS"/>
<field type="uint32_t" name="manager_cap_flags" enum="MAV_STORM32_GIMBAL_MANAGER_CAP_FLAGS"/>
<field type="float" name="roll_min" units="rad" invalid="NaN"/>
<field type="float" name="roll_max" units="rad" invalid="NaN"/>
<field type="float" name="pitch_min" units="rad" invalid="NaN"/>
<field type="float" name="pitch_max" units="rad" invalid="NaN"/>
<field type="float" name="yaw_min" units="rad" invalid="NaN"/>
<field type="float" name="yaw_max" units="rad" invalid="NaN"/>
</message>
<message id="60011" name="STORM32_GIMBAL_MANAGER_STATUS">
<field type="uint8_t" name="gimbal_id" instance="true"/>
<field type="uint8_t" name="supervisor" enum="MAV_STORM32_GIMBAL_MANAGER_CLIENT"/>
<field type="uint16_t" name="device_flags" enum="GIMBAL_DEVICE_FLAGS"/>
<field type="uint16_t" name="manager_flags" enum="MAV_STORM32_GIMBAL_MANAGER_FLAGS"/>
<field type="uint8_t" name="profile" enum="MAV_STORM32_GIMBAL_MANAGER_PROFILE"/>
</message>
<message id="60012" name="STORM32_GIMBAL_MANAGER_CONTROL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="gimbal_id" instance="true"/>
<field type="uint8_t" name="client" enum="MAV_STORM32_GIMBAL_MANAGER_CLIENT"/>
<field type="uint16_t" name="device_flags" enum="GIMBAL_DEVICE_FLAGS" invalid="UINT16_MAX"/>
<field type="uint16_t" name="manager_flags" enum="MAV_STORM32_GIMBAL_MANAGER_FLAGS" invalid="0"/>
<field type="float[4]" name="q" invalid="[NaN:]"/>
<field type="float" name="angular_velocity_x" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_y" units="rad/s" invalid="NaN"/>
<field type="float" name="angular_velocity_z" units="rad/s" invalid="NaN"/>
</message>
<message id="60013" name="STORM32_GIMBAL_MANAGER_CONTROL_PITCHYAW">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="gimbal_id" instance="true"/>
<field type="uint8_t" name="client" enum="MAV_STORM32_GIMBAL_MANAGER_CLIENT"/>
<field type="uint16_t" name="device_flags" enum="GIMBAL_DEVICE_FLAGS" invalid="UINT16_MAX"/>
<field type="uint16_t" name="manager_flags" enum="MAV_STORM32_GIMBAL_MANAGER_FLAGS" invalid="0"/>
<field type="float" name="pitch" units="rad" invalid="NaN"/>
<field type="float" name="yaw" units="rad" invalid="NaN"/>
<field type="float" name="pitch_rate" units="rad/s" invalid="NaN"/>
<field type="float" name="yaw_rate" units="rad/s" invalid="NaN"/>
</message>
<message id="60014" name="STORM32_GIMBAL_MANAGER_CORRECT_ROLL">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="gimbal_id" instance="true"/>
<field type="uint8_t" name="client" enum="MAV_STORM32_GIMBAL_MANAGER_CLIENT"/>
<field type="float" name="roll" units="rad"/>
</message>
<message id="60020" name="QSHOT_STATUS">
<field type="uint16_t" name="mode" enum="MAV_QSHOT_MODE"/>
<field type="uint16_t" name="shot_state"/>
</message>
<message id="60040" name="FRSKY_PASSTHROUGH_ARRAY">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="count"/>
<field type="uint8_t[240]" name="packet_buf"/>
</message>
<message id="60041" name="PARAM_VALUE_ARRAY">
<field type="uint16_t" name="param_count"/>
<field type="uint16_t" name="param_index_first"/>
<field type="uint8_t" name="param_array_len"/>
<field type="uint16_t" name="flags"/>
<field type="uint8_t[248]" name="packet_buf"/>
</message>
<message id="60045" name="MLRS_RADIO_LINK_STATS">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint16_t" name="flags" enum="MLRS_RADIO_LINK_STATS_FLAGS"/>
<field type="uint8_t" name="rx_LQ_rc" units="c%" invalid="UINT8_MAX"/>
<field type="uint8_t" name="rx_LQ_ser" units="c%" invalid="UINT8_MAX"/>
<field type="uint8_t" name="rx_rssi1" invalid="UINT8_MAX"/>
<field type="int8_t" name="rx_snr1" invalid="INT8_MAX"/>
<field type="uint8_t" name="tx_LQ_ser" units="c%" invalid="UINT8_MAX"/>
<field type="uint8_t" name="tx_rssi1" invalid="UINT8_MAX"/>
<field type="int8_t" name="tx_snr1" invalid="INT8_MAX"/>
<field type="uint8_t" name="rx_rssi2" invalid="UINT8_MAX"/>
<field type="int8_t" name="rx_snr2" invalid="INT8_MAX"/>
<field type="uint8_t" name="tx_rssi2" invalid="UINT8_MAX"/>
<field type="int8_t" name="tx_snr2" invalid="INT8_MAX"/>
<extensions/>
<field type="float" name="frequency1" units="Hz" invalid="0"/>
<field type="float" name="frequency2" units="Hz" invalid="0"/>
</message>
<message id="60046" name="MLRS_RADIO_LINK_INFORMATION">
<field type="uint8_t" name="target_system"/>
<field type="uint8_t" name="target_component"/>
<field type="uint8_t" name="type" enum="MLRS_RADIO_LINK_TYPE" invalid="0"/>
<field type="uint8_t" name="mode" invalid="UINT8_MAX"/>
<field type="int8_t" name="tx_power" units="dBm" invalid="INT8_MAX"/>
<field type="int8_t" name="rx_power" units="dBm" invalid="INT8_MAX"/>
<field type="uint16_t" name="tx_frame_rate" units="Hz" invalid="0"/>
<field type="uint16_t" name="rx_frame_rate" units="Hz" invalid="0"/>
<field type="char[6]" name="mode_str"/>
<field type="char[6]" name="band_str"/>
<field type="uint16_t" name="tx_ser_data_rate" invalid="0"/>
<field type="uint16_t" name="rx_ser_data_rate" invalid="0"/>
<field type="uint8_t" name="tx_receive_sensitivity" invalid="0"/>
<field type="uint8_t" name="rx_receive_sensitivity" invalid="0"/>
</message>
<message id="60047" name="MLRS_RADIO_LINK_FLOW_CONTROL">
<field type="uint16_t" name="tx_ser_rate" units="bytes/s" invalid="UINT16_MAX"/>
<field type="uint16_t" name="rx_ser_rate" units="bytes/s" invalid="UINT16_MAX"/>
<field type="uint8_t" name="tx_used_ser_bandwidth" units="c%" invalid="UINT8_MAX"/>
<field type="uint8_t" name="rx_used_ser_bandwidth" units="c%" invalid="UINT8_MAX"/>
<field type="uint8_t" name="txbuf" units="c%" invalid="UINT8_MAX"/>
</message>
<message id="60050" name="AVSS_PRS_SYS_STATUS">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint32_t" name="error_status"/>
<field type="uint32_t" name="battery_status"/>
<field type="uint8_t" name="arm_status"/>
<field type="uint8_t" name="charge_status"/>
</message>
<message id="60051" name="AVSS_DRONE_POSITION">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="int32_t" name="lat" units="degE7"/>
<field type="int32_t" name="lon" units="degE7"/>
<field type="int32_t" name="alt" units="mm"/>
<field type="float" name="ground_alt" units="m"/>
<field type="float" name="barometer_alt" units="m"/>
</message>
<message id="60052" name="AVSS_DRONE_IMU">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="float" name="q1"/>
<field type="float" name="q2"/>
<field type="float" name="q3"/>
<field type="float" name="q4"/>
<field type="float" name="xacc" units="m/s/s"/>
<field type="float" name="yacc" units="m/s/s"/>
<field type="float" name="zacc" units="m/s/s"/>
<field type="float" name="xgyro" units="rad/s"/>
<field type="float" name="ygyro" units="rad/s"/>
<field type="float" name="zgyro" units="rad/s"/>
</message>
<message id="60053" name="AVSS_DRONE_OPERATION_MODE">
<field type="uint32_t" name="time_boot_ms" units="ms"/>
<field type="uint8_t" name="M300_operation_mode"/>
<field type="uint8_t" name="horsefly_operation_mode"/>
</message>
</messages>
</mavlink>
