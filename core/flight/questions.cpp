#include "core/flight/questions.h"

#include "core/mavlink/dialect.h"
#include "core/mavlink/field_value.h"

#include <QHashFunctions>

namespace mavtower {
namespace {

constexpr Duration kOpenFor = 1s;
/// A full radio delays an answer for longer than its asker waits.
constexpr Duration kRememberedFor = 5s;

std::uint64_t answerKey(std::uint8_t component, MessageId id, std::uint32_t detail = 0) {
    return std::uint64_t(component) << 56 | std::uint64_t(id) << 32 | detail;
}

/// Never an index, which has 16 bits.
std::uint32_t nameOfParameter(FrameView frame) {
    return std::uint32_t(qHash(fieldText(frame, u"param_id").toUpper())) | 1U << 31;
}

std::optional<MessageId> messageAskedBy(FrameView command) {
    switch (int(fieldNumber(command, u"command"))) {
    case mav_cmd::kRequestMessage: {
        const double wanted = fieldNumber(command, u"param1");
        return wanted >= 0 && wanted < (1 << 24) ? std::optional(MessageId(wanted)) : std::nullopt;
    }
    case mav_cmd::kGetMessageInterval:
        return message::kMessageInterval;
    case mav_cmd::kRequestProtocolVersion:
        return message::kProtocolVersion;
    case mav_cmd::kRequestCapabilities:
        return message::kAutopilotVersion;
    default:
        return std::nullopt;
    }
}

/// Any other message may be news that the aircraft tells by itself, and that is everybody's.
bool isSentOnlyOnRequest(MessageId id) {
    static const QStringList names{"AUTOPILOT_VERSION",     "PROTOCOL_VERSION",
                                   "MESSAGE_INTERVAL",      "AVAILABLE_MODES",
                                   "COMPONENT_INFORMATION", "COMPONENT_METADATA"};
    const MessageDef* message = Dialect::builtIn()->message(id);
    return message != nullptr && names.contains(message->name);
}

/// All packets of a burst answer one request, so their sequence numbers do not count.
std::uint64_t fileKey(std::uint8_t component, FtpPacket::Operation operation,
                      std::uint16_t answerSequence) {
    const bool isBurst = operation == FtpPacket::Operation::BurstReadFile;
    return answerKey(component, message::kFileTransferProtocol,
                     std::uint32_t(operation) << 16 | (isBurst ? 0 : answerSequence));
}

} // namespace

Questions::Keys Questions::keysOfRequest(FrameView frame, std::uint8_t component) {
    using namespace message;
    const auto number = [&](QStringView field) { return int(fieldNumber(frame, field)); };
    const auto parameter = [&](MessageId answer, bool byIndex) -> Keys {
        return {byIndex ? answerKey(component, answer, number(u"param_index"))
                        : answerKey(component, answer, nameOfParameter(frame))};
    };
    switch (frame.id()) {
    case kCommandInt:
    case kCommandLong: {
        Keys keys{answerKey(component, kCommandAck, number(u"command"))};
        const std::optional<MessageId> asked = messageAskedBy(frame);
        if (asked && isSentOnlyOnRequest(*asked)) {
            keys.append(answerKey(component, *asked));
        }
        return keys;
    }
    case kAutopilotVersionRequest:
        return {answerKey(component, kAutopilotVersion)};
    case kFenceFetchPoint:
    case kRallyFetchPoint:
        return {answerKey(component, frame.id() - 1)};
    case kParamRequestRead:
    case kParamSet:
        return parameter(kParamValue, frame.id() != kParamSet && number(u"param_index") >= 0);
    case kParamExtRequestRead:
        return parameter(kParamExtValue, number(u"param_index") >= 0);
    case kFileTransferProtocol: {
        const FtpPacket request = FtpPacket::read(frame);
        return {fileKey(component, request.operation, request.sequence + 1)};
    }
    default:
        const bool asksMission = serviceOf(frame) == Service::Mission && frame.id() != kMissionAck;
        return asksMission ? Keys{answerKey(component, kMissionCount)} : Keys{};
    }
}

Questions::Keys Questions::keysOfAnswer(FrameView frame) {
    using namespace message;
    const std::uint8_t component = frame.source().component;
    switch (frame.id()) {
    case kCommandAck:
        return {answerKey(component, kCommandAck, int(fieldNumber(frame, u"command")))};
    case kParamValue:
    case kParamExtValue:
        return {answerKey(component, frame.id(), int(fieldNumber(frame, u"param_index"))),
                answerKey(component, frame.id(), nameOfParameter(frame))};
    case kFileTransferProtocol: {
        const FtpPacket answer = FtpPacket::read(frame);
        return {fileKey(component, answer.answers, answer.sequence)};
    }
    default:
        return {serviceOf(frame) == Service::Mission ? answerKey(component, kMissionCount)
                                                     : answerKey(component, frame.id())};
    }
}

void Questions::noteRequest(FrameView frame, std::uint8_t component, const Asker& asker,
                            bool standsForBurst, TimePoint now) {
    constexpr std::size_t kMostRemembered = 128;
    for (const std::uint64_t key : keysOfRequest(frame, component)) {
        if (m_recent.size() == kMostRemembered) {
            m_recent.pop_front();
        }
        m_recent.push_back({key, asker, now, false, standsForBurst});
    }
}

Questions::Waiting Questions::noteAnswer(FrameView frame, TimePoint now) {
    std::erase_if(m_recent, [&](const Question& each) { return each.time < now - kRememberedFor; });
    if (m_recent.empty()) {
        return {};
    }
    const Keys keys = keysOfAnswer(frame);
    const Address target = frame.target().value_or(Address{});
    const bool isFile = frame.id() == message::kFileTransferProtocol;
    const auto fits = [&](const Question& each) {
        return keys.contains(each.key) && (target.system == 0 || target == each.asker.address ||
                                           (target.component == 0 && !each.asker.isGuest));
    };
    Waiting waiting;
    // An autopilot answers in order. But any request may be lost, so the first answer could also
    // be a later asker's, unless it is a file's, whose sequence number tells.
    for (Question& each : m_recent) {
        std::optional<Question>& slot = each.asker.isGuest ? waiting.guest : waiting.station;
        const bool isOverdue = isFile && each.time < now - kOpenFor;
        if (!each.answered && !slot && !isOverdue && fits(each)) {
            slot = each;
            each.answered = each.asker.isGuest || !waiting.guest;
            if (isFile) {
                return waiting;
            }
        }
    }
    const auto last = std::find_if(m_recent.rbegin(), m_recent.rend(), fits);
    if (isFile && last != m_recent.rend()) { // The rest of a burst, or a late answer.
        last->time = std::max(last->time, now - kOpenFor);
        (last->asker.isGuest ? waiting.guest : waiting.station) = *last;
    }
    return waiting;
}

int Questions::countOpen(bool ofGuests, TimePoint now) const {
    return int(std::ranges::count_if(m_recent, [&](const Question& each) {
        return !each.answered && each.asker.isGuest == ofGuests && each.time > now - kOpenFor;
    }));
}

bool Questions::couldBeMistaken(FrameView frame, std::uint8_t component, std::uint32_t connection,
                                TimePoint now) const {
    const Keys keys = keysOfRequest(frame, component);
    return std::ranges::any_of(m_recent, [&](const Question& each) {
        return !each.answered && each.asker.connection != connection &&
               each.time > now - kOpenFor && keys.contains(each.key);
    });
}

} // namespace mavtower
