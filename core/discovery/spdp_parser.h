#pragma once

#include "core/base/bytes.h"
#include "core/discovery/announcement.h"

#include <vector>

namespace mavtower {

/// Larger announcements are skipped. Real ones, certificates included, take a few kilobytes.
inline constexpr std::size_t kMaxAnnouncementSize = std::size_t(32) << 10;

/// What one datagram on a discovery port holds. Other RTPS traffic leaves all of it empty.
struct SpdpPacket {
    std::vector<Announcement> announcements;
    int malformed = 0;
    int oversized = 0;
    int fragments = 0; ///< Pieces of an announcement. They are not put together.
    int encrypted = 0;
};

[[nodiscard]] SpdpPacket parseSpdp(Bytes datagram);

} // namespace mavtower
