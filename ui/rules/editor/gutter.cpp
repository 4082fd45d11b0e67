#include "ui/rules/editor/gutter.h"

#include "core/editor/line_match.h"
#include "ui/common/format.h"
#include "ui/common/theme.h"
#include "ui/rules/editor/config_editor.h"

#include <QPainter>
#include <QTextBlock>

namespace mavtower {
namespace {

constexpr int kHitDigits = 8;
constexpr int kMarkDigits = 2;
/// Longer than a heartbeat's period, so that a rule for heartbeats does not blink.
constexpr Duration kActiveTime = 1500ms;

QString shortCount(std::uint64_t hits) {
    constexpr std::uint64_t kMillion = 1'000'000;
    if (hits < kMillion) {
        return formatCount(hits);
    }
    return hits < 1000 * kMillion ? QString::number(double(hits) / 1e6, 'f', 2) + u'M'
                                  : QString::number(double(hits) / 1e9, 'f', 2) + u'G';
}

} // namespace

Gutter::Gutter(ConfigEditor& editor) : QWidget(&editor), m_editor(editor) {
    setFont(editor.font());
    setToolTip(plainToolTip("How often each running rule has matched; bold while it does. "
                            "A + marks a line that is not applied yet."));
    connect(&editor, &QPlainTextEdit::updateRequest, this, qOverload<>(&QWidget::update));
    connect(&editor, &QPlainTextEdit::blockCountChanged, this, &Gutter::place);
}

void Gutter::setRunningText(const QString& text) {
    m_runningText = text;
    m_counts.assign(text.count(u'\n') + 1, {});
    textEdited();
}

void Gutter::setHits(const std::vector<RuleHits>& hits) {
    std::vector<Count> counts(m_counts.size());
    const TimePoint now = Clock::now();
    for (const RuleHits& rule : hits) {
        if (const std::size_t index = rule.line - 1; index < counts.size()) {
            const Count& before = m_counts[index];
            const std::uint64_t sum = counts[index].hits.value_or(0) + rule.hits;
            counts[index] = {sum, sum > before.hits.value_or(sum) ? now : before.lastRise};
        }
    }
    m_counts = std::move(counts);
    update();
}

std::optional<std::uint64_t> Gutter::hitsAt(int line) const {
    const Count* count = countAt(line - 1);
    return count != nullptr ? count->hits : std::nullopt;
}

int Gutter::lineOf(int runningLine) const {
    int line = 1;
    for (int index = 0; const int origin : origins()) {
        ++index;
        if (origin == runningLine - 1) {
            return index;
        }
        if (origin >= 0 && origin < runningLine) {
            line = index + 1;
        }
    }
    return line;
}

void Gutter::textEdited() {
    m_origins.clear();
    update();
}

void Gutter::place() {
    const qsizetype numberDigits = QString::number(std::max(m_editor.blockCount(), 10)).size();
    const int wide = digitsWidth(kHitDigits + 2 + numberDigits + kMarkDigits);
    const QRect inside = m_editor.contentsRect();
    if (m_editor.viewportMargins().left() != wide) {
        m_editor.setViewportMargins(wide, 0, 0, 0);
    }
    setGeometry(inside.left(), inside.top(), wide, inside.height());
}

const std::vector<int>& Gutter::origins() const {
    if (m_origins.empty()) {
        m_origins = matchLines(linesOf(m_runningText), linesOf(m_editor.text()));
    }
    return m_origins;
}

const Gutter::Count* Gutter::countAt(int index) const {
    const std::size_t origin = index >= 0 && index < std::ssize(origins()) ? origins()[index] : -1;
    return origin < m_counts.size() ? &m_counts[origin] : nullptr;
}

int Gutter::digitsWidth(qsizetype digits) const {
    return int(digits) * fontMetrics().horizontalAdvance(u'0');
}

void Gutter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColor(ColorRole::Stripe));
    for (QTextBlock block = m_editor.firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect row =
            m_editor.blockBoundingGeometry(block).translated(m_editor.contentOffset()).toRect();
        if (row.top() > height() || block.blockNumber() >= std::ssize(origins())) {
            break;
        }
        paintLine(painter, block.blockNumber(), {0, row.top(), width(), row.height()});
    }
}

void Gutter::paintLine(QPainter& painter, int index, QRect row) const {
    const auto write = [&](const QString& text, int right, ColorRole ink, bool bold) {
        QFont weighted = font();
        weighted.setBold(bold);
        painter.setFont(weighted);
        painter.setPen(themeColor(ink));
        painter.drawText(QRect(0, row.top(), right, fontMetrics().height()),
                         Qt::AlignRight | Qt::AlignVCenter, text);
    };
    const std::vector<int>& origin = origins();
    const int above = index > 0 ? origin[index - 1] : -1;
    if (origin[index] < 0) {
        painter.fillRect(row, themeColor(ColorRole::WarningTint));
        write("+", width() - digitsWidth(1) / 2, ColorRole::Warning, true);
    } else if ((index == 0 || above >= 0) && origin[index] > above + 1) {
        // Running lines were removed above this one.
        painter.fillRect(0, row.top() - 1, width(), 3, themeColor(ColorRole::Warning));
    }
    write(QString::number(index + 1), width() - digitsWidth(kMarkDigits), ColorRole::MutedText,
          false);
    if (const Count* count = countAt(index); count != nullptr && count->hits) {
        const bool active = Clock::now() - count->lastRise < kActiveTime;
        write(shortCount(*count->hits) + u'×', digitsWidth(kHitDigits + 1),
              active ? ColorRole::Accent : ColorRole::Text, active);
    }
}

} // namespace mavtower
