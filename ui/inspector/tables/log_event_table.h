#pragma once

#include "core/inspector/traffic_digest.h"
#include "ui/common/keyed_table_model.h"

#include <QTreeView>

namespace mavtower {

struct LogEventRow {
    int key = 0;
    UnixMicros time = 0;
    Severity severity = Severity::Info;
    QString link;
    std::optional<Address> address;
    QString text;
    bool isPosition = false;

    friend bool operator==(const LogEventRow&, const LogEventRow&) = default;
};

class LogEventModel : public KeyedTableModel<LogEventRow> {
public:
    enum Section { Time, Link, Source, Text };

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
    /// The last positions stay.
    void setProblemsOnly(bool only);

Q_SIGNALS:
    void momentChosen(mavtower::UnixMicros time);

private:
    enum class Stage : std::uint8_t { Nothing, Events, Complete };

    LogEventModel m_model;
    Stage m_stage = Stage::Nothing;
    bool m_problemsOnly = false;
};

} // namespace mavtower
