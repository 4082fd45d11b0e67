#pragma once

#include "core/routing/event.h"

#include <QJsonArray>

namespace mavtower {

/// Listens for DDS participants on a thread of its own, which starts with the first domain. Only
/// the destructor waits for it.
class Discovery {
public:
    void setDomains(const std::vector<int>& /*domains*/) {}

    [[nodiscard]] QJsonArray participants() const { return {}; }
    /// The state and counters of each domain.
    [[nodiscard]] QJsonArray domains() const { return {}; }
    [[nodiscard]] std::vector<Event> takeEvents() { return {}; }
};

} // namespace mavtower
