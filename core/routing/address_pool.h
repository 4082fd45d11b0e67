#pragma once

#include "core/routing/meters.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace mavtower {

/// The addresses that are reachable on one connection. Only the AddressBook changes them.
class AddressPool {
public:
    static constexpr std::size_t kMaxAddresses = 4096;

    struct Entry {
        LastTime heard;
        LastTime heardNews; ///< From the ground, in a frame that no other connection had brought.
        LastTime heartbeat;
        LastTime copiedHeartbeat; ///< One that another connection had brought before.
        TimePoint addedAt;
        Role role = Role::Unknown;
        bool preloaded = false;
        bool kept = false;   ///< Expired, but still a vehicle's last route.
        bool steady = false; ///< Its last heartbeat followed another in time.
        bool apart = false;  ///< Other connections with this address have programs of their own.
        TrafficStatus traffic;
        RateMeter rate;
        LossMeter loss;

        [[nodiscard]] bool isPermanent() const { return preloaded || kept; }
    };

    /// Adds the address if it is new, without hearing it. Null if the pool is full.
    Entry* add(Address address, TimePoint now);
    void remove(Address address);

    /// Valid until an address is added or removed.
    [[nodiscard]] const Entry* find(Address address) const {
        const auto found = std::ranges::lower_bound(m_addresses, address);
        return found != m_addresses.end() && *found == address
                   ? &m_entries[found - m_addresses.begin()]
                   : nullptr;
    }
    [[nodiscard]] Entry* find(Address address) {
        return const_cast<Entry*>(std::as_const(*this).find(address));
    }
    /// Sorted.
    [[nodiscard]] std::span<const Address> addresses() const { return m_addresses; }
    [[nodiscard]] std::span<const Address> addressesOf(std::uint8_t system) const {
        return std::ranges::equal_range(m_addresses, system, {}, &Address::system);
    }
    /// In the order of addresses().
    [[nodiscard]] std::span<const Entry> entries() const { return m_entries; }
    [[nodiscard]] std::span<Entry> entries() { return m_entries; }

private:
    std::vector<Address> m_addresses;
    std::vector<Entry> m_entries;
};

} // namespace mavtower
