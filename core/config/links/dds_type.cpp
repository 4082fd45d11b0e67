#include "core/config/links/link_type.h"

namespace mavtower {
namespace {

#ifdef MAVTOWER_WITH_DDS
constexpr const char* kDdsUnavailable = "";
#else
constexpr const char* kDdsUnavailable = "this mavtower was built without Cyclone DDS, so it has no "
                                        "dds link; build it with -DMAVTOWER_DDS=ON";
#endif

QString ddsName(const LinkConfig& link) {
    return "dds:" + QString::number(std::get<DdsSettings>(link.settings).domain);
}

LinkFootprint ddsFootprint(const LinkConfig& link) {
    const auto& dds = std::get<DdsSettings>(link.settings);
    return {.claim = ddsName(link) + u' ' + dds.publish + u' ' + dds.subscribe,
            .claimRefusal = "these topics are already used by ",
            .openTo = "join this domain"};
}

} // namespace

std::vector<LinkType> DdsSettings::types() {
    return {{.block = Keyword{"dds", "MAVLink over DDS topics"},
             .title = "DDS",
             .defaults = DdsSettings(),
             .options =
                 {{{"domain", "The DDS domain"},
                   storedIn(parseDomain, &DdsSettings::domain),
                   {.editor = OptionRow::Integer, .label = "D&omain", .highest = kHighestDomain},
                   LinkOption::AlwaysWritten},
                  {{"publish", "The topic that frames leave on"},
                   storedIn(parseTopic, &DdsSettings::publish),
                   {.editor = OptionRow::Text, .label = "P&ublish", .prompt = "Enter a topic."}},
                  {{"subscribe", "The topic that frames come in on"},
                   storedIn(parseTopic, &DdsSettings::subscribe),
                   {.editor = OptionRow::Text, .label = "Subs&cribe", .prompt = "Enter a topic."}}},
             .defaultName = ddsName,
             .footprint = ddsFootprint,
             .unavailable = kDdsUnavailable}};
}

} // namespace mavtower
