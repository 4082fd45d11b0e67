#include "core/config/syntax/report.h"

#include "core/config/limits.h"

#include <algorithm>
#include <numeric>

namespace mavtower {
namespace {

constexpr qsizetype kMaxMessageLength = 400;

/// Insertions, deletions, changes and swaps of neighbours.
int editDistance(QStringView a, QStringView b) {
    std::vector<int> older(b.size() + 1);
    std::vector<int> above(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (int i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (int j = 1; j <= b.size(); ++j) {
            row[j] = std::min(std::min(above[j], row[j - 1]) + 1,
                              above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

DiagnosticReport::DiagnosticReport(const std::vector<Diagnostic>& errors)
    : m_diagnostics(errors), m_errors(int(errors.size())) {}

void DiagnosticReport::error(const SourceSpan& span, const QString& message) {
    add(Diagnostic::Level::Error, m_errors, span, message);
}

void DiagnosticReport::warning(const SourceSpan& span, const QString& message) {
    add(Diagnostic::Level::Warning, m_warnings, span, message);
}

void DiagnosticReport::add(Diagnostic::Level level, int& count, const SourceSpan& span,
                           const QString& message) {
    if (++count > kMaxDiagnostics) {
        return;
    }
    QString text =
        message.size() > kMaxMessageLength ? message.left(kMaxMessageLength) + "..." : message;
    if (count == kMaxDiagnostics) {
        text += u" (no more than %1 are shown)"_qs.arg(kMaxDiagnostics);
    }
    const auto offsetOf = [](const Diagnostic& each) { return each.span.offset; };
    m_diagnostics.insert(std::ranges::upper_bound(m_diagnostics, span.offset, {}, offsetOf),
                         {level, span, text});
}

bool DiagnosticReport::isFull() const {
    return m_errors >= kMaxDiagnostics;
}

QString didYouMean(const QString& word, const QStringList& candidates, const QString& otherwise) {
    constexpr qsizetype kLongestWord = 80;
    constexpr qsizetype kShortestPart = 4;
    if (word.size() > kLongestWord) {
        return otherwise;
    }
    const QString wanted = word.toLower();
    int bestDistance = std::clamp(int(word.size()) / 3, 1, 4) + 1;
    QString best;
    QString holder;
    for (const QString& candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) < bestDistance) {
            if (const int distance = editDistance(wanted, candidate.toLower());
                distance < bestDistance) {
                bestDistance = distance;
                best = candidate;
            }
        }
        if (word.size() >= kShortestPart &&
            (holder.isEmpty() || candidate.size() < holder.size()) &&
            candidate.contains(word, Qt::CaseInsensitive)) {
            holder = candidate;
        }
    }
    if (best.isEmpty()) {
        best = holder;
    }
    return best.isEmpty() ? otherwise : "; did you mean " + best + u'?';
}

QString alternatives(const QStringList& words) {
    if (words.size() < 2) {
        return words.value(0);
    }
    return words.first(words.size() - 1).join(", ") + " or " + words.last();
}

} // namespace mavtower
