#include "core/runtime/worker/alert_events.h"

#include <QSet>

namespace mavtower {
namespace {

/// The alerts that `others` lacks. Failovers and links that go down have events of their own.
std::vector<const Alert*> untold(const std::vector<Alert>& alerts,
                                 const std::vector<Alert>& others) {
    QSet<QString> keys;
    for (const Alert& alert : others) {
        keys.insert(alert.key);
    }
    std::vector<const Alert*> found;
    for (const Alert& alert : alerts) {
        const bool told = (alert.kind == AlertKind::LinkDown && !alert.address) ||
                          alert.kind == AlertKind::Failover;
        if (!told && !keys.contains(alert.key)) {
            found.push_back(&alert);
        }
    }
    return found;
}

/// An alert about a silent path also ends when the whole vehicle is lost, which is no recovery.
bool hasGotWorse(const Alert& gone, const std::vector<Alert>& now) {
    return gone.kind == AlertKind::LinkDown && std::ranges::any_of(now, [&](const Alert& alert) {
               return alert.kind == AlertKind::VehicleLost && alert.address == gone.address;
           });
}

} // namespace

std::vector<Event> eventsOfChange(const std::vector<Alert>& before, const std::vector<Alert>& now) {
    std::vector<Event> events;
    for (const Alert* gone : untold(before, now)) {
        if (!hasGotWorse(*gone, now)) {
            events.push_back({EventKind::AlertCleared,
                              Severity::Info,
                              "Over: " + gone->text.section(". ", 0, 0),
                              gone->link,
                              {},
                              gone->address});
        }
    }
    for (const Alert* raised : untold(now, before)) {
        events.push_back({EventKind::AlertRaised,
                          raised->severity,
                          raised->text,
                          raised->link,
                          {},
                          raised->address});
    }
    return events;
}

} // namespace mavtower
