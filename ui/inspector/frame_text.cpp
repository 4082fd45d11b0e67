#include "ui/inspector/frame_text.h"

#include "core/mavlink/field_format.h"
#include "ui/common/format.h"

#include <QTreeView>

#include <map>

namespace mavtower {
namespace {

QString dropText(const TapCopy& copy) {
    if (copy.outcome != Outcome::Rejected) {
        return labelOf(copy.outcome);
    }
    return copy.line == 0 ? "rejected by default" : QString("rejected by line %1").arg(copy.line);
}

/// The frame should have left, and could not. All other drops are by a rule or by design.
bool isMishap(Outcome outcome) {
    return outcome == Outcome::QueueFull || outcome == Outcome::TooOld ||
           outcome == Outcome::LinkDown || outcome == Outcome::SendFailed ||
           outcome == Outcome::Overslept;
}

} // namespace

bool isDate(UnixMicros time) {
    return time > std::chrono::microseconds(std::chrono::years(1)).count();
}

QString formatMoment(UnixMicros time) {
    return isDate(time)
               ? formatTimeOfDay(time)
               : formatElapsed(time / 1000) + QString::asprintf(".%03d", int(time / 1000 % 1000));
}

Cell momentCell(UnixMicros time) {
    return {.text = formatMoment(time), .sortKey = qint64(time)};
}

QString targetText(const FrameRecord& record) {
    if (!record.frame.isVerified()) {
        return {};
    }
    const Address target = record.frame.target().value_or(Address{});
    return target.system == 0 ? "all" : target.toString();
}

QString linkText(const TapConnection* connection) {
    return connection != nullptr ? connection->link : "router";
}

Cell messageCell(const FrameRecord& record) {
    if (record.isDamaged()) {
        return {.text = "damaged", .ink = ColorRole::Critical, .icon = "error"};
    }
    if (!record.frame.isVerified()) {
        return {.text = messageLabel(record.frame) + " unverifiable",
                .ink = ColorRole::Warning,
                .icon = "warning"};
    }
    return {.text = messageLabel(record.frame)};
}

Cell outcomeCell(Outcome outcome) {
    if (outcome == Outcome::Accepted) {
        return {.text = "sent", .ink = ColorRole::Good, .icon = "check"};
    }
    const bool dropped = isMeantFor({.outcome = outcome});
    return {.text = labelOf(outcome),
            .ink = dropped ? ColorRole::Critical : ColorRole::MutedText,
            .toolTip = explanationOf(outcome),
            .icon = dropped ? "close" : ""};
}

Cell verdictsCell(const FrameRecord& record) {
    if (record.isRedundant()) {
        return {.text = labelOf(record.outcome), .ink = ColorRole::MutedText};
    }
    if (record.outcome != Outcome::Accepted) {
        return outcomeCell(record.outcome);
    }
    enum Rank { Mishap, Sent, OtherDrop };
    std::map<std::pair<Rank, QString>, QStringList> linksByVerdict;
    for (const TapCopy& copy : record.copies) {
        const QString link = linkText(record.routing->connection(copy.connection));
        if (copy.outcome == Outcome::Accepted) {
            linksByVerdict[{Sent, "sent to "}].append(link);
        } else if (isMeantFor(copy)) {
            linksByVerdict[{isMishap(copy.outcome) ? Mishap : OtherDrop, dropText(copy) + ": "}]
                .append(link);
        }
    }
    QStringList parts;
    for (auto& [verdict, links] : linksByVerdict) {
        links.sort();
        links.removeDuplicates();
        parts.append(verdict.second + links.join(", "));
    }
    const QString text = parts.join("; ");
    if (record.whyNotSent()) {
        return {.text = text, .ink = ColorRole::Critical, .toolTip = text, .icon = "close"};
    }
    if (!parts.isEmpty() && linksByVerdict.begin()->first.first == Mishap) {
        return {.text = text, .ink = ColorRole::Warning, .toolTip = text, .icon = "warning"};
    }
    return {.text = text, .toolTip = text};
}

Cell fieldsCell(FrameView frame, const Dialect& dialect) {
    const QString all = describeFields(frame, dialect);
    const bool timeFirst = frame.isVerified() && frame.message()->bootTimeField == 0;
    return {.text = timeFirst ? all.section(", ", 1) : all,
            .ink = ColorRole::MutedText,
            .toolTip = all};
}

QString frameLine(const FrameRecord& record, const Dialect& dialect) {
    const QStringList cells{record.routing != nullptr ? linkText(record.incoming()) : QString(),
                            record.frame.source().toString(), messageCell(record).text,
                            verdictsCell(record).text, describeFields(record.frame, dialect)};
    return cells.join(u' ');
}

QString selectedRowsText(const QTreeView& view) {
    QModelIndexList rows = view.selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QString text;
    for (const QModelIndex& row : rows) {
        QStringList cells;
        for (int column = 0; column < view.model()->columnCount(); ++column) {
            if (!view.isColumnHidden(column)) {
                cells.append(row.siblingAtColumn(column).data().toString());
            }
        }
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

} // namespace mavtower
