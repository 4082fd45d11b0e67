#include "core/live/rule_placement.h"

#include "core/config/edit/config_edits.h"
#include "core/config/frame_filter.h"
#include "core/mavlink/frame_builder.h"

#include <QRegularExpression>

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

bool isDefaultChain(const BlockSyntax& block) {
    return block.keyword.is("chain") && block.name.text == u"default";
}

/// Each rule gets a line of its own if what it goes before starts one.
QString withInsertions(const QString& text, const Insertions& insertions) {
    QString edited;
    qsizetype copied = 0;
    for (const auto& [offset, rule] : insertions) {
        qsizetype start = offset;
        while (start > 0 && (text[start - 1] == u' ' || text[start - 1] == u'\t')) {
            --start;
        }
        const bool startsLine = start == 0 || text[start - 1] == u'\n';
        edited += QStringView(text).sliced(copied, offset - copied);
        edited += (startsLine && text[offset] == u'}' ? "    " : "") + rule;
        edited += startsLine ? u'\n' + text.sliced(start, offset - start) : " ";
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
        ends[block.name.text] = block.closeBrace.span.offset;
        for (const RuleSyntax& rule : block.rules) {
            if (rule.chain) {
                (rule.action.is("goto") ? entered : leftOtherwise).insert(rule.chain.text);
            }
            if (!rule.ifKeyword && !rule.action.is("call")) {
                leftOtherwise.insert(block.name.text);
            }
        }
    }
    std::erase_if(ends, [&](const auto& end) {
        return !entered.contains(end.first) || leftOtherwise.contains(end.first);
    });
    return ends;
}

/// Those of `messages` that a rule can match, going by their names and fields.
QStringList messagesWithin(const RuleParts& rule, const QStringList& messages,
                           const Dialect& dialect) {
    const auto parsed =
        FrameFilter::parse(RuleParts{.messages = rule.messages}.condition(), dialect);
    QStringList within;
    for (const QString& name : messages) {
        const MessageDef* message = dialect.message(name);
        if (message != nullptr && parsed.filter &&
            parsed.filter->matches(FrameBuilder(*message).build({1, 1}))) {
            within.append(name);
        }
    }
    return within;
}

bool isAtMost(const QString& limit, double hertz) {
    static const QRegularExpression unit("[^0-9.]+$");
    return !limit.isEmpty() && QString(limit).remove(unit).toDouble() <= hertz;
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

Result<QString> limitMessages(const QString& text, const Dialect& dialect,
                              const QStringList& messages, const QString& link, double hertz) {
    const Result<SyntaxTree> tree = parseForPlacing(text);
    if (!tree) {
        return failure(tree.error());
    }
    // Empty if the rule needs none, or has one already.
    const auto twinOf = [&](RuleParts rule) {
        if (!rule.accepts || (!rule.out.isEmpty() && rule.out != link) ||
            isAtMost(rule.limit, hertz)) {
            return QString();
        }
        rule.messages = messagesWithin(rule, messages, dialect);
        rule.limit = QString::number(hertz) + "hz";
        rule.out = link;
        return rule.messages.isEmpty() || text.contains(rule.toText()) ? QString() : rule.toText();
    };
    Insertions twins;
    for (const BlockSyntax& block : tree->blocks) {
        for (const RuleSyntax& rule : block.rules) {
            twins[rule.span.offset] = twinOf(RuleParts::of(rule));
        }
    }
    // What `default_action` accepts gets its twin at the end of each chain that leads there.
    QString last;
    for (const auto& [chain, end] : acceptsByDefault(*tree) ? endsAtDefault(*tree) : ChainEnds()) {
        if (chain == u"default") {
            last = twinOf({.accepts = true});
        } else {
            twins[end] = twinOf({.accepts = true, .priority = "0"});
        }
    }
    std::erase_if(twins, [](const auto& twin) { return twin.second.isEmpty(); });
    return last.isEmpty() ? withInsertions(text, twins) : withLastRule(text, *tree, last, twins);
}

} // namespace mavtower
