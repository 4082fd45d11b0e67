#include "core/rules/condition.h"

namespace mavtower {

Mismatch Condition::mismatch(FrameView frame, const Route& route) const {
    if (!messages.empty() && !std::ranges::binary_search(messages, frame.id())) {
        return Mismatch::Message;
    }
    if (!from.contains(frame.source())) {
        return Mismatch::From;
    }
    if (!to.contains(route.to)) {
        return Mismatch::To;
    }
    if (!in.contains(route.in)) {
        return Mismatch::In;
    }
    if (!out.contains(route.out)) {
        return Mismatch::Out;
    }
    if (!frame.isVerified()) {
        return where.empty() ? Mismatch::None : Mismatch::Unverifiable;
    }
    return fieldsMatch(frame) ? Mismatch::None : Mismatch::Where;
}

bool Condition::fieldsMatch(FrameView frame) const {
    return std::ranges::all_of(where, [&](const FieldTest& test) { return test.holdsFor(frame); });
}

} // namespace mavtower
