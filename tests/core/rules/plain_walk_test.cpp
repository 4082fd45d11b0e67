#include "core/mavlink/frame_builder.h"
#include "core/rules/rule_set.h"
#include "tests/support/configs.h"
#include "tests/support/dice.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <cmath>
#include <set>

namespace mavtower {
namespace {

/// The language's definition, with no index and no shortcut.
struct PlainWalk {
    const RuleSet& rules;
    FrameView frame;
    Route route;
    std::set<int> matched;

    Verdict run() { return walk(0, {}).value_or(Verdict{.accepted = rules.acceptByDefault}); }

    [[nodiscard]] bool wouldReject(const Rule& rule) const {
        if (!rule.entersChain()) {
            return rule.action == RuleAction::Reject;
        }
        const auto verdict = PlainWalk{rules, frame, route}.walk(rule.target, {});
        return verdict ? !verdict->accepted
                       : rule.action == RuleAction::Goto && !rules.acceptByDefault;
    }

    std::optional<Verdict> walk(int chain, const Treatment& outer) {
        for (const int index : rules.chains[chain].rules) {
            const Rule& rule = rules.rules[index];
            const Mismatch mismatch = rule.condition.mismatch(frame, route);
            if (mismatch == Mismatch::Unverifiable ? !wouldReject(rule)
                                                   : mismatch != Mismatch::None) {
                continue;
            }
            matched.insert(index);
            const Treatment how = rule.treatment.inside(outer);
            if (rule.action == RuleAction::Reject) {
                return Verdict{.rule = index, .line = rule.line};
            }
            if (rule.action == RuleAction::Accept) {
                return Verdict{true,  how.latest, how.unique, how.priority.value_or(0),
                               index, rule.line,  how.within, how.interval};
            }
            if (const auto verdict = walk(rule.target, how)) {
                return verdict;
            }
            if (rule.action == RuleAction::Goto) {
                return Verdict{.accepted = rules.acceptByDefault};
            }
        }
        return std::nullopt;
    }
};

class RandomRules : public test::Dice {
public:
    /// The rarer a rule matches, the further a run gets in a long chain.
    RandomRules(quint32 seed, int spread) : Dice(seed), m_spread(spread) {}

    QString text(int ruleCount) {
        constexpr int kChains = 4;
        QString text = oneIn(2) ? "default_action accept;\n" : "";
        text += "chain c1 {} chain c2 {} chain c3 {}\n";
        for (int i = 0; i < ruleCount; ++i) {
            const int chain = oneIn(2) ? 0 : below(kChains);
            QString action = oneOf({"accept", "reject"});
            if (chain + 1 < kChains && oneIn(ruleCount > 100 ? 20 : 3)) {
                action = oneOf({"call c", "call c", "goto c"}) +
                         QString::number(chain + 1 + below(kChains - chain - 1));
            }
            if (action != "reject") {
                action += oneOf({"", "", " with priority " + number(3), " limit 2hz latest",
                                 " within 1s unique"});
            }
            text += u"chain %1 { %2%3; }\n"_qs.arg(chain == 0 ? "default" : u"c%1"_qs.arg(chain),
                                                   action, condition());
        }
        return text;
    }

    Address address() { return {std::uint8_t(below(m_spread)), std::uint8_t(below(4))}; }

    Frame frame() {
        FrameBuilder builder(oneOf({"COMMAND_LONG", "COMMAND_ACK", "PARAM_SET", "PING",
                                    "ESC_TELEMETRY_1_TO_4", "HEARTBEAT"}));
        const MessageDef& message = *builder.build({}).view().message();
        for (const FieldDef& field : message.fields) {
            if (field.isText()) {
                builder.setBytes(field.name, oneOf({"a", "A", "b"}).toUtf8());
            } else if (field.type == FieldType::Float) {
                builder.set(field.name, oneIn(6) ? NAN : below(8) / 2.0 - 1);
            } else {
                builder.set(field.name, below(5) + (oneIn(3) ? 1LL << 53 : 0),
                            below(field.count()));
            }
        }
        const Frame frame = builder.build(address());
        return oneIn(5) ? Frame(FrameView(frame.bytes(), nullptr)) : frame;
    }

private:
    QString subnet() {
        const QString base = address().toString();
        return base +
               (m_spread > 8
                    ? oneOf({"", "/15", "/8", ":253.1"})
                    : oneOf({"", "/" + number(17), "\\" + number(9), ":" + address().toString()}));
    }

