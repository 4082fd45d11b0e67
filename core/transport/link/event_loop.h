#pragma once

class QThread;

namespace mavtower {

/// Gives a thread that has not started an event loop whose passes cost nothing for sockets that are
/// idle. Qt's own hands the system every socket in every pass; it stays where there is no other.
void useScalableEventLoop(QThread& thread);

} // namespace mavtower
