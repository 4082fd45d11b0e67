#include "core/editor/line_match.h"

#include <QHash>

#include <algorithm>

namespace mavtower {
namespace {

/// A place in each of two texts.
struct LinePair {
    int original = 0;
    int edited = 0;
};

/// Matches the equal lines at both ends of a stretch, and narrows it to the rest.
void matchEnds(const Lines& original, const Lines& edited, LinePair& begin, LinePair& end,
               std::vector<int>& matches) {
    const auto isOpen = [&] { return begin.original < end.original && begin.edited < end.edited; };
    while (isOpen() && original[begin.original] == edited[begin.edited]) {
        matches[begin.edited++] = begin.original++;
    }
    while (isOpen() && original[end.original - 1] == edited[end.edited - 1]) {
        matches[--end.edited] = --end.original;
    }
}

/// The lines that stand exactly once in each text, in the order of `edited`.
std::vector<LinePair> uniquePairs(const Lines& original, const Lines& edited, LinePair begin,
                                  LinePair end) {
    struct Uses {
        int inOriginal = 0;
        int inEdited = 0;
        int place = 0;
    };
    QHash<QStringView, Uses> uses;
    for (int i = begin.original; i < end.original; ++i) {
        Uses& line = uses[original[i]];
        ++line.inOriginal;
        line.place = i;
    }
    for (int i = begin.edited; i < end.edited; ++i) {
        ++uses[edited[i]].inEdited;
    }
    std::vector<LinePair> pairs;
    for (int i = begin.edited; i < end.edited; ++i) {
        if (const Uses line = uses.value(edited[i]); line.inOriginal == 1 && line.inEdited == 1) {
            pairs.push_back({line.place, i});
        }
    }
    return pairs;
}

/// The longest selection of pairs that are in order in both texts.
std::vector<LinePair> longestRisingRun(const std::vector<LinePair>& pairs) {
    std::vector<int> lastOfLength;
    std::vector<int> previous(pairs.size());
    for (int i = 0; i < std::ssize(pairs); ++i) {
        const auto place = std::ranges::lower_bound(lastOfLength, pairs[i].original, {},
                                                    [&](int at) { return pairs[at].original; });
        previous[i] = place == lastOfLength.begin() ? -1 : *(place - 1);
        if (place == lastOfLength.end()) {
            lastOfLength.push_back(i);
        } else {
            *place = i;
        }
    }
    std::vector<LinePair> run;
    for (int i = lastOfLength.empty() ? -1 : lastOfLength.back(); i >= 0; i = previous[i]) {
        run.push_back(pairs[i]);
    }
    std::ranges::reverse(run);
    return run;
}

/// One side of a merge, read from front to back.
class MergeSide {
public:
    MergeSide(const Lines& base, const QString& text)
        : m_lines(linesOf(text)), m_placeOf(base.size() + 1, -1) {
        const std::vector<int> matches = matchLines(base, m_lines);
        for (int i = 0; i < std::ssize(matches); ++i) {
            if (matches[i] >= 0) {
                m_placeOf[matches[i]] = i;
            }
        }
        m_placeOf.back() = int(m_lines.size());
    }

    /// The end of the text counts as a line that is kept.
    [[nodiscard]] bool keeps(std::size_t baseLine) const { return m_placeOf[baseLine] >= 0; }

    /// Returns the lines from the last call up to the kept line `baseLine`, and moves past it.
    std::span<const QStringView> takeUpTo(std::size_t baseLine) {
        const int end = m_placeOf[baseLine];
        const int begin = std::exchange(m_next, end + 1);
        return std::span(m_lines).subspan(begin, end - begin);
    }

private:
    Lines m_lines;
    std::vector<int> m_placeOf;
    int m_next = 0;
};

} // namespace

Lines linesOf(QStringView text) {
    const QList<QStringView> lines = text.split(u'\n');
    return {lines.begin(), lines.end()};
}

std::vector<int> matchLines(const Lines& original, const Lines& edited) {
    std::vector<int> matches(edited.size(), -1);
    LinePair begin;
    LinePair end{int(original.size()), int(edited.size())};
    matchEnds(original, edited, begin, end, matches);
    for (const LinePair anchor : longestRisingRun(uniquePairs(original, edited, begin, end))) {
        LinePair gapEnd = anchor;
        matchEnds(original, edited, begin, gapEnd, matches);
        matches[anchor.edited] = anchor.original;
        begin = {anchor.original + 1, anchor.edited + 1};
    }
    matchEnds(original, edited, begin, end, matches);
    return matches;
}

MergedText mergeTexts(const QString& base, const QString& ours, const QString& theirs) {
    const Lines baseLines = linesOf(base);
    MergeSide ourSide(baseLines, ours);
    MergeSide theirSide(baseLines, theirs);
    MergedText merged;
    int lineCount = 0;
    const auto append = [&](std::span<const QStringView> lines) {
        for (const QStringView line : lines) {
            merged.text.append(line).append(u'\n');
            ++lineCount;
        }
    };
    std::size_t begin = 0;
    for (std::size_t end = 0; end <= baseLines.size(); ++end) {
        if (!ourSide.keeps(end) || !theirSide.keeps(end)) {
            continue;
        }
        const auto was = std::span(baseLines).subspan(begin, end - begin);
        const auto ourLines = ourSide.takeUpTo(end);
        const auto theirLines = theirSide.takeUpTo(end);
        if (std::ranges::equal(ourLines, was) || std::ranges::equal(ourLines, theirLines)) {
            append(theirLines);
        } else if (was.empty()) {
            append(theirLines); // Both only added lines here, so both are kept.
            append(ourLines);
        } else {
            if (!std::ranges::equal(theirLines, was)) {
                merged.conflicts.push_back(lineCount + 1);
            }
            append(ourLines);
        }
        append(std::span(baseLines).subspan(end, end < baseLines.size() ? 1 : 0));
        begin = end + 1;
    }
    merged.text.chop(1);
    return merged;
}

} // namespace mavtower
