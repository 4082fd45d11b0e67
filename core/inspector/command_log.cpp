#include "core/inspector/command_log.h"

#include "core/mavlink/field_value.h"

namespace mavtower {
namespace {

constexpr UnixMicros kLongestWait = 30'000'000;
constexpr int kMaxLookBack = 128;
constexpr int kResultInProgress = 5;

/// A repeated command differs only after these bytes, in COMMAND_LONG's `confirmation`.
constexpr int kRepeatedCommandBytes = 32;

bool isRepeatOf(FrameView later, FrameView earlier) {
    for (int offset = 0; offset < kRepeatedCommandBytes; ++offset) {
        if (later.payloadByte(offset) != earlier.payloadByte(offset)) {
            return false;
        }
    }
    return later.id() == earlier.id() && later.source() == earlier.source();
}

bool isAddressedTo(FrameView frame, Address address) {
    const Address target = frame.target().value_or(Address{});
    return (target.system == 0 || target.system == address.system) &&
           (target.component == 0 || target.component == address.component);
}

bool answers(FrameView ack, FrameView command) {
    return isAddressedTo(command, ack.source()) && isAddressedTo(ack, command.source()) &&
           fieldNumber(ack, u"command") == fieldNumber(command, u"command");
}

} // namespace

void CommandLog::add(const FrameRecord& record, const FrameSource& source) {
    const MessageId id = record.frame.id();
    // Only a MAV_CMD has an acknowledgement to pair it with.
    const bool isCommand = record.frame.kind() == MessageKind::Command &&
                           record.frame.message()->field(u"command") != nullptr;
    if ((!isCommand && id != message::kCommandAck) || !record.frame.isVerified() ||
        record.isRedundant()) {
        return;
    }
    const HeldFrame held(record, source.dialect());
    isCommand ? addCommand(held) : addAck(held);
}

std::vector<CommandExchange*> CommandLog::waiting(UnixMicros now) {
    std::vector<CommandExchange*> found;
    const auto stop = m_exchanges.rbegin() + std::min<int>(kMaxLookBack, m_exchanges.size());
    for (auto each = m_exchanges.rbegin(); each != stop; ++each) {
        if (each->ack ? fieldNumber(each->ack->record().frame, u"result") == kResultInProgress
                      : now - each->command.record().time <= kLongestWait) {
            found.push_back(&*each);
        }
    }
    return found;
}

void CommandLog::addCommand(const HeldFrame& command) {
    const FrameRecord record = command.record();
    for (CommandExchange* exchange : waiting(record.time)) {
        const FrameRecord earlier = exchange->command.record();
        if (!exchange->ack && isRepeatOf(record.frame, earlier.frame) &&
            record.time - earlier.time <= 2 * kUsualWait) {
            exchange->command = command;
            ++exchange->attempts;
            return;
        }
    }
    m_exchanges.push_back({command, record.time});
    if (m_exchanges.size() > kMaxExchanges) {
        m_exchanges.pop_front();
        ++m_forgotten;
    }
}

void CommandLog::addAck(const HeldFrame& ack) {
    const FrameRecord record = ack.record();
    CommandExchange* best = nullptr;
    for (CommandExchange* exchange : waiting(record.time)) {
        const FrameRecord command = exchange->command.record();
        const bool neverSent = exchange->attempts == 1 && command.whyNotSent();
        if (!neverSent && answers(record.frame, command.frame) &&
            (best == nullptr || record.time - command.time <= kUsualWait)) {
            best = exchange;
        }
    }
    if (best != nullptr) {
        best->roundTrip = best->roundTrip.value_or(record.time - best->command.record().time);
        best->ack = ack;
    }
}

void CommandLog::settle(const FrameSource& source) {
    for (CommandExchange* exchange : waiting(source.endTime())) {
        if (const Row row = exchange->command.record().row; source.holds(row)) {
            exchange->command = source.hold(row);
        }
    }
}

} // namespace mavtower
