#include "core/routing/paths/probes.h"

#include "core/mavlink/frame_builder.h"

#include <QRandomGenerator>

namespace mavtower {

Frame Probes::ask(const Path& path, TimePoint now) {
    // Nobody who has not seen the question can answer it, and no station takes the answer for its
    // own.
    const auto stamp = std::int64_t(QRandomGenerator::global()->generate64() >> 1);
    m_asked[stamp] = {path.line.id, now};
    using enum FrameBuilder::Version;
    return FrameBuilder("TIMESYNC")
        .set(u"ts1", stamp)
        .build(kRouterAddress, m_sequence++, path.speaksV2 ? V2 : V1);
}

const Probes::Question* Probes::lookUp(FrameView frame) const {
    const FieldDef* stamp = frame.message()->field(u"ts1");
    const auto found = stamp != nullptr
                           ? m_asked.find(numberAs<std::int64_t>(readNumber(frame, *stamp)))
                           : m_asked.end();
    return found != m_asked.end() ? &found->second : nullptr;
}

void Probes::forgetOld(TimePoint now) {
    std::erase_if(m_asked,
                  [&](const auto& each) { return each.second.time < now - 2 * kLongestDelay; });
}

} // namespace mavtower
