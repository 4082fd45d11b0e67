#pragma once

#include "core/mavlink/signing.h"

#include <map>
#include <set>

namespace mavtower {

/// The timestamps of a link with a key, which must outlast the link and the process.
struct SigningState {
    SigningTime latest = 0;                       ///< Sent or verified.
    std::map<std::uint32_t, SigningTime> streams; ///< By signatureStreamOf().

    friend bool operator==(const SigningState&, const SigningState&) = default;
};

/// Checks the signatures that come in on one link, and makes those that go out.
class LinkSigner {
public:
    static constexpr std::size_t kMaxStreams = 4096;

    enum class Check : std::uint8_t { Good, Unsigned, WrongKey, Replayed, TooOld };

    LinkSigner(const SigningKey& key, std::uint8_t linkId, SigningState& state)
        : m_key(key), m_linkId(linkId), m_state(state) {}

    /// Another link with the same key, whose old frames must not be replayed into this one.
    void shareKeyWith(const SigningState& other) { m_siblings.insert(&other); }

    [[nodiscard]] Check check(FrameView frame, UnixMicros now);
    [[nodiscard]] Frame sign(FrameView frame, UnixMicros now);
    [[nodiscard]] const SigningKey& key() const { return m_key; }

private:
    SigningKey m_key;
    std::uint8_t m_linkId;
    SigningState& m_state;
    std::set<const SigningState*> m_siblings;
};

/// Completes "frames that ...".
[[nodiscard]] QString describe(LinkSigner::Check check);

} // namespace mavtower
