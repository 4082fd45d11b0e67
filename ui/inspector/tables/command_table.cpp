#include "ui/inspector/tables/command_table.h"

#include "core/mavlink/field_format.h"
#include "ui/common/table_layout.h"
#include "ui/common/widgets.h"
#include "ui/traffic/frame_text.h"

#include <QScrollBar>

namespace mavtower {
namespace {

QString namedValue(const HeldFrame& held, QStringView name) {
    const FrameView frame = held.record().frame;
    const FieldDef* field = frame.message()->field(name);
    return field != nullptr ? FieldFormat(*field, held.dialect()).text(frame) : QString();
}

Cell answerCell(const CommandRow& row) {
    if (row.exchange.ack) {
        const QString result = namedValue(*row.exchange.ack, u"result")
                                   .remove("MAV_RESULT_")
                                   .replace('_', ' ')
                                   .toLower();
        if (result == u"in progress") {
            return {.text = result, .icon = "waiting"};
        }
        return result == u"accepted"
                   ? Cell{.text = result, .ink = ColorRole::Good, .icon = "check"}
                   : Cell{.text = result, .ink = ColorRole::Critical, .icon = "error"};
    }
    if (const FrameRecord command = row.exchange.command.record(); command.whyNotSent()) {
        Cell cell = verdictsCell(command);
        cell.text.prepend("not sent: ");
        return cell;
    }
    return row.overdue ? Cell{.text = "no answer", .ink = ColorRole::Warning, .icon = "warning"}
                       : Cell{.text = "waiting", .ink = ColorRole::MutedText, .icon = "waiting"};
}

} // namespace

CommandModel::CommandModel()
    : KeyedTableModel({{.title = "Time", .sample = "00:00:00.000"},
                       {.title = "From", .sample = "255.190"},
                       {.title = "To", .sample = "1.100"},
                       {.title = "Command", .sample = "COMPONENT_ARM_DISARM___"},
                       {.title = "Result", .sample = "___temporarily rejected"},
                       {"Round trip", true, "1000 ms", "From the last try to the first answer"},
                       {"Tries", true}}) {}

Cell CommandModel::cellAt(int row, int column) const {
    const CommandExchange& exchange = rows()[row].exchange;
    switch (column) {
    case Time:
        return momentCell(exchange.firstSent);
    case From:
        return {.text = exchange.command.record().frame.source().toString()};
    case To:
        return {.text = targetText(exchange.command.record())};
    case Name:
        return {.text = namedValue(exchange.command, u"command").remove("MAV_CMD_")};
    case Answer:
        return answerCell(rows()[row]);
    case RoundTrip:
        return {.text = exchange.roundTrip
                            ? QString::number(double(*exchange.roundTrip) / 1000, 'f', 1) + " ms"
                            : QString()};
    default:
        return {.text = QString::number(exchange.attempts)};
    }
}

CommandTable::CommandTable() {
    styleTable(*this);
    setObjectName("commands");
    setAccessibleName("Commands");
    setModel(&m_model);
    using enum CommandModel::Section;
    new TableLayout(*this, m_model, {.wide = {Answer}, .optional = {Attempts, RoundTrip, From}});
}

void CommandTable::refresh(const CommandLog& log, UnixMicros now) {
    std::vector<CommandRow> rows;
    rows.reserve(log.exchanges().size());
    for (qint64 key = log.forgotten(); const CommandExchange& exchange : log.exchanges()) {
        const bool overdue = now - exchange.command.record().time > CommandLog::kUsualWait;
        rows.push_back({key++, exchange, overdue});
    }
    const bool follows = verticalScrollBar()->value() == verticalScrollBar()->maximum() &&
                         !selectionModel()->hasSelection();
    m_model.setRows(std::move(rows));
    if (follows) {
        scrollToBottom();
    }
}

const HeldFrame* CommandTable::selectedFrame() const {
    const CommandRow* row = m_model.rowAt(currentIndex());
    return row != nullptr && selectionModel()->hasSelection() ? &row->exchange.command : nullptr;
}

} // namespace mavtower
