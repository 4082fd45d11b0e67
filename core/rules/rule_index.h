#pragma once

#include "core/rules/field_index.h"
#include "core/rules/rule_set.h"

#include <bit>
#include <deque>
#include <map>
#include <unordered_map>

namespace mavtower {

/// Finds which of up to 1,024 rules match a run, without visiting those that do not.
///
/// Each part of a run (the message, each byte of the two addresses, the two links and each tested
/// field) selects the set of rules that it allows, and the matches are what all those sets share.
/// All is computed up front, so no traffic can make a look-up slow or make it allocate.
class RuleIndex {
public:
    /// A rule's place in `rules` is its number here. They and `ruleSet` must outlive the index.
    RuleIndex(std::span<const Rule* const> rules, const RuleSet& ruleSet);
    RuleIndex(const RuleIndex&) = delete;
    RuleIndex& operator=(const RuleIndex&) = delete;

    /// The first match in [begin, end), or `end`. An unverifiable frame passes any `where` but an
    /// accept's.
    [[nodiscard]] int find(FrameView frame, const Route& route, int begin, int end);

private:
    struct Probe {
        FieldIndex* index;
        const FieldDef* field;
    };
    struct Message {
        const RuleBits* verified = nullptr;
        const RuleBits* unverifiable = nullptr;
        std::vector<Probe> probes;
        /// What is left of `verified` by the probes' values. Null if there are no probes.
        RuleBits* passing = nullptr;
        std::uint64_t probeVersions = 0; ///< Their sum, when `passing` was worked out.
    };
    using ByByte = std::array<const RuleBits*, 256>;
    using FieldKey = std::tuple<QString, int, bool>; ///< Name, element, and whether it is text.
    struct TestedField;

    template <typename Allows>
    [[nodiscard]] RuleBits rulesWhere(const RuleBits& among, Allows allows) const;
    [[nodiscard]] ByByte indexAddressByte(Subnet Condition::* subnet, int shift);
    [[nodiscard]] std::vector<const RuleBits*> indexLinks(LinkMatch Condition::* link, int tags);
    void indexMessages(const Dialect& dialect);
    [[nodiscard]] Message indexMessage(const MessageDef* definition, RuleBits rules,
                                       const RuleBits& needFields,
                                       const std::map<FieldKey, TestedField>& fields);
    [[nodiscard]] Message& messageWithHighId(MessageId id);
    [[nodiscard]] static const RuleBits& testFields(FrameView frame, Message& message);

    std::span<const Rule* const> m_rules;
    RuleBitsPool m_pool;
    RuleBits m_all;
    RuleBits m_withWhere;
    RuleBits m_inexact; ///< Their tests are run one by one, once all else has matched.
    ByByte m_fromSystem{}, m_fromComponent{}, m_toSystem{}, m_toComponent{};
    std::vector<const RuleBits*> m_in, m_out; ///< By tag times two, plus one for vehicles.
    std::vector<Message> m_byLowId;
    std::unordered_map<MessageId, Message> m_byHighId;
    Message m_otherMessage;
    std::map<std::pair<FieldKey, FieldType>, FieldIndex> m_fields;
    std::deque<RuleBits> m_passing;
};

inline int RuleIndex::find(FrameView frame, const Route& route, int begin, int end) {
    constexpr int kWordBits = RuleBits::kWordBits;
    const MessageId id = frame.id();
    Message& message = id < m_byLowId.size() ? m_byLowId[id] : messageWithHighId(id);
    const Address source = frame.source();
    const RuleBits* named = frame.isVerified() ? message.verified : message.unverifiable;
    const RuleBits& fromSystem = *m_fromSystem[source.system];
    const RuleBits& fromComponent = *m_fromComponent[source.component];
    const RuleBits& toSystem = *m_toSystem[route.to.system];
    const RuleBits& toComponent = *m_toComponent[route.to.component];
    const RuleBits& in = *m_in[2 * route.in.tag + (route.in.vehicles ? 1 : 0)];
    const RuleBits& out = *m_out[2 * route.out.tag + (route.out.vehicles ? 1 : 0)];

    std::uint32_t usedWords = named->usedWords & fromSystem.usedWords & fromComponent.usedWords &
                              toSystem.usedWords & toComponent.usedWords & in.usedWords &
                              out.usedWords & (~0U << (begin / kWordBits)) &
                              ((2U << ((end - 1) / kWordBits)) - 1);
    // Most tests on fields are for one link or sender, and cost the others nothing.
    if (usedWords != 0 && message.passing != nullptr && frame.isVerified()) {
        named = &testFields(frame, message);
        usedWords &= named->usedWords;
    }
    while (usedWords != 0) {
        const int word = std::countr_zero(usedWords);
        usedWords &= usedWords - 1;
        std::uint64_t candidates = named->words[word] & fromSystem.words[word] &
                                   fromComponent.words[word] & toSystem.words[word] &
                                   toComponent.words[word] & in.words[word] & out.words[word];
        if (candidates == 0) {
            continue;
        }
        if (word == begin / kWordBits) {
            candidates &= ~std::uint64_t(0) << (begin % kWordBits);
        }
        for (; candidates != 0; candidates &= candidates - 1) {
            const int rule = word * kWordBits + std::countr_zero(candidates);
            if (rule >= end || !m_inexact.has(rule) || !frame.isVerified() ||
                m_rules[rule]->condition.fieldsMatch(frame)) {
                return std::min(rule, end);
            }
        }
    }
    return end;
}

} // namespace mavtower
