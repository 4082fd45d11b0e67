#include "ui/shell/alerts/alarm.h"

#include "ui/common/format.h"

namespace mavtower {

Alarm::Alarm(Session& session, QObject* parent) : QObject(parent) {
    connect(&session, &Session::snapshotChanged, this,
            [this, &session] { watch(session.snapshot()); });
}

void Alarm::watch(const Snapshot& snapshot) {
    constexpr int kMostLines = 3;
    QStringList texts;
    QSet<QString> lasting;
    for (const Alert& alert : snapshot.alerts) {
        const bool urgent =
            alert.severity == Severity::Critical || alert.kind == AlertKind::LinkDown ||
            alert.kind == AlertKind::VehicleLost || alert.kind == AlertKind::DuplicateId;
        if (urgent && alert.kind != AlertKind::Failover) {
            lasting.insert(alert.key);
            if (!m_lasting.contains(alert.key)) {
                texts.append(alert.text);
            }
        }
    }
    m_lasting = lasting;
    // Every failover sounds, even while an earlier one's alert lasts. Those in the first snapshot
    // do not, because an attached router reports old events in it.
    for (const Event& event : snapshot.events) {
        if (m_pastIsKnown && event.kind == EventKind::Failover &&
            event.severity != Severity::Info) {
            texts.append(event.text);
        }
    }
    m_pastIsKnown = true;
    if (texts.size() > kMostLines) {
        texts = texts.first(kMostLines) << formatCount(texts.size() - kMostLines, "more alert");
    }
    if (!texts.isEmpty()) {
        Q_EMIT raised(texts.join('\n'));
    }
}

} // namespace mavtower
