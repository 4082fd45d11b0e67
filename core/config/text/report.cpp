#include "core/config/text/report.h"

#include "core/config/text/limits.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace mavtower {
namespace {

constexpr qsizetype kMaxMessageLength = 400;
constexpr int kLongestWord = 80;
constexpr int kMostEdits = 4;

/// Insertions, deletions, changes and swaps of neighbours; `tooMany` if it takes that many or more.
/// The lengths differ by less than that, and `a` has at most kLongestWord characters.
int editDistance(QStringView a, QStringView b, int tooMany) {
    std::array<std::array<std::uint8_t, kLongestWord + kMostEdits + 2>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (int i = 1; i <= a.size(); ++i) {
        const auto& older = rows[(i + 1) % 3];
        const auto& above = rows[(i + 2) % 3];
        auto& row = rows[i % 3];
        row.fill(tooMany);
        int least = row[0] = std::min(i, tooMany);
        // Further from the diagonal, the difference in length alone is too much.
        for (int j = std::max(1, i - tooMany); j <= b.size() && j < i + tooMany; ++j) {
            int edits = std::min(std::min(above[j], row[j - 1]) + 1,
                                 above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                edits = std::min(edits, older[j - 2] + 1);
            }
            row[j] = std::min(edits, tooMany);
            least = std::min(least, edits);
        }
        if (least >= tooMany) {
            return tooMany;
        }
    }
    return rows[a.size() % 3][b.size()];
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
    QString text = withKeysHidden(message);
    if (text.size() > kMaxMessageLength) {
        text = text.left(kMaxMessageLength) + "...";
    }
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
    constexpr qsizetype kShortestPart = 4;
    const QString wanted = word.toLower();
    if (wanted.size() > kLongestWord) {
        return otherwise;
    }
    int bestDistance = std::clamp(int(word.size()) / 3, 1, kMostEdits) + 1;
    QString best;
    QString holder;
    for (const QString& candidate : candidates) {
        if (const QString lower = candidate.toLower();
            std::abs(lower.size() - wanted.size()) < bestDistance) {
            if (const int distance = editDistance(wanted, lower, bestDistance);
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
