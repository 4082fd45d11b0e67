#include "core/runtime/cut_off/vital_frames.h"

#include "core/mavlink/dialect.h"

namespace mavtower {

std::vector<VitalFrame> commandsTo(Address vehicle) {
    static const QStringList kMissionUpload{"MISSION_COUNT", "MISSION_ITEM", "MISSION_ITEM_INT",
                                            "MISSION_SET_CURRENT"};
    std::vector<VitalFrame> frames;
    for (const MessageDef& message : Dialect::builtIn()->messages()) {
        const bool isOrder = message.kind == MessageKind::Steering ||
                             (message.kind == MessageKind::Command && !message.field(u"command"));
        if (isOrder || kMissionUpload.contains(message.name)) {
            frames.push_back({message.name, FrameBuilder(message).to(vehicle)});
        }
    }
    for (const EnumEntry& command : Dialect::builtIn()->enumeration("MAV_CMD")->entries) {
        for (const char* name : {"COMMAND_LONG", "COMMAND_INT"}) {
            // The first parameter is often a switch, such as arm or disarm.
            for (const int first : {0, 1}) {
                FrameBuilder builder(name);
                builder.to(vehicle).set(u"command", command.value).set(u"param1", first);
                frames.push_back({command.name, builder});
            }
        }
    }
    return frames;
}

FrameBuilder heartbeatOf(const std::optional<Heartbeat>& heartbeat) {
    const Heartbeat said = heartbeat.value_or(Heartbeat{});
    return FrameBuilder("HEARTBEAT")
        .set(u"custom_mode", said.customMode)
        .set(u"type", said.type)
        .set(u"autopilot", said.autopilot)
        .set(u"base_mode", said.baseMode)
        .set(u"system_status", said.systemStatus)
        .set(u"mavlink_version", 3);
}

} // namespace mavtower
