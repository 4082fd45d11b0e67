#pragma once

#include "core/capture/tap_reader.h"

#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace mavtower {

struct RouterOptions {
    QString configPath; ///< Only reported, in snapshots.
    /// Refuses every link, recording and discovery of a configuration, so that it touches no
    /// port, device or file. In-process links work. For demonstrations.
    bool isolated = false;
    std::vector<std::weak_ptr<TapReader>> taps; ///< Attached before the first link opens.
    /// Told, on the router's thread, of frames that it ends without having recorded. A Notice
    /// event says the same to the taps.
    std::function<void(const QString&)> onLossAtExit;
};

} // namespace mavtower
