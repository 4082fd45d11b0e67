#include "ui/rules/editor/highlighter.h"

#include "core/config/syntax/vocabulary.h"
#include "core/config/text/lexer.h"
#include "ui/common/theme.h"

namespace mavtower {
namespace {

std::optional<ColorRole> inkOf(const Token& token) {
    if (token.kind == Token::Kind::Comment) {
        return ColorRole::MutedText;
    }
    if (token.is("accept")) {
        return ColorRole::Good;
    }
    if (token.is("reject")) {
        return ColorRole::Critical;
    }
    if (token.kind == Token::Kind::Word && isKeyword(token.text)) {
        return ColorRole::Accent;
    }
    // Messages and enum entries are the words in capitals.
    const bool isName = token.kind == Token::Kind::Word && token.text.front().isUpper();
    return isName || token.kind == Token::Kind::String ? std::optional(ColorRole::Special)
                                                       : std::nullopt;
}

} // namespace

Highlighter::Highlighter(QTextDocument* document) : QSyntaxHighlighter(document) {
    connect(&theme(), &Theme::changed, this, &QSyntaxHighlighter::rehighlight);
}

void Highlighter::highlightBlock(const QString& text) {
    for (const Token& token : tokenize(text)) {
        if (const std::optional<ColorRole> ink = inkOf(token)) {
            QTextCharFormat format;
            format.setForeground(themeColor(*ink));
            if (ink == ColorRole::Good || ink == ColorRole::Critical) {
                format.setFontWeight(QFont::Bold);
            }
            setFormat(token.span.offset, token.span.length, format);
        }
    }
}

} // namespace mavtower
