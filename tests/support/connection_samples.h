#pragma once

#include "core/routing/status.h"
#include "tests/support/frames.h"
#include "tests/support/running_router.h"

namespace mavtower::test {

inline constexpr Address kScript{245, 190};
inline constexpr ConnectionId kRadioLine = 1;
inline constexpr ConnectionId kStationLine = 2;
inline constexpr ConnectionId kScriptLine = 3;

inline QString fieldLinks() {
    return "default_action accept;\n"
           "udp { name radio; port 15001; }\n"
           "udp { name station; port 15002; }\n"
           "udp { name scripts; port 15003; }\n";
}

inline QString fieldConfig(const QString& rules) {
    return fieldLinks() + "chain default {\n    " + rules + "\n}\n";
}

inline std::vector<ConnectionStatus> fieldConnections() {
    return {{.id = kRadioLine, .link = "radio", .vehicles = true, .routes = {{kVehicle, 0}}},
            {.id = kStationLine, .link = "station", .routes = {{kStation, 0}}},
            {.id = kScriptLine, .link = "scripts", .routes = {{kScript, 0}}}};
}

} // namespace mavtower::test
