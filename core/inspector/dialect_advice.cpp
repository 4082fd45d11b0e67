#include "core/inspector/dialect_advice.h"

#include "core/mavlink/crc.h"

namespace mavtower {
namespace {

struct IdRange {
    MessageId first;
    MessageId last;
    const char* file;
};

/// The id ranges of the MAVLink project's all.xml. A narrow range comes before any that holds it.
constexpr std::array<IdRange, 12> kAllottedIds{{{8000, 8999, "ASLUAV.xml"},
                                                {300, 10000, "common.xml"},
                                                {10001, 10999, "uAvionix.xml"},
                                                {11000, 11999, "ardupilotmega.xml"},
                                                {42000, 42999, "icarous.xml"},
                                                {50000, 50099, "cubepilot.xml"},
                                                {51000, 51999, "ras_a.xml"},
                                                {52000, 52099, "csAirLink.xml"},
                                                {52500, 52599, "marsh.xml"},
                                                {52600, 52609, "stemstudios.xml"},
                                                {60000, 60049, "storm32.xml"},
                                                {60050, 60099, "AVSSUAS.xml"}}};

QString likelyDialectFile(MessageId id, const std::optional<Heartbeat>& sender) {
    constexpr std::uint8_t kArduPilot = 3;
    constexpr std::uint8_t kPx4 = 12;
    for (const IdRange& range : kAllottedIds) {
        if (id >= range.first && id <= range.last) {
            return range.file;
        }
    }
    if (sender && sender->autopilot == kArduPilot) {
        return "ardupilotmega.xml";
    }
    return sender && sender->autopilot == kPx4 ? "common.xml or development.xml" : "XML file";
}

} // namespace

QString dialectAdvice(FrameView frame, const Dialect& dialect,
                      const std::optional<Heartbeat>& sender) {
    const int extra = crcExtraFor(frameCrc(frame.bytes()), frame.checksum()).value_or(0);
    const MessageDef* known = dialect.message(frame.id());
    const QString why =
        known != nullptr
            ? QString("The sender defines message %1 differently from %2 (CRC_EXTRA %3, not %4).")
                  .arg(QString::number(frame.id()), known->name)
                  .arg(extra)
                  .arg(known->crcExtra)
            : QString("No loaded dialect has message %1 (CRC_EXTRA %2).")
                  .arg(frame.id())
                  .arg(extra);
    return why + QString(" To decode it, add \"dialect FILE;\" to the rules, with the %1 that the "
                         "sender's firmware was built from.")
                     .arg(likelyDialectFile(frame.id(), sender));
}

} // namespace mavtower
