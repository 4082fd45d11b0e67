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
              const Missions& missions);

    void step(double elapsed);

    MavResult arm();
    MavResult disarm(bool force);
    MavResult setMode(Mode mode);
    MavResult setCustomMode(std::uint32_t customMode);
    MavResult takeOff(double height);
    MavResult goTo(Position goal);
    void setCurrentItem(std::size_t index);
    /// The station failsafe. Losing the station sends a flying aircraft home.
    void setStationLost(bool lost);
    /// The texts and other messages for every port, since the last call.
    [[nodiscard]] std::vector<FrameBuilder> takeNews() { return std::exchange(m_news, {}); }

    [[nodiscard]] Airframe airframe() const { return m_airframe; }
    [[nodiscard]] const Motion& motion() const { return m_motion; }
    [[nodiscard]] Position home() const { return m_home; }
    [[nodiscard]] bool isArmed() const { return m_armed; }
    [[nodiscard]] bool isStationLost() const { return m_stationLost; }
    [[nodiscard]] std::uint32_t customMode() const { return m_customMode; }
    [[nodiscard]] std::size_t currentItem() const { return m_item; }
    /// From 0 to 1; so is the throttle.
    [[nodiscard]] double charge() const { return m_charge; }
    [[nodiscard]] double throttle() const;

private:
    enum class Severity : std::uint8_t { Critical = 2, Warning = 4, Info = 6 };

    void say(const QString& text, Severity severity = Severity::Info);
    void followMission();
    void returnHome();
    void drainBattery(double elapsed);
    [[nodiscard]] bool isOver(Position place) const;

    Airframe m_airframe;
    Position m_home;
    const Parameters& m_parameters;
    const Missions& m_missions;
    std::vector<FrameBuilder> m_news;
    Motion m_motion;
    Position m_goal;
    Mode m_mode = Mode::Hold;
    std::uint32_t m_customMode = 0;
    bool m_armed = false;
    bool m_stationLost = false;
    bool m_hasFlown = false;
    std::size_t m_item = 1;
    double m_charge = 1;
};

} // namespace mavtower::sim
