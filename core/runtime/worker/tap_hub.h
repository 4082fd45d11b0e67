#pragma once

#include "core/capture/tap_reader.h"
#include "core/routing/tap.h"

#include <QTimer>

namespace mavtower {

/// Hands the engine's tap to its readers in batches, and lets the tap write only what they want.
class TapHub {
public:
    explicit TapHub(Tap& tap);

    void attach(std::weak_ptr<TapReader> reader);
    /// Call after the engine has run. It publishes a full batch now, and any other soon.
    void poll();
    void publish();
    /// Publishes for the last time.
    void close();
    /// Publishes first, so that no batch spans two configurations.
    void setGeneration(std::uint64_t generation);

private:
    void updateDetail();

    Tap& m_tap;
    std::vector<std::weak_ptr<TapReader>> m_readers;
    std::uint64_t m_generation = 1;
    QTimer m_timer;
};

} // namespace mavtower
