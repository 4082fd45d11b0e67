#pragma once

#include "core/base/result.h"
#include "core/config/syntax/syntax_tree.h"
#include "core/mavlink/dialect.h"

#include <QStringList>

namespace mavtower {

/// An `accept` or `reject` rule as the words that it is written with. An empty part is left out.
struct RuleParts {
    struct FieldTest {
        QString field, comparison, value;
    };

    bool accepts = false;
    QString priority, limit, within;
    bool latest = false;
    bool unique = false;
    QStringList messages;
    QString from, to;
    QString in, out; ///< Without quotes.
    std::vector<FieldTest> where;

    [[nodiscard]] static RuleParts of(const RuleSyntax& rule);
    /// Checks the grammar only.
    [[nodiscard]] static Result<RuleParts> parse(const QString& rule);

    /// Without `if`.
    [[nodiscard]] QString condition() const;
    [[nodiscard]] QString toText() const;
    /// Its first error, or else its first warning.
    [[nodiscard]] std::optional<Diagnostic> fault(const Dialect& dialect,
                                                  const QStringList& linkNames) const;
};

} // namespace mavtower
