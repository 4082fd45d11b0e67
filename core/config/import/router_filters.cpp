#include "core/config/import/router_filters.h"

#include "core/config/text/lexer.h"
#include "core/config/text/limits.h"
#include "core/config/text/values.h"
#include "core/mavlink/dialect.h"

namespace mavtower {
namespace {

Result<QStringList> messageConditions(const QString& text) {
    return parseNumberList(text, "a message id", 0, 0xFFFFFF).map([](const std::vector<int>& ids) {
        QStringList names;
        for (const int id : ids) {
            const MessageDef* message = Dialect::builtIn()->message(MessageId(id));
            names.append(message != nullptr ? message->name : QString::number(id));
        }
        return names.isEmpty() ? names : QStringList{u'{' + names.join(", ") + u'}'};
    });
}

auto sourceConditions(const QString& subnet) {
    return [subnet](const QString& text) {
        return parseNumberList(text, "an id", 0, 255).map([&](const std::vector<int>& ids) {
            QStringList conditions;
            for (const int id : ids) {
                conditions.append("from " + subnet.arg(id));
            }
            return conditions;
        });
    };
}

QString writeChain(const QString& name, const QStringList& lines) {
    return u"\nchain %1 {\n    %2\n}\n"_qs.arg(quotedIfNeeded(name), lines.join("\n    "));
}

/// Conditions have no "not", so an allow list becomes a chain that rejects all it does not list.
QString writeFilter(const QString& name, const EndpointFilter& filter, const QString& passAction) {
    QStringList lines;
    for (const QString& condition : filter.blocked) {
        lines.append("reject if " + condition + u';');
    }
    if (filter.allowed.empty()) {
        return writeChain(name, lines << passAction + u';');
    }
    const auto stageName = [&](std::size_t stage) {
        return stage == 0 ? name : name + u'_' + QString::number(stage + 1);
    };
    QString text;
    for (std::size_t stage = 0; stage < filter.allowed.size(); ++stage) {
        const bool isLast = stage + 1 == filter.allowed.size();
        const QString action = isLast ? passAction : "goto " + quotedIfNeeded(stageName(stage + 1));
        for (const QString& condition : filter.allowed[stage]) {
            lines.append(action + " if " + condition + u';');
        }
        text += writeChain(stageName(stage), std::exchange(lines, {}) << "reject;");
    }
    return text;
}

QStringList groupRules(const std::vector<EndpointRules>& endpoints) {
    QStringList lines;
    for (const EndpointRules& from : endpoints) {
        for (const EndpointRules& to : endpoints) {
            if (&from != &to && !from.group.isEmpty() && from.group == to.group &&
                lines.size() <= kMaxRules) {
                lines.append(u"reject if in %1 out %2;  # group %3"_qs.arg(
                    quotedIfNeeded(from.link), quotedIfNeeded(to.link), from.group));
            }
        }
    }
    return lines;
}

} // namespace

Result<std::vector<int>> parseNumberList(const QString& text, const char* what, int lowest,
                                         int highest) {
    std::vector<int> numbers;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        const auto number = parseInteger(part.trimmed(), what, lowest, highest);
        if (!number || numbers.size() == kMaxSetSize) {
            return failure(number ? u"a list holds at most %1 numbers"_qs.arg(kMaxSetSize)
                                  : number.error());
        }
        if (std::ranges::count(numbers, *number) == 0) {
            numbers.push_back(int(*number));
        }
    }
    return numbers;
}

EndpointFilter EndpointFilter::take(RouterSection& section, const QString& direction) {
    EndpointFilter filter;
    const auto takeLists = [&](const QString& subject, const auto& parse) {
        filter.blocked +=
            section.take("Block" + subject + direction, parse).value_or(QStringList());
        auto allowed = section.take("Allow" + subject + direction, parse).value_or(QStringList());
        // `Filter` is the older name of this one list.
        if (subject + direction == "MsgIdOut" && section.is("UdpEndpoint")) {
            allowed += section.take("Filter", parse).value_or(QStringList());
        }
        if (!allowed.isEmpty()) {
            filter.allowed.push_back(allowed);
        }
    };
    takeLists("MsgId", messageConditions);
    takeLists("SrcSys", sourceConditions("%1.0/8"));
    takeLists("SrcComp", sourceConditions("0.%1\\8"));
    return filter;
}

QString writeEndpointChains(const std::vector<EndpointRules>& endpoints) {
    const bool filtersOut = std::ranges::any_of(
        endpoints, [](const EndpointRules& each) { return !each.out.isEmpty(); });
    QStringList incoming = groupRules(endpoints);
    QStringList outgoing;
    QString filters;
    const auto add = [&](const QString& link, const QString& way, const EndpointFilter& filter,
                         const QString& passAction, QStringList& jumps) {
        if (!filter.isEmpty()) {
            const QString chain = link + u'_' + way;
            jumps.append(
                u"goto %1 if %2 %3;"_qs.arg(quotedIfNeeded(chain), way, quotedIfNeeded(link)));
            filters += writeFilter(chain, filter, passAction);
        }
    };
    for (const EndpointRules& endpoint : endpoints) {
        add(endpoint.link, "in", endpoint.in, filtersOut ? "goto outgoing" : "accept", incoming);
        add(endpoint.link, "out", endpoint.out, "accept", outgoing);
    }
    if (incoming.isEmpty() || !filtersOut) {
        const QStringList all = incoming + outgoing;
        return all.isEmpty() ? QString() : writeChain("default", all) + filters;
    }
    return writeChain("default", incoming << "goto outgoing;") + writeChain("outgoing", outgoing) +
           filters;
}

} // namespace mavtower
