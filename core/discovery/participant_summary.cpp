#include "core/base/printable.h"
#include "core/discovery/participant_text.h"

#include <QHostAddress>
#include <QJsonArray>

namespace mavtower {
namespace {

QString shortLine(const QString& text) {
    constexpr qsizetype kLongest = 80;
    return printable(text.size() > kLongest ? text.left(kLongest) + u'…' : text);
}

QString propertyOf(const QJsonObject& participant, const QStringList& names) {
    for (const auto& pair : participant[u"property"].toArray()) {
        if (const QJsonArray property = pair.toArray(); names.contains(property[0].toString())) {
            return property[1].toString();
        }
    }
    return {};
}

QString nameOfParticipant(const QJsonObject& participant) {
    const QString name = participant[u"participant_name"][u"name"].toString();
    if (!name.isEmpty()) {
        return name;
    }
    const QString process = propertyOf(participant, {"__ProcessName"});
    return process.isEmpty() ? participant[u"key"].toString()
                             : (process + u' ' + propertyOf(participant, {"__Pid"})).trimmed();
}

QString hostNameOf(const QJsonObject& participant) {
    const QString host =
        propertyOf(participant, {"dds.sys_info.hostname", "fastdds.physical_data.host"});
    return host.isEmpty() ? participant[u"cyclone_version"].toString().section(u'/', 0, 0)
                          : host.section(u':', 0, 0);
}

QStringList addressesOf(const QJsonObject& participant) {
    QStringList addresses{participant[u"source_address"].toString()};
    for (const auto& locator : participant[u"default_unicast_locators"].toArray()) {
        // Participants on other computers announce their loopback address too.
        if (const QHostAddress address(locator.toObject().value(u"address").toString());
            address.isGlobal() || address.isLinkLocal()) {
            addresses.append(address.toString());
        }
    }
    addresses.removeAll(QString());
    addresses.removeDuplicates();
    return addresses;
}

QString enclaveOf(const QJsonObject& participant) {
    const QByteArray data = QByteArray::fromHex(participant[u"user_data"].toString().toLatin1());
    for (const QString& setting : QString::fromUtf8(data).split(u';')) {
        if (setting.startsWith(u"enclave=")) {
            return setting.section(u'=', 1);
        }
    }
    return {};
}

} // namespace

ParticipantSummary summarizeParticipant(const QJsonObject& participant) {
    const QString version = participant[u"product_version"].toString(
        participant[u"cyclone_version"].toString().section(u'/', 1, 1));
    const QString vendor = vendorName(participant[u"rtps_vendor_id"].toString());
    return {
        .name = shortLine(nameOfParticipant(participant)),
        .product = shortLine((vendor + u' ' + version).trimmed()),
        .hostName = shortLine(hostNameOf(participant)),
        .addresses = addressesOf(participant),
        .enclave = shortLine(enclaveOf(participant)),
        .domain = participant[u"domain_id"].toInteger(),
        // Fast DDS sets its secure endpoints' bits without security, so those tell nothing.
        .secured = participant[u"rtps_protocol_version"].isString()
                       ? std::optional(participant[u"trust_protection_info"].isObject())
                       : std::nullopt,
    };
}

QString vendorName(const QString& id) {
    static const QStringList kVendors =
        QString("RTI Connext,OpenSplice,OpenDDS,MilSoft,InterCOM,CoreDX,Lakota,ICOUP,ETRI Diamond,"
                "Connext Micro,Vortex Cafe,PrismTech,Vortex Lite,Qeo,Fast DDS,Cyclone DDS,GurumDDS,"
                "RustDDS,ZRDDS,Dust DDS,Safe DDS")
            .split(u',');
    constexpr int kFirstVendor = 0x0101;
    return kVendors.value(id.toInt(nullptr, 16) - kFirstVendor, "Unknown vendor");
}

QString describeSkipped(const QJsonObject& domain) {
    QStringList parts;
    const QJsonObject skipped = domain[u"skipped"].toObject();
    for (QString reason : skipped.keys()) {
        if (const qint64 count = skipped[reason].toInteger(); count > 0) {
            parts.append(QString::number(count) + u' ' + reason.replace(u'_', u' '));
        }
    }
    return parts.join(u", ");
}

} // namespace mavtower
