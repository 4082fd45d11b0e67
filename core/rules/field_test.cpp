#include "core/rules/field_test.h"

#include <cmath>
#include <limits>
#include <utility>

namespace mavtower {
namespace {

template <typename A, typename B>
std::partial_ordering orderOf(A a, B b) {
    if constexpr (std::is_integral_v<A> && std::is_integral_v<B>) {
        if (std::cmp_equal(a, b)) {
            return std::partial_ordering::equivalent;
        }
        return std::cmp_less(a, b) ? std::partial_ordering::less : std::partial_ordering::greater;
    } else {
        // NaN means "not set" in commands, so a rule must be able to ask for it.
        const bool bothUnset = std::isnan(double(a)) && std::isnan(double(b));
        return bothUnset ? std::partial_ordering::equivalent : double(a) <=> double(b);
    }
}

bool satisfies(std::partial_ordering order, Comparison comparison) {
    switch (comparison) {
    case Comparison::Equal:
        return std::is_eq(order);
    case Comparison::NotEqual:
        return std::is_neq(order);
    case Comparison::Less:
        return std::is_lt(order);
    case Comparison::LessOrEqual:
        return std::is_lteq(order);
    case Comparison::Greater:
        return std::is_gt(order);
    case Comparison::GreaterOrEqual:
        return std::is_gteq(order);
    case Comparison::AnyBit:
        break;
    }
    return false;
}

} // namespace

std::uint64_t bitsOf(const Number& number) {
    if (const auto* real = std::get_if<double>(&number)) {
        return std::abs(*real) < 0x1p63 ? std::uint64_t(std::int64_t(*real)) : 0;
    }
    return numberAs<std::uint64_t>(number);
}

const FieldDef* FieldTest::fieldIn(const MessageDef& message) const {
    const FieldDef* found = message.field(field);
    const bool fits =
        found != nullptr && found->isText() == text.has_value() && element < found->count();
    return fits ? found : nullptr;
}

QByteArrayView FieldTest::textIn(FrameView frame, const FieldDef& definition,
                                 TextBuffer& buffer) const {
    const QByteArrayView raw = readText(frame, definition);
    if (!anyCase) {
        return raw;
    }
    std::ranges::transform(raw, buffer.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c; });
    return {buffer.data(), raw.size()};
}

Number FieldTest::numberFor(FieldType type) const {
    const auto real = numberAs<double>(number);
    const bool rounds =
        type == FieldType::Float && std::abs(real) <= std::numeric_limits<float>::max();
    return rounds ? Number(double(float(real))) : number;
}

bool FieldTest::holdsFor(const Number& value, FieldType type) const {
    if (comparison == Comparison::AnyBit) {
        return (bitsOf(value) & bitsOf(number)) != 0;
    }
    const auto order =
        std::visit([](auto a, auto b) { return orderOf(a, b); }, value, numberFor(type));
    return satisfies(order, comparison);
}

bool FieldTest::holdsFor(FrameView frame) const {
    const FieldDef* found = fieldIn(*frame.message());
    if (found == nullptr) {
        return false;
    }
    if (text) {
        TextBuffer buffer{};
        return satisfies(textIn(frame, *found, buffer).compare(*text) <=> 0, comparison);
    }
    return holdsFor(readNumber(frame, *found, element), found->type);
}

} // namespace mavtower
