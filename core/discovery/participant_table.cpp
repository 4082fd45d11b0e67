#include "core/discovery/participant_table.h"

#include "core/discovery/participant_text.h"

namespace mavtower {
namespace {

/// Fills what `fields` does not announce from `known`.
void fillGaps(QJsonObject& fields, const QJsonObject& known) {
    const QJsonObject absent = Announcement().fields;
    for (const QString& name : known.keys()) {
        if (fields.value(name) == absent.value(name)) {
            fields.insert(name, known.value(name));
        }
    }
}

bool isPartial(const QJsonObject& fields) {
    return fields[u"partial_configuration"].toBool();
}

/// Every packet carries the protocol version, so an entry without one was told to us by a link.
bool isSecondHand(const QJsonObject& fields) {
    return fields[u"rtps_protocol_version"].isNull();
}

} // namespace

bool ParticipantTable::hear(Announcement announcement, const Origin& origin) {
    const std::pair key(origin.domain, announcement.key());
    auto found = m_entries.find(key);
    const bool known = found != m_entries.end();
    if (announcement.leaving) {
        if (known) {
            report(*found, "left");
            noteDeparture(*found, origin.now);
            erase(found);
        }
        return true;
    }
    QJsonObject& fields = announcement.fields;
    if (fields.value(u"domain_id").isNull()) {
        fields[u"domain_id"] = origin.domain;
    }
    const Entry before = known ? found->second : Entry{};
    if (known && (announcement.addsToOthers || isPartial(before.fields))) {
        // The two halves of an SPDP2 participant come in turns, and neither undoes the other.
        fields[u"partial_configuration"] = isPartial(fields) && isPartial(before.fields);
        fillGaps(fields, before.fields);
        announcement.size = std::max(announcement.size, before.size);
    }
    if (m_bytes - before.size + announcement.size > kMaxBytes ||
        (!known && m_entries.size() >= kMaxParticipants)) {
        return false;
    }
    m_bytes = m_bytes - before.size + announcement.size;
    QJsonObject listed = fields;
    listed[u"vendor_name"] = vendorName(fields.value(u"rtps_vendor_id").toString());
    listed[u"source_address"] = origin.address.isEmpty() ? QJsonValue() : origin.address;
    listed[u"lease_seconds"] = isSecondHand(fields) ? QJsonValue() : toSeconds(announcement.lease);
    listed[u"last_heard_us"] = qint64(origin.wallTime);
    const TimePoint expiry = origin.now + std::min(announcement.lease, kLongestLease);
    found = m_entries.insert_or_assign(key, Entry{fields, listed, announcement.size, expiry}).first;
    m_changed = true;
    if (fields != before.fields) {
        report(*found, known ? "changed" : "joined");
    }
    return true;
}

void ParticipantTable::hearSecondHand(const KnownParticipant& participant, Origin origin) {
    const QString key = participant.guid.toHex();
    if (const auto found = m_entries.find({origin.domain, key});
        (found != m_entries.end() && !isSecondHand(found->second.fields)) ||
        m_departed.contains({origin.domain, key})) {
        return;
    }
    Announcement announcement;
    QJsonObject& fields = announcement.fields;
    fields[u"key"] = key;
    fields[u"partial_configuration"] = true;
    announcement.lease = kSecondHandLease;
    announcement.size = participant.userData.size() + participant.name.size();
    if (!participant.userData.isEmpty()) {
        fields[u"user_data"] = QString(participant.userData.toHex());
    }
    if (!participant.name.isEmpty()) {
        fields[u"participant_name"] =
            QJsonObject{{"name", participant.name}, {"role_name", QJsonValue::Null}};
    }
    QJsonArray properties;
    for (const auto& [name, value] : participant.properties) {
        properties.append(QJsonArray{name, value});
        announcement.size += name.size() + value.size();
    }
    if (!properties.isEmpty()) {
        fields[u"property"] = properties;
    }
    origin.address = participant.address;
    hear(std::move(announcement), origin);
}

void ParticipantTable::noteDeparture(const Entries::value_type& entry, TimePoint now) {
    // Cyclone renews a lease with any packet, so it notices up to one announcement later.
    constexpr Duration kLinksMayLag = 1min;
    if (m_departed.size() < kMaxParticipants) {
        m_departed[entry.first] = now + kLinksMayLag;
    }
}

void ParticipantTable::expire(TimePoint now) {
    std::erase_if(m_departed, [now](const auto& each) { return each.second <= now; });
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        if (entry->second.expiry <= now) {
            if (isSecondHand(entry->second.fields)) {
                report(*entry, "left");
            } else {
                report(*entry, "went silent, and its lease ran out", Severity::Warning);
                noteDeparture(*entry, now);
            }
            entry = erase(entry);
        } else {
            ++entry;
        }
    }
}

void ParticipantTable::forgetDomain(int domain) {
    auto entry = m_entries.lower_bound({domain, {}});
    while (entry != m_entries.end() && entry->first.first == domain) {
        entry = erase(entry);
    }
}

std::vector<Event> ParticipantTable::takeEvents() {
    if (const std::size_t count = std::exchange(m_unreportedEvents, 0); count > 0) {
        m_events.push_back(
            {EventKind::Participant, Severity::Info,
             QString("%1 more DDS participants joined, changed or left").arg(count)});
    }
    return std::exchange(m_events, {});
}

QJsonArray ParticipantTable::toJson() const {
    QJsonArray list;
    for (const auto& [key, entry] : m_entries) {
        list.append(entry.listed);
    }
    return list;
}

ParticipantTable::Entries::iterator ParticipantTable::erase(Entries::iterator entry) {
    m_bytes -= entry->second.size;
    m_changed = true;
    return m_entries.erase(entry);
}

void ParticipantTable::report(const Entries::value_type& entry, const QString& what,
                              Severity severity) {
    if (m_events.size() >= kMaxEvents) {
        ++m_unreportedEvents;
        return;
    }
    const ParticipantSummary summary = summarizeParticipant(entry.second.listed);
    m_events.push_back(
        {EventKind::Participant, severity,
         QString("DDS participant %1 (%2, domain %3) %4")
             .arg(summary.name, summary.product, QString::number(summary.domain), what)});
}

} // namespace mavtower
