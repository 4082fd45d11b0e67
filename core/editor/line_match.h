#pragma once

#include <QString>

#include <span>
#include <vector>

namespace mavtower {

using Lines = std::vector<QStringView>;

/// The views point into `text`, whose lines end in `\n`.
[[nodiscard]] Lines linesOf(QStringView text);

/// For each line of `edited`, the index of the line of `original` that it still is, or -1. The
/// indexes rise. It takes O(n log n) time, and may leave a repeated line unmatched to do so.
[[nodiscard]] std::vector<int> matchLines(const Lines& original, const Lines& edited);

struct MergedText {
    QString text;
    /// Where both changed the same lines, counted from 1 in `text`. There, `ours` was kept.
    std::vector<int> conflicts;
};

/// Combines two edits of `base`, line by line.
[[nodiscard]] MergedText mergeTexts(const QString& base, const QString& ours,
                                    const QString& theirs);

} // namespace mavtower
