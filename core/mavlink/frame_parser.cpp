#include "core/mavlink/frame_parser.h"

#include "core/mavlink/dialect.h"

namespace mavtower {
namespace {

std::optional<FrameView> verifiedFrameAt(Bytes bytes, const Dialect& dialect) {
    if (bytes.size() < kFrameStartSize || !isFrameStart(bytes) ||
        claimedFrameSize(bytes) > bytes.size()) {
        return std::nullopt;
    }
    const auto frame = checkFrame(bytes.first(claimedFrameSize(bytes)), dialect);
    return frame && frame->isVerified() ? frame : std::nullopt;
}

/// The offset, from 1 to `end`, at which a verified frame starts; `end` if there is none.
std::size_t findVerifiedFrame(Bytes bytes, std::size_t end, const Dialect& dialect) {
    std::size_t offset = 1;
    while (offset < end && !verifiedFrameAt(bytes.subspan(offset), dialect)) {
        ++offset;
    }
    return offset;
}

bool hasPlausibleHeader(FrameView header, const Dialect& dialect) {
    const MessageDef* message = dialect.message(header.id());
    const int length = header.bytes()[1];
    return message != nullptr && length <= message->fullLength &&
           (header.isV2() || length >= message->baseLength);
}

} // namespace

FrameParser::FrameParser(Line line) : m_heardSources(line == Line::Noisy ? 1 << 16 : 0) {}

void FrameParser::feed(Bytes bytes, const Dialect& dialect, Sink& sink) {
    if (!m_pending.empty()) {
        // Only the seam is copied. What remains of it after the scan lies wholly in `bytes`.
        const std::size_t held = m_pending.size();
        const Bytes seam = bytes.first(std::min(bytes.size(), 2 * kMaxFrameSize));
        m_pending.insert(m_pending.end(), seam.begin(), seam.end());
        const std::size_t used = scan(m_pending, dialect, sink);
        if (seam.size() == bytes.size()) {
            m_pending.erase(m_pending.begin(), m_pending.begin() + std::ptrdiff_t(used));
            return;
        }
        bytes = bytes.subspan(used - held);
    }
    const Bytes rest = bytes.subspan(scan(bytes, dialect, sink));
    m_pending.assign(rest.begin(), rest.end());
}

void FrameParser::giveUpFalseStart(const Dialect& dialect, Sink& sink) {
    while (findVerifiedFrame(m_pending, m_pending.size(), dialect) < m_pending.size()) {
        std::size_t used = skipByte();
        used += scan(Bytes(m_pending).subspan(used), dialect, sink);
        m_pending.erase(m_pending.begin(), m_pending.begin() + std::ptrdiff_t(used));
    }
}

void FrameParser::reset() {
    m_counters.junkBytes += m_pending.size() - std::min(m_pending.size(), m_deliveredBytes);
    m_pending.clear();
    m_deliveredBytes = 0;
    m_inStep = true;
}

std::size_t FrameParser::scan(Bytes bytes, const Dialect& dialect, Sink& sink) {
    std::size_t used = 0;
    while (used < bytes.size()) {
        const Bytes rest = bytes.subspan(used);
        std::size_t advance = 0;
        if (!isMagic(rest[0]) || (rest.size() >= kFrameStartSize && !isFrameStart(rest))) {
            advance = skipByte();
        } else if (rest.size() >= kFrameStartSize) {
            advance = m_deliveredBytes > 0 ? stepInsideDelivered(rest, dialect, sink)
                                           : step(rest, dialect, sink);
        }
        if (advance == 0) {
            break;
        }
        used += advance;
    }
    return used;
}

std::size_t FrameParser::step(Bytes bytes, const Dialect& dialect, Sink& sink) {
    const std::size_t size = claimedFrameSize(bytes);
    if (size > bytes.size()) {
        return 0;
    }
    const auto frame = checkFrame(bytes.first(size), dialect);
    if (frame && frame->isVerified()) {
        return deliverVerified(*frame, sink);
    }
    if (frame && believes(*frame, bytes, dialect)) {
        m_inStep = true;
        m_deliveredBytes = size;
        sink.onFrame(*frame);
    } else if (m_inStep || hasPlausibleHeader({bytes, nullptr}, dialect)) {
        ++m_counters.badChecksums;
        sink.onBadChecksum(bytes.first(size));
    }
    return skipByte();
}

std::size_t FrameParser::stepInsideDelivered(Bytes bytes, const Dialect& dialect, Sink& sink) {
    const FrameView header(bytes, nullptr);
    const std::size_t size = claimedFrameSize(bytes);
    if (size < m_deliveredBytes) {
        return skipByte(); // Wholly inside: payload, even if it is a frame being tunnelled.
    }
    if (bytes.size() < header.headerSize()) {
        return 0;
    }
    if (!hasPlausibleHeader(header, dialect)) {
        return skipByte();
    }
    if (size > bytes.size()) {
        return 0;
    }
    const auto frame = verifiedFrameAt(bytes, dialect);
    return frame ? deliverVerified(*frame, sink) : skipByte();
}

std::size_t FrameParser::deliverVerified(FrameView frame, Sink& sink) {
    if (!m_heardSources.empty()) {
        m_heardSources[frame.source().value()] = true;
    }
    m_inStep = true;
    m_deliveredBytes = 0;
    sink.onFrame(frame);
    return frame.size();
}

bool FrameParser::believes(FrameView unverifiable, Bytes bytes, const Dialect& dialect) const {
    if (!m_heardSources.empty() && !m_heardSources[unverifiable.source().value()]) {
        return false;
    }
    const std::size_t size = unverifiable.size();
    std::size_t offset = findVerifiedFrame(bytes, size, dialect);
    if (offset == size) {
        return true;
    }
    // Good frames lie inside. Either an unknown message tunnels them, or a cut frame came before
    // them; then its id is known, or they run on through its checksum.
    if (!m_inStep || dialect.message(unverifiable.id()) != nullptr) {
        return false;
    }
    while (offset < size) {
        const auto inner = verifiedFrameAt(bytes.subspan(offset), dialect);
        if (!inner) {
            return !isMagic(bytes[offset]);
        }
        offset += inner->size();
    }
    return false;
}

std::size_t FrameParser::skipByte() {
    if (m_deliveredBytes > 0) {
        --m_deliveredBytes;
    } else {
        ++m_counters.junkBytes;
        m_inStep = false;
    }
    return 1;
}

} // namespace mavtower
