#include "core/routing/address_pool.h"

namespace mavtower {

AddressPool::Entry* AddressPool::add(Address address, TimePoint now) {
    const auto place = std::ranges::lower_bound(m_addresses, address);
    const auto index = place - m_addresses.begin();
    if (place == m_addresses.end() || *place != address) {
        if (m_addresses.size() >= kMaxAddresses) {
            return nullptr;
        }
        m_addresses.insert(place, address);
        m_entries.emplace(m_entries.begin() + index)->addedAt = now;
    }
    return &m_entries[index];
}

void AddressPool::remove(Address address) {
    if (const Entry* entry = find(address)) {
        const auto index = entry - m_entries.data();
        m_addresses.erase(m_addresses.begin() + index);
        m_entries.erase(m_entries.begin() + index);
    }
}

} // namespace mavtower
