#include "core/config/syntax/token_stream.h"

#include <QRegularExpression>

#include <span>

namespace mavtower {
namespace {

/// Every statement and block head of mavtables, with each of its words captured.
const QRegularExpression& mavtablesStatement() {
    static const QRegularExpression statement = [] {
        const QString name = R"(([A-Za-z_]\w*+))";
        const QString subnet = R"((\d+\.\d+(?::\d+\.\d+|[/\\]\d+)?))";
        const QString rule = "(?:(accept|reject)|(call|goto) ?" + name + ")" +
                             R"((?: ?(with) ?(priority) ?([+-]?\d+))?)" +
                             "(?: ?(if)(?=.)(?: ?([A-Z0-9_]++))?(?: ?(from) ?" + subnet +
                             ")?(?: ?(to) ?" + subnet + ")?)?";
        const QStringList forms{rule,
                                "(udp|serial)",
                                "(chain) ?" + name,
                                "(default_action) ?(accept|reject)",
                                R"((port|max_bitrate|baudrate) ?(\d+))",
                                R"((address) ?(\d+\.\d+\.\d+\.\d+))",
                                R"((device) ?([\w./]+))",
                                "(flow_control) ?(yes|no)",
                                R"((preload) ?(\d+\.\d+))"};
        return QRegularExpression(
            QRegularExpression::anchoredPattern("(?|" + forms.join(u'|') + u')'));
    }();
    return statement;
}

/// mavtables needs no space after a keyword: `acceptifPINGfrom1.1` is a rule. Such words are split
/// only if mavtables would take the whole statement, so that a misspelt word is reported as
/// written.
bool splitAsMavtables(std::span<const Token> words, std::vector<Token>& tokens) {
    QString joined;
    for (const Token& word : words) {
        if (word.kind != Token::Kind::Word) {
            return false;
        }
        joined += joined.isEmpty() ? word.text : u' ' + word.text;
    }
    const QRegularExpressionMatch match = mavtablesStatement().match(joined);
    if (!match.hasMatch()) {
        return false;
    }
    auto word = words.begin();
    int used = 0;
    for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
        const auto length = int(match.capturedLength(group));
        if (length == 0) {
            continue;
        }
        const SourceSpan& whole = word->span;
        tokens.push_back({Token::Kind::Word,
                          match.captured(group),
                          {whole.offset + used, length, whole.line, whole.column + used}});
        used += length;
        if (used == whole.length) {
            ++word;
            used = 0;
        }
    }
    return true;
}

} // namespace

TokenStream::TokenStream(const QString& text) {
    using enum Token::Kind;
    std::vector<Token> words;
    const auto endStatement = [&] {
        if (!words.empty() && !splitAsMavtables(words, m_tokens)) {
            m_onlyMavtables = false;
            std::ranges::move(words, std::back_inserter(m_tokens));
        }
        words.clear();
    };
    for (Token& token : tokenize(text)) {
        if (token.kind == Semicolon || token.kind == OpenBrace || token.kind == CloseBrace) {
            endStatement();
            m_tokens.push_back(std::move(token));
        } else if (token.kind != Comment) {
            words.push_back(std::move(token));
        }
    }
    endStatement();
    const SourceSpan last = m_tokens.empty() ? SourceSpan{0, 0, 1, 1} : m_tokens.back().span;
    m_tokens.push_back({None, {}, {last.end(), 0, last.line, last.column + last.length}});
}

} // namespace mavtower
