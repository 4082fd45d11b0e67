#pragma once

#include "core/mavlink/frame_parser.h"
#include "core/routing/address_pool.h"
#include "core/routing/line_pace.h"
#include "core/routing/line_traits.h"
#include "core/routing/packet_queue.h"
#include "core/routing/router_link.h"
#include "core/routing/send_schedule.h"
#include "core/routing/tap.h"
#include "core/routing/throttle.h"
#include "core/rules/filter.h"

#include <functional>
#include <iosfwd>

namespace mavtower {

/// One peer of a link: a serial port, a UDP peer, a TCP client. It sends nothing itself: send()
/// filters and queues, and the transport calls take() when the line can carry more. It belongs to
/// the worker thread.
class Connection {
public:
    /// What the router keeps of the frames that come in here.
    struct Intake {
        FrameParser parser;
        ReceiveStatus status;
        TimePoint idleAt = kNever; ///< When to give up a false start.
        LastTime verified;
        LastTime answered; ///< By anything but the radio itself.
        LastTime echoed;
        LastTime failedTrial; ///< Copies stopped coming once we stopped sending the originals.
        bool failedTrialAgain = false;
        LastTime unverified;
        MessageId unverifiedId = 0;
        LastTime woken;
        std::uint8_t wakeSequence = 0;
    };

    struct Sent {
        Outcome outcome = Outcome::Accepted;
        int line = 0; ///< Of the deciding rule.
    };

    /// A bootloader that is spoken to stays one. It has handed over after this long.
    static constexpr Duration kListenTime = 6s;

    /// Throws std::invalid_argument if `filter` is null. The references must outlive it.
    Connection(ConnectionId id, LineTraits traits, RouterLink& link, std::shared_ptr<Filter> filter,
               Tap& tap, SendSchedule& schedule, TimePoint now);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// Queues the frame if it is meant for this connection and the rules accept it.
    Sent send(const Envelope& envelope, TimePoint now);
    /// Queues the router's own frame, past the rules.
    void sendOwn(FrameView frame, std::uint64_t serial, TimePoint now);
    /// Moves whole frames that may leave now into `buffer`, which holds at least kMaxFrameSize
    /// bytes. It stops at `wanted` bytes, but always gives one frame. Returns their size.
    [[nodiscard]] std::size_t take(std::span<std::uint8_t> buffer, std::size_t wanted,
                                   TimePoint now);
    /// Judges all that is queued again, after a change of rules or policies. `envelopeOf` is empty
    /// for a frame that its own link would no longer let in.
    void reviewQueue(const std::function<std::optional<Envelope>(const QueuedFrame&)>& envelopeOf);

    /// Nothing leaves until then, or until a frame with a target is queued.
    void pauseUntil(TimePoint time) { m_pausedUntil = time; }
    void resume();

    void count(Outcome reason) { ++m_dropped[std::size_t(reason)]; }
    /// Of a frame that was taken, but that the line did not carry.
    void countLost(FrameView frame, Outcome reason);

    /// Takes up the filter and the link's policy. Throws std::invalid_argument if it is null.
    void configure(std::shared_ptr<Filter> filter);
    /// Call after any change to the pool's addresses, roles or marks.
    void addressesChanged();
    /// Drops what is too old. Call a few times a second.
    void advance(TimePoint now);
    void sampleRates(Duration sinceLastSample);
    [[nodiscard]] ConnectionStatus status(TimePoint now);

    [[nodiscard]] ConnectionId id() const { return m_id; }
    [[nodiscard]] const QString& name() const { return m_traits.name; }
    /// For people: "radio (/dev/ttyUSB0)".
    [[nodiscard]] QString label() const;
    [[nodiscard]] Event event(EventKind kind, Severity severity, QString text) const;
    [[nodiscard]] const LineTraits& traits() const { return m_traits; }
    [[nodiscard]] RouterLink& link() const { return m_link; }
    [[nodiscard]] TimePoint openedAt() const { return m_openedAt; }
    [[nodiscard]] bool isMirror() const { return m_link.policy.mirror; }
    [[nodiscard]] bool isGuest() const { return m_link.policy.access != Access::Control; }
    [[nodiscard]] bool reachesVehicle() const { return m_reachesVehicle; }
    [[nodiscard]] bool reachesStation() const { return m_reachesStation; }
    [[nodiscard]] bool isVehiclesOnly() const { return m_reachesVehicle && !m_reachesStation; }
    /// When a command was last dropped because the link does not sign for its sender.
    [[nodiscard]] const LastTime& unsignedCommand() const { return m_unsignedCommand; }
    [[nodiscard]] bool isCongested(TimePoint now);

