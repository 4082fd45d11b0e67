#pragma once

#include "core/config/text/diagnostic.h"

namespace mavtower {

/// No token spans lines, so a highlighter may tokenize one line at a time.
struct Token {
    enum class Kind : std::uint8_t {
        None, ///< An absent part of the syntax tree, or the end of the text.
        Word, ///< A keyword, name, number, address or path.
        String,
        Comment,
        OpenBrace,
        CloseBrace,
        Semicolon,
        Comma,
        Operator,
        Invalid ///< Its text says what is wrong.
    };

    Kind kind = Kind::None;
    QString text; ///< A string's has no quotes or escapes.
    SourceSpan span;

    explicit operator bool() const { return kind != Kind::None; }
    /// Keywords may be written in any letter case.
    [[nodiscard]] bool is(QLatin1String keyword) const {
        return kind == Kind::Word && text.size() == keyword.size() &&
               text.compare(keyword, Qt::CaseInsensitive) == 0;
    }
    [[nodiscard]] bool is(const char* keyword) const { return is(QLatin1String(keyword)); }
    [[nodiscard]] bool isValue() const { return kind == Kind::Word || kind == Kind::String; }
};

/// Stops with an invalid token after kMaxTokens.
[[nodiscard]] std::vector<Token> tokenize(QStringView text);

/// The value as the language writes it: in quotes, unless it is one word.
[[nodiscard]] QString quotedIfNeeded(const QString& value);

} // namespace mavtower
