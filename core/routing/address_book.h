#pragma once

#include "core/routing/connection.h"

namespace mavtower {

/// The connections that have been let in, and the addresses that are reachable on each.
class AddressBook {
public:
    using Connections = std::vector<Connection*>;

    /// `tap` outlives it.
    explicit AddressBook(Tap& tap) : m_tap(tap) {}

    void add(Connection& connection);
    /// With its addresses.
    void remove(Connection& connection);

    /// Oldest first, as are all lists here.
    [[nodiscard]] const Connections& connections() const { return m_connections; }
    [[nodiscard]] Connection* find(ConnectionId id) const;
    /// Those with any address of this system.
    [[nodiscard]] const Connections& reaching(std::uint8_t system) const {
        return m_bySystem[system];
    }

    /// Learns or refreshes the frame's source. Null if the connection has too many addresses.
    AddressPool::Entry* hear(Connection& from, FrameView frame, TimePoint now);
    /// Adds the address without hearing it. Null likewise.
    AddressPool::Entry* enter(Connection& connection, Address address, TimePoint now);
    [[nodiscard]] static AddressPool::Entry* entryOf(Connection& connection, Address address) {
        return connection.m_pool.find(address);
    }
    /// Reports it, unless `why` is empty.
    void erase(Connection& connection, Address address, const QString& why, TimePoint now);

    /// Rises with any change of the connections, their addresses, or what lies behind them.
    [[nodiscard]] std::uint64_t version() const { return m_version; }
    void noteChange() { ++m_version; }

private:
    void report(const Connection& connection, Event event, TimePoint now);

    Tap& m_tap;
    Connections m_connections;
    std::array<Connections, 256> m_bySystem;
    std::uint64_t m_version = 1;
};

} // namespace mavtower
