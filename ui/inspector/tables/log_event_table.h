#pragma once

#include "core/inspect/traffic_digest.h"
#include "ui/common/keyed_table_model.h"

#include <QTreeView>

namespace mavtower {

struct LogEventRow {
    int key = 0;
    UnixMicros time = 0;
    Severity severity = Severity::Info;
    QString link;
    QString text;
    bool isPosition = false;

    friend bool operator==(const LogEventRow&, const LogEventRow&) = default;
};

class LogEventModel : public KeyedTableModel<LogEventRow> {
public:
    LogEventModel();
    [[nodiscard]] Cell cellAt(int row, int column) const override;
};

/// Each aircraft's last position in a log, then the events recorded beside it.
class LogEventTable : public QTreeView {
    Q_OBJECT

public:
    LogEventTable();

    void refresh(const Traffic& traffic, const TrafficDigest& digest);
    void clear();

Q_SIGNALS:
    void momentChosen(mavtower::UnixMicros time);

private:
    LogEventModel m_model;
    bool m_complete = false;
};

} // namespace mavtower
