#include "core/flight/parameter_table.h"

#include "core/mavlink/field_value.h"

namespace mavtower {
namespace {

/// A download without a step for this long has been given up.
constexpr Duration kIdleAfter = 3s;
/// Others wait no longer than this for a station that keeps a download going.
constexpr Duration kLongestDownload = 60s;
/// A write has arrived or is lost after this long, with the queues and radios on its way.
constexpr Duration kWriteSettles = 10s;

bool resetsOrReboots(FrameView command) {
    constexpr int kPreflightStorage = 245;
    constexpr int kReboot = 246;
    const double number = fieldNumber(command, u"command");
    return number == kPreflightStorage || number == kReboot;
}

/// A single value says nothing of the default, and less than the file of a large integer.
Parameter updated(const Parameter& known, Parameter news) {
    if (known.type == news.type) {
        news.packedDefault = news.packedDefault ? news.packedDefault : known.packedDefault;
        news.packed = news.packed || news.wire != known.wire ? news.packed : known.packed;
    }
    return news;
}

} // namespace

void ParameterTable::noteRequest(FrameView frame, TimePoint now) {
    switch (frame.id()) {
    case message::kParamRequestList:
        m_listStep.set(now);
        m_listNext = 0;
        break;
    case message::kParamSet:
        noteWrite(Parameter::read(frame), now);
        break;
    case message::kFileTransferProtocol:
        noteFileRequest(FtpPacket::read(frame), frame.source(), now);
        break;
    case message::kCommandInt:
    case message::kCommandLong:
        if (resetsOrReboots(frame)) {
            forgetAll();
        }
        break;
    default:
        break;
    }
}

void ParameterTable::noteWrite(const Parameter& written, TimePoint now) {
    if (m_unconfirmed.size() == kMostParameters) {
        m_unconfirmed.clear();
        forgetAll();
    }
    m_unconfirmed[written.name.toUpper()] = {written.wire, now};
    if (const std::optional<std::size_t> index = indexOf(written.name)) {
        m_byIndex.at(*index).packed.reset(); // The same float may stand for another integer now.
    }
    if (m_download) {
        m_download->sawWrite = true;
    }
}

void ParameterTable::noteFileRequest(const FtpPacket& request, Address asker, TimePoint now) {
    if (!opensFile(request.operation)) {
        return;
    }
    m_download.reset();
    if (request.operation != FtpPacket::Operation::OpenFileToRead) {
        if (request.data.contains("param.pck")) {
            m_uploadSession = request.session;
            forgetAll();
        }
    } else if (const std::optional<bool> withDefaults = asksForDefaults(request.data)) {
        m_download = Download{FileDownload(request, asker), *withDefaults, now, now};
    }
}

void ParameterTable::noteAnswer(FrameView frame, TimePoint now) {
    if (frame.id() == message::kParamValue && !m_uploadSession) {
        noteValue(frame, now);
    } else if (frame.id() == message::kFileTransferProtocol) {
        noteFileAnswer(FtpPacket::read(frame), frame.target().value_or(Address{}), now);
    }
}

void ParameterTable::noteValue(FrameView frame, TimePoint now) {
    const Parameter parameter = Parameter::read(frame);
    if (parameter.name == "_HASH_CHECK") { // PX4's checksum of all values, which is no parameter.
        if (std::exchange(m_hash, parameter.wire).value_or(parameter.wire) != parameter.wire) {
            forgetValues();
        }
        return;
    }
    const auto count = std::size_t(fieldNumber(frame, u"param_count"));
    if (m_count != 0 && count != m_count) {
        m_download.reset();
    }
    setCount(count);
    if (m_download && m_download->newer.size() < kMostParameters) {
        m_download->newer[parameter.name.toUpper()] = parameter;
    }
    const auto index = std::size_t(fieldNumber(frame, u"param_index"));
    if (index < m_count) {
        store(index, parameter, now);
        // A station that polls one value must not keep a finished list alive.
        if (isListComing(now) && index >= m_listNext) {
            m_listNext = index + 1;
            m_listStep.set(now);
        }
    } else if (const std::optional<std::size_t> known = indexOf(parameter.name)) {
        store(*known, parameter, now);
    } else {
        confirm(parameter, now);
    }
}

void ParameterTable::noteFileAnswer(const FtpPacket& answer, Address target, TimePoint now) {
    // An uploaded file takes effect when it is closed, which the next open does at the latest.
    if ((closesFile(answer.answers) && answer.session == m_uploadSession) ||
        (answer.answers == FtpPacket::Operation::OpenFileToRead &&
         answer.operation == FtpPacket::Operation::Ack)) {
        m_uploadSession.reset();
    }
    using enum FileDownload::Step;
    const auto step = m_download ? m_download->file.noteAnswer(answer, target) : Unrelated;
    if (!m_download || step == Unrelated) {
        return;
    }
    // A write can add a default to the file, and so move all that follows.
    if (step == Refused ||
        (step == FilledGap && m_download->sawWrite && m_download->withDefaults)) {
        m_download.reset();
        return;
    }
    m_download->lastStep = now;
    const QByteArray& bytes = m_download->file.bytes();
    if (m_download->file.mayBeWhole() &&
        std::exchange(m_download->triedSize, bytes.size()) != bytes.size()) {
        if (std::optional<ParameterFile> file = ParameterFile::unpack(bytes)) {
            Download finished = std::move(*m_download);
            m_download.reset();
            takeFile(std::move(*file), std::move(finished));
        }
    }
}

void ParameterTable::takeFile(ParameterFile file, Download download) {
    if (file.parameters.size() > kMostParameters ||
        (!download.newer.empty() && file.parameters.size() != m_count)) {
        return;
    }
    setCount(file.parameters.size());
    for (std::size_t index = 0; index < m_count; ++index) {
        Parameter& parameter = file.parameters[index];
        if (const auto newer = download.newer.find(parameter.name.toUpper());
            newer != download.newer.end()) {
            parameter = updated(parameter, newer->second);
        }
        store(index, std::move(parameter), download.opened);
    }
    m_gaveFile = true;
    if (download.withDefaults) {
        m_givesDefaults = file.hasDefaults;
    }
}

void ParameterTable::store(std::size_t index, Parameter parameter, TimePoint asOf) {
    const QByteArray key = parameter.name.toUpper();
    if (key.isEmpty()) {
        return;
    }
    const std::optional<std::size_t> before = indexOf(key);
    if (before != index && (before || m_byIndex.contains(index))) {
        forgetValues(); // One group has gone and another of its size has come.
    }
    confirm(parameter, asOf);
    Parameter& kept = m_byIndex[index];
    kept = updated(kept, std::move(parameter));
    m_indexes[key] = index;
}

// Another value than the written one may have been on its way already.
void ParameterTable::confirm(const Parameter& parameter, TimePoint asOf) {
    const auto write = m_unconfirmed.find(parameter.name.toUpper());
    if (write != m_unconfirmed.end() &&
        (write->second.wire == parameter.wire || asOf > write->second.time + kWriteSettles)) {
        m_unconfirmed.erase(write);
    }
}

void ParameterTable::setCount(std::size_t count) {
    count = count <= kMostParameters ? count : 0;
    if (std::exchange(m_count, count) != count) {
        forgetValues();
    }
}

void ParameterTable::forgetValues() {
    m_generation += m_byIndex.empty() ? 0 : 1;
    m_byIndex.clear();
    m_indexes.clear();
}

void ParameterTable::forgetAll() {
    forgetValues();
    m_download.reset();
    m_listStep.clear();
}

bool ParameterTable::isComplete() const {
    return m_count > 0 && m_byIndex.size() == m_count &&
           std::ranges::none_of(m_unconfirmed,
                                [&](const auto& write) { return m_indexes.contains(write.first); });
}

const Parameter* ParameterTable::at(std::size_t index) const {
    const auto found = m_byIndex.find(index);
    const bool isKnown =
        found != m_byIndex.end() &&
        (m_unconfirmed.empty() || !m_unconfirmed.contains(found->second.name.toUpper()));
    return isKnown ? &found->second : nullptr;
}

std::optional<std::size_t> ParameterTable::indexOf(const QByteArray& name) const {
    const auto found = m_indexes.find(name.toUpper());
    return found != m_indexes.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<ParameterFile> ParameterTable::file(bool withDefaults) const {
    if (!m_gaveFile || (withDefaults && !m_givesDefaults) || !isComplete()) {
        return std::nullopt;
    }
    ParameterFile file{withDefaults && m_givesDefaults == true};
    file.parameters.reserve(m_count);
    for (const auto& [index, known] : m_byIndex) {
        Parameter& parameter = file.parameters.emplace_back(known);
        parameter.packed = known.packed ? known.packed : packedValueOf(known);
        parameter.packedDefault = file.hasDefaults ? known.packedDefault : std::nullopt;
        if (!parameter.packed || (file.hasDefaults && !parameter.packedDefault)) {
            return std::nullopt;
        }
    }
    return file;
}

bool ParameterTable::isListComing(TimePoint now) const {
    return m_listStep.within(kIdleAfter, now);
}

bool ParameterTable::isFileComing(bool withDefaults, TimePoint now) const {
    return m_download && (m_download->withDefaults || !withDefaults) &&
           now - m_download->lastStep < kIdleAfter && now - m_download->opened < kLongestDownload;
}

std::optional<std::uint32_t> ParameterTable::sizeOfComingFile() const {
    return m_download ? m_download->file.claimedSize() : std::nullopt;
}

} // namespace mavtower
