#pragma once

#include "core/config/text/lexer.h"

namespace mavtower {

/// The tokens of a text without its comments, for a parser.
class TokenStream {
public:
    explicit TokenStream(const QString& text);

    /// Past the end, an empty token that stands just after the last one.
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
    }
    [[nodiscard]] const Token& previous() const { return m_tokens[m_next > 0 ? m_next - 1 : 0]; }
    [[nodiscard]] bool at(Token::Kind kind) const { return peek().kind == kind; }
    const Token& take() { return peek() ? m_tokens[m_next++] : peek(); }
    bool skip(Token::Kind kind) { return at(kind) && take(); }
    bool skip(const char* keyword) { return peek().is(keyword) && take(); }

    /// Whether every statement has a form that mavtables knows.
    [[nodiscard]] bool onlyMavtables() const { return m_onlyMavtables; }

private:
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    bool m_onlyMavtables = true;
};

} // namespace mavtower
