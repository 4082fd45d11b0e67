#include "core/config/check/link_reader.h"

#include "core/config/links/link_type.h"
#include "core/config/syntax/vocabulary.h"
#include "core/config/text/limits.h"

namespace mavtower {
namespace {

bool has(const BlockSyntax& block, const char* key) {
    return block.option(QLatin1String(key)) != nullptr;
}

const LinkType& typeOf(const BlockSyntax& block) {
    const std::span<const LinkType> types = linkTypes();
    return *std::find_if(types.rbegin(), types.rend(), [&](const LinkType& type) {
        return block.keyword.is(type.block.name) &&
               (!*type.selectedBy || has(block, type.selectedBy));
    });
}

/// Checks every value, although only the last may count. False if there was no good one.
bool readOption(const BlockSyntax& block, const LinkOption& option, LinkConfig& link,
                DiagnosticReport& report) {
    if (option.presence == LinkOption::Mandatory && !has(block, option.keyword.name)) {
        report.error(block.keyword.span, option.unmet);
    }
    bool given = false;
    for (const auto& [key, values, span] : block.options) {
        for (const Token& value :
             key.is(option.keyword.name) ? std::span(values) : std::span<const Token>()) {
            if (const Result<> read = option.storage.read(link, value.text); read) {
                given = true;
            } else {
                report.error(value.span, read.error());
            }
            if (*option.needs && !has(block, option.needs)) {
                report.error(value.span, option.unmet);
            }
        }
    }
    return given;
}

LinkBlock readLinkBlock(const BlockSyntax& block, DiagnosticReport& report) {
    const int errorsBefore = report.errorCount();
    const LinkType& type = typeOf(block);
    LinkConfig link = type.make([&](const LinkOption& option, LinkConfig& made) {
        return readOption(block, option, made, report);
    });
    link.span = block.span;
    for (const OptionSyntax& option : block.options) {
        if (type.option(option.key.text.toLower()) == nullptr) {
            report.error(option.values.front().span, type.foreignOption);
        }
    }
    return {link, &block, report.errorCount() == errorsBefore};
}

void makeNamesUnique(std::vector<LinkBlock>& links, DiagnosticReport& report) {
    QHash<QString, int> lines;
    for (const auto& [link, syntax, isValid] : links) {
        if (const OptionSyntax* name = syntax->option(QLatin1String("name"))) {
            if (lines.contains(link.name)) {
                report.error(
                    name->values.front().span,
                    u"the link on line %1 is named %2 too"_qs.arg(lines[link.name]).arg(link.name));
            }
            lines.insert(link.name, link.span.line);
        }
    }
    QHash<QString, int> uses;
    for (auto& [link, syntax, isValid] : links) {
        if (!has(*syntax, "name")) {
            const QString plain = link.name;
            while (lines.contains(link.name)) {
                link.name = plain + u'-' + QString::number(++uses[plain] + 1);
            }
            lines.insert(link.name, link.span.line);
        }
    }
}

} // namespace

std::vector<LinkBlock> readLinks(const SyntaxTree& tree, DiagnosticReport& report) {
    std::vector<LinkBlock> links;
    for (const BlockSyntax& block : tree.blocks) {
        if (!isLinkBlock(block.keyword.text)) {
            continue;
        }
        if (links.size() == kMaxLinks) {
            report.error(block.keyword.span, u"there are more than %1 links"_qs.arg(kMaxLinks));
            break;
        }
        links.push_back(readLinkBlock(block, report));
    }
    makeNamesUnique(links, report);
    return links;
}

QStringList namesOf(const std::vector<LinkBlock>& links) {
    QStringList names;
    for (const LinkBlock& block : links) {
        names.append(block.link.name);
    }
    return names;
}

} // namespace mavtower
