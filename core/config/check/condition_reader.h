#pragma once

#include "core/config/check/message_names.h"
#include "core/config/syntax/syntax_tree.h"
#include "core/config/text/report.h"
#include "core/mavlink/dialect.h"
#include "core/rules/condition.h"

#include <map>

namespace mavtower {

/// Turns the names and values of conditions into what the rules compare.
class ConditionReader {
public:
    /// `in` and `out` may name `links`.
    ConditionReader(const Dialect& dialect, QStringList links, DiagnosticReport& report)
        : m_dialect(dialect), m_links(std::move(links)), m_report(report) {}

    /// The result is valid only if no error was reported.
    [[nodiscard]] Condition read(const ConditionSyntax& syntax);
    /// The links named so far. A link's tag is its index plus one.
    [[nodiscard]] const QStringList& namedLinks() const { return m_namedLinks; }

private:
    [[nodiscard]] std::optional<std::vector<MessageId>>
    readMessages(const std::vector<Token>& names);
    [[nodiscard]] Subnet readSubnet(const Token& text, const char* keywordForLinks);
    [[nodiscard]] LinkMatch readLink(const Token& name);
    void readTests(const std::vector<FieldTestSyntax>& tests, Condition& condition);

    const Dialect& m_dialect;
    QStringList m_links;
    DiagnosticReport& m_report;
    QStringList m_namedLinks;
    /// A pattern, or a field of any message, takes a pass over the whole dialect to look up.
    QHash<QString, std::vector<MessageId>> m_knownMessages;
    std::map<std::vector<MessageId>, std::map<QString, Result<FieldReference>>> m_knownFields;
};

/// Whether `name` is among `links`. If not, reports an error with a suggestion.
bool checkLinkName(const Token& name, const QStringList& links, DiagnosticReport& report);

} // namespace mavtower
