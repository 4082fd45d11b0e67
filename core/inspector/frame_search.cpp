#include "core/inspector/frame_search.h"

#include <QDeadlineTimer>

namespace mavtower {

FrameSearch::FrameSearch(const FrameMatches& matches) : m_matches(matches) {
    connect(&m_soon, &QTimer::timeout, this, &FrameSearch::work);
    connect(&matches, &FrameScan::aboutToClear, this, &FrameSearch::cancel);
}

void FrameSearch::start(FrameTest test, MatchIndex from, Direction direction) {
    m_test = std::move(test);
    m_position = from;
    m_step = direction == Direction::Forward ? 1 : -1;
    m_done = 0;
    m_total = m_matches.end() - m_matches.first();
    m_soon.start();
}

void FrameSearch::work() {
    const QDeadlineTimer deadline(FrameScan::kSlice, Qt::PreciseTimer);
    const MatchIndex first = m_matches.first();
    const MatchIndex end = m_matches.end();
    for (; m_done < m_total && first < end; ++m_done) {
        if (deadline.hasExpired()) {
            return;
        }
        m_position += m_step;
        if (m_position < first || m_position >= end) {
            m_position = m_step > 0 ? first : end - 1;
        }
        if (m_test(m_matches.source().at(m_matches.rowOf(m_position)))) {
            cancel();
            Q_EMIT found(m_position);
            return;
        }
    }
    cancel();
    Q_EMIT exhausted();
}

} // namespace mavtower
