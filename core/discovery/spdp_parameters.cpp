#include "core/discovery/spdp_parameters.h"

#include <QHostAddress>
#include <QJsonArray>

namespace mavtower {
namespace {

enum ParameterId : std::uint16_t {
    Sentinel = 0x0001,
    LeaseDuration = 0x0002,
    DomainId = 0x000f,
    ProtocolVersion = 0x0015,
    VendorId = 0x0016,
    Partition = 0x0029,
    UserData = 0x002c,
    DefaultUnicastLocator = 0x0031,
    OldBuiltinEndpoints = 0x0044,
    ParticipantGuid = 0x0050,
    BuiltinEndpoints = 0x0058,
    PropertyList = 0x0059,
    EntityName = 0x0062,
    ProtectionInfo = 0x1005,
    BuiltinEndpointsExt = 0x1007,
    SignatureAlgorithms = 0x1010,
    KeyAlgorithms = 0x1011,
    CipherAlgorithms = 0x1012,
    DomainTag = 0x4014,
    // From here on, the meaning depends on the vendor.
    ProductVersion = 0x8000,
    CycloneVersion = 0x8007,
    RtiRoleName = 0x800a,
    RtiDomainId = 0x800f,
    RtiTransportInfo = 0x8010,
};

QString readMask(WireReader& value) {
    return QString::asprintf("0x%08x", value.read<quint32>());
}

QJsonArray readWords(WireReader& value, int count) {
    QJsonArray words;
    for (int word = 0; word < count; ++word) {
        words.append(qint64(value.read<quint32>()));
    }
    return words;
}

template <typename ReadItem>
QJsonArray readSequence(WireReader& value, ReadItem readItem) {
    QJsonArray items;
    for (auto count = value.read<quint32>(); count > 0 && !value.failed(); --count) {
        items.append(readItem());
    }
    return items;
}

QJsonObject readLocator(WireReader& value) {
    constexpr int kUdpV4 = 1;
    constexpr int kUdpV6 = 2;
    const auto kind = value.read<qint32>();
    const qint64 port = value.read<quint32>();
    const Bytes bytes = value.take(16);
    QString address = toHex(bytes);
    if (!value.failed() && kind == kUdpV4) {
        address = QHostAddress(qFromBigEndian<quint32>(bytes.last(4).data())).toString();
    } else if (!value.failed() && kind == kUdpV6) {
        address = QHostAddress(bytes.data()).toString();
    }
    return {{"kind", kind}, {"port", port}, {"address", address}};
}

void setMember(QJsonValueRef object, QStringView name, const QJsonValue& value) {
    QJsonObject members = object.toObject();
    members.insert(name, value);
    object = members;
}

void setIfAbsent(QJsonValueRef field, const QJsonValue& value) {
    if (field.isNull()) {
        field = value;
    }
}

void applyTrustParameter(std::uint16_t id, WireReader& value, QJsonObject& fields) {
    if (id == ProtectionInfo) {
        fields[u"trust_protection_info"] =
            QJsonObject{{"attributes", readMask(value)}, {"plugin_attributes", readMask(value)}};
        return;
    }
    const QJsonValueRef algorithms = fields[u"trust_algorithm_info"];
    setIfAbsent(algorithms, QJsonObject{{"signature", QJsonValue::Null},
                                        {"key_establishment", QJsonValue::Null},
                                        {"cipher", QJsonValue::Null}});
    if (id == KeyAlgorithms) {
        setMember(algorithms, u"key_establishment", readWords(value, 2));
    } else {
        setMember(algorithms, id == CipherAlgorithms ? u"cipher" : u"signature",
                  readWords(value, 4));
    }
}

void applyVendorParameter(std::uint16_t id, WireReader& value, QJsonObject& fields) {
    const QString vendor = fields.value(u"rtps_vendor_id").toString();
    const bool rti = vendor == u"0x0101" || vendor == u"0x010a";
    if (id == ProductVersion && (rti || vendor == u"0x010f")) {
        fields[u"product_version"] = dottedVersion(value.take(4));
    } else if (id == CycloneVersion && vendor == u"0x0110") {
        readWords(value, 5);
        fields[u"cyclone_version"] = value.readString();
    } else if (id == RtiRoleName && rti) {
        setMember(fields[u"participant_name"], u"role_name", value.readString());
    } else if (id == RtiDomainId && rti) {
        setIfAbsent(fields[u"domain_id"], qint64(value.read<quint32>()));
    } else if (id == RtiTransportInfo && rti) {
        fields[u"transport_info"] = readSequence(value, [&] {
            return QJsonObject{{"class_id", value.read<qint32>()},
                               {"message_size_max", value.read<qint32>()}};
        });
    }
}

void applyParameter(std::uint16_t id, WireReader& value, Announcement& announcement) {
    QJsonObject& fields = announcement.fields;
    switch (id) {
    case LeaseDuration:
        announcement.lease = std::chrono::seconds(value.read<qint32>());
        announcement.lease += std::chrono::round<Duration>(
            std::chrono::duration<double>(value.read<quint32>() * 0x1p-32));
        break;
    case DomainId:
        fields[u"domain_id"] = qint64(value.read<quint32>());
        break;
    case ProtocolVersion:
        fields[u"rtps_protocol_version"] = dottedVersion(value.take(2));
        break;
    case Partition:
        fields[u"partition"] = readSequence(value, [&] { return value.readString(); });
        break;
    case UserData:
        fields[u"user_data"] = toHex(value.readOctets());
        break;
    case OldBuiltinEndpoints:
        setIfAbsent(fields[u"dds_builtin_endpoints"], readMask(value));
        break;
    case ParticipantGuid:
        fields[u"key"] = toHex(value.take(16));
        break;
    case BuiltinEndpoints:
        fields[u"dds_builtin_endpoints"] = readMask(value);
        break;
    case PropertyList:
        fields[u"property"] =
            readSequence(value, [&] { return QJsonArray{value.readString(), value.readString()}; });
        break;
    case EntityName:
        setMember(fields[u"participant_name"], u"name", value.readString());
        break;
    case BuiltinEndpointsExt:
        // A draft of DDS Security used this id for something longer.
        if (value.remaining() == 4) {
            fields[u"available_builtin_endpoints_ext"] = readMask(value);
        }
        break;
    case ProtectionInfo:
    case SignatureAlgorithms:
    case KeyAlgorithms:
    case CipherAlgorithms:
        applyTrustParameter(id, value, fields);
        break;
    case DomainTag:
        fields[u"domain_tag"] = value.readString();
        break;
    default:
        applyVendorParameter(id, value, fields);
    }
}

} // namespace

std::optional<std::vector<SpdpParameter>> readParameterList(WireReader& reader) {
    std::vector<SpdpParameter> parameters;
    for (;;) {
        const auto id = reader.read<quint16>();
        const auto length = reader.read<quint16>();
        if (reader.failed()) {
            return std::nullopt;
        }
        if (id == Sentinel) {
            return parameters;
        }
        parameters.push_back({id, {reader.take(length), reader.isLittleEndian()}});
    }
}

bool applyParameters(const std::vector<SpdpParameter>& parameters, Announcement& announcement) {
    // The vendor may come last, and decides what other parameters mean.
    if (const auto vendor = std::ranges::find(parameters, VendorId, &SpdpParameter::id);
        vendor != parameters.end() && vendor->value.remaining() >= 2) {
        announcement.fields[u"rtps_vendor_id"] = "0x" + toHex(WireReader(vendor->value).take(2));
    }
    QJsonArray locators;
    for (auto [id, value] : parameters) {
        if (id == DefaultUnicastLocator) {
            locators.append(readLocator(value));
        } else {
            applyParameter(id, value, announcement);
        }
        if (value.failed()) {
            return false;
        }
    }
    if (!locators.isEmpty()) {
        announcement.fields[u"default_unicast_locators"] = locators;
    }
    return announcement.lease >= 0s;
}

QString dottedVersion(Bytes parts) {
    QStringList numbers;
    for (const std::uint8_t part : parts) {
        numbers.append(QString::number(part));
    }
    return numbers.join(u'.');
}

} // namespace mavtower
