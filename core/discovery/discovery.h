#pragma once

#include "core/routing/event.h"

#include <QJsonArray>

#include <memory>
#include <mutex>

namespace mavtower {

/// Listens for DDS participants on a thread of its own, which starts with the first domain. Only
/// the destructor waits for it. The getters hand out what that thread has prepared, in constant
/// time.
class Discovery {
public:
    static constexpr int kLastDomain = 232;

    Discovery();
    ~Discovery();
    Discovery(const Discovery&) = delete;
    Discovery& operator=(const Discovery&) = delete;

    void setDomains(const std::vector<int>& domains);

    [[nodiscard]] QJsonArray participants() const;
    /// The state and counters of each domain.
    [[nodiscard]] QJsonArray domains() const;
    [[nodiscard]] std::vector<Event> takeEvents();

private:
    class Listening;

    mutable std::mutex m_mutex;
    std::vector<int> m_wantedDomains;
    QJsonArray m_participants;
    QJsonArray m_domains;
    std::vector<Event> m_events;
    std::unique_ptr<Listening> m_listening;
};

} // namespace mavtower
