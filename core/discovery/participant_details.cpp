#include "core/base/printable.h"
#include "core/discovery/announcement.h"
#include "core/discovery/participant_text.h"

#include <QHash>
#include <QJsonArray>

namespace mavtower {
namespace {

using Details = std::vector<ParticipantDetail>;

/// `names` has one name per bit, from bit 0, between commas.
QStringList namesOfBits(quint32 mask, const QString& names) {
    const QStringList known = names.split(u',');
    QStringList set;
    for (int bit = 0; bit < 32; ++bit) {
        if ((mask >> bit & 1) != 0) {
            set.append(known.value(bit).isEmpty() ? QString("bit %1").arg(bit) : known[bit]);
        }
    }
    return set;
}

QString listOfBits(quint32 mask, const QString& names) {
    return mask == 0 ? "none" : namesOfBits(mask, names).join(u", ");
}

quint32 maskIn(const QJsonValue& value) {
    return value.toString().toUInt(nullptr, 16);
}

/// Each of `topics` has two bits: its writer's, then its reader's.
ParticipantDetail describeEndpoints(const QJsonValue& value, const QString& topics) {
    ParticipantDetail detail{.value = value.toString()};
    const QStringList names = topics.split(u',');
    for (int pair = 0; pair < 16; ++pair) {
        if (const quint32 bits = maskIn(value) >> 2 * pair & 3; bits != 0) {
            const QString name = names.value(pair);
            detail.parts.push_back(
                {name.isEmpty() ? QString("bits %1 and %2").arg(2 * pair).arg(2 * pair + 1) : name,
                 listOfBits(bits, "writer,reader")});
        }
    }
    return detail;
}

QString transportName(int kind) {
    static const QHash<int, QString> kKinds{{1, "UDPv4"},
                                            {2, "UDPv6"},
                                            {4, "TCPv4"},
                                            {6, "DTLS"},
                                            {8, "TCP LAN"},
                                            {9, "TCP WAN"},
                                            {10, "TLS LAN"},
                                            {11, "TLS WAN"},
                                            {16, "shared memory"},
                                            {0x01000000, "shared memory"},
                                            {0x01000001, "UDPv4 WAN"}};
    return kKinds.value(kind, QString("kind %1").arg(kind));
}

ParticipantDetail describeItem(QStringView field, const QJsonValue& item) {
    if (field == u"property") {
        return {printable(item[0].toString()), printable(item[1].toString())};
    }
    if (field == u"default_unicast_locators") {
        return {transportName(item[u"kind"].toInt()),
                item[u"address"].toString() + " port " +
                    QString::number(item[u"port"].toInteger())};
    }
    if (field == u"transport_info") {
        return {transportName(item[u"class_id"].toInt()),
                QString("messages up to %1 bytes").arg(item[u"message_size_max"].toInt())};
    }
    return {"name", printable(item.toString())};
}

ParticipantDetail describeList(QStringView field, const QJsonArray& items) {
    ParticipantDetail detail{.value = items.size() == 1 ? QString("1 entry")
                                                        : QString("%1 entries").arg(items.size())};
    for (const auto& item : items) {
        detail.parts.push_back(describeItem(field, item));
    }
    return detail;
}

ParticipantDetail describeProtection(const QJsonValue& value) {
    const auto flags = [&](QStringView name, const QString& names) {
        constexpr quint32 kValid = 1U << 31;
        const quint32 mask = maskIn(value[name]);
        return (mask & kValid) == 0 ? "not valid" : listOfBits(mask & ~kValid, names);
    };
    return {.value = "secured",
            .parts = {{"protected", flags(u"attributes", "RTPS,discovery,liveliness")},
                      {"plugin", flags(u"plugin_attributes",
                                       "RTPS encrypted,discovery encrypted,liveliness encrypted,"
                                       "RTPS origin authenticated,discovery origin authenticated,"
                                       "liveliness origin authenticated")}}};
}

/// What is not announced takes the defaults of DDS Security 1.2.
ParticipantDetail describeAlgorithms(const QJsonValue& value) {
    ParticipantDetail detail{.value =
                                 value.isObject() ? "announced" : "not announced: the defaults"};
    const auto add = [&](QStringView name, const QJsonArray& defaults, const QString& labels,
                         const QString& algorithms) {
        const QJsonArray masks = value[name].toArray(defaults);
        for (int place = 0; const QString& label : labels.split(u',')) {
            detail.parts.push_back({label, listOfBits(masks.at(place++).toInteger(), algorithms)});
        }
    };
    add(u"signature", {7, 4, 5, 4},
        "trust chain supported,trust chain required,message signature supported,"
        "message signature required",
        "RSA-PSS-2048,RSA-PKCS1-2048,ECDSA-P256,ECDSA-P384");
    add(u"key_establishment", {3, 2}, "key establishment supported,key establishment required",
        "DHE-2048,ECDHE-P256,ECDHE-P384");
    add(u"cipher", {3, 2, 2, 2},
        "ciphers supported,built-in endpoints require,key exchange requires,user endpoints require",
        "AES128-GCM,AES256-GCM");
    return detail;
}

ParticipantDetail describeField(QStringView field, const QJsonObject& participant) {
    const QJsonValue value = participant[field];
    if (field == u"trust_algorithm_info" &&
        (value.isObject() || participant[u"trust_protection_info"].isObject())) {
        return describeAlgorithms(value);
    }
    if (field == u"participant_name") {
        const QString absent = "not announced";
        return {.value = printable(value[u"name"].toString(absent)),
                .parts = {{"role", printable(value[u"role_name"].toString(absent))}}};
    }
    if (value.isNull()) {
        return {.value = "not announced"};
    }
    if (field == u"user_data") {
        const QByteArray bytes = QByteArray::fromHex(value.toString().toLatin1());
        return {.value = bytes.isEmpty() ? "empty" : printable(QString::fromUtf8(bytes)),
                .parts = {{QString("%1 bytes").arg(bytes.size()), value.toString()}}};
    }
    if (field == u"rtps_vendor_id") {
        return {.value = vendorName(value.toString()) + " (" + value.toString() + u')'};
    }
    if (field == u"dds_builtin_endpoints") {
        return describeEndpoints(
            value, "participants,publications,subscriptions,,,participant messages,"
                   "type lookup requests,type lookup replies,secure publications,"
                   "secure subscriptions,secure participant messages,stateless messages,"
                   "volatile secure messages,secure participants,topics");
    }
    if (field == u"available_builtin_endpoints_ext") {
        return describeEndpoints(value, "secure type lookup requests,secure type lookup replies");
    }
    if (field == u"trust_protection_info") {
        return describeProtection(value);
    }
    if (value.isBool()) {
        return {.value = value.toBool() ? "yes: only part of it is known" : "no"};
    }
    return value.isArray() ? describeList(field, value.toArray())
                           : ParticipantDetail{.value = printable(value.toVariant().toString())};
}

} // namespace

Details describeParticipant(const QJsonObject& participant) {
    Details details;
    const auto add = [&](const QString& field) {
        details.push_back(describeField(field, participant));
        details.back().label = field;
    };
    std::ranges::for_each(kParticipantFields, add);
    for (const char* extra : {"cyclone_version", "domain_tag", "lease_seconds", "source_address"}) {
        if (participant.contains(QLatin1String(extra))) {
            add(extra);
        }
    }
    return details;
}

} // namespace mavtower
