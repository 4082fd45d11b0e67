#include "core/runtime/cut_off/vital_frames.h"

#include "core/mavlink/dialect.h"

namespace mavtower {

std::vector<VitalFrame> commandsTo(Address vehicle) {
    std::vector<VitalFrame> frames;
    for (const char* name :
         {"SET_MODE", "MANUAL_CONTROL", "RC_CHANNELS_OVERRIDE", "SET_ATTITUDE_TARGET",
          "SET_POSITION_TARGET_LOCAL_NED", "SET_POSITION_TARGET_GLOBAL_INT", "MISSION_COUNT",
          "MISSION_ITEM", "MISSION_ITEM_INT", "MISSION_SET_CURRENT", "PARAM_SET"}) {
        frames.push_back({name, FrameBuilder(name).to(vehicle)});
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
