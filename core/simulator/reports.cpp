#include "core/simulator/reports.h"

#include "core/mavlink/dialect.h"

#include <QtMath>

namespace mavtower::sim {
namespace {

constexpr int kCells = 4;
constexpr double kCapacityMilliampHours = 5200;

double compassDegrees(const Motion& motion) {
    return std::fmod(qRadiansToDegrees(motion.heading) + 360, 360);
}

double millimetresAboveSea(Position position) {
    return 1000 * (position.up + Position::kFieldElevation);
}

double centiamps(const Autopilot& autopilot) {
    return 60 + 2100 * autopilot.throttle();
}

double millivolts(const Autopilot& autopilot) {
    return kCells * (3500 + 700 * autopilot.charge()) - 0.3 * centiamps(autopilot);
}

void fillHeartbeat(FrameBuilder& message, const Autopilot& autopilot) {
    constexpr int kFixedWing = 1, kQuadrotor = 2, kArduPilot = 3, kStandby = 3, kActive = 4,
                  kCritical = 5;
    constexpr int kStabilisedWithCustomMode = 0x59, kArmed = 0x80;
    const int usualState = autopilot.isArmed() ? kActive : kStandby;
    message.set(u"type", autopilot.airframe() == Airframe::Copter ? kQuadrotor : kFixedWing)
        .set(u"autopilot", kArduPilot)
        .set(u"base_mode", kStabilisedWithCustomMode | (autopilot.isArmed() ? kArmed : 0))
        .set(u"custom_mode", autopilot.customMode())
        .set(u"system_status", autopilot.isStationLost() ? kCritical : usualState)
        .set(u"mavlink_version", 3);
}

void fillSystemStatus(FrameBuilder& message, const Autopilot& autopilot) {
    constexpr std::uint32_t kUsualSensors = 0x1220FC2F;
    message.set(u"onboard_control_sensors_present", kUsualSensors)
        .set(u"onboard_control_sensors_enabled", kUsualSensors)
        .set(u"onboard_control_sensors_health", kUsualSensors)
        .set(u"load", 210 + 150 * autopilot.throttle())
        .set(u"voltage_battery", millivolts(autopilot))
        .set(u"current_battery", centiamps(autopilot))
        .set(u"battery_remaining", 100 * autopilot.charge());
}

/// It never changes, so its frames repeat byte for byte whenever the sequence number does.
void fillPower(FrameBuilder& message, const Autopilot& /*autopilot*/) {
    message.set(u"Vcc", 5000);
}

void fillBattery(FrameBuilder& message, const Autopilot& autopilot) {
    for (int cell = 0; cell < 10; ++cell) {
        message.set(u"voltages", cell < kCells ? millivolts(autopilot) / kCells : UINT16_MAX, cell);
    }
    message.set(u"temperature", 2400 + 1200 * (1 - autopilot.charge()))
        .set(u"current_battery", centiamps(autopilot))
        .set(u"current_consumed", kCapacityMilliampHours * (1 - autopilot.charge()))
        .set(u"energy_consumed", -1)
        .set(u"battery_remaining", 100 * autopilot.charge());
}

FrameBuilder& fillPlace(FrameBuilder& message, Position position) {
    return message.set(u"lat", position.latitude())
        .set(u"lon", position.longitude())
        .set(u"alt", millimetresAboveSea(position));
}

void fillGps(FrameBuilder& message, const Autopilot& autopilot) {
    const Motion& motion = autopilot.motion();
    fillPlace(message, motion.position)
        .set(u"fix_type", 3)
        .set(u"eph", 80)
        .set(u"epv", 130)
        .set(u"vel", 100 * motion.speed)
        .set(u"cog", int(100 * compassDegrees(motion)))
        .set(u"satellites_visible", 15 + 2 * std::sin(motion.seconds / 40));
}

void fillPosition(FrameBuilder& message, const Autopilot& autopilot) {
    const Motion& motion = autopilot.motion();
    fillPlace(message, motion.position)
        .set(u"relative_alt", 1000 * motion.position.up)
        .set(u"vx", 100 * motion.speed * std::cos(motion.heading))
        .set(u"vy", 100 * motion.speed * std::sin(motion.heading))
        .set(u"vz", -100 * motion.climb)
        .set(u"hdg", int(100 * compassDegrees(motion)));
}

void fillAttitude(FrameBuilder& message, const Autopilot& autopilot) {
    const Motion& motion = autopilot.motion();
    message.set(u"roll", motion.roll)
        .set(u"pitch", motion.pitch)
        .set(u"yaw", motion.heading)
        .set(u"rollspeed", motion.rollRate)
        .set(u"pitchspeed", motion.pitchRate)
        .set(u"yawspeed", motion.turnRate);
}

void fillHud(FrameBuilder& message, const Autopilot& autopilot) {
    const Motion& motion = autopilot.motion();
    message.set(u"airspeed", std::hypot(motion.speed, motion.climb))
        .set(u"groundspeed", motion.speed)
        .set(u"heading", int(compassDegrees(motion)))
        .set(u"throttle", 100 * autopilot.throttle())
        .set(u"alt", millimetresAboveSea(motion.position) / 1000)
        .set(u"climb", motion.climb);
}

void fillVibration(FrameBuilder& message, const Autopilot& autopilot) {
    const double level = autopilot.throttle() * (14 + std::sin(3 * autopilot.motion().seconds));
    message.set(u"vibration_x", level)
        .set(u"vibration_y", 0.9 * level)
        .set(u"vibration_z", 1.6 * level);
}

void fillLandedState(FrameBuilder& message, const Autopilot& autopilot) {
    message.set(u"landed_state", autopilot.motion().isOnGround() ? 1 : 2);
}

void fillCurrentItem(FrameBuilder& message, const Autopilot& autopilot) {
    message.set(u"seq", autopilot.currentItem());
}

void fillHome(FrameBuilder& message, const Autopilot& autopilot) {
    message.set(u"latitude", autopilot.home().latitude())
        .set(u"longitude", autopilot.home().longitude())
        .set(u"altitude", millimetresAboveSea(autopilot.home()))
        .set(u"q", 1.0);
}

void fillVersion(FrameBuilder& message, const Autopilot& /*autopilot*/) {
    // MISSION_INT, COMMAND_INT, MAVLINK2, MISSION_FENCE, MISSION_RALLY and PARAM_ENCODE_C_CAST.
    constexpr int kCapabilities = 0x4 | 0x8 | 0x2000 | 0x4000 | 0x8000 | 0x20000;
    constexpr int kRelease450 = 0x040500FF;
    message.set(u"capabilities", kCapabilities).set(u"flight_sw_version", kRelease450);
}

} // namespace

const std::map<MessageId, Report>& reports() {
    static const auto all = [] {
        const auto id = [](const char* name) { return Dialect::builtIn()->message(name)->id; };
        return std::map<MessageId, Report>{
            {id("HEARTBEAT"), {{}, fillHeartbeat}},
            {id("SYS_STATUS"), {StreamGroup::Status, fillSystemStatus}},
            {id("POWER_STATUS"), {StreamGroup::Status, fillPower}},
            {id("GPS_RAW_INT"), {StreamGroup::Status, fillGps}},
            {id("MISSION_CURRENT"), {StreamGroup::Status, fillCurrentItem}},
            {id("GLOBAL_POSITION_INT"), {StreamGroup::Position, fillPosition}},
            {id("ATTITUDE"), {StreamGroup::Attitude, fillAttitude}},
            {id("VFR_HUD"), {StreamGroup::Hud, fillHud}},
            {id("SYSTEM_TIME"), {StreamGroup::Extras, [](FrameBuilder&, const Autopilot&) {}}},
            {id("BATTERY_STATUS"), {StreamGroup::Extras, fillBattery}},
            {id("VIBRATION"), {StreamGroup::Extras, fillVibration}},
            {id("EXTENDED_SYS_STATE"), {{}, fillLandedState}},
            {id("HOME_POSITION"), {{}, fillHome}},
            {id("AUTOPILOT_VERSION"), {{}, fillVersion}},
        };
    }();
    return all;
}

} // namespace mavtower::sim
