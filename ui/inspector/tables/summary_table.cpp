#include "ui/inspector/tables/summary_table.h"

#include "core/mavlink/field_format.h"
#include "ui/common/format.h"
#include "ui/common/table_layout.h"
#include "ui/common/widgets.h"
#include "ui/traffic/frame_text.h"

#include <QHeaderView>

namespace mavtower {
namespace {

Cell summaryRateCell(const SummaryRow& row) {
    if (row.silentMs > 0) {
        return {.text = formatAge(row.silentMs) + " ago",
                .sortKey = -double(row.silentMs),
                .ink = ColorRole::MutedText};
    }
    const bool rare = row.rate > 0 && row.rate < 0.05;
    return {.text = rare ? "< 0.1 Hz" : formatHertz(row.rate), .sortKey = row.rate};
}

Cell senderLossCell(const SequenceGaps& gaps) {
    return {.text = formatPercent(gaps.lostPercent()),
            .sortKey = gaps.lostPercent(),
            .ink = gaps.lostPercent() >= 5 ? ColorRole::Warning : ColorRole::Text,
            .toolTip =
                QString("%1 of %2 from this source never arrived")
                    .arg(formatCount(gaps.lost), formatCount(gaps.lost + gaps.received, "frame"))};
}

} // namespace

SummaryModel::SummaryModel()
    : KeyedTableModel(
          {{.title = "Source", .sample = "255.190"},
           {.title = "Message", .sample = "NAV_CONTROLLER_OUTPUT"},
           {"Rate", true, "10 s ago", "Frames a second; in a log, the average"},
           {"Bytes", true, "100 kB/s"},
           {"Share", true, "100%", "Of the bytes of all traffic"},
           {"Frames", true, "1,000,000"},
           {"Loss", true, "100%", "Gaps in the source's sequence numbers, over all its messages"},
           {.title = "Last value", .sample = "roll=0.017 rad"}}) {}

Cell SummaryModel::cellAt(int row, int column) const {
    const SummaryRow& shown = rows()[row];
    const FrameRecord last = shown.last.record();
    switch (column) {
    case Source:
        return {.text = last.isDamaged() ? QString() : last.frame.source().toString(),
                .sortKey = QString::asprintf("%05d", last.frame.source().value()) +
                           (last.isRedundant() ? "~" : messageLabel(last.frame))};
    case Message:
        return last.isRedundant()
                   ? Cell{.text = "copies on other paths", .ink = ColorRole::MutedText}
                   : messageCell(last);
    case Rate:
        return summaryRateCell(shown);
    case Bandwidth:
        return {formatByteRate(shown.bytesPerSecond), shown.bytesPerSecond};
    case Share:
        return {formatPercent(shown.sharePercent), shown.sharePercent};
    case Frames:
        return {formatCount(shown.frames), quint64(shown.frames)};
    case Loss:
        return last.isDamaged() ? Cell{.sortKey = 0.0} : senderLossCell(shown.gaps);
    default:
        return fieldsCell(last.frame, shown.last.dialect());
    }
}

SummaryTable::SummaryTable() {
    styleTable(*this);
    setObjectName("summary");
    setAccessibleName("Messages by source");
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(TableModel::kSortRole);
    m_sorted.setDynamicSortFilter(false);
    setModel(&m_sorted);
    setSortingEnabled(true);
    sortByColumn(SummaryModel::Source, Qt::AscendingOrder);
    using enum SummaryModel::Section;
    new TableLayout(*this, m_model, {.wide = {Last}, .optional = {Last, Share, Frames, Bandwidth}});
}

void SummaryTable::refresh(const MessageSummary& shown, const TrafficDigest& digest,
                           std::optional<UnixMicros> now) {
    const double seconds = double(digest.source().duration()) / 1e6;
    const auto rateOf = [&](const MessageTally& tally) {
        if (now) {
            return tally.rate(*now);
        }
        return seconds > 0 ? double(tally.frames()) / seconds : 0;
    };
    const auto byteRateOf = [&](const MessageTally& tally) {
        return rateOf(tally) * double(tally.bytes()) / double(tally.frames());
    };
    double total = 0;
    for (const MessageTally& tally : digest.summary().tallies()) {
        total += byteRateOf(tally);
    }

    std::vector<SummaryRow> rows;
    rows.reserve(shown.tallies().size());
    for (const MessageTally& tally : shown.tallies()) {
        const FrameRecord last = tally.last().record();
        const double rate = rateOf(tally);
        rows.push_back({.key = int(rows.size()),
                        .last = tally.last(),
                        .frames = tally.frames(),
                        .rate = rate,
                        .bytesPerSecond = byteRateOf(tally),
                        .sharePercent = total > 0 ? 100 * byteRateOf(tally) / total : 0,
                        .silentMs = now && rate == 0 ? (*now - last.time) / 1000 : 0,
                        .gaps = digest.gapsOf(last.frame.source())});
    }
    const bool grows = std::ssize(rows) > m_model.rowCount();
    m_model.setRows(std::move(rows));
    if (grows) {
        m_sorted.sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    }
}

const HeldFrame* SummaryTable::selectedFrame() const {
    const SummaryRow* row = m_model.rowAt(m_sorted.mapToSource(currentIndex()));
    return row != nullptr && selectionModel()->hasSelection() ? &row->last : nullptr;
}

} // namespace mavtower
