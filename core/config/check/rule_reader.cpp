#include "core/config/check/rule_reader.h"

#include "core/config/check/condition_reader.h"
#include "core/config/check/rule_warnings.h"
#include "core/config/text/limits.h"
#include "core/config/text/values.h"

namespace mavtower {
namespace {

RuleAction actionOf(const Token& action) {
    if (action.is("accept") || action.is("reject")) {
        return action.is("accept") ? RuleAction::Accept : RuleAction::Reject;
    }
    return action.is("call") ? RuleAction::Call : RuleAction::Goto;
}

Treatment readTreatment(const RuleSyntax& syntax, DiagnosticReport& report) {
    Treatment treatment{.latest = bool(syntax.latest), .unique = bool(syntax.unique)};
    if (syntax.priority) {
        report.assign(treatment.priority, syntax.priority,
                      parseInteger(syntax.priority.text, "a priority", INT_MIN, INT_MAX));
    }
    if (syntax.limit) {
        report.assign(treatment.interval, syntax.limit, parseInterval(syntax.limit.text));
    }
    if (syntax.within) {
        report.assign(treatment.within, syntax.within, parseDuration(syntax.within.text));
    }
    for (const Token* part : {&syntax.limit, &syntax.within, &syntax.latest, &syntax.unique}) {
        if (*part && syntax.action.is("reject")) {
            report.error(part->span, "a reject drops every frame; limit, within, latest and unique "
                                     "go with accept");
            break;
        }
    }
    return treatment;
}

std::size_t identityOf(const QString& chain, const RuleSyntax& rule) {
    const ConditionSyntax& condition = rule.condition;
    std::size_t hash = qHashMulti(
        0, chain, int(actionOf(rule.action)), rule.chain.text, rule.priority.text, rule.limit.text,
        rule.within.text, int(bool(rule.latest)), int(bool(rule.unique)), condition.from.text,
        condition.to.text, condition.in.text, condition.out.text);
    for (const Token& message : condition.messages) {
        hash = qHashMulti(hash, message.text);
    }
    for (const auto& [field, comparison, value] : condition.where) {
        hash = qHashMulti(hash, field.text, comparison.text, value.text);
    }
    return hash;
}

/// The chains' numbers by their names, in the order of the file. `default` is 0.
class ChainNames {
public:
    /// False if the name already has a number.
    bool add(const QString& name) {
        if (m_numbers.contains(name)) {
            return false;
        }
        m_numbers.insert(name, int(m_numbers.size()));
        m_callable.append(name);
        return true;
    }

    [[nodiscard]] int numberOf(const BlockSyntax& block) const {
        return isDefaultChain(block) ? 0 : m_numbers.value(block.name.text);
    }

    [[nodiscard]] Result<int> targetOfCall(const QString& name) const {
        const int number = m_numbers.value(name, -1);
        if (number == 0) {
            return failure("chain default cannot be called: every run starts there");
        }
        if (number < 0) {
            return failure("no chain is named " + name + didYouMean(name, m_callable));
        }
        return number;
    }

private:
    QHash<QString, int> m_numbers{{"default", 0}};
    QStringList m_callable;
};

/// Finds recursion and too deep calls, visiting each chain once.
class CallChecker {
public:
    CallChecker(const RuleSet& rules, const RuleSources& sources, DiagnosticReport& report)
        : m_rules(rules), m_sources(sources), m_report(report), m_heights(rules.chains.size()) {}

    void check() {
        for (int chain = 0; chain < std::ssize(m_heights); ++chain) {
            heightOf(chain);
        }
    }

private:
    /// The deepest nesting of calls that starts at this chain, counting the chain itself.
    int heightOf(int chain) {
        if (m_heights[chain] > 0) {
            return m_heights[chain];
        }
        m_path.append(m_rules.chains[chain].name);
        int below = 0;
        for (const int index : m_rules.chains[chain].rules) {
            if (const int target = m_rules.rules[index].target; target > 0) {
                below = std::max(below, follow(m_sources.rules[index]->chain, target));
            }
        }
        m_path.removeLast();
        return m_heights[chain] = below + 1;
    }

    int follow(const Token& call, int target) {
        if (const qsizetype start = m_path.indexOf(call.text); start >= 0) {
            m_report.error(call.span, u"recursion: %1 -> %2"_qs.arg(m_path.mid(start).join(" -> "),
                                                                    call.text));
            return 0;
        }
        if (m_path.size() + std::max(m_heights[target], 1) > kMaxChainDepth) {
            m_report.error(call.span,
                           u"chains call each other more than %1 deep"_qs.arg(kMaxChainDepth));
            return 0;
        }
        return heightOf(target);
    }

    const RuleSet& m_rules;
    const RuleSources& m_sources;
    DiagnosticReport& m_report;
    std::vector<int> m_heights;
    QStringList m_path;
};

} // namespace

bool isDefaultChain(const BlockSyntax& block) {
    // In mavtables `chain Default` is an ordinary chain, so letter case counts there. It refuses
    // `CHAIN` in capitals, so after that keyword any case can mean the default chain.
    return block.keyword.text == u"chain" ? block.name.text == u"default"
                                          : block.name.is("default");
}

void readRules(const SyntaxTree& tree, const QStringList& linkNames, RuleSet& rules,
               DiagnosticReport& report) {
    RuleSources sources{.chains = {nullptr}};
    ChainNames chains;
    for (const BlockSyntax& block : tree.blocks) {
        if (block.name && !isDefaultChain(block) && chains.add(block.name.text)) {
            if (rules.chains.size() == kMaxChains) {
                report.error(block.name.span, u"there are more than %1 chains"_qs.arg(kMaxChains));
                return;
            }
            rules.chains.push_back({block.name.text, {}});
            sources.chains.push_back(&block.name);
        }
    }
    ConditionReader conditions(*rules.dialect, linkNames, report);
    for (const BlockSyntax& block : tree.blocks) {
        for (const RuleSyntax& syntax : block.rules) {
            if (report.isFull()) {
                return;
            }
            Rule rule{.action = actionOf(syntax.action),
                      .chain = chains.numberOf(block),
                      .treatment = readTreatment(syntax, report),
                      .condition = conditions.read(syntax.condition),
                      .line = syntax.span.line,
                      .textOffset = syntax.span.offset,
                      .textLength = syntax.span.length};
            rule.identity = identityOf(rules.chains[rule.chain].name, syntax);
            if (syntax.chain) {
                report.assign(rule.target, syntax.chain, chains.targetOfCall(syntax.chain.text));
            }
            rules.chains[rule.chain].rules.push_back(int(rules.rules.size()));
            rules.rules.push_back(std::move(rule));
            sources.rules.push_back(&syntax);
        }
    }
    rules.linkNames = conditions.namedLinks();
    CallChecker(rules, sources, report).check();
    // A rule that was misread would give false warnings.
    if (report.errorCount() == 0) {
        warnOfRules(rules, sources, report);
    }
}

} // namespace mavtower
