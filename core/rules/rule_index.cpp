#include "core/rules/rule_index.h"

namespace mavtower {
namespace {

/// Nearly all traffic has an id below this.
constexpr MessageId kLowIds = 512;

} // namespace

struct RuleIndex::TestedField {
    RuleBits rules;
    std::vector<FieldIndex::Entry> tests;
};

template <typename Allows>
RuleBits RuleIndex::rulesWhere(const RuleBits& among, Allows allows) const {
    RuleBits bits;
    for (int word = 0; word < RuleBits::kWords; ++word) {
        for (std::uint64_t rest = among.words[word]; rest != 0; rest &= rest - 1) {
            const int rule = word * RuleBits::kWordBits + std::countr_zero(rest);
            if (allows(*m_rules[rule])) {
                bits.add(rule);
            }
        }
    }
    return bits;
}

RuleIndex::RuleIndex(std::span<const Rule* const> rules, const RuleSet& ruleSet) : m_rules(rules) {
    for (int rule = 0; rule < std::ssize(rules); ++rule) {
        m_all.add(rule);
    }
    m_withWhere = rulesWhere(m_all, [](const Rule& rule) { return !rule.condition.where.empty(); });
    m_fromSystem = indexAddressByte(&Condition::from, 8);
    m_fromComponent = indexAddressByte(&Condition::from, 0);
    m_toSystem = indexAddressByte(&Condition::to, 8);
    m_toComponent = indexAddressByte(&Condition::to, 0);
    m_in = indexLinks(&Condition::in, int(ruleSet.linkNames.size()) + 1);
    m_out = indexLinks(&Condition::out, int(ruleSet.linkNames.size()) + 1);
    indexMessages(*ruleSet.dialect);
}

RuleIndex::ByByte RuleIndex::indexAddressByte(Subnet Condition::* subnet, int shift) {
    RuleBits any;
    std::vector<RuleBits> byByte(ByByte().size());
    for (int rule = 0; rule < std::ssize(m_rules); ++rule) {
        const auto [address, mask] = m_rules[rule]->condition.*subnet;
        const unsigned freeBits = std::uint8_t(~mask >> shift);
        if (freeBits == 0xFF) {
            any.add(rule);
            continue;
        }
        // Visits every value of the bits that the mask leaves free.
        unsigned bits = 0;
        do {
            byByte[std::uint8_t(address >> shift) | bits].add(rule);
            bits = (bits - freeBits) & freeBits;
        } while (bits != 0);
    }
    ByByte index{};
    std::ranges::transform(byByte, index.begin(), [&](RuleBits bits) {
        bits.add(any);
        return m_pool.keep(bits);
    });
    return index;
}

std::vector<const RuleBits*> RuleIndex::indexLinks(LinkMatch Condition::* link, int tags) {
    const RuleBits choosy =
        rulesWhere(m_all, [&](const Rule& rule) { return !(rule.condition.*link).isAny(); });
    std::vector<const RuleBits*> index;
    for (int slot = 0; slot < 2 * tags; ++slot) {
        const LinkEnd end{std::uint16_t(slot / 2), slot % 2 != 0};
        RuleBits bits = m_all;
        bits.remove(rulesWhere(
            choosy, [&](const Rule& rule) { return !(rule.condition.*link).contains(end); }));
        index.push_back(m_pool.keep(bits));
    }
    return index;
}

void RuleIndex::indexMessages(const Dialect& dialect) {
    std::map<MessageId, RuleBits> byId;
    std::map<FieldKey, TestedField> fields;
    for (int rule = 0; rule < std::ssize(m_rules); ++rule) {
        for (const MessageId id : m_rules[rule]->condition.messages) {
            byId[id].add(rule);
        }
        for (const FieldTest& test : m_rules[rule]->condition.where) {
            TestedField& field = fields[{test.field, test.element, test.text.has_value()}];
            field.rules.add(rule);
            field.tests.push_back({rule, &test});
        }
    }
    const RuleBits any =
        rulesWhere(m_all, [](const Rule& rule) { return rule.condition.messages.empty(); });
    // The others may match what cannot be read, so that a wrong checksum dodges no reject.
    const RuleBits needFields =
        rulesWhere(m_withWhere, [](const Rule& rule) { return rule.action == RuleAction::Accept; });
    if (any.intersects(m_withWhere)) {
        for (const MessageDef& definition : dialect.messages()) {
            byId.try_emplace(definition.id);
        }
    }
    m_otherMessage = indexMessage(nullptr, any, needFields, fields);
    m_byLowId.assign(kLowIds, m_otherMessage);
    for (auto& [id, rules] : byId) {
        rules.add(any);
        (id < kLowIds ? m_byLowId[id] : m_byHighId[id]) =
            indexMessage(dialect.message(id), rules, needFields, fields);
    }
}

RuleIndex::Message RuleIndex::indexMessage(const MessageDef* definition, RuleBits rules,
                                           const RuleBits& needFields,
                                           const std::map<FieldKey, TestedField>& fields) {
    Message message;
    RuleBits unverifiable = rules;
    unverifiable.remove(needFields);
    message.unverifiable = m_pool.keep(unverifiable);
    if (definition == nullptr) {
        rules.remove(m_withWhere);
    }
    for (const auto& [key, tested] : fields) {
        if (definition == nullptr || !rules.intersects(tested.rules)) {
            continue;
        }
        if (const FieldDef* field = tested.tests.front().test->fieldIn(*definition)) {
            const auto index = m_fields.try_emplace({key, field->type}, tested.tests, field->type,
                                                    m_all, m_inexact, m_pool);
            message.probes.push_back({&index.first->second, field});
        } else {
            rules.remove(tested.rules);
        }
    }
    message.verified = m_pool.keep(rules);
    message.passing = message.probes.empty() ? nullptr : &m_passing.emplace_back();
    return message;
}

RuleIndex::Message& RuleIndex::messageWithHighId(MessageId id) {
    const auto found = m_byHighId.find(id);
    return found == m_byHighId.end() ? m_otherMessage : found->second;
}

const RuleBits& RuleIndex::testFields(FrameView frame, Message& message) {
    std::uint64_t versions = 0;
    for (const auto& [index, field] : message.probes) {
        versions += index->read(frame, *field);
    }
    // Versions only rise, so an equal sum means that none has changed.
    if (std::exchange(message.probeVersions, versions) != versions) {
        RuleBits passing = *message.verified;
        for (const Probe& probe : message.probes) {
            passing.keepOnly(probe.index->passing());
        }
        passing.findUsedWords();
        *message.passing = passing;
    }
    return *message.passing;
}

} // namespace mavtower
