#include "core/transport/dds/cyclone/mavros_sample.h"

#include <cstdio>

namespace mavtower {
namespace {

constexpr std::uint8_t kFramingGood = 1;
constexpr std::uint8_t kFramingBadSignature = 3;

std::uint32_t wordsFor(std::size_t bytes) {
    return (bytes + 7) / 8;
}

} // namespace

OutgoingSample::OutgoingSample(FrameView frame, UnixMicros time, std::uint32_t number) {
    std::snprintf(m_label.data(), m_label.size(), "mt%06x", number & kSampleNumberMask);
    const Bytes payload = frame.payload();
    for (std::size_t at = 0; at < payload.size(); ++at) {
        m_words[at / 8] |= std::uint64_t(payload[at]) << 8 * (at % 8);
    }
    const std::uint32_t signatureSize = frame.isSigned() ? kSignatureSize : 0;
    std::ranges::copy(frame.bytes().last(signatureSize), m_signature.begin());
    const std::uint32_t words = wordsFor(payload.size());
    m_sample = {.stamp_sec = std::int32_t(time / 1'000'000),
                .stamp_nanosec = std::uint32_t(time % 1'000'000 * 1000),
                .frame_id = m_label.data(),
                .framing_status = kFramingGood,
                .magic = frame.bytes()[0],
                .len = std::uint8_t(payload.size()),
                .incompat_flags = frame.isV2() ? frame.bytes()[2] : std::uint8_t(0),
                .compat_flags = frame.isV2() ? frame.bytes()[3] : std::uint8_t(0),
                .seq = frame.sequence(),
                .sysid = frame.source().system,
                .compid = frame.source().component,
                .msgid = frame.id(),
                .checksum = frame.checksum(),
                .payload64 = {words, words, m_words.data(), false},
                .signature = {signatureSize, signatureSize, m_signature.data(), false}};
}

std::optional<std::uint32_t> numberOf(const MavrosSample& sample) {
    const QByteArrayView label(sample.frame_id);
    bool numbered = false;
    const std::uint32_t number =
        label.size() == 8 && label.startsWith("mt") ? label.sliced(2).toUInt(&numbered, 16) : 0;
    return numbered ? std::optional(number) : std::nullopt;
}

bool appendFrameOf(const MavrosSample& sample, std::vector<std::uint8_t>& out) {
    const bool v2 = sample.magic == kMagicV2;
    const std::size_t signatureSize =
        v2 && (sample.incompat_flags & kSignedFlag) != 0 ? kSignatureSize : 0;
    // A "bad CRC" is left to the router: MAVROS says that of every message outside its dialect.
    if (!isMagic(sample.magic) || sample.msgid > (v2 ? 0xFFFFFFU : 0xFFU) ||
        sample.payload64._length < wordsFor(sample.len) ||
        sample.signature._length != signatureSize ||
        sample.framing_status == kFramingBadSignature) {
        return false;
    }
    const auto byte = [](std::uint64_t value, std::size_t place) {
        return std::uint8_t(value >> 8 * place);
    };
    out.insert(out.end(), {sample.magic, sample.len});
    if (v2) {
        out.insert(out.end(), {sample.incompat_flags, sample.compat_flags});
    }
    out.insert(out.end(), {sample.seq, sample.sysid, sample.compid, byte(sample.msgid, 0)});
    if (v2) {
        out.insert(out.end(), {byte(sample.msgid, 1), byte(sample.msgid, 2)});
    }
    for (std::size_t at = 0; at < sample.len; ++at) {
        out.push_back(byte(sample.payload64._buffer[at / 8], at % 8));
    }
    out.insert(out.end(), {byte(sample.checksum, 0), byte(sample.checksum, 1)});
    std::copy_n(sample.signature._buffer, signatureSize, std::back_inserter(out));
    return true;
}

} // namespace mavtower
