#pragma once

#include "core/base/time.h"

#include <QString>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace mavtower {

struct DdsState {
    QString problem; ///< Why there is no participant.
    std::uint32_t readers = 0;
    std::uint32_t writers = 0;
    bool incompatibleReader = false;
    std::uint64_t badSamples = 0;
    std::uint64_t lostSamples = 0;       ///< Other routers wrote them, and they never arrived.
    std::uint64_t overflowedSamples = 0; ///< The worker was too far behind to take them.
};

/// All that the worker thread shares with the link's own thread and Cyclone's. The mutex guards
/// the other members, and is never held during a call into Cyclone or the engine.
struct DdsMailbox {
    static constexpr std::size_t kInboxBytes = std::size_t(1) << 20;

    /// Wakes the worker, unless an earlier call is still unanswered. Call it with the mutex held.
    void alertWorker() {
        if (!std::exchange(workerAlerted, true) && !closed) {
            wakeWorker();
        }
    }

    std::mutex mutex;
    std::function<void()> wakeWorker;
    bool workerAlerted = false;
    std::condition_variable outboxFilled;
    bool closed = false;

    DdsState state;
    /// These hold whole frames.
    std::vector<std::uint8_t> inbox, outbox, failed, expired;
    TimePoint outboxDeadline{};
    bool wantsRoom = false; ///< The worker found the outbox in use.
};

} // namespace mavtower
