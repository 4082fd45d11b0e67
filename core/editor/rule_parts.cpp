#include "core/editor/rule_parts.h"

#include "core/config/config.h"
#include "core/config/frame_filter.h"

namespace mavtower {
namespace {

QString spellingOf(const Token& token) {
    if (token.kind != Token::Kind::String) {
        return token.text;
    }
    const QString quoted = quotedIfNeeded(token.text);
    return quoted.startsWith(u'"') ? quoted : u'"' + quoted + u'"';
}

void appendPart(QStringList& words, const char* keyword, const QString& value) {
    if (!value.isEmpty()) {
        words << keyword << value;
    }
}

} // namespace

RuleParts RuleParts::of(const RuleSyntax& rule) {
    const ConditionSyntax& condition = rule.condition;
    RuleParts parts{.accepts = rule.action.is("accept"),
                    .priority = rule.priority.text,
                    .limit = rule.limit.text,
                    .within = rule.within.text,
                    .latest = bool(rule.latest),
                    .unique = bool(rule.unique),
                    .from = condition.from.text,
                    .to = condition.to.text,
                    .in = condition.in.text,
                    .out = condition.out.text};
    for (const Token& message : condition.messages) {
        parts.messages.append(message.text);
    }
    for (const FieldTestSyntax& test : condition.where) {
        parts.where.push_back({test.field.text, test.comparison.text, spellingOf(test.value)});
    }
    return parts;
}

Result<RuleParts> RuleParts::parse(const QString& rule) {
    const SyntaxTree tree = parseConfig("chain default {\n" + rule + "\n}");
    if (!tree.errors.empty()) {
        return failure(tree.errors.front().message);
    }
    const std::vector<RuleSyntax>& rules = tree.blocks.front().rules;
    if (tree.blocks.size() != 1 || rules.size() != 1 || rules.front().chain) {
        return failure("expected one accept or reject rule");
    }
    return of(rules.front());
}

QString RuleParts::condition() const {
    QStringList words;
    if (!messages.isEmpty()) {
        words << (messages.size() == 1 ? messages.front() : u'{' + messages.join(", ") + u'}');
    }
    appendPart(words, "from", from);
    appendPart(words, "to", to);
    appendPart(words, "in", in.isEmpty() ? in : quotedIfNeeded(in));
    appendPart(words, "out", out.isEmpty() ? out : quotedIfNeeded(out));
    for (const FieldTest& test : where) {
        words << (&test == where.data() ? "where" : "and") << test.field << test.comparison
              << test.value;
    }
    return words.join(u' ');
}

QString RuleParts::toText() const {
    QStringList words{accepts ? "accept" : "reject"};
    appendPart(words, "with priority", priority);
    appendPart(words, "limit", limit);
    appendPart(words, "within", within);
    if (latest) {
        words << "latest";
    }
    if (unique) {
        words << "unique";
    }
    appendPart(words, "if", condition());
    return words.join(u' ') + u';';
}

std::optional<Diagnostic> RuleParts::fault(const Dialect& dialect,
                                           const QStringList& linkNames) const {
    // The condition is checked apart from the action, since only it needs the dialect and links.
    std::vector<Diagnostic> faults =
        FrameFilter::parse(condition(), dialect, linkNames).diagnostics;
    const RuleParts action{accepts, priority, limit, within};
    std::ranges::copy_if(checkConfig("chain default { " + action.toText() + " }").diagnostics,
                         std::back_inserter(faults),
                         [](const Diagnostic& it) { return it.level == Diagnostic::Level::Error; });
    if (const Result<RuleParts> whole = parse(toText()); !whole && faults.empty()) {
        faults.push_back({.message = whole.error()});
    }
    const auto worst = std::ranges::min_element(faults, {}, &Diagnostic::level);
    return worst == faults.end() ? std::nullopt : std::optional(*worst);
}

} // namespace mavtower
