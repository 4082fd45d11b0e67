#pragma once

#include "core/base/time.h"

namespace mavtower {

/// When something last happened, if it ever did.
class LastTime {
public:
    void set(TimePoint now) { m_time = now; }
    void clear() { m_time = kLongAgo; }

    [[nodiscard]] bool happened() const { return m_time != kLongAgo; }
    [[nodiscard]] bool within(Duration span, TimePoint now) const { return m_time > now - span; }
    [[nodiscard]] TimePoint time() const { return m_time; }

private:
    /// Far enough back for any test of age, and near enough that differences do not overflow.
    static constexpr TimePoint kLongAgo{Duration::min() / 2};

    TimePoint m_time = kLongAgo;
};

} // namespace mavtower
