#pragma once

#include "core/flight/transfers.h"
#include "core/routing/parameter_reader.h"
#include "core/routing/topology.h"

#include <map>

namespace mavtower {

/// Keeps the parameters of the vehicles' components from what passes, and answers requests for them
/// in the component's name, so that they cross a radio once.
class ParameterDesk {
public:
    /// The references must outlive it.
    ParameterDesk(const AddressBook& book, const Topology& topology, Tap& tap)
        : m_book(book), m_topology(topology), m_tap(tap) {}

    /// Accepted if the request goes on to the vehicle, else Answered or why it is dropped.
    [[nodiscard]] Outcome admit(Connection& from, FrameView frame, TimePoint now);
    /// Takes a frame that has been forwarded. It was `delivered` if it is queued for its target.
    void note(const Connection& from, FrameView frame, bool delivered, TimePoint now);

    /// Sends the answers that are due. Call it between two frames, since it writes to the tap.
    void answer(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return m_nextAnswers; }
    /// Drops the tables that are in doubt. Call a few times a second.
    void advance(TimePoint now);
    /// Frames have been missed.
    void dropTables();

private:
    struct Kept {
        ParameterTable table;
        ConnectionId path = 0;
        TimePoint since;
        Asker listAsker; ///< The last to reach the component, as is the next.
        Asker fileAsker;
    };
    struct Client {
        ParameterReader reader;
        std::uint32_t generation = 0;
        TimePoint due;
        TimePoint lastAsked;
        Chatter downloads;
        std::optional<std::uint8_t> followed; ///< The component's own last sequence number.
        std::uint8_t sequence = 0;
    };
    using ClientKey = std::pair<ConnectionId, Address>;

    /// Null unless one aircraft that does not sign has been heard there within `silence`.
    [[nodiscard]] const Path* trustedPath(Address component, Duration silence, TimePoint now) const;
    /// Starts a table, or starts it again if it is in doubt. Null if there can be none.
    [[nodiscard]] Kept* keep(Address component, TimePoint now);
    void drop(Address component);
    [[nodiscard]] std::vector<Address> reachedBy(Address target, TimePoint now) const;
    /// The one component that would answer.
    [[nodiscard]] std::optional<Address> answererOf(const Connection& from, FrameView frame,
                                                    TimePoint now) const;
    [[nodiscard]] Outcome admitFile(const Connection& from, FrameView frame, const Kept& kept,
                                    Client& client, TimePoint now);
    void closeFileOf(ConnectionId station, Address target);
    void serve(ClientKey key, Client& client, TimePoint now);

    const AddressBook& m_book;
    const Topology& m_topology;
    Tap& m_tap;
    std::map<Address, Kept> m_tables;
    std::map<ClientKey, Client> m_clients;
    TimePoint m_nextAnswers = kNever;
    TimePoint m_guestsDue; ///< When all guests together may have more.
    Chatter m_guestDownloads;
};

} // namespace mavtower
