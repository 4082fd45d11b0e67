#pragma once

#include "core/discovery/announcement.h"
#include "core/routing/event.h"
#include "core/transport/dds/known_participants.h"

#include <QJsonArray>

#include <map>

namespace mavtower {

/// The participants that are alive. It does no I/O, and takes the time as an argument.
class ParticipantTable {
public:
    static constexpr std::size_t kMaxParticipants = 4096;
    /// Of all their announcements together.
    static constexpr std::size_t kMaxBytes = std::size_t(8) << 20;
    /// A longer lease is cut to this, so that a crashed participant does not stay for good.
    static constexpr Duration kLongestLease = 1h;
    static constexpr Duration kSecondHandLease = 3s;
    /// The most that one takeEvents() returns. The rest become one, so they bury no other event.
    static constexpr std::size_t kMaxEvents = 20;

    /// Where and when an announcement was heard.
    struct Origin {
        int domain = 0;
        QString address; ///< Empty if unknown.
        TimePoint now{};
        UnixMicros wallTime = 0;
    };

    /// False if there is no room for it.
    bool hear(Announcement announcement, const Origin& origin);
    /// Lists, as partial, one that a link knows but whose announcement has not been heard. It stays
    /// for as long as this is repeated within kSecondHandLease.
    void hearSecondHand(const KnownParticipant& participant, Origin origin);
    void expire(TimePoint now);
    void forgetDomain(int domain);

    [[nodiscard]] std::vector<Event> takeEvents();
    /// Whether toJson() would differ from the last time that this was asked.
    [[nodiscard]] bool takeChanged() { return std::exchange(m_changed, false); }
    /// By domain and key. Beside its fields, each has `vendor_name`, `source_address`,
    /// `lease_seconds` and `last_heard_us`.
    [[nodiscard]] QJsonArray toJson() const;

private:
    struct Entry {
        QJsonObject fields;
        QJsonObject listed;
        std::size_t size = 0;
        TimePoint expiry{};
    };
    using Entries = std::map<std::pair<int, QString>, Entry>;

    Entries::iterator erase(Entries::iterator entry);
    void noteDeparture(const Entries::value_type& entry, TimePoint now);
    void report(const Entries::value_type& entry, const QString& what,
                Severity severity = Severity::Info);

    Entries m_entries;
    /// Participants that have just left, each with the time until which a link may still list it.
    std::map<Entries::key_type, TimePoint> m_departed;
    std::size_t m_bytes = 0;
    std::vector<Event> m_events;
    std::size_t m_unreportedEvents = 0;
    bool m_changed = false;
};

} // namespace mavtower
