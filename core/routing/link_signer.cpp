#include "core/routing/link_signer.h"

#include "core/routing/paths/durations.h"
#include "core/routing/paths/probes.h"

#include <QtEndian>

#include <algorithm>
#include <tuple>

namespace mavtower {

LinkSigner::Check LinkSigner::check(FrameView frame, UnixMicros now) {
    if (!frame.isSigned()) {
        return Check::Unsigned;
    }
    if (!isSignedWith(frame, m_key)) {
        return Check::WrongKey;
    }
    const SigningTime time = signatureOf(frame).time;
    const std::uint32_t stream = signatureStreamOf(frame);
    if (const auto known = m_state.streams.find(stream); known == m_state.streams.end()) {
        if (const Check check = checkNewStream(time, now); check != Check::Good) {
            return check;
        }
    } else if (time <= m_state.floor) {
        return Check::BeforeStart;
    } else if (time <= m_streams[stream] ||
               (time <= known->second &&
                (frame.source() == kRouterAddress || !isRecent(time, now)))) {
        // Anyone can make us send a heartbeat, and must not get in with that on another link.
        return Check::Replayed;
    }
    m_streams[stream] = time;
    m_state.streams[stream] = std::max(m_state.streams[stream], time);
    m_state.latest = std::max(m_state.latest, time);
    return Check::Good;
}

// A frame that another link has overtaken shows that this link works, but only while passOnce()
// can still tell whether it has gone on.
bool LinkSigner::isRecent(SigningTime time, UnixMicros now) const {
    return time > m_state.forgotten &&
           time + kLongestDelay / kSigningTick > std::max(m_state.latest, signingTimeAt(now));
}

LinkSigner::Check LinkSigner::checkNewStream(SigningTime time, UnixMicros now) {
    constexpr SigningTime kNewStreamMayLag = 60s / kSigningTick;
    // A clock that is ahead on another link must not lock out the senders on this one.
    SigningTime local = signingTimeAt(now);
    for (const auto& [stream, newest] : m_streams) {
        local = std::max(local, newest);
    }
    if (time + kNewStreamMayLag < local) {
        return Check::TooOld;
    }
    if (time <= m_state.floor) {
        return Check::BeforeStart;
    }
    // Only a stream whose frames are all too old to start a new one can be forgotten.
    for (SigningState::Streams* streams : {&m_state.streams, &m_streams}) {
        if (streams->size() >= kMaxStreams) {
            std::erase_if(*streams,
                          [&](const auto& each) { return each.second + kNewStreamMayLag < local; });
        }
    }
    return m_state.streams.size() < kMaxStreams ? Check::Good : Check::TooOld;
}

// The next run also refuses all that was stamped before it started.
bool LinkSigner::isCovered(FrameView frame, UnixMicros now) const {
    return signatureOf(frame).time <= std::max(m_state.stored, signingTimeAt(now));
}

bool LinkSigner::passOnce(FrameView frame) {
    auto& passed = m_state.passed;
    // Two stations may share a stream and a timestamp, but not a signature.
    const auto hash = qFromUnaligned<std::uint32_t>(frame.bytes().last(4).data());
    const bool isFirst = passed.emplace(signatureOf(frame).time, hash).second;
    while (!passed.empty() &&
           (passed.size() > kMostPassed ||
            passed.begin()->first + kLongestDelay / kSigningTick < m_state.latest)) {
        m_state.forgotten = std::max(m_state.forgotten, passed.begin()->first);
        passed.erase(passed.begin());
    }
    return isFirst;
}

Frame LinkSigner::sign(FrameView frame, UnixMicros now) {
    m_state.latest = std::max(m_state.latest + 1, signingTimeAt(now));
    const Frame result = signFrame(frame, m_key, {m_linkId, m_state.latest});
    // So that nobody can send our own frame back to us as theirs, on any link.
    const std::uint32_t stream = signatureStreamOf(result);
    if (m_state.streams.size() < kMaxStreams || m_state.streams.contains(stream)) {
        m_streams[stream] = m_state.streams[stream] = m_state.latest;
    }
    std::ignore = passOnce(result);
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
    case LinkSigner::Check::BeforeStart:
        return "are stamped before this router started, and could be replays";
    case LinkSigner::Check::Good:
        break;
    }
    return {};
}

} // namespace mavtower