    QString fieldTest() {
        if (oneIn(8)) {
            return "param_id " + oneOf({"== ", "!= "}) + oneOf({"a", "A", "B"});
        }
        return oneOf({"command", "param1", "target_system", "time_usec", "seq", "voltage[1]"}) +
               u' ' + oneOf({"==", "!=", "<", "<=", ">", ">=", "&"}) + u' ' +
               oneOf({number(5), number(5), number(5), "1.5", "-1", "nan", "9007199254740993"});
    }

    QString condition() {
        QString text;
        if (oneIn(2)) {
            text += oneOf({" {COMMAND_*, PARAM_SET, PING, 11030}", " *",
                           " {COMMAND_LONG, PARAM_*, PING, ESC_*, 99999}"});
        }
        const bool mayTest = !oneIn(3);
        if (!mayTest && text.isEmpty()) {
            text += oneOf({"", " PING", " 11030"});
        }
        text += m_spread > 8 || oneIn(2) ? " from " + subnet() : "";
        text += m_spread > 8 || oneIn(2) ? " to " + subnet() : "";
        text += oneIn(4) ? " in " + oneOf({"a", "b", "vehicles"}) : "";
        text += oneIn(4) ? " out " + oneOf({"a", "b", "vehicles"}) : "";
        for (int i = 0, count = mayTest ? below(3) : 0; i < count; ++i) {
            text += (i == 0 ? " where " : " and ") + fieldTest();
        }
        return text.isEmpty() ? text : " if" + text;
    }

    int m_spread;
};

/// Empty if the filter and the plain walk agree on every run.
QString firstDifference(quint32 seed, int ruleCount, int spread, int runs) {
    RandomRules random(seed, spread);
    const auto config = test::configOf(random.text(ruleCount), {"a", "b"});
    Filter filter(config->rules);
    std::vector<std::uint64_t> hits(ruleCount);
    const auto end = [&] {
        return LinkEnd{filter.tagOf(random.oneOf({"a", "b", "c"})), random.oneIn(2)};
    };
    for (int run = 0; run < runs; ++run) {
        const Frame frame = random.frame();
        PlainWalk plain{*config->rules, frame, {random.address(), end(), end()}};
        if (const Verdict expected = plain.run(); filter.judge(frame, plain.route) != expected) {
            return u"run %1 should end on line %2"_qs.arg(run).arg(expected.line);
        }
        for (const int index : plain.matched) {
            ++hits[index];
        }
    }
    return std::ranges::equal(filter.hits(), hits, {}, &RuleHits::hits) ? QString()
                                                                        : "the hits differ";
}

} // namespace

class PlainWalkTest : public QObject {
    Q_OBJECT

private slots:
    void agreesOnSmallRuleSets() {
        QVERIFY(rc::check([](quint32 seed) {
            const int ruleCount = *rc::gen::inRange(0, 30);
            RC_ASSERT(firstDifference(seed, ruleCount, 4, 100).toStdString() == "");
        }));
    }

    void agreesAcrossWordsAndBlocks() {
        for (const int ruleCount : {64, 65, 1024, 1025, 2500}) {
            QCOMPARE(firstDifference(ruleCount, ruleCount, 9 + ruleCount / 200, 500), "");
        }
    }
};

MAVTOWER_TEST(PlainWalkTest)

} // namespace mavtower

#include "plain_walk_test.moc"
