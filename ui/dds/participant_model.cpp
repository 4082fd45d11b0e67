#include "ui/dds/participant_model.h"

#include "ui/common/status_text.h"

#include <QNetworkInterface>
#include <QUrl>

namespace mavtower {
namespace {

Cell securityCell(std::optional<bool> secured) {
    if (!secured) {
        return {.text = "unknown", .ink = ColorRole::MutedText};
    }
    if (*secured) {
        return {.text = "secured", .ink = ColorRole::Good, .icon = "key"};
    }
    return {.text = "not secured",
            .ink = ColorRole::Warning,
            .toolTip = "It runs without DDS Security: anyone on its network can read its topics "
                       "and publish to them.",
            .icon = "warning"};
}

} // namespace

ParticipantModel::ParticipantModel(QObject* parent)
    : KeyedTableModel({{"Participant", false, "/uav12/px4_micro_xrce_dds"},
                       {"Product", false, "RTI Connext 7.6.0.0"},
                       {"Domain", false, "Domain"},
                       {"Host", false, "192.168.100.10 (drone7)"},
                       {"ROS 2 enclave", false, "ROS 2 enclave"},
                       {"Security", false, "___not secured"},
                       {"MAVLink on that host", false, "companion 1.1, qgc 255.190",
                        "The MAVLink connections from the participant's computer"},
                       {"Heard", true, "9 s ago"}},
                      parent) {}

void ParticipantModel::show(const Snapshot& snapshot) {
    m_now = snapshot.time;
    if (snapshot.participants.size() != rowCount()) {
        m_ownAddresses = QNetworkInterface::allAddresses();
    }
    m_peersByHost.clear();
    for (const ConnectionStatus& connection : snapshot.connections) {
        if (const QHostAddress host(QUrl("//" + connection.name).host()); !host.isNull()) {
            QStringList addresses;
            for (const RouteStatus& route : connection.routes) {
                addresses.append(route.address.toString());
            }
            QStringList& peers = m_peersByHost[hostKey(host)];
            peers.insert(connection.vehicles ? 0 : peers.size(),
                         (connection.link + u' ' + addresses.join(u' ')).trimmed());
        }
    }
    std::vector<ParticipantRow> participants;
    QSet<QString> keys;
    for (const QJsonValue participant : snapshot.participants) {
        // A participant may be heard in two domains, under one key.
        QString key = participant[u"key"].toString();
        while (keys.contains(key)) {
            key += u'+';
        }
        keys.insert(key);
        participants.push_back({key, participant.toObject()});
    }
    // Newcomers go last, so that no row moves under the pointer.
    QHash<QString, int> places;
    for (int place = 0; const ParticipantRow& row : rows()) {
        places.insert(row.key, place++);
    }
    for (const ParticipantRow& row : participants) {
        places.insert(row.key, places.value(row.key, int(places.size())));
    }
    std::ranges::sort(participants, {},
                      [&](const ParticipantRow& row) { return places.value(row.key); });
    setRows(std::move(participants));
}

Cell ParticipantModel::cellAt(int row, int column) const {
    const QJsonObject& participant = rows().at(row).participant;
    if (column == Heard) {
        const qint64 ageMs =
            std::max<qint64>(0, m_now - participant[u"last_heard_us"].toInteger()) / 1000;
        return {.text = QString("%1 s ago").arg(ageMs / 1000), .ink = ColorRole::MutedText};
    }
    const ParticipantSummary summary = summarizeParticipant(participant);
    switch (column) {
    case Name:
        return {.text = participant[u"partial_configuration"].toBool() ? "(partial) " + summary.name
                                                                       : summary.name,
                .toolTip = summary.name};
    case Product:
        return {summary.product};
    case Domain:
        return {QString::number(summary.domain)};
    case Host:
        return {.text = summary.addresses.value(0) +
                        (summary.hostName.isEmpty() ? QString() : " (" + summary.hostName + u')'),
                .toolTip = summary.addresses.join(u", ")};
    case Enclave:
        return {summary.enclave};
    case Security:
        return securityCell(summary.secured);
    default:
        return {peersOn(summary.addresses)};
    }
}

QHostAddress ParticipantModel::hostKey(const QHostAddress& host) const {
    return host.isLoopback() || m_ownAddresses.contains(host) ? QHostAddress::LocalHost : host;
}

QString ParticipantModel::peersOn(const QStringList& addresses) const {
    constexpr int kMostListed = 8;
    QStringList peers;
    for (bool first = true; const QString& address : addresses) {
        // Any computer may also announce a loopback address, or one that this computer has too.
        const QHostAddress host = hostKey(QHostAddress(address));
        if (std::exchange(first, false) || !host.isLoopback()) {
            peers += m_peersByHost.value(host);
        }
    }
    return listSome(peers, kMostListed);
}

} // namespace mavtower
