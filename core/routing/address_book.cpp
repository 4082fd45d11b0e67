#include "core/routing/address_book.h"

namespace mavtower {
namespace {

void insertById(AddressBook::Connections& connections, Connection& connection) {
    connections.insert(std::ranges::lower_bound(connections, connection.id(), {}, &Connection::id),
                       &connection);
}

} // namespace

void AddressBook::add(Connection& connection) {
    insertById(m_connections, connection);
    noteChange();
}

void AddressBook::remove(Connection& connection) {
    for (Connections& reachingOne : m_bySystem) {
        std::erase(reachingOne, &connection);
    }
    noteChange();
    std::erase(m_connections, &connection);
}

Connection* AddressBook::find(ConnectionId id) const {
    const auto found = std::ranges::lower_bound(m_connections, id, {}, &Connection::id);
    return found != m_connections.end() && (*found)->id() == id ? *found : nullptr;
}

AddressPool::Entry* AddressBook::hear(Connection& from, FrameView frame, TimePoint now) {
    const Address address = frame.source();
    AddressPool::Entry* entry = entryOf(from, address);
    if (entry == nullptr) {
        constexpr std::size_t kMostOfAGuest = 8;
        const bool isFull = from.isGuest() && from.pool().addresses().size() >=
                                                  kMostOfAGuest + from.link().policy.preload.size();
        entry = isFull ? nullptr : enter(from, address, now);
        if (entry == nullptr) {
            return nullptr;
        }
    }
    if (!entry->heard.happened() && !entry->isPermanent()) {
        report(from,
               from.event(EventKind::AddressFound, Severity::Info,
                          QString("%1 is reachable on %2").arg(address.toString(), from.label()),
                          address),
               now);
    }
    from.intake.status.lost += entry->loss.count(frame.sequence(), now - entry->heard.time());
    entry->heard.set(now);
    entry->kept = false;
    ++entry->traffic.frames;
    if (frame.id() == message::kHeartbeat) {
        entry->role = Heartbeat::read(frame).role();
        entry->steady = entry->heartbeat.within(kLostAfter, now);
        entry->heartbeat.set(now);
    }
    return entry;
}

AddressPool::Entry* AddressBook::enter(Connection& connection, Address address, TimePoint now) {
    const bool isNewSystem = connection.pool().addressesOf(address.system).empty();
    AddressPool::Entry* entry = connection.m_pool.add(address, now);
    if (entry == nullptr) {
        if (connection.link().admitsEvent(EventKind::Notice, now)) {
            m_tap.report(
                connection.event(EventKind::Notice, Severity::Warning,
                                 QString("%1 is not learned: %2 is at the limit of %3 addresses")
                                     .arg(address.toString(), connection.label(),
                                          QString::number(AddressPool::kMaxAddresses))),
                now);
        }
        return nullptr;
    }
    if (isNewSystem) {
        insertById(m_bySystem[address.system], connection);
    }
    noteChange();
    return entry;
}

void AddressBook::report(const Connection& connection, Event event, TimePoint now) {
    if (!connection.isGuest() || connection.link().admitsEvent(event.kind, now)) {
        m_tap.report(std::move(event), now);
    }
}

void AddressBook::erase(Connection& connection, Address address, const QString& why,
                        TimePoint now) {
    connection.m_pool.remove(address);
    if (connection.pool().addressesOf(address.system).empty()) {
        std::erase(m_bySystem[address.system], &connection);
    }
    noteChange();
    if (!why.isEmpty()) {
        report(connection,
               connection.event(EventKind::AddressLost, Severity::Info,
                                QString("%1 is no longer reachable on %2: %3")
                                    .arg(address.toString(), connection.label(), why),
                                address),
               now);
    }
}

} // namespace mavtower
