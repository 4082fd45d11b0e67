#include "core/routing/send_schedule.h"

#include "core/routing/outlet.h"

namespace mavtower {

void SendSchedule::markReady(Outlet& outlet) {
    if (!std::exchange(outlet.m_place.ready, true)) {
        m_ready.push_back(&outlet);
    }
}

void SendSchedule::wakeAt(Outlet& outlet, TimePoint time) {
    if (std::exchange(outlet.m_place.dueAt, time) == kNever) {
        m_timed.push_back(&outlet);
    }
}

bool SendSchedule::claimTurn(Outlet& outlet, TimePoint now) {
    RouterLink& link = outlet.m_link;
    if (now >= link.pacer.opensAt() && (link.waiting.empty() || link.turn == &outlet)) {
        return true;
    }
    Place& place = outlet.m_place;
    if (!std::exchange(place.waitsForTurn, true)) {
        place.served = std::max(place.served, link.servedFloor); // Idling earns no credit.
        if (link.waiting.empty()) {
            m_contendedLinks.push_back(&link);
        }
        link.waiting.emplace(place.served, &outlet);
    }
    return false;
}

void SendSchedule::spendTurn(Outlet& outlet, std::size_t bytes, TimePoint now) {
    RouterLink& link = outlet.m_link;
    link.pacer.spend(bytes, now);
    link.turn = nullptr;
    link.servedFloor = std::max(link.servedFloor, outlet.m_place.served);
    outlet.m_place.served = link.servedFloor + bytes;
}

void SendSchedule::remove(Outlet& outlet) {
    RouterLink& link = outlet.m_link;
    std::ranges::replace(m_ready, &outlet, nullptr);
    std::erase(m_timed, &outlet);
    std::erase_if(link.waiting, [&](const auto& each) { return each.second == &outlet; });
    link.turn = nullptr;
    m_serving = isServing(outlet) ? nullptr : m_serving;
    if (link.waiting.empty()) {
        std::erase(m_contendedLinks, &link);
    }
}

Outlet* SendSchedule::next(TimePoint now) {
    m_serving = nullptr;
    if (m_readyTaken == m_ready.size()) {
        m_ready.clear();
        m_readyTaken = 0;
        std::erase_if(m_timed, [&](Outlet* outlet) {
            const bool due = outlet->m_place.dueAt <= now;
            if (due) {
                outlet->m_place.dueAt = kNever;
                markReady(*outlet);
            }
            return due;
        });
    }
    while (m_readyTaken < m_ready.size()) {
        if (Outlet* outlet = m_ready[m_readyTaken++]) {
            outlet->m_place.ready = false;
            m_serving = outlet;
            return outlet;
        }
    }
    return nextInTurn(now);
}

Outlet* SendSchedule::nextInTurn(TimePoint now) {
    const auto open = std::ranges::find_if(
        m_contendedLinks, [&](const RouterLink* link) { return now >= link->pacer.opensAt(); });
    if (open == m_contendedLinks.end()) {
        return nullptr;
    }
    RouterLink& link = **open;
    link.turn = link.waiting.extract(link.waiting.begin()).mapped();
    link.turn->m_place.waitsForTurn = false;
    if (link.waiting.empty()) {
        m_contendedLinks.erase(open);
    }
    return link.turn;
}

TimePoint SendSchedule::nextDeadline() const {
    TimePoint deadline = m_readyTaken < m_ready.size() ? TimePoint() : kNever;
    for (Outlet* outlet : m_timed) {
        deadline = std::min(deadline, outlet->m_place.dueAt);
    }
    for (const RouterLink* link : m_contendedLinks) {
        deadline = std::min(deadline, std::max(link->pacer.opensAt(), TimePoint()));
    }
    return deadline;
}

} // namespace mavtower
