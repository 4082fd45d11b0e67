#pragma once

#include "core/base/result.h"
#include "core/routing/address_book.h"
#include "core/routing/arrivals.h"
#include "core/routing/paths/standing_requests.h"
#include "core/routing/paths/vehicle.h"

#include <array>
#include <map>
#include <memory>
#include <set>

namespace mavtower {

/// Keeps each of an autopilot's ports at the rates that the stations have asked for. It makes up no
/// request in a station's name: it holds some back, and repeats others as they came.
class RateKeeper {
public:
    /// What it needs of the Router, which knows the links and the dialect.
    class Host {
    public:
        virtual ~Host() = default;
        /// Whether today's rules and access let the request go up there.
        [[nodiscard]] virtual bool admits(const StandingRequest& request, Connection& to) = 0;
        virtual void repeatRequest(const StandingRequest& request, Connection& to) = 0;
    };

    /// The references must outlive it.
    RateKeeper(const AddressBook& book, const RoutingPolicy& policy, Host& host)
        : m_book(book), m_policy(policy), m_host(host) {}

    /// `vehicle` has its system id from now on, until the next call or forget().
    void follow(const Vehicle& vehicle);
    void forget(std::uint8_t system) { m_systems[system].reset(); }

    /// Takes a frame of a vehicle's leading component from one of its paths.
    void hear(ConnectionId path, FrameView frame, TimePoint now);
    /// Whether the request is kept from this connection, because it would lower another station's
    /// rate while its sender gets what it asks for anyway.
    [[nodiscard]] bool isOutbid(FrameView frame, const Connection& from, Connection& to);
    /// Takes a frame for the vehicle's leading component that the rules have accepted.
    void note(std::uint8_t system, FrameView frame, const Connection& from, TimePoint now);
    /// The path may have missed any request.
    void repeatAll(std::uint8_t system, ConnectionId path);
    /// Asks for all streams in the router's own name. Any station's request replaces that.
    [[nodiscard]] Result<> askForStreams(std::uint8_t system, int hertz, TimePoint now);

    /// Call a few times a second.
    void advance(TimePoint now);
    /// Sends what is due. Call between two frames, since it writes to the tap.
    void flush(TimePoint now) {
        if (!m_due.empty()) {
            sendDue(now);
        }
    }

    /// Whether the vehicle sends only heartbeats, nobody has asked for more, and the router could.
    [[nodiscard]] bool lacksStreams(std::uint8_t system, TimePoint now) const;
    [[nodiscard]] std::vector<RateStatus> status(const Dialect& dialect) const;

private:
    /// One of the autopilot's ports, as seen through a path.
    struct Port {
        Arrivals arrivals;
        LastTime streamed;
        TimePoint rebooted = LastTime().time(); ///< The last reboot that has been acted on.
        LastTime reminded;
        int reminders = 0;     ///< Since it last streamed.
        std::set<Subject> due; ///< The steps that it has yet to get.
        LastTime groupSent;
        ConnectionId groupSender = 0;
    };
    struct System {
        const Vehicle* vehicle = nullptr;
        StandingRequests requests;
        std::map<ConnectionId, Port> ports;
        std::vector<std::pair<ConnectionId, Frame>> answers;
    };

    [[nodiscard]] MergedRequests mergedFor(const System& system, Connection& to);
    [[nodiscard]] bool holdsBack(System& system, const Path& path, FrameView frame,
                                 ConnectionId sender);
    void schedule(System& system, ConnectionId path, const MergedRequests::Requests& steps);
    void endRequests(System& system);
    void watch(System& system, const Path& path, TimePoint now);
    void sendDue(TimePoint now);
    void sendSteps(System& system, Connection& to, TimePoint now);

    const AddressBook& m_book;
    const RoutingPolicy& m_policy;
    Host& m_host;
    std::array<std::unique_ptr<System>, 256> m_systems;
    std::set<std::uint8_t> m_due;
    LastTime m_sampled;
    std::uint8_t m_sequence = 0;
};

} // namespace mavtower
