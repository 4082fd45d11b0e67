#pragma once

#include "tests/support/ground.h"
#include "tests/support/pty.h"

#include <QTest>

namespace mavtower::test {

inline constexpr MessageId kAttitude = 30;

inline QString radioBlock(const QString& device, const QString& options = "baudrate 57600;") {
    return QString("serial { name radio; device \"%1\"; %2 }\n").arg(device, options);
}

/// Waits until the router has the vehicle on the link `radio`, and the station.
[[nodiscard]] inline bool introduce(Pty& radio, Ground& ground) {
    const Repeating beats(50ms, [&](int count) { radio.send(vehicleHeartbeat(kVehicle, count)); });
    return QTest::qWaitFor([&] { return ground.hears(kVehicle); }, 30'000);
}

} // namespace mavtower::test
