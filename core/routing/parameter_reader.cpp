#include "core/routing/parameter_reader.h"

#include <QtEndian>

namespace mavtower {

bool ParameterReader::hasRoom() const {
    constexpr std::size_t kMostRequests = 256;
    return m_values.size() + m_requests.size() < kMostRequests;
}

void ParameterReader::askList() {
    m_listed = List{};
}

void ParameterReader::open(const FtpPacket& request, Address asker,
                           std::optional<ParameterFile> file) {
    m_file = File{request, asksForDefaults(request.data) == true, std::move(file)};
    askOfFile(request, asker);
}

void ParameterReader::askOfFile(const FtpPacket& request, Address asker) {
    const bool closes =
        closesFile(request.operation) &&
        (hasOpen(request.session) || request.operation == FtpPacket::Operation::ResetSessions);
    // A station that asks again has given up its request before.
    std::erase_if(m_requests, [&](const Request& earlier) {
        const FtpPacket::Operation operation = earlier.packet.operation;
        return closes || opensFile(request.operation)
                   ? !closesFile(operation)
                   : operation == request.operation &&
                         (operation == FtpPacket::Operation::BurstReadFile ||
                          earlier.packet.offset == request.offset);
    });
    if (closes) {
        closeFile();
    }
    m_requests.push_back({request, asker});
}

void ParameterReader::abandon() {
    m_listed.reset();
    m_values.clear();
    m_requests.clear();
    if (m_file) {
        m_file->failed = true;
    }
}

bool ParameterReader::waits() const {
    return m_listed || !m_values.empty() || !m_requests.empty();
}

std::optional<Frame> ParameterReader::next(const ParameterTable& table, Address source,
                                           std::uint8_t sequence, TimePoint now) {
    if (!m_requests.empty()) {
        Request& request = m_requests.front();
        if (const std::optional<FtpPacket> packet = answer(request.packet, table, now)) {
            const Frame frame = packet->build(source, request.asker, sequence);
            if (packet->answers != FtpPacket::Operation::BurstReadFile ||
                packet->operation != FtpPacket::Operation::Ack) {
                m_requests.pop_front();
            }
            return frame;
        }
    }
    while (!m_values.empty()) {
        const std::size_t index = m_values.front();
        m_values.pop_front();
        if (const Parameter* parameter = table.at(index)) {
            return parameter->build(index, table.count(), source, sequence);
        }
    }
    if (const std::optional<std::size_t> index = nextOfList(table, now)) {
        return table.at(*index)->build(*index, table.count(), source, sequence);
    }
    return std::nullopt;
}

// The station takes the file as newer than the values that it has heard while reading it.
void ParameterReader::askChangedValues(const ParameterFile& file, const ParameterTable& table) {
    for (std::size_t index = 0; index < file.parameters.size() && hasRoom(); ++index) {
        const Parameter* known = table.at(index);
        if (known != nullptr && known->wire != file.parameters[index].wire) {
            askValue(index);
        }
    }
}

// What is unknown is left for another round, and in the end for the station to ask for.
std::optional<std::size_t> ParameterReader::nextOfList(const ParameterTable& table, TimePoint now) {
    if (!m_listed) {
        return std::nullopt;
    }
    auto& [sent, next] = *m_listed;
    sent.resize(table.count());
    for (std::size_t tried = 0; tried < sent.size(); ++tried) {
        const std::size_t index = next++ % sent.size();
        if (!sent[index] && table.at(index) != nullptr) {
            sent[index] = true;
            return index;
        }
    }
    next = 0;
    if (table.isComplete() || !table.isListComing(now)) {
        m_listed.reset();
    }
    return std::nullopt;
}

std::optional<FtpPacket> ParameterReader::answer(FtpPacket& request, const ParameterTable& table,
                                                 TimePoint now) {
    const auto reply = [&](FtpPacket::Operation operation, const QByteArray& data) {
        return FtpPacket{.sequence = ++request.sequence,
                         .session = request.session,
                         .operation = operation,
                         .size = std::uint8_t(data.size()),
                         .answers = request.operation,
                         .offset = request.offset,
                         .data = data};
    };
    if (closesFile(request.operation)) {
        return reply(FtpPacket::Operation::Ack, {});
    }
    if (m_file && !m_file->contents && !m_file->failed &&
        !table.isFileComing(m_file->withDefaults, now)) {
        m_file->contents = table.file(m_file->withDefaults);
        m_file->failed = !m_file->contents;
    }
    if (!m_file || m_file->failed) {
        return reply(FtpPacket::Operation::Nak, {1, FtpPacket::kFailed});
    }
    if (opensFile(request.operation)) {
        constexpr std::size_t kArduPilotsEstimate = 12; // Bytes for each parameter.
        const std::optional<std::uint32_t> size =
            m_file->contents ? m_file->contents->parameters.size() * kArduPilotsEstimate
                             : table.sizeOfComingFile();
        QByteArray data(4, 0);
        qToLittleEndian(size.value_or(0), data.data());
        return size ? std::optional(reply(FtpPacket::Operation::Ack, data)) : std::nullopt;
    }
    if (!m_file->contents) {
        return std::nullopt;
    }
    const int size =
        request.size > 0 ? std::min<int>(request.size, FtpPacket::kMostData) : FtpPacket::kMostData;
    if (m_file->bytes.isEmpty()) {
        m_file->bytes = m_file->contents->pack(size);
    }
    const QByteArray piece = m_file->bytes.mid(request.offset, size);
    if (piece.isEmpty()) {
        askChangedValues(*m_file->contents, table);
        return reply(FtpPacket::Operation::Nak, {1, FtpPacket::kEndOfFile});
    }
    FtpPacket packet = reply(FtpPacket::Operation::Ack, piece);
    request.offset += packet.size;
    return packet;
}

} // namespace mavtower
