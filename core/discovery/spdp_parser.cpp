#include "core/discovery/spdp_parser.h"

#include "core/discovery/spdp_parameters.h"

namespace mavtower {
namespace {

constexpr std::size_t kRtpsHeaderSize = 20;

constexpr std::uint8_t kPad = 0x01;
constexpr std::uint8_t kInfoTimestamp = 0x09;
constexpr std::uint8_t kInfoSource = 0x0c;
constexpr std::uint8_t kData = 0x15;
constexpr std::uint8_t kDataFragment = 0x16;
constexpr std::uint8_t kProtectedMessage = 0x33;

constexpr std::uint8_t kLittleEndianFlag = 1;
constexpr std::uint8_t kInlineQosFlag = 2;
constexpr std::uint8_t kDataFlag = 4;
constexpr std::uint8_t kKeyFlag = 8;

constexpr std::uint16_t kKeyHash = 0x0070;
constexpr std::uint16_t kStatusInfo = 0x0071;

constexpr std::uint32_t kSpdpWriter = 0x000100c2;
// Connext's SPDP2 sends what matching needs to everyone, and the rest to those who match.
constexpr std::uint32_t kBootstrapWriter = 0x00010082;
constexpr std::uint32_t kConfigurationWriter = 0x00010182;

/// `sender` is the version, vendor and GUID prefix, as in the RTPS header.
Announcement announcementFrom(Bytes sender, std::uint32_t writer) {
    Announcement announcement;
    announcement.fields[u"rtps_protocol_version"] = dottedVersion(sender.first(2));
    announcement.fields[u"rtps_vendor_id"] = "0x" + toHex(sender.subspan(2, 2));
    announcement.fields[u"key"] = toHex(sender.subspan(4, 12)) + "000001c1";
    announcement.fields[u"partial_configuration"] = writer == kBootstrapWriter;
    announcement.addsToOthers = writer != kSpdpWriter;
    return announcement;
}

bool readInlineQos(WireReader& body, Announcement& announcement) {
    const auto parameters = readParameterList(body);
    if (!parameters) {
        return false;
    }
    for (auto [id, value] : *parameters) {
        if (id == kKeyHash && value.remaining() == 16) {
            announcement.fields[u"key"] = toHex(value.take(16));
        } else if (id == kStatusInfo && value.remaining() == 4) {
            constexpr std::uint8_t kDisposedOrUnregistered = 3;
            announcement.leaving = (value.take(4).back() & kDisposedOrUnregistered) != 0;
        }
    }
    return true;
}

bool readPayload(WireReader& body, Announcement& announcement) {
    constexpr std::uint8_t kBigEndianList = 2;
    constexpr std::uint8_t kLittleEndianList = 3;
    const Bytes encoding = body.take(4);
    if (body.failed() || encoding[0] != 0 ||
        (encoding[1] != kBigEndianList && encoding[1] != kLittleEndianList)) {
        return false;
    }
    WireReader payload(body.take(body.remaining()), encoding[1] == kLittleEndianList);
    const auto parameters = readParameterList(payload);
    return parameters && applyParameters(*parameters, announcement);
}

void readData(std::uint8_t id, std::uint8_t flags, WireReader body, Bytes sender,
              SpdpPacket& packet) {
    const std::size_t size = body.remaining();
    body.take(2);
    const auto offsetOfInlineQos = body.read<quint16>();
    WireReader ids(body.take(offsetOfInlineQos), false);
    ids.take(4);
    const auto writer = ids.read<quint32>();
    if (ids.failed()) {
        ++packet.malformed;
        return;
    }
    if (writer != kSpdpWriter && writer != kBootstrapWriter && writer != kConfigurationWriter) {
        return;
    }
    if (id == kDataFragment || size > kMaxAnnouncementSize) {
        ++(id == kDataFragment ? packet.fragments : packet.oversized);
        return;
    }
    Announcement announcement = announcementFrom(sender, writer);
    announcement.size = size;
    if (((flags & kInlineQosFlag) != 0 && !readInlineQos(body, announcement)) ||
        ((flags & (kDataFlag | kKeyFlag)) != 0 && !readPayload(body, announcement))) {
        ++packet.malformed;
    } else if (announcement.leaving || (flags & kDataFlag) != 0) {
        packet.announcements.push_back(std::move(announcement));
    }
}

} // namespace

SpdpPacket parseSpdp(Bytes datagram) {
    SpdpPacket packet;
    const QByteArrayView text(datagram.data(), qsizetype(datagram.size()));
    if (datagram.size() < kRtpsHeaderSize || !text.startsWith("RTPS")) {
        packet.malformed = text.endsWith("NDDSPING") ? 0 : 1;
        return packet;
    }
    Bytes sender = datagram.subspan(4, 16);
    for (Bytes rest = datagram.subspan(kRtpsHeaderSize); !rest.empty();) {
        WireReader reader(rest, rest.size() > 1 && (rest[1] & kLittleEndianFlag) != 0);
        const auto id = reader.read<quint8>();
        const auto flags = reader.read<quint8>();
        const auto length = reader.read<quint16>();
        const bool toTheEnd = length == 0 && id != kPad && id != kInfoTimestamp;
        const Bytes body = reader.take(toTheEnd ? reader.remaining() : length);
        if (reader.failed() || id == kProtectedMessage) {
            ++(reader.failed() ? packet.malformed : packet.encrypted);
            break;
        }
        if (id == kData || id == kDataFragment) {
            readData(id, flags, {body, reader.isLittleEndian()}, sender, packet);
        } else if (id == kInfoSource && body.size() >= kRtpsHeaderSize) {
            sender = body.subspan(4, 16);
        }
        rest = rest.last(reader.remaining());
    }
    return packet;
}

} // namespace mavtower
