#include "core/routing/alerts.h"

#include "core/routing/router.h"

namespace mavtower {
namespace {

/// An alert about something that happened stays for this long after it last did.
constexpr Duration kAlertLinger = 10s;

void addConnectionAlerts(Connection& connection, std::vector<Alert>& alerts, TimePoint now) {
    const auto add = [&](AlertKind kind, Severity severity, const QString& text) {
        alerts.push_back({kind,
                          keyOf(kind) + QString(" %1").arg(connection.id()),
                          text,
                          severity,
                          std::nullopt,
                          {connection.id()},
                          connection.link().name});
    };
    const Connection::Intake& intake = connection.intake();
    if (intake.echoed.within(kAlertLinger, now)) {
        add(AlertKind::Loop, Severity::Warning,
            connection.label() + " sends our own frames back: it echoes, or closes a ring of "
                                 "routers. They are dropped.");
    }
    if (connection.unsignedCommand().within(kAlertLinger, now)) {
        add(AlertKind::BadSignature, Severity::Critical,
            connection.label() + " drops commands because they are not signed. Name the station's "
                                 "link in its sign_for.");
    }
    if (connection.isCongested(now)) {
        add(AlertKind::Congested, Severity::Warning,
            connection.label() + " is offered more than it carries. Frames of low priority wait "
                                 "or are dropped.");
    }
    // One in 256 damaged frames passes for an unknown message.
    const ReceiveStatus& received = intake.status;
    if (!connection.isGuest() && intake.unverified.within(kAlertLinger, now) &&
        received.unverified > received.badChecksums / 32) {
        add(AlertKind::Dialect, Severity::Info,
            QString("%1 carries messages that the dialect lacks or defines otherwise, such as id "
                    "%2. They pass "
                    "as broadcasts; add \"dialect FILE;\" to route and decode them.")
                .arg(connection.label(), QString::number(intake.unverifiedId)));
    }
}

void addClashAlert(const VehiclePaths& paths, std::vector<Alert>& alerts, TimePoint now) {
    Alert alert{AlertKind::DuplicateId,
                QString("aircraft id %1").arg(paths.vehicle().system),
                {},
                paths.wasChosen() ? Severity::Warning : Severity::Critical,
                paths.vehicle()};
    if (paths.active() != nullptr) {
        alert.connections.push_back(paths.active()->id());
    }
    QStringList others;
    for (const VehiclePaths::Path& path : paths.paths()) {
        if (path.foreign && path.heard.within(kAlertLinger, now)) {
            others.append(path.connection->label());
            alert.connections.push_back(path.connection->id());
        }
    }
    if (!others.isEmpty()) {
        alert.text = QString("Two aircraft use system id %1, on %2 and on %3. Commands reach only "
                             "the one on %2. Give one of them another id.")
                         .arg(QString::number(paths.vehicle().system), paths.activeLabel(),
                              others.join(", "));
        if (paths.hasArmedForeign()) {
            alert.text += " The one that gets no commands is armed.";
        }
        alerts.push_back(std::move(alert));
    }
}

void addSilentPathAlerts(const Source& source, const VehiclePaths& paths,
                         std::vector<Alert>& alerts, TimePoint now) {
    if (paths.active() == nullptr || source.isLost(now)) {
        return;
    }
    for (const VehiclePaths::Path& path : paths.paths()) {
        const Connection& silent = *path.connection;
        // On the active path's own link, it is that path before a redial.
        const bool replaced =
            &silent != paths.active() && &silent.link() == &paths.active()->link();
        if (!replaced && !path.foreign && path.evidence.hasHeartbeat() &&
            !path.heard.within(Source::kLostAfter, now)) {
            alerts.push_back({AlertKind::LinkDown,
                              QString("path %1 %2").arg(source.address().system).arg(silent.id()),
                              QString("%1 is no longer heard on %2. Commands go up %3.")
                                  .arg(source.title(), silent.label(), paths.activeLabel()),
                              Severity::Warning,
                              source.address(),
                              {silent.id()},
                              silent.link().name});
        }
    }
}

void addVehicleAlerts(const Topology& topology, std::vector<Alert>& alerts, TimePoint now) {
    topology.forEachSource([&](const Source& source) {
        const Address address = source.address();
        const VehiclePaths* paths = topology.paths(address.system);
        if (paths != nullptr && paths->vehicle() != address) {
            return;
        }
        if (source.isLost(now)) {
            const bool armed = source.status(now).heartbeat->isArmed();
            const bool routed = paths != nullptr && paths->active() != nullptr;
            alerts.push_back({AlertKind::VehicleLost, "lost " + address.toString(),
                              source.title() + (armed ? ", which was armed," : "") +
                                  " is not heard. " +
                                  (routed ? "Commands still go up " + paths->activeLabel() + u'.'
                                          : "Commands cannot reach it."),
                              armed ? Severity::Critical : Severity::Warning, address});
        }
        if (paths == nullptr) {
            return;
        }
        addClashAlert(*paths, alerts, now);
        addSilentPathAlerts(source, *paths, alerts, now);
        if (const auto move = paths->recentMove(kAlertLinger, now);
            move && paths->active() != nullptr) {
            alerts.push_back(
                {AlertKind::Failover,
                 QString("failover %1 %2").arg(address.system).arg(paths->active()->id()),
                 *move + u'.',
                 Severity::Warning,
                 address,
                 {paths->active()->id()},
                 paths->active()->link().name});
        }
    });
}

// An aircraft takes either station's heartbeats for both, and never notices that one is gone.
void addStationAlerts(Router& router, std::vector<Alert>& alerts, TimePoint now) {
    struct Station {
        Connection* connection;
        Address address;
        const AddressPool::Entry* entry;
    };
    std::map<std::uint8_t, std::vector<Station>> bySystem;
    for (Connection* connection : router.connections()) {
        if (connection->isGuest() || !connection->reachesStation()) {
            continue;
        }
        for (const Address address : connection->pool().addresses()) {
            const AddressPool::Entry* entry = connection->pool().find(address);
            const Source* source = router.topology().source(address);
            const auto* feed =
                source != nullptr ? source->stream().findFeed(connection->id()) : nullptr;
            // The same program, started a little later, sends the same heartbeats too.
            const bool bringsCopies =
                entry->onTrial || (feed != nullptr && feed->lag < 1s &&
                                   (feed->matchesInARow > 0 ||
                                    (feed->isShared(now) && !bySystem[address.system].empty())));
            if (entry->role == Role::Station && entry->heartbeat.within(3s, now) && !bringsCopies) {
                bySystem[address.system].push_back({connection, address, entry});
            }
        }
    }
    for (auto& [system, stations] : bySystem) {
        // One that has been silent since the newest came is the same station, restarted.
        TimePoint newest = TimePoint::min();
        for (const Station& station : stations) {
            newest = std::max(newest, station.entry->addedAt);
        }
        std::erase_if(stations, [&](const Station& station) {
            return station.entry->heartbeat.time() < newest + 500ms;
        });
        if (stations.size() < 2 || stations.front().connection == stations.back().connection) {
            continue;
        }
        Alert alert{AlertKind::DuplicateId, QString("station id %1").arg(system),
                    QString("Two stations in control use system id %1, on %2 and on %3. Each masks "
                            "the other's station-lost failsafe: make one read-only, or give it "
                            "another id.")
                        .arg(QString::number(system), stations.front().connection->label(),
                             stations.back().connection->label()),
                    Severity::Warning, stations.front().address};
        for (const Station& station : stations) {
            alert.connections.push_back(station.connection->id());
        }
        alerts.push_back(std::move(alert));
    }
}

} // namespace

std::vector<Alert> findAlerts(Router& router, TimePoint now) {
    std::vector<Alert> alerts;
    addVehicleAlerts(router.topology(), alerts, now);
    addStationAlerts(router, alerts, now);
    for (Connection* connection : router.connections()) {
        addConnectionAlerts(*connection, alerts, now);
    }
    for (const auto& [id, link] : router.links()) {
        if (link.signer && link.badSignature.within(kAlertLinger, now)) {
            alerts.push_back({.kind = AlertKind::BadSignature,
                              .key = "signature " + link.name,
                              .text = QString("%1 refuses frames that %2.")
                                          .arg(link.name, describe(link.lastRefusal)),
                              .link = link.name});
        }
    }
    return alerts;
}

} // namespace mavtower
