#include "core/rules/filter.h"

#include "core/rules/rule_index.h"

#include <stdexcept>

namespace mavtower {
namespace {

Verdict verdictOf(const RuleSet& rules, int index, const Treatment& treatment) {
    const Rule& rule = rules.rules[index];
    if (rule.action != RuleAction::Accept) {
        return {.rule = index, .line = rule.line};
    }
    return {.accepted = true,
            .latest = treatment.latest,
            .unique = treatment.unique,
            .priority = treatment.priority.value_or(0),
            .rule = index,
            .line = rule.line,
            .within = treatment.within,
            .interval = treatment.interval};
}

} // namespace

/// The chains laid end to end. A rule's place in that row is its position.
class Filter::Walk {
public:
    struct Step {
        std::uint64_t hits = 0;
        Verdict verdict;
        bool entersChain = false;
    };

    explicit Walk(std::shared_ptr<const RuleSet> rules)
        : m_ruleSet(std::move(rules)), m_byDefault{.accepted = m_ruleSet->acceptByDefault} {
        for (const Chain& chain : m_ruleSet->chains) {
            const auto begin = int(m_steps.size());
            for (const int index : chain.rules) {
                const Rule& rule = m_ruleSet->rules[index];
                m_rules.push_back(&rule);
                m_steps.push_back(
                    {0, verdictOf(*m_ruleSet, index, rule.treatment), rule.entersChain()});
            }
            m_chains.push_back({begin, int(m_steps.size())});
        }
        for (std::size_t first = 0; first < m_rules.size(); first += RuleBits::kSize) {
            const auto count = std::min<std::size_t>(RuleBits::kSize, m_rules.size() - first);
            m_blocks.push_back(
                std::make_unique<RuleIndex>(std::span(m_rules).subspan(first, count), *m_ruleSet));
        }
        for (int position = 0; position < std::ssize(m_rules); ++position) {
            m_byIdentity.emplace_back(m_rules[position]->identity, position);
        }
        std::ranges::sort(m_byIdentity);
        while (m_firstWithTo < m_chains.front().end &&
               m_rules[m_firstWithTo]->condition.to.mask == 0) {
            ++m_firstWithTo;
        }
    }

    const Verdict* rejectionForAll(FrameView frame, const Route& route, std::uint64_t runs) {
        const int position = find(frame, route, 0, m_firstWithTo);
        if (position == m_firstWithTo || m_rules[position]->action != RuleAction::Reject) {
            return nullptr;
        }
        m_steps[position].hits += runs;
        return &m_steps[position].verdict;
    }

    void inheritHits(const Walk& before) {
        auto theirs = before.m_byIdentity.begin();
        for (const auto& [identity, position] : m_byIdentity) {
            while (theirs != before.m_byIdentity.end() && theirs->first < identity) {
                ++theirs;
            }
            if (theirs != before.m_byIdentity.end() && theirs->first == identity) {
                m_steps[position].hits = before.m_steps[theirs++->second].hits;
            }
        }
    }

    [[nodiscard]] const RuleSet& ruleSet() const { return *m_ruleSet; }
    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps; }

    /// `passed(begin, end, depth)` hears of rules that did not match, `matched(step, depth)` of
    /// each that did.
    template <typename Passed, typename Matched>
    const Verdict& run(FrameView frame, const Route& route, Passed passed, Matched matched) {
        ++m_run;
        const Verdict* verdict = walk(m_chains.front(), nullptr, 0, frame, route, passed, matched);
        return verdict != nullptr ? *verdict : m_byDefault;
    }

private:
    enum class Fate : std::uint8_t { Open, Accepted, Rejected };

    struct Range {
        int begin = 0;
        int end = 0;
        std::uint64_t lastRun = 0;
        std::uint64_t fateRun = 0; ///< The run that `fate` is of.
        Fate fate = Fate::Open;
    };

    int find(FrameView frame, const Route& route, int begin, int end) {
        while (begin < end) {
            const int block = begin / RuleBits::kSize;
            const int first = block * RuleBits::kSize;
            const int stop = std::min(end, first + RuleBits::kSize);
            begin = first + m_blocks[block]->find(frame, route, begin - first, stop - first);
            if (begin < stop) {
                return begin;
            }
        }
        return end;
    }

    /// What following a rule would do to an unverifiable frame. Counts no hit.
    Fate fateUnder(const Rule& rule, FrameView frame, const Route& route) {
        if (!rule.entersChain()) {
            return rule.action == RuleAction::Accept ? Fate::Accepted : Fate::Rejected;
        }
        Range& chain = m_chains[rule.target];
        if (std::exchange(chain.fateRun, m_run) != m_run) {
            chain.fate = Fate::Open;
            for (int position = find(frame, route, chain.begin, chain.end);
                 position < chain.end && chain.fate == Fate::Open;
                 position = find(frame, route, position + 1, chain.end)) {
                if (!isPassedOver(*m_rules[position], frame, route)) {
                    chain.fate = fateUnder(*m_rules[position], frame, route);
                }
            }
        }
        if (chain.fate == Fate::Open && rule.action == RuleAction::Goto) {
            return m_byDefault.accepted ? Fate::Accepted : Fate::Rejected;
        }
        return chain.fate;
    }

