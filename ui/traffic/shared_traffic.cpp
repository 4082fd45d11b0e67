#include "ui/traffic/shared_traffic.h"

namespace mavtower {

SharedTraffic::SharedTraffic(Session& session) {
    const auto takeDialect = [this, &session] { frames.setDialect(session.config()->dialect); };
    takeDialect();
    connect(&session, &Session::configChanged, this, takeDialect);
    connect(&session, &Session::tapArrived, &frames, &Traffic::take);
}

} // namespace mavtower
