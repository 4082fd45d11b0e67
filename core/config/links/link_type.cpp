#include "core/config/links/link_type.h"

#include <algorithm>

namespace mavtower {
namespace {

template <typename... Settings>
std::vector<LinkType> typesOfEach(std::type_identity<std::variant<Settings...>> /*list*/) {
    std::vector<LinkType> all;
    (std::ranges::move(Settings::types(), std::back_inserter(all)), ...);
    return all;
}

} // namespace

std::vector<const LinkOption*> LinkType::allOptions() const {
    std::vector<const LinkOption*> all;
    const std::span<const LinkOption> common = commonLinkOptions();
    for (const auto part : {common.first(1), {options.data(), options.size()}, common.subspan(1)}) {
        for (const LinkOption& each : part) {
            all.push_back(&each);
        }
    }
    return all;
}

const LinkOption* LinkType::option(const QString& key) const {
    const std::vector<const LinkOption*> all = allOptions();
    const auto found = std::ranges::find_if(
        all, [&](const LinkOption* each) { return key == QLatin1String(each->keyword.name); });
    return found == all.end() ? nullptr : *found;
}

LinkConfig LinkType::make(const std::function<bool(const LinkOption&, LinkConfig&)>& read) const {
    LinkConfig link = blank();
    std::vector<const LinkOption*> defaulted;
    for (const LinkOption* each : allOptions()) {
        if (!read(*each, link) && each->setDefault) {
            defaulted.push_back(each);
        }
    }
    for (const LinkOption* each : defaulted) {
        each->setDefault(link);
    }
    return link;
}

std::span<const LinkType> linkTypes() {
    static const std::vector<LinkType> types = typesOfEach(std::type_identity<LinkSettings>());
    return types;
}

const LinkType& typeOf(const LinkConfig& link) {
    const std::span<const LinkType> types = linkTypes();
    return *std::find_if(types.rbegin(), types.rend(), [&](const LinkType& type) {
        return type.defaults.index() == link.settings.index() &&
               (!*type.selectedBy || !type.option(type.selectedBy)->storage.values(link).isEmpty());
    });
}

QString kindOf(const LinkSettings& settings) {
    return typeOf({.settings = settings}).block.name;
}

LinkConfig defaultLink(const LinkSettings& settings) {
    LinkConfig link{.settings = settings};
    for (const LinkOption& option : commonLinkOptions()) {
        if (option.setDefault) {
            option.setDefault(link);
        }
    }
    return link;
}

QStringList defaultValues(const LinkOption& option, LinkConfig link) {
    if (option.setDefault) {
        option.setDefault(link);
        return option.storage.values(link);
    }
    return option.storage.values(typeOf(link).blank());
}

} // namespace mavtower
