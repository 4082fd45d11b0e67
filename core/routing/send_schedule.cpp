#include "core/routing/send_schedule.h"

#include "core/routing/connection.h"

namespace mavtower {

void SendSchedule::markReady(Connection& connection) {
    if (!std::exchange(connection.place().ready, true)) {
        m_ready.push_back(&connection);
    }
}

void SendSchedule::wakeAt(Connection& connection, TimePoint time) {
    if (std::exchange(connection.place().dueAt, time) == kNever) {
        m_timed.push_back(&connection);
    }
}

bool SendSchedule::claimTurn(Connection& connection, TimePoint now) {
    RouterLink& link = connection.link();
    if (now >= link.pacer.opensAt() && (link.waiting.empty() || link.turn == &connection)) {
        return true;
    }
    Place& place = connection.place();
    if (!std::exchange(place.waitsForTurn, true)) {
        place.served = std::max(place.served, link.servedFloor); // Idling earns no credit.
        if (link.waiting.empty()) {
            m_contendedLinks.push_back(&link);
        }
        link.waiting.emplace(place.served, &connection);
    }
    return false;
}

void SendSchedule::spendTurn(Connection& connection, std::size_t bytes, TimePoint now) {
    RouterLink& link = connection.link();
    link.pacer.spend(bytes, now);
    link.turn = nullptr;
    link.servedFloor = std::max(link.servedFloor, connection.place().served);
    connection.place().served = link.servedFloor + bytes;
}

void SendSchedule::remove(Connection& connection) {
    RouterLink& link = connection.link();
    std::ranges::replace(m_ready, &connection, nullptr);
    std::erase(m_timed, &connection);
    std::erase_if(link.waiting, [&](const auto& each) { return each.second == &connection; });
    link.turn = nullptr;
    m_serving = isServing(connection) ? nullptr : m_serving;
    if (link.waiting.empty()) {
        std::erase(m_contendedLinks, &link);
    }
}

Connection* SendSchedule::next(TimePoint now) {
    m_serving = nullptr;
    if (m_readyTaken == m_ready.size()) {
        m_ready.clear();
        m_readyTaken = 0;
        std::erase_if(m_timed, [&](Connection* connection) {
            const bool due = connection->place().dueAt <= now;
            if (due) {
                connection->place().dueAt = kNever;
                markReady(*connection);
            }
            return due;
        });
    }
    while (m_readyTaken < m_ready.size()) {
        if (Connection* connection = m_ready[m_readyTaken++]) {
            connection->place().ready = false;
            m_serving = connection;
            return connection;
        }
    }
    return nextInTurn(now);
}

Connection* SendSchedule::nextInTurn(TimePoint now) {
    const auto open = std::ranges::find_if(
        m_contendedLinks, [&](const RouterLink* link) { return now >= link->pacer.opensAt(); });
    if (open == m_contendedLinks.end()) {
        return nullptr;
    }
    RouterLink& link = **open;
    link.turn = link.waiting.extract(link.waiting.begin()).mapped();
    link.turn->place().waitsForTurn = false;
    if (link.waiting.empty()) {
        m_contendedLinks.erase(open);
    }
    return link.turn;
}

TimePoint SendSchedule::nextDeadline() const {
    TimePoint deadline = m_readyTaken < m_ready.size() ? TimePoint() : kNever;
    for (Connection* connection : m_timed) {
        deadline = std::min(deadline, connection->place().dueAt);
    }
    for (const RouterLink* link : m_contendedLinks) {
        deadline = std::min(deadline, std::max(link->pacer.opensAt(), TimePoint()));
    }
    return deadline;
}

} // namespace mavtower
