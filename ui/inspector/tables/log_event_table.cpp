#include "ui/inspector/tables/log_event_table.h"

#include "core/mavlink/field_format.h"
#include "ui/common/widgets.h"
#include "ui/inspector/frame_text.h"

namespace mavtower {

LogEventModel::LogEventModel()
    : KeyedTableModel({{.title = "Time", .sample = "00:00:00.000"},
                       {.title = "Link", .sample = "vehicle"},
                       {.title = "Event"}}) {}

Cell LogEventModel::cellAt(int row, int column) const {
    const LogEventRow& event = rows()[row];
    if (column < 2) {
        return column == 0 ? momentCell(event.time) : Cell{.text = printable(event.link)};
    }
    if (event.severity == Severity::Info) {
        return {.text = printable(event.text),
                .icon = event.isPosition ? "vehicle" : "info",
                .bold = event.isPosition};
    }
    return {.text = printable(event.text),
            .ink = inkOf(event.severity),
            .icon = event.severity == Severity::Warning ? "warning" : "error"};
}

LogEventTable::LogEventTable() {
    styleTable(*this);
    setObjectName("logEvents");
    setAccessibleName("Events of the log");
    setModel(&m_model);
    m_model.sizeColumns(*this);
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& row) { Q_EMIT momentChosen(m_model.rowAt(row)->time); });
}

void LogEventTable::clear() {
    m_model.setRows({});
    m_complete = false;
}

void LogEventTable::refresh(const Traffic& traffic, const TrafficDigest& digest) {
    if (m_complete) {
        return;
    }
    m_complete = !traffic.isLoading() && !digest.isBehind();
    std::vector<LogEventRow> rows;
    // Until the whole log is read, a position would not be the last one.
    if (m_complete) {
        for (const auto& [source, fix] : digest.lastFixes()) {
            const QString text = QString("Last position of %1: %2, %3, %4 m above sea level")
                                     .arg(source.toString())
                                     .arg(fix.latitude, 0, 'f', 7)
                                     .arg(fix.longitude, 0, 'f', 7)
                                     .arg(fix.altitude, 0, 'f', 1);
            rows.push_back({-1 - source.value(), fix.time, Severity::Info, {}, text, true});
        }
    }
    if (const auto& events = traffic.logEvents()) {
        for (int key = 0; const Event& event : *events) {
            rows.push_back({key++, event.time, event.severity, event.link, event.text});
        }
    } else {
        rows.push_back({0, traffic.source().startTime(), Severity::Warning, {}, events.error()});
    }
    m_model.setRows(std::move(rows));
}

} // namespace mavtower
