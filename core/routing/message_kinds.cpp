#include "core/routing/message_kinds.h"

#include "core/mavlink/dialect.h"
#include "core/mavlink/field_value.h"

namespace mavtower {

bool isReply(FrameView frame) {
    if (!frame.isVerified()) {
        return false;
    }
    if (frame.message()->targetSystemOffset >= 0) {
        return true;
    }
    static constexpr std::array<QStringView, 3> kStarts{u"PARAM_", u"LOG_", u"STATUSTEXT"};
    static constexpr std::array<QStringView, 14> kEnds{
        u"_ACK",     u"_REPLY",          u"_RESPONSE", u"_INFORMATION",  u"_METADATA",
        u"_VERSION", u"_SETTINGS",       u"_REACHED",  u"_CAPTURED",     u"_INTERVAL",
        u"_ORIGIN",  u"AVAILABLE_MODES", u"EVENT",     u"MAG_CAL_REPORT"};
    const QStringView name = frame.message()->name;
    return std::ranges::any_of(kStarts,
                               [&](QStringView start) { return name.startsWith(start); }) ||
           std::ranges::any_of(kEnds, [&](QStringView end) { return name.endsWith(end); });
}

QString describeCommand(FrameView frame) {
    const Dialect& dialect = *Dialect::builtIn();
    const FrameView command(frame.bytes(), dialect.message(frame.id()));
    QString name = command.message()->name;
    if (command.message()->field(u"command") != nullptr) {
        const auto number = std::uint64_t(fieldNumber(command, u"command"));
        const EnumEntry* entry = dialect.enumeration("MAV_CMD")->entry(number);
        name = entry != nullptr ? entry->name : QString("Command %1").arg(number);
    }
    return QString("%1 from %2 to %3")
        .arg(name, command.source().toString(), command.target().value_or(Address{}).toString());
}

} // namespace mavtower
