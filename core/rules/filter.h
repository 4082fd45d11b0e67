#pragma once

#include "core/rules/condition.h"

#include <memory>
#include <vector>

namespace mavtower {

/// The checked chains of one configuration. Immutable, so threads share it.
struct RuleSet;

struct RuleHits {
    QString chain;
    int line = 0;
    std::uint64_t hits = 0;
};

/// A rule that a run came to.
struct RuleVisit {
    int rule = 0;  ///< Its index in the RuleSet.
    int depth = 0; ///< 0 in chain `default`.
    Mismatch mismatch = Mismatch::None;
};

/// Decides what may pass, and counts each rule's hits. It may be built on any thread, and is then
/// used by one.
class Filter {
public:
    /// Throws std::invalid_argument if `rules` is null.
    explicit Filter(std::shared_ptr<const RuleSet> rules);
    Filter(Filter&& other) noexcept;
    Filter& operator=(Filter&& other) noexcept;
    ~Filter();

    [[nodiscard]] std::uint16_t tagOf(const QString& linkName) const;
    /// The reference is valid until the next call.
    [[nodiscard]] const Verdict& judge(FrameView frame, const Route& route);
    /// The verdict, if it is a reject that does not depend on `route.to`; else null. It then counts
    /// as `runs` hits. Only the rules of chain `default` before its first `to` are looked at.
    [[nodiscard]] const Verdict* rejectionForAll(FrameView frame, const Route& route,
                                                 std::uint64_t runs);
    /// The same verdict as judge(), counted as no hit: for a second look at a frame that is already
    /// queued.
    [[nodiscard]] const Verdict& review(FrameView frame, const Route& route);
    /// As review(), and appends the rules that the run came to.
    [[nodiscard]] const Verdict& trace(FrameView frame, const Route& route,
                                       std::vector<RuleVisit>& visits);
    /// One entry per rule, in the order of the file.
    [[nodiscard]] std::vector<RuleHits> hits() const;
    /// Takes over the hits of each rule that `before` has too, in a chain of the same name. It is
    /// one pass over the rules, so the thread that uses both may call it.
    void inheritHits(const Filter& before);

private:
    class Walk;
    std::unique_ptr<Walk> m_walk;
};

} // namespace mavtower
