#include "core/transport/dds/known_participants.h"

#include "core/transport/dds/cyclone/cyclone_api.h"

#include <QUrl>

#include <span>

namespace mavtower {
namespace {

KnownParticipant describeKnown(const CycloneApi& api,
                               const dds_builtintopic_participant_t& sample) {
    const auto takeText = [&](char* text) {
        QString copy = QString::fromUtf8(text);
        api.dds_free(text);
        return copy;
    };
    KnownParticipant known{QByteArray(reinterpret_cast<const char*>(sample.key.v), 16)};
    void* data = nullptr;
    if (std::size_t size = 0; api.dds_qget_userdata(sample.qos, &data, &size)) {
        known.userData = QByteArray(static_cast<const char*>(data), qsizetype(size));
        api.dds_free(data);
    }
    if (char* name = nullptr; api.dds_qget_entity_name(sample.qos, &name)) {
        known.name = takeText(name);
    }
    char** names = nullptr;
    std::uint32_t count = 0;
    api.dds_qget_propnames(sample.qos, &count, &names);
    for (char* key : std::span(names, count)) {
        char* text = nullptr;
        api.dds_qget_prop(sample.qos, key, &text);
        const QString name = takeText(key);
        const QString value = takeText(text);
        // Properties that start with __ are Cyclone's own. An address reads udp/10.0.0.7:7410@2.
        if (name == u"__NetworkAddresses") {
            known.address = QUrl("//" + value.section(u'/', 1).section(u'@', 0, 0)).host();
        } else if (!name.startsWith(u"__")) {
            known.properties.emplace_back(name, value);
        }
    }
    api.dds_free(static_cast<void*>(names));
    return known;
}

} // namespace

std::vector<KnownParticipant> participantsKnownToLinks(int domain) {
    const CycloneApi* api = CycloneApi::ifLoaded();
    dds_entity_t own = 0;
    if (api == nullptr || api->dds_lookup_participant(domain, &own, 1) < 1) {
        return {};
    }
    // A new reader of this topic starts with all who are alive. If the link closes meanwhile, the
    // handles merely turn invalid.
    const dds_entity_t reader =
        api->dds_create_reader(own, DDS_BUILTIN_TOPIC_DCPSPARTICIPANT, nullptr, nullptr);
    std::vector<KnownParticipant> participants;
    dds_builtintopic_participant_t sample{};
    void* samples = &sample;
    for (dds_sample_info_t info; api->dds_take(reader, &samples, &info, 1, 1) == 1;) {
        if (info.valid_data && info.instance_state == DDS_IST_ALIVE) {
            participants.push_back(describeKnown(*api, sample));
        }
    }
    api->dds_delete_qos(sample.qos);
    api->dds_delete(reader);
    return participants;
}

} // namespace mavtower
