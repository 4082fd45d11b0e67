#pragma once

#include "core/flight/ftp.h"
#include "core/flight/transfers.h"

#include <QVarLengthArray>

#include <deque>

namespace mavtower {

/// The requests that went to one vehicle in the last seconds, by which its answers find their
/// asker.
class Questions {
public:
    struct Question {
        std::uint64_t key = 0; ///< Of the answer that it expects.
        Asker asker;
        TimePoint time;
        bool answered = false;
        bool standsForBurst = false; ///< A single read that the router sent in place of a burst.
    };
    /// Who waits for one frame of the vehicle.
    struct Waiting {
        std::optional<Question> guest;
        std::optional<Question> station;
    };

    /// `component` is the one that the frame reaches.
    void noteRequest(FrameView frame, std::uint8_t component, const Asker& asker,
                     bool standsForBurst, TimePoint now);
    [[nodiscard]] Waiting noteAnswer(FrameView frame, TimePoint now);

    /// How many of the guests' or the stations' requests of the last second have no answer yet.
    [[nodiscard]] int countOpen(bool ofGuests, TimePoint now) const;
    /// Whether another connection waits for an answer that could be taken for this request's.
    [[nodiscard]] bool couldBeMistaken(FrameView frame, std::uint8_t component,
                                       std::uint32_t connection, TimePoint now) const;

private:
    using Keys = QVarLengthArray<std::uint64_t, 2>;

    [[nodiscard]] static Keys keysOfRequest(FrameView frame, std::uint8_t component);
    [[nodiscard]] static Keys keysOfAnswer(FrameView frame);

    std::deque<Question> m_recent; ///< Oldest first.
};

} // namespace mavtower
