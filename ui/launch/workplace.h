#pragma once

#include "core/runtime/control/control_server.h"
#include "core/simulator/simulation.h"
#include "ui/shell/main_window.h"

namespace mavtower {

/// A window with the router behind it. Members end in the reverse of this order.
struct Workplace {
    std::unique_ptr<RouterClient> router;
    std::unique_ptr<Simulation> simulation;
    std::unique_ptr<ControlServer> control;
    std::unique_ptr<Session> session;
    std::unique_ptr<MainWindow> window;
};

} // namespace mavtower
