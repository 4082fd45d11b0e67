#include "core/rules/field_index.h"

#include <bit>
#include <cmath>
#include <limits>

namespace mavtower {
namespace {

/// From here on, different 64-bit integers can become the same double.
constexpr double kExactIntegerLimit = 0x1p53;
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

} // namespace

FieldIndex::FieldIndex(const std::vector<Entry>& tests, FieldType type, const RuleBits& allRules,
                       RuleBits& inexact, RuleBitsPool& pool)
    : m_type(type),
      m_size(sizeOf(type)),
      m_element(tests.front().test->element),
      m_anyTest(tests.front().test) {
    std::vector<Entry> ranges;
    for (const auto& [rule, test] : tests) {
        if (test->comparison == Comparison::AnyBit && !m_wantBits.has(rule)) {
            m_wantBits.add(rule);
            m_byBit.resize(std::numeric_limits<std::uint64_t>::digits);
            for (std::uint64_t bits = bitsOf(test->number); bits != 0; bits &= bits - 1) {
                m_byBit[std::countr_zero(bits)].add(rule);
            }
        } else if (test->comparison == Comparison::AnyBit ||
                   (!test->text &&
                    !(std::abs(numberAs<double>(test->number)) < kExactIntegerLimit))) {
            inexact.add(rule);
        } else {
            ranges.push_back({rule, test});
        }
    }
    if (type == FieldType::Char) {
        indexText(ranges, allRules, pool);
    } else {
        indexRanges(ranges, allRules, pool);
    }
}

void FieldIndex::indexText(const std::vector<Entry>& tests, const RuleBits& allRules,
                           RuleBitsPool& pool) {
    const auto passingFor = [&](const QByteArray* value) {
        RuleBits bits = allRules;
        for (const auto& [rule, test] : tests) {
            const bool equal = value != nullptr && *value == *test->text;
            if (equal != (test->comparison == Comparison::Equal)) {
                bits.remove(rule);
            }
        }
        return pool.keep(bits);
    };
    m_otherText = passingFor(nullptr);
    for (const Entry& entry : tests) {
        if (!m_byText.contains(*entry.test->text)) {
            m_byText.insert(*entry.test->text, passingFor(&*entry.test->text));
        }
    }
}

void FieldIndex::indexRanges(const std::vector<Entry>& tests, const RuleBits& allRules,
                             RuleBitsPool& pool) {
    const auto boundOf = [&](const FieldTest* test) {
        return numberAs<double>(test->numberFor(m_type));
    };
    for (const Entry& entry : tests) {
        m_bounds.push_back(boundOf(entry.test));
    }
    std::ranges::sort(m_bounds);
    m_bounds.erase(std::ranges::unique(m_bounds).begin(), m_bounds.end());

    // A test's answer changes only at its own bound, so one sweep over the regions finds them all.
    const std::size_t unset = regionOf(kNotANumber);
    std::vector<std::vector<std::pair<int, int>>> changes(unset + 1);
    for (const auto& [rule, test] : tests) {
        const double bound = boundOf(test);
        const std::size_t at = regionOf(bound);
        const std::array<std::pair<std::size_t, double>, 4> samples{
            {{0, -HUGE_VAL}, {at, bound}, {at + 1, HUGE_VAL}, {unset, kNotANumber}}};
        bool held = true;
        for (const auto& [region, value] : samples) {
            if (test->holdsFor(value, m_type) != held) {
                held = !held;
                changes[region].emplace_back(rule, held ? -1 : 1);
            }
        }
    }
    RuleBits bits = allRules;
    std::vector<int> failedTests(RuleBits::kSize);
    for (const auto& changesHere : changes) {
        for (const auto& [rule, change] : changesHere) {
            failedTests[rule] += change;
            if (failedTests[rule] == 0) {
                bits.add(rule);
            } else {
                bits.remove(rule);
            }
        }
        m_byRegion.push_back(pool.keep(bits));
    }
}

std::size_t FieldIndex::regionOf(double value) const {
    if (std::isnan(value)) {
        return 2 * m_bounds.size() + 1;
    }
    const auto bound = std::ranges::lower_bound(m_bounds, value);
    return 2 * (bound - m_bounds.begin()) + (bound != m_bounds.end() && *bound == value ? 1 : 0);
}

void FieldIndex::lookUp(const Number& value) {
    const auto real = numberAs<double>(value);
    if (const bool inLastRegion = m_lastLow < real && real < m_lastHigh; !inLastRegion) {
        m_lastRegion = regionOf(real);
        const std::size_t above = m_lastRegion / 2;
        m_lastLow = m_lastRegion % 2 != 0 ? HUGE_VAL : above > 0 ? m_bounds[above - 1] : -HUGE_VAL;
        m_lastHigh = above < m_bounds.size() ? m_bounds[above] : HUGE_VAL;
    }
    if (m_byBit.empty()) {
        setPassing(m_byRegion[m_lastRegion]);
        return;
    }
    RuleBits unmet = m_wantBits;
    for (std::uint64_t bits = bitsOf(value); bits != 0; bits &= bits - 1) {
        if (const RuleBits& met = m_byBit[std::countr_zero(bits)]; met.usedWords != 0) {
            unmet.remove(met);
        }
    }
    m_withBits = *m_byRegion[m_lastRegion];
    m_withBits.remove(unmet);
    m_passing = &m_withBits;
    ++m_version;
}

} // namespace mavtower
