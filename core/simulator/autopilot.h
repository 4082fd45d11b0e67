#pragma once

#include "core/simulator/missions.h"
#include "core/simulator/parameters.h"

namespace mavtower::sim {

/// Flies one aircraft, with ArduPilot's mode numbers. Modes that need a pilot hold the position.
class Autopilot {
public:
    enum class Mode : std::uint8_t { Hold, Guided, Auto, Return, Land };

    /// All references outlive it.
    Autopilot(Airframe airframe, Position home, const Parameters& parameters,
              const Missions& missions, Outbox& outbox);

    void step(double elapsed);

    MavResult arm();
    MavResult disarm(bool force);
    MavResult setMode(Mode mode);
    MavResult setCustomMode(std::uint32_t customMode);
    MavResult takeOff(double height);
    MavResult goTo(Position goal);
    void setCurrentItem(std::size_t index);

    [[nodiscard]] Airframe airframe() const { return m_airframe; }
    [[nodiscard]] const Motion& motion() const { return m_motion; }
    [[nodiscard]] Position home() const { return m_home; }
    [[nodiscard]] bool isArmed() const { return m_armed; }
    [[nodiscard]] std::uint32_t customMode() const { return m_customMode; }
    [[nodiscard]] std::size_t currentItem() const { return m_item; }
    /// From 0 to 1; so is the throttle.
    [[nodiscard]] double charge() const { return m_charge; }
    [[nodiscard]] double throttle() const;

private:
    void followMission();
    void returnHome();
    void drainBattery(double elapsed);
    [[nodiscard]] bool isOver(Position place) const;

    Airframe m_airframe;
    Position m_home;
    const Parameters& m_parameters;
    const Missions& m_missions;
    Outbox& m_outbox;
    Motion m_motion;
    Position m_goal;
    Mode m_mode = Mode::Hold;
    std::uint32_t m_customMode = 0;
    bool m_armed = false;
    bool m_hasFlown = false;
    std::size_t m_item = 1;
    double m_charge = 1;
};

} // namespace mavtower::sim
