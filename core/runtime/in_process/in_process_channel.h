#pragma once

#include "core/base/time.h"
#include "core/mavlink/dialect.h"
#include "core/mavlink/frame.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace mavtower {

/// The meeting point of an InProcessLink and the worker thread. Thread-safe.
///
/// Frames stay in the router's queue, where priority, age and rule changes apply, until the user
/// asks for them.
class InProcessChannel : public std::enable_shared_from_this<InProcessChannel> {
public:
    static constexpr std::size_t kMaxInboundBytes = 1 << 20;

    struct Requests {
        std::vector<Address> addresses;
        std::vector<std::uint8_t> inbound;
        std::vector<std::uint8_t> expired; ///< Fetched ahead, and not read in time.
        std::uint64_t round = 0;
        bool closed = false;
    };

    struct Fetched {
        Frame frame;
        TimePoint deadline;
    };

    using Waker = std::function<void(const std::shared_ptr<InProcessChannel>&)>;

    /// `wakeWorker` is called, under a lock, when there is something for takeRequests().
    explicit InProcessChannel(Waker wakeWorker);

    // For the user's threads.
    void addAddress(Address address);
    bool send(FrameView frame);
    [[nodiscard]] std::optional<Frame> nextFrame(Duration timeout);
    void close();

    // For the worker.
    /// Fixes which of the reader's requests are answered next. It comes before any link's input is
    /// taken, so the answer covers all that was sent, on whichever link, before the reader asked.
    void beginRound();
    [[nodiscard]] Requests takeRequests();
    /// If somebody waits, asks `next(isFirst)` for frames until it has enough or gets none. Those
    /// who asked up to `round` have then had their answer.
    void supply(std::uint64_t round, const std::function<std::optional<Fetched>(bool)>& next);
    /// The frames that were handed out point into it.
    void retain(const std::shared_ptr<const Dialect>& dialect);
    void stop();

private:
    void wake();
    void expireFetched(TimePoint now);

    std::mutex m_mutex;
    std::condition_variable m_supplied;
    Waker m_wakeWorker; ///< Null once the router has stopped.
    bool m_workerWoken = false;
    Requests m_requests;
    std::uint64_t m_lastRound = 0;
    std::uint64_t m_begunRound = 0;
    std::uint64_t m_answeredRound = 0;

    std::size_t m_waiters = 0;
    std::deque<Fetched> m_fetched;
    TimePoint m_lastRead;
    std::size_t m_quickReads = 0;
    std::vector<std::shared_ptr<const Dialect>> m_dialects;
};

} // namespace mavtower
