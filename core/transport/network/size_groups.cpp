#include "core/transport/network/size_groups.h"

#include "core/mavlink/dialect.h"
#include "core/mavlink/frame.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace mavtower {
namespace {

// A receiver may expect the timestamps of all signatures on a link to rise.
bool keepsItsPlace(FrameView frame, const Dialect& dialect) {
    const MessageDef* message = dialect.message(frame.id());
    return message == nullptr || message->targetSystemOffset >= 0 || frame.isSigned();
}

} // namespace

// Each frame joins the first group of its size that is not ahead of its system's previous frame.
void groupBySize(std::span<Bytes> frames, const Dialect& dialect) {
    struct Member {
        Bytes frame;
        std::size_t group;
    };
    std::vector<Member> members;
    members.reserve(frames.size());
    std::vector<std::size_t> groupSizes; // The size of the frames in each group.
    groupSizes.reserve(frames.size());
    std::vector<std::size_t> starts(frames.size() + 1);
    std::array<std::uint32_t, 256> lastGroupOfSystem{};
    std::size_t firstOpenGroup = 0;

    for (const Bytes bytes : frames) {
        const FrameView frame(bytes, nullptr);
        if (keepsItsPlace(frame, dialect)) {
            firstOpenGroup = groupSizes.size();
        }
        std::uint32_t& last = lastGroupOfSystem[frame.source().system];
        const auto open =
            std::span(groupSizes).subspan(std::max<std::size_t>(last, firstOpenGroup));
        last =
            std::uint32_t(groupSizes.size() - (open.end() - std::ranges::find(open, bytes.size())));
        if (last == groupSizes.size()) {
            groupSizes.push_back(bytes.size());
        }
        members.push_back({bytes, last});
        ++starts[last + 1];
    }

    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Member& member : members) {
        frames[starts[member.group]++] = member.frame;
    }
}

} // namespace mavtower
