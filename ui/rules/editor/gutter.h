#pragma once

#include "core/rules/filter.h"

#include <QWidget>

#include <optional>

namespace mavtower {

class ConfigEditor;

/// Shows each line's number, its hits if it is an unchanged running rule, and a mark if it differs
/// from the running text.
class Gutter : public QWidget {
    Q_OBJECT

public:
    explicit Gutter(ConfigEditor& editor);

    /// Clears the hits.
    void setRunningText(const QString& text);
    /// By lines of the running text.
    void setHits(const std::vector<RuleHits>& hits);
    /// Empty for a line that holds no running rule.
    [[nodiscard]] std::optional<std::uint64_t> hitsAt(int line) const;
    /// The editor's line for one of the running text. If that was changed or removed, the line
    /// that stands in its place.
    [[nodiscard]] int lineOf(int runningLine) const;

    void textEdited();
    void place();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Count {
        std::optional<std::uint64_t> hits;
        TimePoint lastRise;
    };

    /// For each line of the editor, its index in the running text, or -1.
    [[nodiscard]] const std::vector<int>& origins() const;
    [[nodiscard]] const Count* countAt(int index) const;
    [[nodiscard]] int digitsWidth(qsizetype digits) const;
    void paintLine(QPainter& painter, int index, QRect row) const;

    ConfigEditor& m_editor;
    QString m_runningText;
    std::vector<Count> m_counts;        ///< By index in the running text.
    mutable std::vector<int> m_origins; ///< Empty until needed after an edit.
};

} // namespace mavtower
