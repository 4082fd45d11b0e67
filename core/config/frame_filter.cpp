#include "core/config/frame_filter.h"

#include "core/config/check/condition_reader.h"

namespace mavtower {

FrameFilter::Parsed FrameFilter::parse(const QString& text, const Dialect& dialect,
                                       const QStringList& linkNames) {
    std::vector<Diagnostic> errors;
    const ConditionSyntax syntax = parseCondition(text, errors);
    DiagnosticReport report(errors);
    ConditionReader reader(dialect, linkNames, report);
    FrameFilter filter;
    filter.m_condition = std::make_shared<const Condition>(reader.read(syntax));
    filter.m_linkNames = reader.namedLinks();
    return {report.errorCount() == 0 ? std::optional(filter) : std::nullopt, report.diagnostics()};
}

bool FrameFilter::matches(FrameView frame, const End& in, std::span<const End> outs) const {
    const auto tagged = [&](const End& end) {
        return LinkEnd{std::uint16_t(m_linkNames.indexOf(end.link) + 1), end.vehicles};
    };
    Route route{.to = frame.target().value_or(Address{}), .in = tagged(in)};
    const auto out = std::ranges::find_if(
        outs, [&](const End& end) { return m_condition->out.contains(tagged(end)); });
    if (out != outs.end()) {
        route.out = tagged(*out);
    }
    return m_condition->mismatch(frame, route) == Mismatch::None;
}

bool FrameFilter::matches(FrameView frame) const {
    return matches(frame, {}, {});
}

bool FrameFilter::looksAtLinks() const {
    return !m_condition->in.isAny() || !m_condition->out.isAny();
}

} // namespace mavtower
