#pragma once

#include "tests/core/routing/simulation/aircraft.h"
#include "tests/core/routing/simulation/hub.h"
#include "tests/core/routing/simulation/ledger.h"
#include "tests/core/routing/simulation/station.h"

#include <span>

namespace mavtower::test {

/// A flying day around one router: aircraft on lossy, late and failing links, and stations with bad
/// habits. It knows which links work, and from that what must arrive. flight.cpp makes things
/// happen, and flight_promises.cpp judges them.
class Flight {
public:
    explicit Flight(Network& network);

    /// Returns how many commands and texts were owed, and came.
    int run();

private:
    /// One link between the router and one or more aircraft.
    struct Line {
        Plug* plug = nullptr; ///< The router's.
        std::size_t port = 0; ///< Of the aircraft.
        bool isSerial = false;
        bool isStalled = false;
        TimePoint downSince; ///< Since when that way works; kNever while it does not.
        TimePoint upSince;

        TimePoint openedAt; ///< Its present connection.
    };
    /// An aircraft, and until when the contract excuses each kind of fault.
    struct Flier {
        Aircraft* aircraft = nullptr;
        std::vector<Line*> lines;
        Duration slowest{}; ///< The longest delay of its lines.
        Duration spread{};  ///< Between that and the shortest.
        TimePoint mayLoseUntil;
        TimePoint strangeUntil; ///< One of its connections may be no path yet.
        bool mayCopy = false;   ///< The stations may get a text twice, or an older position.
        TimePoint askAt;        ///< When its streams are asked for, once after each boot.
        TimePoint reachableSince = kNever;
        TimePoint fooledSince = kNever;
        bool wasAsked = false; ///< The router knew it when the request came.
    };
    struct Seat {
        Station* station = nullptr;
        TimePoint blindUntil;
    };

    void addLines(std::span<Flier> fliers, const QString& link);
    void addHandheld(Aircraft& aircraft);
    void converse(Flier& flier);
    void disturbStation();
    void disturbLine();
    void cutOrMend(Line& line);
    void reboot(Flier& flier);
    [[nodiscard]] std::vector<Flier*> fliersOn(const Line& line);
    template <typename Range>
    [[nodiscard]] auto& anyOf(Range& range) {
        return range[m_network.dice.below(int(range.size()))];
    }

    void excuseCopies(Flier& flier);
    void excuseDeath(const Line& line);
    void excuseNewConnection(Line& line, bool continues);
    void oweCommand(const Flier& flier, int number);
    void oweText(const Flier& flier, int number);
    [[nodiscard]] bool isWhole(const Flier& flier, const Line& line) const;
    [[nodiscard]] bool isReachable(const Flier& flier) const;
    void checkUplink(Flier& flier);
    void checkPositions(Flier& flier);
    void checkCalm();

    Network& m_network;
    bool m_isHealthy; ///< Nothing is lost or late, and nothing fails.
    bool m_isLossy;
    bool m_isProbed;
    bool m_hasHandheld;
    Hub& m_hub;
    Ledger m_ledger;
    std::deque<Line> m_lines;
    std::vector<Flier> m_fliers;
    std::vector<Seat> m_seats; ///< The first is the pilot, who commands every aircraft each second.
    qsizetype m_earlyFailovers = 0;
    TimePoint m_start;
    TimePoint m_stationsLeave;
};

} // namespace mavtower::test
