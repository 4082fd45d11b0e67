#pragma once

#include <QString>

namespace mavtower {

/// Why a port does not open.
struct PortTrouble {
    QString reason; ///< With the remedy.
    QString heldBy; ///< The program that has the port, if it is known.
};

/// Tells busy from forbidden, which Qt reports as one error. Slow: not for the worker thread.
[[nodiscard]] PortTrouble explainRefusal(const QString& path);
/// Whether a program that has ended left a lock file for this spelling of a port's path. Qt removes
/// such a file, but cannot if it is another user's.
[[nodiscard]] bool hasStaleLockFile(const QString& portPath);

} // namespace mavtower
