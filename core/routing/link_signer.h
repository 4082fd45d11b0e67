#pragma once

#include "core/mavlink/signing.h"

#include <limits>
#include <map>
#include <set>

namespace mavtower {

/// The timestamps of one key. All links with that key share them, and they outlast the links.
struct SigningState {
    static constexpr SigningTime kUnbounded = std::numeric_limits<SigningTime>::max();
    using Streams = std::map<std::uint32_t, SigningTime>; ///< By signatureStreamOf().

    SigningTime floor = 0;  ///< An earlier run may have accepted any frame up to this time.
    SigningTime latest = 0; ///< Sent or verified, and never below the floor.
    /// The floor that the next run will find on disk. Later frames wait until it has been raised.
    SigningTime stored = kUnbounded;
    Streams streams;
    /// The time and signature of each recent frame that went on, so that no other link repeats it.
    std::set<std::pair<SigningTime, std::uint32_t>> passed;
    SigningTime forgotten = 0; ///< `passed` is complete only after this time.
};

using SigningStates = std::map<SigningKey, SigningState>;

/// Checks the signatures that come in on one link, and makes those that go out.
class LinkSigner {
public:
    static constexpr std::size_t kMaxStreams = 4096;
    static constexpr std::size_t kMostPassed = 65'536;

    enum class Check : std::uint8_t { Good, Unsigned, WrongKey, Replayed, TooOld, BeforeStart };

    LinkSigner(const SigningKey& key, std::uint8_t linkId, SigningState& state)
        : m_key(key), m_linkId(linkId), m_state(state), m_streams(state.streams) {}

    [[nodiscard]] Check check(FrameView frame, UnixMicros now);
    /// Whether the next run would refuse this signed frame, if this one were killed now.
    [[nodiscard]] bool isCovered(FrameView frame, UnixMicros now) const;
    /// Call as a checked frame goes on. False if it has done so before, from any link of the key.
    [[nodiscard]] bool passOnce(FrameView frame);
    [[nodiscard]] Frame sign(FrameView frame, UnixMicros now);
    void setLinkId(std::uint8_t linkId) { m_linkId = linkId; }
    [[nodiscard]] const SigningKey& key() const { return m_key; }

private:
    [[nodiscard]] bool isRecent(SigningTime time, UnixMicros now) const;
    [[nodiscard]] Check checkNewStream(SigningTime time, UnixMicros now);

    SigningKey m_key;
    std::uint8_t m_linkId;
    SigningState& m_state;
    SigningState::Streams m_streams; ///< On this link, which may be later than another.
};

/// Completes "frames that ...".
[[nodiscard]] QString describe(LinkSigner::Check check);

} // namespace mavtower
