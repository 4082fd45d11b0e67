#pragma once

#include "core/rules/field_test.h"
#include "core/rules/rule_bits.h"

#include <QHash>

#include <vector>

namespace mavtower {

/// All the tests that a block's rules make on one field, answered by one look-up of its value.
class FieldIndex {
public:
    struct Entry {
        int rule = 0;
        const FieldTest* test = nullptr;
    };

    /// The tests are on fields of this type. Rules that the index may let through wrongly are added
    /// to `inexact`.
    FieldIndex(const std::vector<Entry>& tests, FieldType type, const RuleBits& allRules,
               RuleBits& inexact, RuleBitsPool& pool);

    [[nodiscard]] const RuleBits& testedBy() const { return m_testedBy; }
    /// The rules that the field's value does not rule out. Valid until the next call.
    [[nodiscard]] const RuleBits& passing(FrameView frame, const FieldDef& field);

private:
    void indexText(const std::vector<Entry>& tests, const RuleBits& allRules, RuleBitsPool& pool);
    void indexRanges(const std::vector<Entry>& tests, const RuleBits& allRules, RuleBitsPool& pool);
    [[nodiscard]] std::size_t regionOf(double value) const;
    [[nodiscard]] const RuleBits& lookUp(const Number& value);

    FieldType m_type;
    int m_size;
    int m_element;
    RuleBits m_testedBy;

    /// The compared values, sorted. They cut the number line into regions: below the first, the
    /// first itself, up to the second, and so on. One more region holds NaN.
    std::vector<double> m_bounds;
    std::vector<const RuleBits*> m_byRegion;

    RuleBits m_wantBits;
    std::vector<RuleBits> m_byBit; ///< Empty if there is no `&`.
    RuleBits m_withBits;

    QHash<QByteArrayView, const RuleBits*> m_byText;
    const RuleBits* m_otherText = nullptr;

    /// A frame is judged once per destination, so most look-ups repeat the last one.
    std::uint64_t m_lastRaw = 0;
    const RuleBits* m_last = nullptr;
};

} // namespace mavtower
