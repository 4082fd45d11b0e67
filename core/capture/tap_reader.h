#pragma once

#include "core/routing/tap_batch.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace mavtower {

/// One consumer's bounded mailbox of tap batches. Thread-safe. The router never waits for it: a
/// reader that falls behind loses the oldest batches, and is told how many frames they held.
class TapReader {
public:
    enum class Detail {
        Events,  ///< Costs the router nothing per frame.
        Frames,  ///< Events and frames.
        Verdicts ///< Those, and each frame's copies.
    };

    struct Delivery {
        std::vector<std::shared_ptr<const TapBatch>> batches;
        std::uint64_t skippedFrames = 0; ///< Lost since the last delivery, before these batches.
    };

    TapReader(Detail detail, std::size_t capacityBytes);

    [[nodiscard]] Detail detail() const { return m_detail; }
    /// Waits up to `timeout` for the first batch. Zero does not wait.
    [[nodiscard]] Delivery take(Duration timeout = {});
    /// Ends a waiting take() at once, and keeps later ones from waiting.
    void close();
    void post(std::shared_ptr<const TapBatch> batch);
    /// Passes on what another reader has taken.
    void post(const Delivery& delivery);

private:
    Detail m_detail;
    std::size_t m_capacityBytes;
    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::deque<std::shared_ptr<const TapBatch>> m_batches;
    std::size_t m_bytes = 0;
    std::uint64_t m_skippedFrames = 0;
    bool m_closed = false;
};

} // namespace mavtower
