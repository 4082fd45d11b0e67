#pragma once

#include <cstdint>

namespace mavtower::sim {

enum class Airframe : std::uint8_t { Copter, Plane };

/// In metres from the middle of the airfield.
struct Position {
    double north = 0;
    double east = 0;
    double up = 0;

    static constexpr double kFieldElevation = 488;

    /// Latitude and longitude are in 1e-7 degrees, as on the wire.
    [[nodiscard]] static Position at(double latitude, double longitude, double up);
    [[nodiscard]] double latitude() const;
    [[nodiscard]] double longitude() const;
    /// Over the ground.
    [[nodiscard]] double distanceTo(Position other) const;
};

/// An aircraft's motion, in metres, seconds and radians.
struct Motion {
    Position position;
    double heading = 0; ///< From -pi to pi.
    double speed = 0;
    double climb = 0;
    double roll = 0;
    double pitch = 0;
    double rollRate = 0;
    double pitchRate = 0;
    double turnRate = 0;
    double seconds = 0;

    [[nodiscard]] bool isOnGround() const { return position.up <= 0; }
    /// Flies towards the goal. A copter stops there; a plane circles it, unless it is on the
    /// ground.
    void step(Airframe airframe, Position goal, double cruiseSpeed, double elapsed);
};

} // namespace mavtower::sim
