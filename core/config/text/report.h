#pragma once

#include "core/base/result.h"
#include "core/config/text/lexer.h"

#include <QStringList>

#include <optional>

namespace mavtower {

/// Collects the diagnostics of one text, up to kMaxDiagnostics of each level.
class DiagnosticReport {
public:
    DiagnosticReport() = default;
    explicit DiagnosticReport(const std::vector<Diagnostic>& errors);

    void error(const SourceSpan& span, const QString& message);
    void warning(const SourceSpan& span, const QString& message);
    /// The value, or nothing after an error at the token.
    template <typename T>
    std::optional<T> take(const Token& token, Result<T> result) {
        if (!result) {
            error(token.span, result.error());
            return std::nullopt;
        }
        return std::move(*result);
    }
    /// Sets `target`, or reports an error at the token.
    template <typename Target, typename T>
    void assign(Target& target, const Token& token, Result<T> result) {
        if (result) {
            target = std::move(*result);
        } else {
            error(token.span, result.error());
        }
    }

    [[nodiscard]] int errorCount() const { return m_errors; }
    /// More errors would be dropped, so there is no use in looking for them.
    [[nodiscard]] bool isFull() const;
    /// In the order of the text.
    [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }

private:
    void add(Diagnostic::Level level, int& count, const SourceSpan& span, const QString& message);

    std::vector<Diagnostic> m_diagnostics;
    int m_errors = 0;
    int m_warnings = 0;
};

/// "; did you mean X?" for the nearest candidate, or `otherwise` if none is near.
[[nodiscard]] QString didYouMean(const QString& word, const QStringList& candidates,
                                 const QString& otherwise = {});
/// "a, b or c".
[[nodiscard]] QString alternatives(const QStringList& words);

} // namespace mavtower
