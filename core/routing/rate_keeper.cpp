#include "core/routing/rate_keeper.h"

#include "core/mavlink/frame_builder.h"
#include "core/routing/paths/probes.h"

#include <algorithm>
#include <utility>

namespace mavtower {
namespace {

/// A port that nobody has asked also sends TIMESYNC, and its home when that is set.
bool isStreamed(FrameView frame) {
    constexpr MessageId kHomePosition = 242;
    return frame.kind() == MessageKind::Stream && frame.id() != message::kTimesync &&
           frame.id() != kHomePosition;
}

/// PX4 streams unasked, and has no groups to ask for.
bool takesGroupRequests(const Path& path) {
    return path.evidence.autopilot() != kAutopilotPx4;
}

std::optional<PortRequest> requestIn(FrameView frame, const Vehicle& vehicle) {
    return PortRequest::read(frame, std::ranges::any_of(vehicle.paths(), [](const Path& path) {
                                 return path.evidence.autopilot() == kAutopilotArduPilot;
                             }));
}

/// A stop counts whoever made it. A station's other requests count while it is there.
bool hasBeenAsked(const StandingRequests& requests) {
    return std::ranges::any_of(requests.all(), [](const StandingRequest& request) {
        return request.owner != StandingRequest::kNobody || request.stops();
    });
}

FrameBuilder::Version versionOf(bool isV2) {
    return isV2 ? FrameBuilder::Version::V2 : FrameBuilder::Version::V1;
}

Frame acceptanceOf(FrameView command, Address leader, const Path& path) {
    return FrameBuilder("COMMAND_ACK")
        .to(command.source())
        .set(u"command", fieldNumber(command, u"command"))
        .build(leader, path.sequence, versionOf(command.isV2()));
}

std::vector<PortRequest> copiesOf(const MergedRequests::Requests& steps) {
    std::vector<PortRequest> copies;
    for (const PortRequest* step : steps) {
        copies.push_back(*step);
    }
    return copies;
}

} // namespace

void RateKeeper::follow(const Vehicle& vehicle) {
    std::unique_ptr<System>& system = m_systems[vehicle.leader().system];
    // A USB autopilot that reboots comes back as a new vehicle, and the stations are still there.
    if (system == nullptr || !m_policy.shareRates) {
        system = std::make_unique<System>();
    }
    system->vehicle = &vehicle;
    system->ports.clear();
}

void RateKeeper::hear(ConnectionId path, FrameView frame, TimePoint now) {
    System& system = *m_systems[frame.source().system];
    Port& port = system.ports[path];
    if (isStreamed(frame)) {
        port.streamed.set(now);
        port.reminders = 0;
    }
    if (m_policy.shareRates && !system.requests.all().empty()) {
        port.arrivals.count(frame.id());
    }
}

MergedRequests RateKeeper::mergedFor(const System& system, Connection& to) {
    MergedRequests::Requests admitted;
    for (const StandingRequest& request : system.requests.all()) {
        if (request.link == 0 || m_host.admits(request, to)) {
            admitted.push_back(&request);
        }
    }
    return MergedRequests(std::move(admitted));
}

bool RateKeeper::isOutbid(FrameView frame, const Connection& from, Connection& to) {
    System* system = m_systems[frame.target().value_or(Address{}).system].get();
    const Path* path = system != nullptr ? system->vehicle->find(to.id()) : nullptr;
    return path != nullptr && holdsBack(*system, *path, frame, from.id());
}

bool RateKeeper::holdsBack(System& system, const Path& path, FrameView frame, ConnectionId sender) {
    const Address leader = system.vehicle->leader();
    const Address target = frame.target().value_or(Address{});
    const bool isForLeader = target == leader || target == Address{leader.system, 0};
    if (!m_policy.shareRates || !isForLeader || !path.isLive() || frame.isSigned() ||
        !path.hearsRouter()) {
        return false;
    }
    const std::optional<PortRequest> request = requestIn(frame, *system.vehicle);
    return request && system.ports[path.line.id].arrivals.meets(*request) &&
           mergedFor(system, *m_book.find(path.line.id)).isLoweredBy(*request, sender);
}

void RateKeeper::note(std::uint8_t id, FrameView frame, const Connection& from, TimePoint now) {
    System& system = *m_systems[id];
    const std::optional<PortRequest> request = requestIn(frame, *system.vehicle);
    // What comes down a vehicle's own line asks for another of its ports.
    if (!request || from.reach.pathOf[id]) {
        return;
    }
    const Subject& subject = request->subject;
    const bool isShared = m_policy.shareRates && !subject.isVersion();
    struct Before {
        const Path& path;
        bool wasHeld;
        std::vector<PortRequest> steps;
    };
    std::vector<Before> paths;
    for (const Path& path : isShared ? system.vehicle->paths() : std::span<const Path>()) {
        paths.push_back(
            {path, holdsBack(system, path, frame, from.id()),
             copiesOf(mergedFor(system, *m_book.find(path.line.id)).stepsFor(subject))});
    }
    if (!frame.isSigned()) { // The autopilot would refuse it the second time.
        system.requests.add({*request, isShared ? from.id() : StandingRequest::kNobody,
                             from.link().id, Frame({frame.bytes(), nullptr})});
    }
    for (const auto& [path, wasHeld, stepsBefore] : paths) {
        Connection& to = *m_book.find(path.line.id);
        Port& port = system.ports[to.id()];
        const MergedRequests merged = mergedFor(system, to);
        MergedRequests::Requests steps = merged.stepsFor(subject);
        const auto isMet = [&](const PortRequest* step) { return port.arrivals.meets(*step); };
        // Another station's request for a group may still wait, and then wipe this interval.
        const bool mayOvertake = subject.message && port.groupSender != from.id() &&
                                 to.outlet.oldestArrival() <= port.groupSent.time();
        port.reminded.set(now); // The autopilot needs time to obey.
        if (wasHeld) {
            // Each repeat of a station is a chance to make up for a request that the link lost.
            if (copiesOf(steps) != stepsBefore || !std::ranges::all_of(steps, isMet)) {
                schedule(system, to.id(), steps);
            }
        } else if (mayOvertake) {
            schedule(system, to.id(), steps);
        } else if (merged.isLoweredBy(*request, from.id())) {
            if (!steps.empty() && *request == *steps.front()) {
                steps.erase(steps.begin());
            }
            schedule(system, to.id(), steps);
        }
        if (!wasHeld && subject.isGroup()) {
            port.groupSent.set(now);
            port.groupSender = from.id();
        }
        if (wasHeld && subject.message && &path == system.vehicle->active()) {
            system.answers.emplace_back(from.id(),
                                        acceptanceOf(frame, system.vehicle->leader(), path));
            m_due.insert(id);
        }
    }
}

void RateKeeper::schedule(System& system, ConnectionId path,
                          const MergedRequests::Requests& steps) {
    for (const StandingRequest* step : steps) {
        system.ports[path].due.insert(step->subject);
        m_due.insert(system.vehicle->leader().system);
    }
}

void RateKeeper::repeatAll(std::uint8_t system, ConnectionId path) {
    schedule(*m_systems[system], path, mergedFor(*m_systems[system], *m_book.find(path)).steps());
}

Result<> RateKeeper::askForStreams(std::uint8_t id, int hertz, TimePoint now) {
    System* system = m_systems[id].get();
    const Path* active = system != nullptr ? system->vehicle->active() : nullptr;
    if (hertz < 1 || hertz > kMostStreamHertz) {
        return failure(QString("the rate must be from 1 to %1 Hz").arg(kMostStreamHertz));
    }
    if (active == nullptr || !active->isLive()) {
        return failure(QString("no vehicle with system id %1 sends heartbeats").arg(id));
    }
    if (!takesGroupRequests(*active)) {
        return failure("PX4 takes no request for all streams: its MAV_n_MODE parameter sets them");
    }
    if (!active->hearsRouter()) {
        return failure("the vehicle signs, and its link has no key_file");
    }
    const PortRequest request{{.group = Subject::kAllGroups}, double(hertz)};
    if (std::ranges::any_of(system->requests.all(), [&](const StandingRequest& each) {
            return each.owner != StandingRequest::kNobody && each.subject == request.subject;
        })) {
        return failure("a station has asked for all streams, and its rate holds");
    }
    system->requests.add({request, StandingRequest::kNobody, 0,
                          FrameBuilder("REQUEST_DATA_STREAM")
                              .to(system->vehicle->leader())
                              .set(u"req_message_rate", hertz)
                              .set(u"start_stop", 1)
                              .build(kRouterAddress, m_sequence++, versionOf(active->speaksV2))});
    for (const Path& path : system->vehicle->paths()) {
        schedule(*system, path.line.id,
                 mergedFor(*system, *m_book.find(path.line.id)).stepsFor(request.subject));
    }
    flush(now);
    return {};
}

void RateKeeper::advance(TimePoint now) {
    const Duration sinceLastSample = now - m_sampled.time();
    const bool samples = sinceLastSample >= 1s;
    for (const std::unique_ptr<System>& system : m_systems) {
        if (system == nullptr) {
            continue;
        }
        std::erase_if(system->ports, [&](const auto& each) {
            return system->vehicle->find(each.first) == nullptr;
        });
        endRequests(*system);
        for (const Path& path : system->vehicle->paths()) {
            if (samples) {
                system->ports[path.line.id].arrivals.sample(sinceLastSample);
            }
            watch(*system, path, now);
        }
    }
    if (samples) {
        m_sampled.set(now);
    }
    flush(now);
}

void RateKeeper::endRequests(System& system) {
    // A connection to a `remote` never closes. A script that asks once and only listens is still
    // there, but a station whose heartbeats have stopped for `address_timeout` is not.
    const auto falling = system.requests.end([&](StandingRequest& request) {
        const Connection* owner = m_book.find(request.owner);
        if (owner == nullptr || !m_policy.shareRates) {
            return true;
        }
        const AddressPool::Entry* sender = owner->pool().find(request.frame.view().source());
        request.senderBeats |= sender != nullptr && sender->heartbeat.happened();
        return sender == nullptr && request.senderBeats;
    });
    for (const Subject& subject : falling) {
        for (const Path& path : system.vehicle->paths()) {
            schedule(system, path.line.id,
                     mergedFor(system, *m_book.find(path.line.id)).stepsFor(subject));
        }
    }
}

// Copter tells no uptime after a reboot, since it then sends nothing but heartbeats.
void RateKeeper::watch(System& system, const Path& path, TimePoint now) {
    constexpr int kMostReminders = 5;
    const std::uint8_t id = system.vehicle->leader().system;
    Port& port = system.ports[path.line.id];
    const TimePoint rebooted = path.evidence.rebooted().time();
    const bool hasRebooted = std::exchange(port.rebooted, rebooted) != rebooted;
    if (!path.isLive()) {
        port.reminders = 0;
    }
    const bool mayRemind = path.isLive() && !port.streamed.within(kQuietAfter, now) &&
                           !port.reminded.within(kQuietAfter, now);
    const bool expectsStreams = mayRemind && port.reminders < kMostReminders &&
                                std::ranges::any_of(
                                    mergedFor(system, *m_book.find(path.line.id)).steps(),
                                    [](const PortRequest* step) { return step->hertz >= 1; });
    const int ownHertz = m_book.find(path.line.id)->link().policy.requestStreams;
    if (m_policy.shareRates && (hasRebooted || expectsStreams)) {
        repeatAll(id, path.line.id);
        port.reminded.set(now);
        ++port.reminders;
    } else if (mayRemind && ownHertz > 0 && path.liveSince <= now - kQuietAfter &&
               !hasBeenAsked(system.requests) && askForStreams(id, ownHertz, now)) {
        port.reminded.set(now);
    }
}

void RateKeeper::sendDue(TimePoint now) {
    for (const std::uint8_t id : std::exchange(m_due, {})) {
        System* system = m_systems[id].get();
        if (system == nullptr) {
            continue;
        }
        for (const auto& [station, answer] : std::exchange(system->answers, {})) {
            if (Connection* to = m_book.find(station)) {
                to->sendOwn(answer, now);
            }
        }
        for (const Path& path : system->vehicle->paths()) {
            if (!path.evidence.isHighLatency()) {
                sendSteps(*system, *m_book.find(path.line.id), now);
            }
        }
    }
}

void RateKeeper::sendSteps(System& system, Connection& to, TimePoint now) {
    Port& port = system.ports[to.id()];
    // Rules may give commands a higher priority, and an interval that overtook a request for its
    // group would be wiped by it.
    const auto waits = [&](const Subject& subject) {
        return subject.message && to.outlet.oldestArrival() <= port.groupSent.time();
    };
    if (std::ranges::all_of(port.due, waits)) {
        if (!port.due.empty()) {
            m_due.insert(system.vehicle->leader().system);
        }
        return;
    }
    const MergedRequests merged = mergedFor(system, to);
    std::map<Subject, const StandingRequest*> steps;
    for (const Subject& subject : std::exchange(port.due, {})) {
        for (const StandingRequest* step : merged.stepsFor(subject)) {
            steps[step->subject] = step;
        }
    }
    // On a slow line, a long row of requests would stand before the operator's next command.
    const auto isLineBusy = [&] {
        const QueuedFrame* next = to.outlet.pacedRate() > 0 ? to.outlet.peek(now) : nullptr;
        return next != nullptr && next->header().id() == message::kCommandLong;
    };
    for (const auto& [subject, step] : steps) {
        if (waits(subject) || isLineBusy()) {
            schedule(system, to.id(), {step});
            continue;
        }
        step->link == 0 ? to.sendOwn(step->frame, now) : m_host.repeatRequest(*step, to);
        port.reminded.set(now);
        if (subject.isGroup()) {
            port.groupSent.set(now);
            port.groupSender = 0;
        }
    }
}

bool RateKeeper::lacksStreams(std::uint8_t id, TimePoint now) const {
    const System* system = m_systems[id].get();
    const Path* active = system != nullptr ? system->vehicle->active() : nullptr;
    return active != nullptr && active->isLive() && active->liveSince <= now - kLostAfter &&
           takesGroupRequests(*active) && active->hearsRouter() &&
           !hasBeenAsked(system->requests) &&
           std::ranges::none_of(system->ports, [&](const auto& each) {
               return each.second.streamed.within(kLongestDelay, now);
           });
}

std::vector<RateStatus> RateKeeper::status(const Dialect& dialect) const {
    std::vector<RateStatus> all;
    for (const std::unique_ptr<System>& system : m_systems) {
        if (system == nullptr || !m_policy.shareRates) {
            continue;
        }
        const Path* active = system->vehicle->active();
        const auto port = system->ports.find(active != nullptr ? active->line.id : 0);
        for (const StandingRequest& request : system->requests.all()) {
            if (!request.subject.isVersion()) {
                all.push_back(
                    {system->vehicle->leader(), request.owner, request.frame.view().source(),
                     nameOf(request.subject, dialect), request.hertz,
                     port != system->ports.end() ? port->second.arrivals.hertzOf(request.subject)
                                                 : 0});
            }
        }
    }
    return all;
}

} // namespace mavtower