    [[nodiscard]] AddressPool& pool() { return m_pool; }
    [[nodiscard]] const AddressPool& pool() const { return m_pool; }
    [[nodiscard]] PacketQueue& queue() { return m_queue; }
    [[nodiscard]] LinePace& pace() { return m_pace; }
    [[nodiscard]] Intake& intake() { return m_intake; }
    [[nodiscard]] const Intake& intake() const { return m_intake; }
    [[nodiscard]] const TrafficStatus& sent() const { return m_sent; }
    [[nodiscard]] const DropCounts& dropped() const { return m_dropped; }
    [[nodiscard]] SendSchedule::Place& place() { return m_place; }

    /// What it shares with whoever moves its bytes.
    struct Transport {
        std::function<void()> onSendable; ///< For whoever calls Router::nextSendable().
        std::size_t inTransitBytes = 0;   ///< Kept by the transport, for status().
        /// When it last stopped being a vehicle's active path. What it sent before, and has still
        /// not delivered, could undo newer commands.
        TimePoint leftAt = TimePoint::min();
        /// When the oldest command of the last take() came in.
        TimePoint oldestCommand = kNever;
    } transport;

private:
    /// Accepted, or why the frame is not for this connection whatever the rules say.
    [[nodiscard]] Outcome screen(FrameView frame, TimePoint now) const;
    /// Of a frame that cannot be offered here: Silent if it is meant for this connection.
    [[nodiscard]] Outcome whyNotOffered(FrameView frame) const;
    [[nodiscard]] bool isOnStandbyFor(FrameView frame) const;
    [[nodiscard]] bool passesUnsigned(const Envelope& envelope) const;
    template <bool kCountHits>
    [[nodiscard]] std::optional<Verdict> runRules(const Envelope& envelope);
    [[nodiscard]] Route routeOf(const Envelope& envelope) const;
    [[nodiscard]] Verdict reviewOne(const Envelope& envelope);
    [[nodiscard]] TimePoint deadlineOf(const Envelope& envelope, const Verdict& verdict) const;
    [[nodiscard]] Outcome enqueue(const Envelope& envelope, const Verdict& verdict, TimePoint now);
    [[nodiscard]] bool isPaced() const { return m_pace.isLimited() || m_link.pacer.isLimited(); }
    [[nodiscard]] bool mayLeave(const QueuedFrame& frame, TimePoint now);
    [[nodiscard]] PacketQueue makeQueue();
    void onDrop(const QueuedFrame& frame, Outcome reason);
    void reportIfCommand(FrameView frame, Outcome reason);
    void updateSignedLead();

    ConnectionId m_id;
    LineTraits m_traits;
    RouterLink& m_link;
    std::shared_ptr<Filter> m_filter;
    Tap& m_tap;
    SendSchedule& m_schedule;
    SendSchedule::Place m_place;
    TimePoint m_openedAt;
    TimePoint m_now;
    TimePoint m_pausedUntil;
    std::uint64_t m_offered = 0;

    AddressPool m_pool;
    std::vector<Address> m_unshadowed;
    bool m_reachesVehicle = false;
    bool m_onlyStandby = false; ///< It reaches vehicles, but is the active path of none.
    bool m_reachesStation = false;

    PacketQueue m_queue;
    bool m_keptUp = true; ///< The line is not paced, and nothing is left from the last flush.
    Throttle m_throttle;
    LinePace m_pace;
    LastTime m_overflowed;
    LastTime m_unsignedCommand;

    Intake m_intake;
    RateMeter m_receiveRate;
    TrafficStatus m_sent;
    RateMeter m_sendRate;
    DropCounts m_dropped{};
};

std::ostream& operator<<(std::ostream& stream, const Connection& connection);

} // namespace mavtower
