// How the Topology tells our own frames, brought back, from those of a second path.

#include "core/routing/paths/topology.h"

namespace mavtower {
namespace {

constexpr Duration kEchoMemory = 60s;

} // namespace

bool Topology::isKnownToEcho(const Connection& from, TimePoint now) {
    return from.intake().echoed.within(kEchoMemory, now);
}

bool Topology::takesCopyForEcho(const Connection& from, const AddressPool::Entry* entry,
                                Address address, TimePoint now) const {
    // An autopilot passes a station's heartbeats from one of its ports to the others. Believing
    // that the station is up there would keep its commands from going that way.
    if (from.reachesVehicle() && paths(address.system) == nullptr) {
        return entry == nullptr || !(entry->preloaded || entry->heardFirst.within(3s, now));
    }
    if (entry != nullptr || from.sent().frames == 0) {
        return false;
    }
    const bool reachesItsSystem =
        paths(address.system) != nullptr && !from.pool().addressesOf(address.system).empty();
    return (from.reachesStation() && !reachesItsSystem) ||
           from.intake().failedTrial.within(kEchoMemory, now);
}

void Topology::noteEcho(Connection& from, Address address, TimePoint now) {
    Connection::Intake& intake = from.intake();
    intake.echoed.set(now);
    if (intake.failedTrialAgain) { // Another trial would only cost it telemetry.
        intake.failedTrial.set(now);
    }
    if (from.pool().find(address) != nullptr) {
        remove(from, address, "it was an echo", now);
    }
}

void Topology::passTrial(Connection& from, Address address,
                         const SourceStream::Sighting& sighting) {
    const auto trial = m_trials.find({&from, address});
    if (!sighting.earlier || *sighting.earlier >= trial->second.firstWithheld) {
        m_trials.erase(trial);
        from.pool().find(address)->onTrial = false;
        from.intake().failedTrialAgain = false;
        from.addressesChanged();
    }
}

void Topology::judgeTrials(TimePoint now) {
    constexpr FrameHistory::Index kUnanswered = 3;
    std::vector<std::pair<Connection*, Address>> echoes;
    for (const auto& [key, trial] : m_trials) {
        FrameHistory& history = sourceFor(key.second).stream().history();
        const FrameHistory::Index last = trial.firstWithheld + kUnanswered - 1;
        if (last < history.end() &&
            (last < history.begin() || history.ageOf(last, now) > trial.delay * 5 / 4 + 250ms)) {
            echoes.push_back(key);
        }
    }
    for (const auto& [connection, address] : echoes) {
        Connection::Intake& intake = connection->intake();
        // One failure may be a real path that stalled just then.
        intake.failedTrialAgain |=
            intake.failedTrial.happened() && !intake.failedTrial.within(kEchoMemory, now);
        intake.failedTrial.set(now);
        noteEcho(*connection, address, now);
    }
}

void Topology::lookForRings(TimePoint now) {
    std::vector<RingProbe::Candidate> candidates;
    for (const std::unique_ptr<VehiclePaths>& reaching : m_paths) {
        if (reaching == nullptr) {
            continue;
        }
        const Address vehicle = reaching->vehicle();
        for (VehiclePaths::Path& path : reaching->paths()) {
            if (!path.connection->pool().find(vehicle)->heardFirst.happened()) {
                candidates.push_back({vehicle, &path, &sourceFor(vehicle).stream()});
            }
        }
    }
    m_ringProbe.advance(candidates, m_connections, now);
}

} // namespace mavtower
