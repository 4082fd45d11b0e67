#include "core/routing/paths/standing_requests.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace mavtower {

void StandingRequests::add(const StandingRequest& request) {
    std::erase_if(m_all, [&](const StandingRequest& each) {
        return (each.owner == request.owner || each.owner == StandingRequest::kNobody) &&
               request.subject.covers(each.subject);
    });
    if (request.resets) {
        return;
    }
    if (m_all.size() == kMost) {
        m_all.erase(m_all.begin());
    }
    m_all.push_back(request);
}

std::vector<Subject> StandingRequests::end(const std::function<bool(StandingRequest&)>& hasEnded) {
    std::vector<StandingRequest> ended;
    for (auto each = m_all.begin(); each != m_all.end();) {
        if (each->owner != StandingRequest::kNobody && hasEnded(*each)) {
            ended.push_back(*each);
            each = m_all.erase(each);
        } else {
            ++each;
        }
    }
    std::vector<Subject> falling;
    for (StandingRequest& request : ended) {
        const auto overlaps = [&](const StandingRequest& other) {
            return other.owner != StandingRequest::kNobody &&
                   (other.subject.covers(request.subject) || request.subject.covers(other.subject));
        };
        if (request.stops()) {
            continue;
        }
        // No stream stops because a station has left, so a stop that it had overruled is void.
        std::erase_if(m_all, [&](const auto& other) { return overlaps(other) && other.stops(); });
        if (std::ranges::any_of(m_all, overlaps)) {
            falling.push_back(request.subject);
        }
        const bool isTakenOver = std::ranges::any_of(m_all, [&](const StandingRequest& other) {
            return overlaps(other) && other.subject.covers(request.subject);
        });
        if (!isTakenOver) {
            request.owner = StandingRequest::kNobody;
            add(request);
        }
    }
    return falling;
}

MergedRequests::Requests MergedRequests::deciding(const Subject& subject,
                                                  std::optional<LineId> without) const {
    std::map<LineId, const StandingRequest*> byOwner;
    for (const StandingRequest* request : m_requests) {
        // A wider request would have replaced a narrower one, so the last is the narrowest.
        if (request->owner != without && request->subject.covers(subject)) {
            byOwner[request->owner] = request;
        }
    }
    Requests found;
    for (const auto& [owner, request] : byOwner) {
        found.push_back(request);
    }
    return found;
}

bool MergedRequests::isLoweredBy(const PortRequest& request, LineId sender) const {
    const auto isLoweredAt = [&](const Subject& subject) {
        return std::ranges::any_of(deciding(subject, sender), [&](const StandingRequest* other) {
            // A reset returns the message to the rate of its group, which is the highest asked.
            return other->owner != StandingRequest::kNobody && other->hertz > request.hertz &&
                   !(request.resets && other->subject.isGroup());
        });
    };
    return isLoweredAt(request.subject) ||
           std::ranges::any_of(m_requests, [&](const StandingRequest* each) {
               return request.subject.covers(each->subject) && isLoweredAt(each->subject);
           });
}

MergedRequests::Requests MergedRequests::steps() const {
    std::map<Subject, const StandingRequest*> winners;
    for (const StandingRequest* request : m_requests) {
        if (const auto [winner, isNew] = winners.try_emplace(request->subject); isNew) {
            winner->second = std::ranges::max(
                deciding(request->subject, std::nullopt), {}, [](const StandingRequest* each) {
                    return std::tuple(each->owner != StandingRequest::kNobody, each->hertz,
                                      each->subject);
                });
        }
    }
    Requests steps;
    for (const auto& [subject, winner] : winners) {
        if (winner->subject == subject) { // Otherwise a wider request gives more.
            steps.push_back(winner);
        }
    }
    return steps;
}

MergedRequests::Requests MergedRequests::stepsFor(const Subject& subject) const {
    Requests found = steps();
    Subject widened = subject;
    for (const StandingRequest* step : found) {
        widened = step->subject.covers(subject) ? step->subject : widened;
    }
    std::erase_if(found,
                  [&](const StandingRequest* step) { return !widened.covers(step->subject); });
    return found;
}

} // namespace mavtower