    /// Where the fields cannot be read, a `where` holds only if that gets the frame rejected.
    bool isPassedOver(const Rule& rule, FrameView frame, const Route& route) {
        return !frame.isVerified() && !rule.condition.where.empty() &&
               fateUnder(rule, frame, route) != Fate::Rejected;
    }

    /// As find(), without the calls that an unverifiable frame passes over.
    int findMatch(FrameView frame, const Route& route, int begin, int end) {
        for (;; ++begin) {
            begin = find(frame, route, begin, end);
            if (begin == end || !isPassedOver(*m_rules[begin], frame, route)) {
                return begin;
            }
        }
    }

    /// Null if the chain decides nothing. `outer` is null if the calls so far add no treatment.
    template <typename Passed, typename Matched>
    const Verdict* walk(const Range& chain, const Treatment* outer, int depth, FrameView frame,
                        const Route& route, Passed passed, Matched matched) {
        for (int next = chain.begin; next < chain.end;) {
            const int position = findMatch(frame, route, next, chain.end);
            passed(next, position, depth);
            if (position == chain.end) {
                break;
            }
            next = position + 1;
            Step& step = m_steps[position];
            matched(step, depth);
            if (!step.entersChain && outer == nullptr) {
                return &step.verdict;
            }
            const Rule& rule = *m_rules[position];
            const Treatment treatment = outer ? rule.treatment.inside(*outer) : rule.treatment;
            if (!step.entersChain) {
                m_inherited = verdictOf(*m_ruleSet, step.verdict.rule, treatment);
                return &m_inherited;
            }
            // A chain that was entered before decided nothing then, and would decide nothing now.
            // Skipping it keeps chains that call each other many times from taking exponential
            // time.
            Range& target = m_chains[rule.target];
            if (std::exchange(target.lastRun, m_run) != m_run) {
                if (const Verdict* verdict =
                        walk(target, treatment.isPlain() ? nullptr : &treatment, depth + 1, frame,
                             route, passed, matched)) {
                    return verdict;
                }
            }
            if (rule.action == RuleAction::Goto) {
                return &m_byDefault;
            }
        }
        return nullptr;
    }

    std::shared_ptr<const RuleSet> m_ruleSet;
    std::vector<const Rule*> m_rules;
    std::vector<Step> m_steps;
    std::vector<std::pair<std::size_t, int>> m_byIdentity; ///< With its position; sorted.
    std::vector<Range> m_chains;
    std::vector<std::unique_ptr<RuleIndex>> m_blocks;
    int m_firstWithTo = 0; ///< In chain `default`, or its end.
    std::uint64_t m_run = 0;
    Verdict m_byDefault;
    Verdict m_inherited;
};

Filter::Filter(std::shared_ptr<const RuleSet> rules) {
    if (!rules) {
        throw std::invalid_argument("a filter needs rules");
    }
    m_walk = std::make_unique<Walk>(std::move(rules));
}

Filter::Filter(Filter&& other) noexcept = default;
Filter& Filter::operator=(Filter&& other) noexcept = default;
Filter::~Filter() = default;

std::uint16_t Filter::tagOf(const QString& linkName) const {
    return std::uint16_t(m_walk->ruleSet().linkNames.indexOf(linkName) + 1);
}

const Verdict& Filter::judge(FrameView frame, const Route& route) {
    return m_walk->run(
        frame, route, [](int, int, int) {}, [](Walk::Step& step, int) { ++step.hits; });
}

const Verdict* Filter::rejectionForAll(FrameView frame, const Route& route, std::uint64_t runs) {
    return m_walk->rejectionForAll(frame, route, runs);
}

const Verdict& Filter::review(FrameView frame, const Route& route) {
    return m_walk->run(frame, route, [](int, int, int) {}, [](Walk::Step&, int) {});
}

const Verdict& Filter::trace(FrameView frame, const Route& route, std::vector<RuleVisit>& visits) {
    const auto passed = [&](int begin, int end, int depth) {
        for (int position = begin; position < end; ++position) {
            const int index = m_walk->steps()[position].verdict.rule;
            const Rule& rule = m_walk->ruleSet().rules[index];
            visits.push_back({index, depth, rule.condition.mismatch(frame, route)});
        }
    };
    return m_walk->run(frame, route, passed, [&](const Walk::Step& step, int depth) {
        visits.push_back({step.verdict.rule, depth});
    });
}

std::vector<RuleHits> Filter::hits() const {
    const RuleSet& rules = m_walk->ruleSet();
    std::vector<RuleHits> hits(rules.rules.size());
    for (const Walk::Step& step : m_walk->steps()) {
        const Rule& rule = rules.rules[step.verdict.rule];
        hits[step.verdict.rule] = {rules.chains[rule.chain].name, rule.line, step.hits};
    }
    return hits;
}

void Filter::inheritHits(const Filter& before) {
    m_walk->inheritHits(*before.m_walk);
}

} // namespace mavtower
