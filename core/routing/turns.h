#pragma once

#include "core/flight/questions.h"
#include "core/routing/forwarder.h"

#include <list>

namespace mavtower {

/// An autopilot serves one transfer of a kind at a time, and cannot tell stations with one address
/// apart. This makes their requests take turns, with guests after all others, and gives each answer
/// to whoever asked.
class Turns {
public:
    /// A request whose wait is over. It goes on if `outcome` is Accepted.
    struct Released {
        Connection* from;
        Frame frame; ///< Without its definition, which a change of dialect could end.
        Outcome outcome;
    };

    /// Whether the frame is any of this class's business. Telemetry is not.
    [[nodiscard]] static bool concerns(const Connection& from, FrameView frame) {
        const MessageKind kind = frame.kind();
        return from.isGuest() || kind == MessageKind::Command || kind == MessageKind::Transfer ||
               kind == MessageKind::Reply;
    }

    /// The references must outlive it.
    Turns(const AddressBook& book, const Fleet& fleet,
          const std::shared_ptr<const Dialect>& dialect)
        : m_book(book), m_fleet(fleet), m_dialect(dialect) {}

    /// Accepted if the frame goes on now, or why it is dropped. Empty if it is kept for release().
    [[nodiscard]] std::optional<Outcome> admit(Connection& from, FrameView frame, TimePoint now);
    /// A station that waits asks again, and by then has given up its request before.
    void supersede(const Connection& from, FrameView frame);
    /// Call it until it gives nothing, and pass each frame on before the next call.
    [[nodiscard]] std::optional<Released> release(TimePoint now);
    /// One of the frames that a closing connection has waiting.
    [[nodiscard]] std::optional<Released> withdraw(const Connection& closing);
    [[nodiscard]] TimePoint nextDeadline() const { return m_waiting.empty() ? kNever : m_nextLook; }

    /// Who gets a frame that goes on now. Call it between two frames, since it writes to the tap.
    [[nodiscard]] Audience audienceOf(const Connection& from, FrameView frame, TimePoint now);
    /// `frame` is what was sent for the Audience.
    void noteDelivered(const Connection& from, FrameView frame, bool wasReplaced, TimePoint now);
    /// Closes what guests have left open. Call a few times a second.
    void advance(TimePoint now);

private:
    /// What is kept of one vehicle.
    struct Counter {
        Transfers transfers;
        Questions questions;
        Pacer guestShare; ///< For all guests' requests, and the answers to them.
        Pacer guestLists; ///< The same, with no debt forgiven.
    };
    struct Waiting {
        Connection* from;
        Frame frame;
        TimePoint since;
        bool superseded = false;
    };

    /// The component that a request reaches; empty if it is not for exactly one vehicle.
    [[nodiscard]] std::optional<Address> targetOf(const Connection& from, FrameView frame) const;
    [[nodiscard]] Connection* pathTo(Address target, TimePoint now) const;
    [[nodiscard]] Counter& counterOf(Address target);
    [[nodiscard]] bool mustWait(const Connection& from, FrameView frame, Address target,
                                TimePoint now);
    [[nodiscard]] bool guestMustWait(const Connection& from, FrameView frame, Address target,
                                     TimePoint now);
    [[nodiscard]] Audience audienceOfAnswer(FrameView frame, TimePoint now);
    /// Makes way for a request, if guests have files open or frames on their way.
    void displaceGuests(const Connection& from, FrameView frame, Address target, TimePoint now);
    void chargeGuests(Address target, std::size_t bytes, TimePoint now);
    [[nodiscard]] Released take(std::list<Waiting>::iterator waiting, Outcome outcome);
    void closeFile(std::uint8_t system, Transfers::Key key, TimePoint now);

    const AddressBook& m_book;
    const Fleet& m_fleet;
    const std::shared_ptr<const Dialect>& m_dialect;
    std::map<std::uint8_t, Counter> m_counters; ///< By system.
    std::list<Waiting> m_waiting;               ///< Oldest first.
    std::map<ConnectionId, int> m_waitingOf;
    std::map<ConnectionId, TimePoint> m_servedAt; ///< Of the guests that have frames waiting.
    TimePoint m_nextLook;
};

} // namespace mavtower
