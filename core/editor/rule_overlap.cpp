#include "core/editor/rule_overlap.h"

#include "core/config/frame_filter.h"
#include "core/config/text/values.h"

namespace mavtower {
namespace {

// Each of these narrows `part` to `other`, and returns false if nothing is left of it.

bool narrowLink(QString& part, const QString& other) {
    part = part.isEmpty() ? other : part;
    return other.isEmpty() || part == other;
}

bool narrowSubnet(QString& part, const QString& other) {
    if (narrowLink(part, other)) {
        return true;
    }
    const Result<Subnet> ours = parseSubnet(part);
    const Result<Subnet> theirs = parseSubnet(other);
    if (!ours || !theirs || ((ours->address ^ theirs->address) & ours->mask & theirs->mask) != 0) {
        return false;
    }
    const auto written = [](int bits) {
        return Address{std::uint8_t(bits >> 8), std::uint8_t(bits)}.toString();
    };
    const int mask = ours->mask | theirs->mask;
    if (mask == theirs->mask) {
        part = other;
    } else if (mask != ours->mask) {
        part = written(ours->address | theirs->address) + u':' + written(mask);
    }
    return true;
}

bool narrowMessages(QStringList& part, const QStringList& other, const Dialect& dialect) {
    if (part.isEmpty() || other.isEmpty()) {
        part += other;
        return true;
    }
    const auto filterOf = [&](const QStringList& messages) {
        return FrameFilter::parse(RuleParts{.messages = messages}.condition(), dialect)
            .filter.value_or(FrameFilter());
    };
    std::vector<MessageId> shared;
    std::ranges::set_intersection(filterOf(part).messages(), filterOf(other).messages(),
                                  std::back_inserter(shared));
    part.clear();
    for (const MessageId id : shared) {
        const MessageDef* message = dialect.message(id);
        part.append(message != nullptr ? message->name : QString::number(id));
    }
    return !part.isEmpty();
}

} // namespace

std::optional<RuleParts> narrowedTo(RuleParts rule, const RuleParts& other,
                                    const Dialect& dialect) {
    if (!narrowLink(rule.in, other.in) || !narrowLink(rule.out, other.out) ||
        !narrowSubnet(rule.from, other.from) || !narrowSubnet(rule.to, other.to) ||
        !narrowMessages(rule.messages, other.messages, dialect)) {
        return std::nullopt;
    }
    std::ranges::copy(other.where, std::back_inserter(rule.where));
    // The messages that are left may lack a field that it tests.
    const RuleParts tests{.messages = rule.messages, .where = rule.where};
    return FrameFilter::parse(tests.condition(), dialect).filter ? std::optional(rule)
                                                                 : std::nullopt;
}

} // namespace mavtower
