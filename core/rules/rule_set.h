#pragma once

#include "core/mavlink/dialect.h"
#include "core/rules/condition.h"

namespace mavtower {

enum class RuleAction : std::uint8_t { Accept, Reject, Call, Goto };

/// How an accepted frame is sent. What a rule leaves open comes from the call or goto around it.
struct Treatment {
    std::optional<int> priority;
    Duration within{};
    Duration interval{};
    bool latest = false;
    bool unique = false;

    [[nodiscard]] bool isPlain() const { return *this == Treatment(); }
    [[nodiscard]] Treatment inside(const Treatment& outer) const {
        return {priority ? priority : outer.priority, within != Duration() ? within : outer.within,
                interval != Duration() ? interval : outer.interval, latest || outer.latest,
                unique || outer.unique};
    }
    friend bool operator==(const Treatment&, const Treatment&) = default;
};

struct Rule {
    RuleAction action = RuleAction::Reject;
    int chain = 0;  ///< The one that holds it.
    int target = 0; ///< The chain that a call or goto enters.
    Treatment treatment;
    Condition condition;
    int line = 0;
    int textOffset = 0; ///< Where it is written in the configuration.
    int textLength = 0;
    /// A hash of its chain's name and its words, by which it is known in another configuration.
    std::size_t identity = 0;

    [[nodiscard]] bool entersChain() const {
        return action == RuleAction::Call || action == RuleAction::Goto;
    }
};

struct Chain {
    QString name;
    std::vector<int> rules;
};

struct RuleSet {
    std::shared_ptr<const Dialect> dialect;
    bool acceptByDefault = false;
    std::vector<Rule> rules;                        ///< In the order of the file.
    std::vector<Chain> chains{{u"default"_qs, {}}}; ///< `default` is first. None is recursive.
    QStringList linkNames; ///< Those that rules name. A link's tag is its index plus one.
};

} // namespace mavtower
