#include "core/mavlink/address.h"

#include <QList>

#include <algorithm>

namespace mavtower {
namespace {

std::optional<std::uint8_t> parseAddressPart(QStringView text) {
    bool ok = false;
    const uint value = text.toUInt(&ok);
    const bool digitsOnly = std::ranges::all_of(text, [](QChar c) { return c.isDigit(); });
    return ok && digitsOnly && value <= 255 ? std::optional<std::uint8_t>(value) : std::nullopt;
}

} // namespace

std::optional<Address> Address::parse(QStringView text) {
    const auto parts = text.split(u'.');
    if (parts.size() != 2) {
        return std::nullopt;
    }
    const auto first = parseAddressPart(parts[0]);
    const auto second = parseAddressPart(parts[1]);
    return first && second ? std::optional(Address{*first, *second}) : std::nullopt;
}

QString Address::toString() const {
    return QString::number(system) + u'.' + QString::number(component);
}

} // namespace mavtower
