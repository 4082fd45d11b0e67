#include "core/routing/link_signer.h"

#include "core/routing/paths/durations.h"

namespace mavtower {

LinkSigner::Check LinkSigner::check(FrameView frame, UnixMicros now) {
    constexpr SigningTime kNewStreamMayLag = 60s / kSigningTick;
    if (!frame.isSigned()) {
        return Check::Unsigned;
    }
    if (!isSignedWith(frame, m_key)) {
        return Check::WrongKey;
    }
    const SigningTime time = signatureOf(frame).time;
    const SigningTime local = std::max(m_state.latest, signingTimeAt(now));
    // A younger copy of a frame that came by another link is caught as a duplicate.
    constexpr SigningTime kDuplicateSpan = (kLongestDelay - 1s) / kSigningTick;
    const auto hasSeenIt = [&](const SigningState* sibling) {
        const auto seen = sibling->streams.find(signatureStreamOf(frame));
        return seen != sibling->streams.end() && time <= seen->second;
    };
    if (time + kDuplicateSpan < local && std::ranges::any_of(m_siblings, hasSeenIt)) {
        return Check::Replayed;
    }
    auto& streams = m_state.streams;
    const auto stream = streams.find(signatureStreamOf(frame));
    if (stream != streams.end()) {
        if (time <= stream->second) {
            return Check::Replayed;
        }
        stream->second = time;
    } else {
        if (time + kNewStreamMayLag < local) {
            return Check::TooOld;
        }
        if (streams.size() >= kMaxStreams) {
            // Only a stream whose frames are all too old to start a new one can be forgotten.
            std::erase_if(streams,
                          [&](const auto& each) { return each.second + kNewStreamMayLag < local; });
        }
        if (streams.size() >= kMaxStreams) {
            return Check::TooOld;
        }
        streams.emplace(signatureStreamOf(frame), time);
    }
    m_state.latest = std::max(m_state.latest, time);
    return Check::Good;
}

Frame LinkSigner::sign(FrameView frame, UnixMicros now) {
    m_state.latest = std::max(m_state.latest + 1, signingTimeAt(now));
    const Frame result = signFrame(frame, m_key, {m_linkId, m_state.latest});
    // So that nobody can send our own frame back to us as theirs.
    if (m_state.streams.size() < kMaxStreams) {
        m_state.streams[signatureStreamOf(result)] = m_state.latest;
    }
    return result;
}

QString describe(LinkSigner::Check check) {
    switch (check) {
    case LinkSigner::Check::Unsigned:
        return "are not signed. Turn signing on at the other end";
    case LinkSigner::Check::WrongKey:
        return "are signed with another key";
    case LinkSigner::Check::Replayed:
        return "are replayed or out of order";
    case LinkSigner::Check::TooOld:
        return "are stamped over a minute ago. Check the sender's clock";
    case LinkSigner::Check::Good:
        break;
    }
    return {};
}

} // namespace mavtower
