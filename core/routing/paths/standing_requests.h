#pragma once

#include "core/routing/paths/frame_history.h"
#include "core/routing/paths/port_request.h"

#include <functional>
#include <vector>

namespace mavtower {

/// A request for streams or for the version that still holds.
struct StandingRequest : PortRequest {
    /// The owner of a request whose station has left, and of all where rates are not shared. It
    /// holds only where no station has a request, and the next request replaces it.
    static constexpr LineId kNobody = 0;

    LineId owner = kNobody;
    std::uint32_t link = 0; ///< Where it came in; 0 if the router made it.
    Frame frame;            ///< Without its definition, which a change of dialect could end.
    bool senderBeats = false;
};

/// The rates that each station would get of one vehicle if it were alone.
class StandingRequests {
public:
    static constexpr std::size_t kMost = 256;

    /// It replaces what it covers of its owner's requests and of nobody's, as on the autopilot.
    void add(const StandingRequest& request);
    /// Takes these from their owners. Returns the subjects whose rate falls to another station's.
    std::vector<Subject> end(const std::function<bool(StandingRequest&)>& hasEnded);
    /// Oldest first.
    [[nodiscard]] const std::vector<StandingRequest>& all() const { return m_all; }

private:
    std::vector<StandingRequest> m_all;
};

/// The requests that may go up one path, merged so that the highest rate holds. It points into the
/// StandingRequests, so it lasts until those change.
class MergedRequests {
public:
    using Requests = std::vector<const StandingRequest*>;

    explicit MergedRequests(Requests requests) : m_requests(std::move(requests)) {}

    /// Whether the autopilot would then send anything more slowly than another station has asked.
    [[nodiscard]] bool isLoweredBy(const PortRequest& request, LineId sender) const;
    /// The requests that set all rates, in the order in which the autopilot must get them.
    [[nodiscard]] Requests steps() const;
    /// Those of them that set the rate of this subject, and then restore what that wipes.
    [[nodiscard]] Requests stepsFor(const Subject& subject) const;

private:
    /// For each owner but `without`, its narrowest request that covers the subject.
    [[nodiscard]] Requests deciding(const Subject& subject, std::optional<LineId> without) const;

    Requests m_requests;
};

} // namespace mavtower
