#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"

#include <vector>

namespace mavtower {

/// Finds the frames in a stream of bytes. After damage it rescans from the next byte, so a false
/// start costs no good frame.
class FrameParser {
public:
    class Sink {
    public:
        virtual ~Sink() = default;
        /// The view is valid during the call only.
        virtual void onFrame(FrameView frame) = 0;
        /// Bytes that look like a frame, but fail its checksum.
        virtual void onBadChecksum(Bytes /*bytes*/) {}
    };

    enum class Line {
        Clean, ///< The transport has checksums of its own.
        Noisy  ///< Noise can pass for an unverifiable frame, so its source must be known already.
    };

    struct Counters {
        std::uint64_t badChecksums = 0;
        std::uint64_t junkBytes = 0;
    };

    /// How long the line must be quiet before giveUpFalseStart() is due.
    static constexpr Duration kIdleTime = 20ms;

    explicit FrameParser(Line line = Line::Clean);

    void feed(Bytes bytes, const Dialect& dialect, Sink& sink);
    /// Delivers verified frames that wait behind an unfinished one, which then was no frame.
    void giveUpFalseStart(const Dialect& dialect, Sink& sink);
    /// Drops the unfinished frame, counting it as junk.
    void reset();

    [[nodiscard]] std::size_t pendingBytes() const { return m_pending.size(); }
    [[nodiscard]] const Counters& counters() const { return m_counters; }

private:
    /// Returns how many bytes it is done with.
    std::size_t scan(Bytes bytes, const Dialect& dialect, Sink& sink);
    /// Handles the candidate at the start of `bytes`. Returns how far to move on; 0 to wait.
    std::size_t step(Bytes bytes, const Dialect& dialect, Sink& sink);
    std::size_t stepInsideDelivered(Bytes bytes, const Dialect& dialect, Sink& sink);
    std::size_t deliverVerified(FrameView frame, Sink& sink);
    [[nodiscard]] bool believes(FrameView unverifiable, Bytes bytes, const Dialect& dialect) const;
    std::size_t skipByte();

    std::vector<std::uint8_t> m_pending;
    std::vector<bool> m_heardSources; ///< By Address::value(); empty on a clean line.
    bool m_inStep = true;             ///< No junk has come since the last frame.
    /// The next bytes belong to an unverifiable frame that was delivered. One in 256 cut frames
    /// passes for one, so they are still searched for the start of a good frame.
    std::size_t m_deliveredBytes = 0;
    Counters m_counters;
};

} // namespace mavtower
