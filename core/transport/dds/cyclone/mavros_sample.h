#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"

#include <Mavlink.h>

namespace mavtower {

using MavrosSample = mavros_msgs_msg_dds__Mavlink_;

/// A frame as a sample, with the memory that the sample points to.
class OutgoingSample {
public:
    /// `number` counts the samples of its writer.
    OutgoingSample(FrameView frame, UnixMicros time, std::uint32_t number);
    OutgoingSample(const OutgoingSample&) = delete;
    OutgoingSample& operator=(const OutgoingSample&) = delete;

    [[nodiscard]] const MavrosSample& sample() const { return m_sample; }

private:
    std::array<char, 9> m_label{};
    std::array<std::uint64_t, 32> m_words{};
    std::array<std::uint8_t, kSignatureSize> m_signature{};
    MavrosSample m_sample{};
};

/// Best-effort DDS does not report lost samples, so a router numbers its samples, in the header's
/// `frame_id`.
inline constexpr std::uint32_t kSampleNumberMask = 0xFFFFFF;
/// Empty unless a router wrote it.
[[nodiscard]] std::optional<std::uint32_t> numberOf(const MavrosSample& sample);

/// Appends the sample's frame, byte for byte. False if its members do not make one.
[[nodiscard]] bool appendFrameOf(const MavrosSample& sample, std::vector<std::uint8_t>& out);

} // namespace mavtower
