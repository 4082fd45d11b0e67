#pragma once

#include "core/rules/field_test.h"
#include "core/rules/rule_bits.h"

#include <QHash>
#include <QtEndian>

#include <utility>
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

    /// Looks at the field of this frame. The result changes whenever passing() does.
    [[nodiscard]] std::uint64_t read(FrameView frame, const FieldDef& field) {
        if (m_type == FieldType::Char) {
            setPassing(m_byText.value(m_anyTest->textIn(frame, field, m_text), m_otherText));
            return m_version;
        }
        // A frame is judged once per destination, so most reads repeat the last one.
        const std::uint64_t raw = rawBytes(frame.payload(), field.offset + m_element * m_size);
        if (raw != m_lastRaw || m_passing == nullptr) {
            m_lastRaw = raw;
            lookUp(readNumber(frame, field, m_element));
        }
        return m_version;
    }
    /// The rules that the value read last does not rule out.
    [[nodiscard]] const RuleBits& passing() const { return *m_passing; }

private:
    void indexText(const std::vector<Entry>& tests, const RuleBits& allRules, RuleBitsPool& pool);
    void indexRanges(const std::vector<Entry>& tests, const RuleBits& allRules, RuleBitsPool& pool);
    [[nodiscard]] std::size_t regionOf(double value) const;
    void lookUp(const Number& value);
    void setPassing(const RuleBits* passing) {
        m_version += std::exchange(m_passing, passing) != passing ? 1 : 0;
    }
    /// The field's bytes, which are cheaper to compare than its value is to read.
    [[nodiscard]] std::uint64_t rawBytes(Bytes payload, int offset) const {
        const int present = std::min(m_size, int(payload.size()) - offset);
        if (present == sizeof(quint32)) {
            return qFromLittleEndian<quint32>(&payload[offset]);
        }
        std::uint64_t raw = 0;
        for (int i = 0; i < present; ++i) {
            raw |= std::uint64_t(payload[offset + i]) << 8 * i;
        }
        return raw;
    }

    FieldType m_type;
    int m_size;
    int m_element;
    const FieldTest* m_anyTest;

    /// The compared values, sorted. They cut the number line into regions: below the first, the
    /// first itself, up to the second, and so on. One more region holds NaN.
    std::vector<double> m_bounds;
    std::vector<const RuleBits*> m_byRegion;

    RuleBits m_wantBits;
    std::vector<RuleBits> m_byBit; ///< Empty if there is no `&`.
    RuleBits m_withBits;

    QHash<QByteArrayView, const RuleBits*> m_byText;
    const RuleBits* m_otherText = nullptr;
    FieldTest::TextBuffer m_text{};

    std::uint64_t m_lastRaw = 0;
    /// The bounds around the last value. Most fields drift, so the next one lies between them too.
    double m_lastLow = 0;
    double m_lastHigh = 0;
    std::size_t m_lastRegion = 0;
    const RuleBits* m_passing = nullptr;
    std::uint64_t m_version = 0;
};

} // namespace mavtower
