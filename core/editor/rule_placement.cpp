#include "core/editor/rule_placement.h"

#include "core/config/check/rule_reader.h"
#include "core/config/edit/config_edits.h"
#include "core/config/text/values.h"
#include "core/editor/rule_overlap.h"

#include <QSet>

#include <map>
#include <set>

namespace mavtower {
namespace {

/// Rules to add, by the offset that each goes before.
using Insertions = std::map<int, QString>;

Result<SyntaxTree> parseForPlacing(const QString& text) {
    SyntaxTree tree = parseConfig(text);
    if (tree.errors.empty()) {
        return tree;
    }
    const Diagnostic& error = tree.errors.front();
    return failure(QString("line %1: %2").arg(QString::number(error.span.line), error.message));
}

QString chainNameOf(const BlockSyntax& block) {
    return isDefaultChain(block) ? u"default"_qs : block.name.text;
}

/// Breaks a long rule between its words, so that it fits the editor with its indent.
QString wrapped(const QString& rule) {
    constexpr int kLongestLine = 66;
    QString text = rule;
    int lineStart = 0;
    int lastGap = 0;
    for (const Token& token : tokenize(rule)) {
        if (const int before = token.span.offset - 1; before > 0 && rule[before] == u' ') {
            lastGap = before;
        }
        if (token.span.end() - lineStart > kLongestLine && lastGap > lineStart) {
            text[lineStart = lastGap] = u'\n';
        }
    }
    return text.replace(u'\n', "\n    ");
}

/// Each rule gets a line of its own, and with it a hit count of its own.
QString withInsertions(const QString& text, const Insertions& insertions) {
    QString edited;
    qsizetype copied = 0;
    for (const auto& [offset, rule] : insertions) {
        qsizetype start = offset;
        while (start > 0 && (text[start - 1] == u' ' || text[start - 1] == u'\t')) {
            --start;
        }
        const bool startsLine = start == 0 || text[start - 1] == u'\n';
        const QString step = text[offset] == u'}' ? "    " : "";
        const QString indent =
            startsLine ? text.sliced(start, offset - start) : QString(4 - step.size(), u' ');
        edited += QStringView(text).sliced(copied, start - copied);
        edited += startsLine ? "" : "\n";
        for (const QString& line : rule.split(u'\n')) {
            edited += (line.isEmpty() ? line : indent + step + line) + u'\n';
        }
        edited += indent;
        copied = offset;
    }
    return edited + text.sliced(copied);
}

Result<QString> withLastRule(const QString& text, const SyntaxTree& tree, const QString& rule,
                             Insertions others) {
    const auto last = std::find_if(tree.blocks.rbegin(), tree.blocks.rend(), isDefaultChain);
    if (last == tree.blocks.rend()) {
        return insertRule(withInsertions(text, others), rule);
    }
    others[last->closeBrace.span.offset] = rule;
    return withInsertions(text, others);
}

bool acceptsByDefault(const SyntaxTree& tree) {
    const auto last =
        std::find_if(tree.options.rbegin(), tree.options.rend(),
                     [](const auto& option) { return option.key.is("default_action"); });
    return last != tree.options.rend() && last->values.front().is("accept");
}

/// The offsets of closing braces, by the chain's name.
using ChainEnds = std::map<QString, int>;

/// The chains whose end can be reached, and always leads to `default_action`.
ChainEnds endsAtDefault(const SyntaxTree& tree) {
    ChainEnds ends{{"default", 0}};
    std::set<QString> entered{"default"};
    std::set<QString> leftOtherwise;
    for (const BlockSyntax& block : tree.blocks) {
        ends[chainNameOf(block)] = block.closeBrace.span.offset;
        for (const RuleSyntax& rule : block.rules) {
            if (rule.chain) {
                (rule.action.is("goto") ? entered : leftOtherwise).insert(rule.chain.text);
            }
            if (!rule.ifKeyword && !rule.action.is("call")) {
                leftOtherwise.insert(chainNameOf(block));
            }
        }
    }
    std::erase_if(ends, [&](const auto& end) {
        return !entered.contains(end.first) || leftOtherwise.contains(end.first);
    });
    return ends;
}

/// Whether the rule has a limit that is at least as strict.
bool isAtMost(const RuleParts& rule, const QString& limit) {
    return parseInterval(rule.limit).value_or(Duration()) >= parseInterval(limit).value_or(1ns);
}

} // namespace

Result<QString> placeRule(const QString& text, const RuleParts& rule) {
    if (!rule.accepts) {
        return insertRule(text, rule.toText());
    }
    return parseForPlacing(text).and_then([&](const SyntaxTree& tree) -> Result<QString> {
        for (const BlockSyntax& block : tree.blocks) {
            const auto other = std::ranges::find_if(
                block.rules, [](const RuleSyntax& next) { return !next.action.is("reject"); });
            if (isDefaultChain(block) && other != block.rules.end()) {
                return withInsertions(text, {{other->span.offset, rule.toText()}});
            }
        }
        return withLastRule(text, tree, rule.toText(), {});
    });
}

Result<QString> placeBans(const QString& text, const QString& lines) {
    return parseForPlacing(text).and_then([&](const SyntaxTree& tree) -> Result<QString> {
        QStringList missing = lines.split(u'\n');
        missing.removeIf([](const QString& line) { return line.startsWith(u'#'); });
        // Only the leading `reject` rules count as present: a later one may never be reached.
        const auto chain = std::ranges::find_if(tree.blocks, isDefaultChain);
        if (chain != tree.blocks.end()) {
            for (auto rule = chain->rules.begin();
                 rule != chain->rules.end() && rule->action.is("reject"); ++rule) {
                missing.removeAll(RuleParts::of(*rule).toText());
            }
        }
        return missing.isEmpty() ? text : insertRule(text, lines);
    });
}

Result<QString> placeLimit(const QString& text, const Dialect& dialect, const RuleParts& limited) {
    const Result<SyntaxTree> tree = parseForPlacing(text);
    if (!tree) {
        return failure(tree.error());
    }
    std::map<QString, QSet<QString>> rulesSoFar; // By chain.
    // Empty if the rule needs none, or has one already.
    const auto twinOf = [&](const QString& chain, const RuleParts& rule) {
        std::optional<RuleParts> twin = rule.accepts && !isAtMost(rule, limited.limit)
                                            ? narrowedTo(rule, limited, dialect)
                                            : std::nullopt;
        if (!twin) {
            return QString();
        }
        twin->limit = limited.limit;
        return rulesSoFar[chain].contains(twin->toText()) ? QString() : wrapped(twin->toText());
    };
    Insertions twins;
    for (const BlockSyntax& block : tree->blocks) {
        for (const RuleSyntax& rule : block.rules) {
            const RuleParts parts = RuleParts::of(rule);
            twins[rule.span.offset] = twinOf(chainNameOf(block), parts);
            rulesSoFar[chainNameOf(block)].insert(parts.toText());
        }
    }
    // What `default_action` accepts gets its twin at the end of each chain that leads there.
    QString last;
    for (const auto& [chain, end] : acceptsByDefault(*tree) ? endsAtDefault(*tree) : ChainEnds()) {
        if (chain == u"default") {
            last = twinOf(chain, {.accepts = true});
        } else {
            twins[end] = twinOf(chain, {.accepts = true, .priority = "0"});
        }
    }
    std::erase_if(twins, [](const auto& twin) { return twin.second.isEmpty(); });
    if (last.contains(u'\n')) {
        last.prepend("\n# Limits what default_action accepts.\n");
    }
    return last.isEmpty() ? withInsertions(text, twins) : withLastRule(text, *tree, last, twins);
}

} // namespace mavtower
