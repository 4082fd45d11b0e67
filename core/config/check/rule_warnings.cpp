#include "core/config/check/rule_warnings.h"

#include <map>
#include <unordered_map>

namespace mavtower {
namespace {

/// The rules seen so far in one chain that end a run, and so may hide later rules.
///
/// Comparing each rule with all before it would take quadratic time. So they are filed by what a
/// covered rule must share with them: a message, the masked addresses and links, and a field test.
/// Each list has a limit. A rule that does not fit is left out, which only costs a warning.
class DecidingRules {
public:
    void add(const Rule& rule) {
        const Condition& condition = rule.condition;
        const Parts parts = partsOf(condition);
        if (m_byMask.size() == kLongestList && !m_byMask.contains(parts.mask)) {
            return;
        }
        auto& byKey = m_byMask[parts.mask];
        const bool byMessage =
            !condition.messages.empty() && condition.messages.size() <= kFewMessages;
        for (const MessageId id : byMessage ? condition.messages : std::vector{kAnyMessage}) {
            // The rule can be filed under any of its tests; take the one with the shortest list.
            std::vector<const Rule*>* shortest = nullptr;
            for (const FieldTest& test : condition.where) {
                auto& list = byKey[qHashMulti(hashOf(test), parts.value, id)];
                shortest = shortest == nullptr || list.size() < shortest->size() ? &list : shortest;
            }
            auto& list = shortest != nullptr ? *shortest : byKey[qHashMulti(0, parts.value, id)];
            if (list.size() < kLongestList) {
                list.push_back(&rule);
            }
        }
    }

    /// An earlier rule that matches whenever `condition` does; null if none is known.
    [[nodiscard]] const Rule* covering(const Condition& condition) const {
        const Parts parts = partsOf(condition);
        std::vector<std::size_t> tests{0};
        std::ranges::transform(condition.where, std::back_inserter(tests), hashOf);
        const MessageId message =
            condition.messages.empty() ? kAnyMessage : condition.messages.front();
        for (const auto& [mask, byKey] : m_byMask) {
            if ((mask & ~parts.mask) != 0) {
                continue;
            }
            for (const std::size_t test : tests) {
                for (const MessageId id : {message, kAnyMessage}) {
                    if (const Rule* rule = coveringAmong(
                            byKey, qHashMulti(test, parts.value & mask, id), condition)) {
                        return rule;
                    }
                }
            }
        }
        return nullptr;
    }

private:
    static constexpr MessageId kAnyMessage = ~MessageId(0);
    static constexpr std::size_t kFewMessages = 8;
    static constexpr std::size_t kLongestList = 256;

    using RulesByKey = std::unordered_map<std::size_t, std::vector<const Rule*>>;

    struct Parts {
        quint64 value = 0;
        quint64 mask = 0;
    };

    static Parts partsOf(const Condition& condition) {
        Parts parts;
        for (const Subnet& subnet : {condition.from, condition.to}) {
            parts = {parts.value << 16 | subnet.address, parts.mask << 16 | subnet.mask};
        }
        for (const LinkMatch& link : {condition.in, condition.out}) {
            parts = {parts.value << 16 | (link.vehicles ? 0xFFFF : link.tag),
                     parts.mask << 16 | (link.isAny() ? 0 : 0xFFFF)};
        }
        return parts;
    }

    static std::size_t hashOf(const FieldTest& test) {
        return qHashMulti(0, test.field, numberAs<double>(test.number),
                          test.text.value_or(QByteArray()));
    }

    static bool covers(const Condition& wide, const Condition& narrow) {
        const Parts outer = partsOf(wide);
        return (partsOf(narrow).value & outer.mask) == outer.value &&
               (wide.messages.empty() || (!narrow.messages.empty() &&
                                          std::ranges::includes(wide.messages, narrow.messages))) &&
               std::ranges::all_of(wide.where, [&](const FieldTest& test) {
                   return std::ranges::find(narrow.where, test) != narrow.where.end();
               });
    }

    static const Rule* coveringAmong(const RulesByKey& rules, std::size_t key,
                                     const Condition& condition) {
        const auto list = rules.find(key);
        if (list == rules.end()) {
            return nullptr;
        }
        const auto found = std::ranges::find_if(
            list->second, [&](const Rule* rule) { return covers(rule->condition, condition); });
        return found == list->second.end() ? nullptr : *found;
    }

    std::map<quint64, RulesByKey> m_byMask;
};

void warnOfHiddenRules(const RuleSet& rules, const RuleSources& sources, DiagnosticReport& report) {
    for (const Chain& chain : rules.chains) {
        DecidingRules deciding;
        for (const int index : chain.rules) {
            const Rule& rule = rules.rules[index];
            if (const Rule* earlier = deciding.covering(rule.condition)) {
                report.warning(
                    sources.rules[index]->span,
                    u"this rule can never match: the rule on line %1 decides first"_qs.arg(
                        earlier->line));
            } else if (rule.action != RuleAction::Call) {
                deciding.add(rule);
            }
        }
    }
}

void markReached(const RuleSet& rules, int chain, std::vector<bool>& reached) {
    reached[chain] = true;
    for (const int index : rules.chains[chain].rules) {
        if (const Rule& rule = rules.rules[index]; rule.entersChain() && !reached[rule.target]) {
            markReached(rules, rule.target, reached);
        }
    }
}

bool thinsCommands(const Rule& rule) {
    const auto names = [&](MessageId id) {
        return std::ranges::binary_search(rule.condition.messages, id);
    };
    return (rule.treatment.latest || rule.treatment.interval != Duration()) &&
           rule.condition.where.empty() &&
           (names(message::kCommandLong) || names(message::kCommandInt));
}

} // namespace

void warnOfRules(const RuleSet& rules, const RuleSources& sources, DiagnosticReport& report) {
    warnOfHiddenRules(rules, sources, report);
    std::vector<bool> reached(rules.chains.size());
    markReached(rules, 0, reached);
    for (std::size_t chain = 1; chain < reached.size(); ++chain) {
        if (const Token& name = *sources.chains[chain]; !reached[chain]) {
            report.warning(name.span, u"chain %1 is never called%2"_qs.arg(
                                          name.text, didYouMean(name.text, {"default"})));
        }
    }
    for (std::size_t index = 0; index < rules.rules.size(); ++index) {
        if (thinsCommands(rules.rules[index])) {
            report.warning(sources.rules[index]->span,
                           "this rule can drop a command because another one was sent near it");
        }
    }
    if (!rules.acceptByDefault &&
        std::ranges::count(rules.rules, RuleAction::Accept, &Rule::action) == 0) {
        report.warning({0, 0, 1, 1},
                       "no frame can pass: no rule accepts, and default_action is not accept");
    }
}

} // namespace mavtower
