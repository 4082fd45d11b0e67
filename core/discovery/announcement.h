#pragma once

#include "core/base/time.h"

#include <QJsonObject>

#include <array>

namespace mavtower {

/// The fields of a DDS participant, as named in JSON.
inline constexpr std::array kParticipantFields{"key",
                                               "user_data",
                                               "property",
                                               "rtps_protocol_version",
                                               "rtps_vendor_id",
                                               "dds_builtin_endpoints",
                                               "available_builtin_endpoints_ext",
                                               "default_unicast_locators",
                                               "product_version",
                                               "participant_name",
                                               "partition",
                                               "trust_protection_info",
                                               "trust_algorithm_info",
                                               "domain_id",
                                               "transport_info",
                                               "partial_configuration"};

/// What a participant says of itself in one SPDP sample.
struct Announcement {
    /// All of kParticipantFields, null where absent; also `domain_tag` and `cyclone_version`, if
    /// they are announced.
    QJsonObject fields;
    Duration lease = 100s;
    std::size_t size = 0;      ///< On the wire.
    bool leaving = false;      ///< Only the key means anything then.
    bool addsToOthers = false; ///< It holds only some fields, so those it lacks stay as they are.

    Announcement() {
        for (const char* name : kParticipantFields) {
            fields.insert(QLatin1String(name), QJsonValue::Null);
        }
        fields[u"participant_name"] =
            QJsonObject{{"name", QJsonValue::Null}, {"role_name", QJsonValue::Null}};
    }

    [[nodiscard]] QString key() const { return fields[u"key"].toString(); }
};

} // namespace mavtower
