#include "core/inspector/series_set.h"

namespace mavtower {

SeriesSet::SeriesSet(Traffic& traffic) : FrameScan(traffic), m_shown(traffic) {
    connect(&traffic, &Traffic::partChanged, this, [this] { restart(); });
}

bool SeriesSet::contains(const SeriesKey& key) const {
    return std::ranges::any_of(m_curves,
                               [&](const Curve& each) { return each.reader.key() == key; });
}

void SeriesSet::add(const SeriesKey& key) {
    if (!contains(key)) {
        m_curves.push_back({SeriesReader(key, source().dialect()), Series()});
        rewind();
        Q_EMIT curvesChanged();
    }
}

void SeriesSet::remove(const SeriesKey& key) {
    std::erase_if(m_curves, [&](const Curve& each) { return each.reader.key() == key; });
    Q_EMIT curvesChanged();
}

void SeriesSet::removeAll() {
    m_curves.clear();
    Q_EMIT curvesChanged();
}

void SeriesSet::clear() {
    for (Curve& curve : m_curves) {
        curve = {SeriesReader(curve.reader.key(), source().dialect()), Series()};
    }
}

void SeriesSet::visit(const FrameRecord& record) {
    if (const auto part = m_shown.part();
        part && (record.row < part->firstRow || record.row >= part->endRow)) {
        return;
    }
    for (Curve& curve : m_curves) {
        if (record.row >= curve.next) {
            curve.next = record.row + 1;
            if (const auto value = curve.reader.read(record)) {
                curve.series.append({record.time, *value});
            }
        }
    }
}

void SeriesSet::settle() {
    for (Curve& curve : m_curves) {
        curve.series.sort();
        if (source().first() > 0) {
            curve.series.dropBefore(source().startTime());
        }
    }
}

} // namespace mavtower
