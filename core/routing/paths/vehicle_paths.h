#pragma once

#include "core/routing/paths/absent_aircraft.h"
#include "core/routing/paths/source_stream.h"

#include <QHash>

namespace mavtower {

/// The connections that reach one vehicle, and which of them is active.
class VehiclePaths {
public:
    /// What the RingProbe has found of a path.
    struct RingTest {
        int failures = 0;
        bool passed = false;
    };

    struct Path {
        Connection* connection = nullptr;
        LastTime heard;
        TimePoint steadySince = kNever;
        Duration lag{};
        VehicleEvidence evidence;
        bool onceTheSame = false;
        bool carriesTheStream = false; ///< The very frames that another path brings.
        TimePoint differsSince = kNever;
        TimePoint agreesSince = kNever;
        bool foreign = false; ///< Another aircraft with the same id is behind it.
        RingTest ring;
    };

    struct Move {
        Connection* from = nullptr; ///< Null if it has closed.
        Connection* to = nullptr;   ///< Null if only another aircraft is left.
        QString reason;
        bool sameAircraft = true;
        bool isNews = true; ///< Not if the same line has only come back.
    };

    /// A path must be good for this long before it takes over from one that still works.
    static constexpr Duration kSteadyTime = 3s;

    VehiclePaths(Address vehicle, TimePoint now) : m_vehicle(vehicle), m_since(now) {}

    void add(Connection& connection, LastTime heard, TimePoint now);
    void remove(const Connection& connection);
    [[nodiscard]] Path* find(const Connection& connection) {
        const auto found = std::ranges::find(m_paths, &connection, &Path::connection);
        return found != m_paths.end() ? &*found : nullptr;
    }

    /// Weighs the paths, and moves to another if it should.
    [[nodiscard]] std::optional<Move> review(const RoutingPolicy& policy,
                                             const SourceStream& stream, TimePoint now);
    /// The operator's choice. It holds for as long as that path works.
    [[nodiscard]] Move choose(Path& path, TimePoint now);
    void forgetAbsent() { m_absent.reset(); }

    [[nodiscard]] Address vehicle() const { return m_vehicle; }
    /// Oldest first.
    [[nodiscard]] const std::vector<Path>& paths() const { return m_paths; }
    [[nodiscard]] std::span<Path> paths() { return m_paths; }
    /// Null while the aircraft's own paths are gone.
    [[nodiscard]] Connection* active() const { return m_active; }
    [[nodiscard]] bool hasForeign() const { return std::ranges::any_of(m_paths, &Path::foreign); }
    [[nodiscard]] bool hasArmedForeign() const;
    /// No path is left, and nothing has to be remembered.
    [[nodiscard]] bool isOver(TimePoint now) const {
        return m_paths.empty() && !m_absent && !remembersClash(now);
    }
    [[nodiscard]] bool wasChosen() const { return m_chosen; }
    /// The label of the last active path, even if it has closed.
    [[nodiscard]] const QString& activeLabel() const { return m_activeLine.label; }
    /// What happened, if the active path has moved within `span`.
    [[nodiscard]] std::optional<QString> recentMove(Duration span, TimePoint now) const;

private:
    /// What is remembered of a connection after it has closed.
    struct Line {
        QString label;
        QString link;
        QString identity;
    };
    struct Absent {
        AbsentAircraft aircraft;
        LastTime heard;
        Line line;
    };

    // vehicle_paths.cpp
    void activate(Connection& connection);
    [[nodiscard]] Path* activePath() { return m_active != nullptr ? find(*m_active) : nullptr; }
    [[nodiscard]] bool isQualified(const Path& path) const;
    [[nodiscard]] const AddressPool::Entry& entryOf(const Path& path) const {
        return *path.connection->pool().find(m_vehicle);
    }
    void measureLags(const SourceStream& stream, Duration timeout, TimePoint now);
    [[nodiscard]] std::optional<Move> pick(const FailoverPolicy& policy, TimePoint now);
    Move moveTo(Path& path, QString reason, TimePoint now);

    // vehicle_paths_clash.cpp
    /// The other aircraft is still the other one after it has redialled.
    [[nodiscard]] bool remembersClash(TimePoint now) const { return m_clashed.within(120s, now); }
    /// Whether it is known to lead to the aircraft that counts, and not to the other one.
    [[nodiscard]] bool isTrusted(const Connection& connection) const;
    void noteAbsent(const Path& active);
    void reviewAbsent(const RoutingPolicy& policy, TimePoint now);
    void compareAircraft(const SourceStream& stream, Duration timeout, TimePoint now);
    void weigh(Path& path, VehicleEvidence::Finding finding, TimePoint now) const;

    Address m_vehicle;
    TimePoint m_since;
    std::vector<Path> m_paths;
    Connection* m_active = nullptr;
    Line m_activeLine;
    QHash<QString, QString> m_formerLines; ///< Identities by link, of its paths that have closed.
    std::unique_ptr<Absent> m_absent;
    QString m_foreignLink;
    LastTime m_clashed;
    /// Both aircraft were heard at once, or the operator chose. Else only m_absent upholds a clash.
    bool m_clashIsProven = false;
    bool m_chosen = false;

    LastTime m_moved;
    QString m_lastMove;
};

} // namespace mavtower
