#pragma once

#include "core/base/time.h"
#include "core/simulator/outbox.h"

#include <set>

namespace mavtower::sim {

/// A simulated ground station. It reads each vehicle's parameters, asks for streams every 15 s and
/// for a message now and then, and sends position corrections. Every minute it uploads a file that
/// is too big for a radio.
class Station {
public:
    explicit Station(TimePoint now) : m_nextSecondAt(now) {}

    void receive(FrameView frame);
    /// Returns all that it has sent since the last call.
    [[nodiscard]] std::vector<Frame> advance(TimePoint now);

private:
    void askForStreams(Address vehicle);
    void sendRoutine();
    void sendFilePart();

    Outbox m_outbox{{255, 190}};
    std::set<Address> m_vehicles;
    TimePoint m_nextSecondAt;
    int m_seconds = 0;
    int m_filePart = 0;
};

} // namespace mavtower::sim
