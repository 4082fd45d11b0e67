#include "core/transport/link/event_loop.h"

namespace mavtower {

void useScalableEventLoop(QThread& /*thread*/) {}

} // namespace mavtower
