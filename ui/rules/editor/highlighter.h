#pragma once

#include <QSyntaxHighlighter>

namespace mavtower {

/// Colours a configuration by the parser's own tokens.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    explicit Highlighter(QTextDocument* document);

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace mavtower
