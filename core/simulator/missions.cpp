#include "core/simulator/missions.h"

#include <cmath>

namespace mavtower::sim {
namespace {

enum class MissionResult : std::uint8_t {
    Accepted = 0,
    Unsupported = 3,
    NoSpace = 4,
    InvalidSequence = 13,
    Cancelled = 15
};

constexpr MessageId kMissionClearAll = 45;
constexpr std::size_t kAllMissionTypes = 255;
constexpr int kMostRequestsPerItem = 8;
constexpr std::array kParamFields{u"param1", u"param2", u"param3", u"param4"};

FrameBuilder missionMessage(const QString& name, Address station, std::size_t type) {
    return FrameBuilder(name).to(station).set(u"mission_type", type);
}

FrameBuilder missionAck(Address station, std::size_t type, MissionResult result) {
    return missionMessage("MISSION_ACK", station, type).set(u"type", int(result));
}

} // namespace

MissionItem MissionItem::at(MavCommand command, Position position) {
    return {
        .command = command, .x = position.latitude(), .y = position.longitude(), .z = position.up};
}

MissionItem MissionItem::read(FrameView source) {
    const bool isLong = source.id() == message::kCommandLong;
    const double scale = isLong || source.id() == message::kMissionItem ? 1e7 : 1;
    MissionItem item{.command = MavCommand(int(fieldNumber(source, u"command"))),
                     .frame = isLong ? kAboveHome : std::uint8_t(fieldNumber(source, u"frame")),
                     .x = scale * fieldNumber(source, isLong ? u"param5" : u"x"),
                     .y = scale * fieldNumber(source, isLong ? u"param6" : u"y"),
                     .z = fieldNumber(source, isLong ? u"param7" : u"z")};
    std::ranges::transform(kParamFields, item.params.begin(),
                           [&](QStringView field) { return fieldNumber(source, field); });
    return item;
}

Position MissionItem::position(Position here) const {
    const bool aboveSea = frame == 0 || frame == 5;
    const double up = z - (aboveSea ? Position::kFieldElevation : 0);
    const bool hasPlace = (x != 0 || y != 0) && std::abs(x) <= 90e7 && std::abs(y) <= 180e7;
    Position position = hasPlace ? Position::at(x, y, 0) : here;
    position.up = z != 0 && std::isfinite(up) ? up : here.up;
    return position;
}

void Missions::receive(FrameView frame, TimePoint now, Outbox& outbox) {
    if (!frame.target() || frame.message()->field(u"mission_type") == nullptr ||
        frame.id() == message::kMissionAck) {
        return;
    }
    const Address station = frame.source();
    const auto type = std::size_t(fieldNumber(frame, u"mission_type"));
    if (frame.id() == kMissionClearAll && type == kAllMissionTypes) {
        m_lists = {};
        outbox.send(missionAck(station, type, MissionResult::Accepted));
        return;
    }
    switch (type < m_lists.size() ? frame.id() : 0) {
    case message::kMissionRequestList:
        outbox.send(
            missionMessage("MISSION_COUNT", station, type).set(u"count", m_lists[type].size()));
        break;
    case message::kMissionRequest:
    case message::kMissionRequestInt:
        sendItem(frame, type, outbox);
        break;
    case kMissionClearAll:
    case message::kMissionCount: // To clear is to upload nothing.
        if (const auto count = std::size_t(fieldNumber(frame, u"count")); count > kMaxItems) {
            outbox.send(missionAck(station, type, MissionResult::NoSpace));
        } else {
            m_upload = Upload{.station = station, .outbox = &outbox, .type = type, .count = count};
            continueUpload(now);
        }
        break;
    case message::kMissionItem:
    case message::kMissionItemInt:
        takeItem(frame, type, now, outbox);
        break;
    default:
        outbox.send(missionAck(station, type, MissionResult::Unsupported));
    }
}

void Missions::advance(TimePoint now) {
    if (m_upload && now >= m_upload->askAgainAt) {
        continueUpload(now);
    }
}

void Missions::sendItem(FrameView request, std::size_t type, Outbox& outbox) const {
    const auto index = std::size_t(fieldNumber(request, u"seq"));
    if (index >= m_lists[type].size()) {
        outbox.send(missionAck(request.source(), type, MissionResult::InvalidSequence));
        return;
    }
    const MissionItem& item = m_lists[type][index];
    FrameBuilder answer = missionMessage("MISSION_ITEM_INT", request.source(), type);
    for (std::size_t param = 0; param < kParamFields.size(); ++param) {
        answer.set(kParamFields[param], item.params[param]);
    }
    outbox.send(answer.set(u"seq", index)
                    .set(u"frame", item.frame)
                    .set(u"command", int(item.command))
                    .set(u"autocontinue", 1)
                    .set(u"x", item.x)
                    .set(u"y", item.y)
                    .set(u"z", item.z));
}

void Missions::takeItem(FrameView frame, std::size_t type, TimePoint now, Outbox& outbox) {
    const auto index = std::size_t(fieldNumber(frame, u"seq"));
    if (!m_upload) {
        // The last item comes again if its acknowledgement was lost.
        const bool repeated = index + 1 == m_lists[type].size();
        outbox.send(
            missionAck(frame.source(), type,
                       repeated ? MissionResult::Accepted : MissionResult::InvalidSequence));
    } else if (m_upload->station == frame.source() && m_upload->type == type &&
               index == m_upload->items.size()) {
        m_upload->items.push_back(MissionItem::read(frame));
        m_upload->requests = 0;
        continueUpload(now);
    }
}

void Missions::continueUpload(TimePoint now) {
    Upload& upload = *m_upload;
    Outbox& outbox = *upload.outbox;
    const bool complete = upload.items.size() == upload.count;
    if (!complete && upload.requests++ < kMostRequestsPerItem) {
        outbox.send(missionMessage("MISSION_REQUEST_INT", upload.station, upload.type)
                        .set(u"seq", upload.items.size()));
        upload.askAgainAt = now + 1s;
        return;
    }
    if (complete) {
        m_lists[upload.type] = std::move(upload.items);
    }
    outbox.send(missionAck(upload.station, upload.type,
                           complete ? MissionResult::Accepted : MissionResult::Cancelled));
    m_upload.reset();
}

} // namespace mavtower::sim
