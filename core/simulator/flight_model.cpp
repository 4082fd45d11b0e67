#include "core/simulator/flight_model.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace mavtower::sim {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kGravity = 9.81;
constexpr double kFieldLatitude = 47.3977e7;
constexpr double kFieldLongitude = 8.5456e7;
constexpr double kMetresPerLatitudeUnit = 111'320e-7;
constexpr double kMetresPerLongitudeUnit = 75'350e-7; ///< At the field's latitude.
constexpr double kSteepestBank = 0.6;

double towards(double value, double wanted, double mostChange) {
    return value + std::clamp(wanted - value, -mostChange, mostChange);
}

double wrapped(double angle) {
    return std::remainder(angle, 2 * kPi);
}

struct Steering {
    double speed = 0;
    double turnRate = 0;
    double climb = 0;
};

Steering steerCopter(const Motion& motion, Position goal, double headingError, double cruiseSpeed) {
    const double distance = motion.position.distanceTo(goal);
    const double descent = motion.position.up < 8 ? 0.8 : 2.5;
    const double climb =
        goal.up <= 0 ? -descent : std::clamp(goal.up - motion.position.up, -descent, 2.5);
    if (distance < 1 || motion.isOnGround()) {
        return {0, 0, climb};
    }
    return {std::min(cruiseSpeed, distance / 3) * std::max(0.0, std::cos(headingError)),
            std::clamp(1.5 * headingError, -1.0, 1.0), climb};
}

Steering steerPlane(const Motion& motion, Position goal, double headingError, double cruiseSpeed) {
    const double climb = goal.up <= 0 ? -std::clamp(motion.position.up / 4, 0.6, 3.0)
                                      : std::clamp((goal.up - motion.position.up) / 2, -3.0, 4.0);
    if (motion.isOnGround()) {
        return {goal.up > 0 ? cruiseSpeed : 0, 0, motion.speed > 0.7 * cruiseSpeed ? climb : 0};
    }
    const double tightestTurn = kGravity * std::tan(kSteepestBank) / cruiseSpeed;
    return {cruiseSpeed, std::clamp(0.6 * headingError, -tightestTurn, tightestTurn), climb};
}

} // namespace

Position Position::at(double latitude, double longitude, double up) {
    return {(latitude - kFieldLatitude) * kMetresPerLatitudeUnit,
            (longitude - kFieldLongitude) * kMetresPerLongitudeUnit, up};
}

double Position::latitude() const {
    return kFieldLatitude + north / kMetresPerLatitudeUnit;
}

double Position::longitude() const {
    return kFieldLongitude + east / kMetresPerLongitudeUnit;
}

double Position::distanceTo(Position other) const {
    return std::hypot(other.north - north, other.east - east);
}

void Motion::step(Airframe airframe, Position goal, double cruiseSpeed, double elapsed) {
    seconds += elapsed;
    const double bearing = std::atan2(goal.east - position.east, goal.north - position.north);
    const auto steer = airframe == Airframe::Copter ? steerCopter : steerPlane;
    const Steering wanted = steer(*this, goal, wrapped(bearing - heading), cruiseSpeed);

    const double oldSpeed = std::exchange(speed, towards(speed, wanted.speed, 3 * elapsed));
    turnRate = towards(turnRate, wanted.turnRate, 2 * elapsed);
    climb = towards(climb, wanted.climb, 2 * elapsed);
    heading = wrapped(heading + turnRate * elapsed);
    position.north += speed * std::cos(heading) * elapsed;
    position.east += speed * std::sin(heading) * elapsed;
    position.up = std::max(0.0, position.up + climb * elapsed);
    if (isOnGround()) {
        climb = std::max(0.0, climb);
    }

    const double gust =
        isOnGround() ? 0 : 0.012 * (std::sin(2.3 * seconds) + std::sin(5.1 * seconds));
    const double bank = std::atan(speed * turnRate / kGravity);
    const double lean = -std::atan((speed - oldSpeed) / elapsed / kGravity) - 0.015 * speed;
    const double nose =
        airframe == Airframe::Copter ? lean : std::atan2(climb, std::max(speed, 1.0));
    rollRate = 4 * (bank + gust - roll);
    pitchRate = 4 * (nose + gust / 2 - pitch);
    roll += rollRate * elapsed;
    pitch += pitchRate * elapsed;
}

} // namespace mavtower::sim
