#include "core/replay/replay_guard.h"

#include <QSet>

namespace mavtower {
namespace {

constexpr std::uint8_t kStationSystem = 255;
constexpr std::uint8_t kStationComponent = 190;

QSet<QString> messageNames(const QString& text) {
    const QStringList names = text.split(u' ');
    return {names.begin(), names.end()};
}

/// These have no target, but an aircraft that hears them navigates by them or is set up by them.
bool isInputToAircraft(const QString& name) {
    static const QSet<QString> kNames = messageNames(
        "ASL_OBCTRL ATT_POS_MOCAP AUTH_KEY CELLULAR_CONFIG CUBEPILOT_RAW_RC FOLLOW_TARGET "
        "GLOBAL_VISION_POSITION_ESTIMATE GPS_INPUT GPS_RTCM_DATA HIL_GPS HIL_OPTICAL_FLOW "
        "HIL_RC_INPUTS_RAW HIL_SENSOR HIL_STATE HIL_STATE_QUATERNION LANDING_TARGET "
        "TARGET_ABSOLUTE TARGET_RELATIVE TERRAIN_DATA TRAJECTORY_REPRESENTATION_BEZIER "
        "TRAJECTORY_REPRESENTATION_WAYPOINTS UAVIONIX_ADSB_OUT_CFG UAVIONIX_ADSB_OUT_CFG_FLIGHTID "
        "UAVIONIX_ADSB_OUT_CFG_REGISTRATION UAVIONIX_ADSB_OUT_CONTROL UAVIONIX_ADSB_OUT_DYNAMIC "
        "VICON_POSITION_ESTIMATE VISION_POSITION_DELTA VISION_POSITION_ESTIMATE "
        "VISION_SPEED_ESTIMATE WIFI_CONFIG_AP");
    return kNames.contains(name);
}

/// Telemetry when an autopilot sends them, and input to it when anything else does.
bool isSensorReading(const QString& name) {
    static const QSet<QString> kNames =
        messageNames("ADSB_VEHICLE COLLISION DISTANCE_SENSOR OBSTACLE_DISTANCE "
                     "OBSTACLE_DISTANCE_3D ODOMETRY OPTICAL_FLOW OPTICAL_FLOW_RAD");
    return kNames.contains(name);
}

/// These have a target, but order nothing, and often go to everyone.
bool isAddressedReport(const QString& name) {
    static const QSet<QString> kNames =
        messageNames("CAMERA_FEEDBACK CAMERA_STATUS COMMAND_ACK GIMBAL_DEVICE_ATTITUDE_STATUS "
                     "MOUNT_STATUS PING TIMESYNC");
    return kNames.contains(name);
}

} // namespace

void ReplayGuard::learn(FrameView frame) {
    if (!frame.isVerified() || frame.id() != message::kHeartbeat) {
        return;
    }
    Role& role = m_roles[frame.source().value()];
    if (role != Role::Station) {
        role = Heartbeat::read(frame).role();
    }
    if (role == Role::Vehicle) {
        m_vehicleSystems.set(frame.source().system);
    } else if (role == Role::Station) {
        m_stationSystems.set(frame.source().system);
    }
}

bool ReplayGuard::allows(FrameView frame) const {
    const Address source = frame.source();
    constexpr std::array kNeverPlayed{message::kCommandInt, message::kCommandLong,
                                      message::kSetupSigning};
    if (isStation(source) || std::ranges::count(kNeverPlayed, frame.id()) > 0) {
        return false;
    }
    const bool fromAutopilot = m_roles[source.value()] == Role::Vehicle;
    if (!frame.isVerified()) {
        // It may be an order in a dialect that is not loaded.
        return fromAutopilot;
    }
    const QString& name = frame.message()->name;
    const bool fromAircraft = m_vehicleSystems[source.system] || m_vehicleSystems.none();
    if (const auto target = frame.target()) {
        // A companion computer gives orders too, and so may one aircraft to another. An autopilot
        // acts on what is addressed to its system or to all, whatever the component.
        const bool toStation =
            target->system != 0 && (m_stationSystems[target->system] || isStation(*target));
        return !m_vehicleSystems[target->system] &&
               (toStation || (fromAircraft && isAddressedReport(name)));
    }
    return (fromAircraft || frame.isRadioReport()) && !isInputToAircraft(name) &&
           (fromAutopilot || !isSensorReading(name));
}

bool ReplayGuard::isStation(Address address) const {
    const Role role = m_roles[address.value()];
    // Stations often leave their own heartbeats out of their logs.
    return role == Role::Station ||
           (role != Role::Vehicle &&
            (address.system == kStationSystem || address.component == kStationComponent));
}

} // namespace mavtower
