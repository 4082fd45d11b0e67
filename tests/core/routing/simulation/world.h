#pragma once

#include "tests/support/engine.h"

#include <deque>
#include <random>
#include <set>

namespace mavtower::test {

/// A seeded flying day around the engine: vehicles on one to three lossy, late, duplicating and
/// flapping links, stations that command them, reboots and rule swaps. It watches all that leaves.
class World {
public:
    explicit World(unsigned seed);

    /// Returns the first broken promise, or nothing.
    [[nodiscard]] QString run();
    [[nodiscard]] qsizetype delivered() const { return m_delivered; }

private:
    struct Line {
        QString link;
        Address owner;
        Connection* connection = nullptr;
        Duration delay{};
        int lossPercent = 0;
        int repeatPercent = 0;
        bool paced = false;
        bool cut = false;
        std::deque<std::pair<TimePoint, QByteArray>> inFlight;
    };
    struct Sender {
        Address address;
        bool isVehicle = false;
        std::uint8_t sequence = 0;
        std::uint32_t uptimeMs = 0;
    };
    struct Record {
        std::map<QString, int>
            arrivals; ///< By link. Repeats on one line are retries, and all pass.
        std::map<Address, int> departures; ///< By whoever is behind the lines.
        std::set<Address> afterHeartbeatOf;
    };

    [[nodiscard]] int below(int limit) { return int(m_random() % unsigned(limit)); }
    void speak(Sender& sender, int step);
    void disturb();
    void carry(Line& line);
    void open(Line& line);
    void watch();
    void account();
    void close(Line& line);
    void require(bool holds, const char* promise);

    std::mt19937 m_random;
    Engine m_engine;
    std::vector<Sender> m_senders;
    std::vector<Line> m_lines;
    int m_rules = 0;
    std::uint32_t m_number = 0;
    std::map<QByteArray, Record> m_records;
    std::set<Address> m_introduced;
    std::map<std::pair<Address, Address>, std::uint32_t> m_lastTelemetry;
    std::map<ConnectionId, std::int64_t> m_owed; ///< Copies accepted, less those dropped later.
    qsizetype m_delivered = 0;
    QString m_broken;
};

} // namespace mavtower::test
