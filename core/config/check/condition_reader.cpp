#include "core/config/check/condition_reader.h"

#include "core/config/check/message_names.h"
#include "core/config/text/values.h"

#include <cmath>

namespace mavtower {
namespace {

Result<Comparison> parseComparison(const QString& text) {
    static const QStringList signs{"==", "!=", "<", "<=", ">", ">=", "&"};
    if (const qsizetype index = signs.indexOf(text); index >= 0) {
        return Comparison(index);
    }
    return failure(text == "=" ? u"write == to compare"_qs
                               : u"expected %1, not '%2'"_qs.arg(alternatives(signs), text));
}

/// Whether some value of the field passes all the tests that are made on it. Such a value lies at
/// or next to a compared number, or at an end of the field's range.
bool canPass(const FieldDef& field, const FieldTest& latest, const std::vector<FieldTest>& all) {
    const auto [lowest, highest] = rangeOf(field.type);
    std::vector<const FieldTest*> tests;
    std::vector<double> values{numberAs<double>(lowest), numberAs<double>(highest), -1};
    for (const FieldTest& test : all) {
        if (test.field == latest.field && test.element == latest.element && !test.text &&
            (test.comparison != Comparison::AnyBit || &test == &latest)) {
            tests.push_back(&test);
            const auto value = numberAs<double>(test.numberFor(field.type));
            if (std::holds_alternative<double>(lowest)) {
                values.insert(values.end(), {value, std::nextafter(value, HUGE_VAL),
                                             std::nextafter(value, -HUGE_VAL)});
            } else if (std::abs(value) < 0x1p53) {
                values.insert(values.end(),
                              {std::floor(value), std::floor(value) + 1, std::ceil(value) - 1});
            } else if (sizeOf(field.type) == sizeof(std::int64_t)) {
                return true;
            }
        }
    }
    if (latest.comparison == Comparison::AnyBit) {
        const bool isUnsigned = std::holds_alternative<std::uint64_t>(lowest);
        return (bitsOf(latest.number) & (isUnsigned ? bitsOf(highest) : ~std::uint64_t(0))) != 0;
    }
    return std::ranges::any_of(values, [&, low = values[0], high = values[1]](double value) {
        const bool outside = value < low || value > high;
        return !outside && std::ranges::all_of(tests, [&](const FieldTest* test) {
            return test->holdsFor(value, field.type);
        });
    });
}

/// Fills in the value of a test. `fields` keeps those that it applies to.
Result<> readTestValue(const Dialect& dialect, const Token& value, FieldReference& reference,
                       FieldTest& test) {
    auto& fields = reference.fields;
    const bool isText =
        value.kind == Token::Kind::String || std::ranges::all_of(fields, &FieldDef::isText);
    std::erase_if(fields, [&](const FieldDef* field) { return field->isText() != isText; });
    if (fields.empty()) {
        return failure(test.field + " is a number, so its value takes no quotes");
    }
    if (isText) {
        // ArduPilot finds a parameter in any letter case, so a ban must too.
        test.anyCase = test.field == u"param_id";
        test.text = test.anyCase ? value.text.toUtf8().toUpper() : value.text.toUtf8();
        if (test.comparison != Comparison::Equal && test.comparison != Comparison::NotEqual) {
            return failure(test.field + " is text, which only == and != compare");
        }
        return {};
    }
    if (!reference.element && std::ranges::all_of(fields, &FieldDef::arrayLength)) {
        return failure(u"%1 is an array; name an element, such as %1[0]"_qs.arg(test.field));
    }
    return findNumber(dialect, *fields.front(), value.text).map([&](Number number) {
        test.number = number;
    });
}

/// A warning for a value that is legal, but hardly what was meant. Empty if there is none.
QString doubtAbout(const Dialect& dialect, const Token& value, const FieldReference& reference,
                   const FieldTest& test) {
    if (test.text) {
        return test.text->contains('*') ? "text is compared whole, so this * is no pattern" : "";
    }
    const QString name = value.text.toUpper();
    const auto isStranger = [&](const FieldDef* field) {
        const EnumDef* own = dialect.enumeration(field->enumName);
        return own != nullptr && std::ranges::count(own->entries, name, &EnumEntry::name) == 0;
    };
    // A field may take its flags from another enum, as SET_MODE's base_mode does.
    if (test.comparison != Comparison::AnyBit && dialect.enumEntry(name) != nullptr &&
        std::ranges::all_of(reference.fields, isStranger)) {
        return u"%1 is not in %2, which %3 holds"_qs.arg(name, reference.fields.front()->enumName,
                                                         test.field);
    }
    return {};
}

} // namespace

bool checkLinkName(const Token& name, const QStringList& links, DiagnosticReport& report) {
    if (links.contains(name.text)) {
        return true;
    }
    const QString known = links.isEmpty() ? QString() : "; expected " + alternatives(links);
    report.error(name.span, "no link is named " + name.text + didYouMean(name.text, links, known));
    return false;
}

Condition ConditionReader::read(const ConditionSyntax& syntax) {
    Condition condition;
    condition.from = readSubnet(syntax.from, "in");
    condition.to = readSubnet(syntax.to, "out");
    condition.in = readLink(syntax.in);
    condition.out = readLink(syntax.out);
    if (auto messages = readMessages(syntax.messages)) {
        condition.messages = std::move(*messages);
        readTests(syntax.where, condition);
    }
    return condition;
}

std::optional<std::vector<MessageId>>
ConditionReader::readMessages(const std::vector<Token>& names) {
    std::vector<MessageId> all;
    bool good = true;
    for (const Token& name : names) {
        if (m_report.isFull()) {
            return std::nullopt;
        }
        std::vector<MessageId>& ids = m_knownMessages[name.text];
        if (ids.empty()) {
            m_report.assign(ids, name, findMessages(m_dialect, name.text));
        }
        good = good && !ids.empty();
        std::vector<MessageId> merged;
        std::ranges::set_union(all, ids, std::back_inserter(merged));
        all = std::move(merged);
    }
    return good ? std::optional(std::move(all)) : std::nullopt;
}

Subnet ConditionReader::readSubnet(const Token& text, const char* keywordForLinks) {
    if (!text) {
        return {};
    }
    Result<Subnet> subnet = parseSubnet(text.text);
    if (!subnet && (m_links.contains(text.text) || text.is("vehicles"))) {
        subnet = failure(u"expected an address; for a link, write '%1 %2'"_qs.arg(
            keywordForLinks, quotedIfNeeded(text.text)));
    }
    return m_report.take(text, subnet).value_or(Subnet());
}

LinkMatch ConditionReader::readLink(const Token& name) {
    if (!name) {
        return {};
    }
    if (name.text.compare(u"vehicles", Qt::CaseInsensitive) == 0) {
        return {.vehicles = true};
    }
    if (!m_namedLinks.contains(name.text) &&
        checkLinkName(name, m_links + QStringList{"vehicles"}, m_report)) {
        m_namedLinks.append(name.text);
    }
    return {.tag = std::uint16_t(m_namedLinks.indexOf(name.text) + 1)};
}

void ConditionReader::readTests(const std::vector<FieldTestSyntax>& tests, Condition& condition) {
    if (tests.empty()) {
        return;
    }
    const auto isDefined = [&](MessageId id) { return m_dialect.message(id) != nullptr; };
    if (!condition.messages.empty() && std::ranges::none_of(condition.messages, isDefined)) {
        m_report.error(tests.front().field.span,
                       "the fields of this message are unknown; load its XML with 'dialect FILE;'");
        return;
    }
    auto& known = m_knownFields[condition.messages];
    for (const auto& [field, sign, value] : tests) {
        if (!known.contains(field.text)) {
            known.emplace(field.text,
                          findField(definitionsOf(m_dialect, condition.messages), field.text));
        }
        auto reference = m_report.take(field, known.at(field.text));
        const auto comparison = m_report.take(sign, parseComparison(sign.text));
        if (!reference || !comparison) {
            continue;
        }
        FieldTest& test = condition.where.emplace_back(FieldTest{
            reference->fields.front()->name, reference->element.value_or(0), *comparison});
        const auto possible = [&](const FieldDef* each) {
            return test.text
                       ? test.comparison != Comparison::Equal || test.text->size() <= each->count()
                       : canPass(*each, test, condition.where);
        };
        if (const Result<> result = readTestValue(m_dialect, value, *reference, test); !result) {
            m_report.error(value.span, result.error());
            condition.where.pop_back();
        } else if (std::ranges::none_of(reference->fields, possible)) {
            const FieldDef& first = *reference->fields.front();
            m_report.warning(field.span.through(value.span),
                             u"this can never match: no value of %1 (%2%3) passes"_qs.arg(
                                 test.field, nameOf(first.type),
                                 test.text ? u"[%1]"_qs.arg(first.count()) : QString()));
        } else if (const QString doubt = doubtAbout(m_dialect, value, *reference, test);
                   !doubt.isEmpty()) {
            m_report.warning(value.span, doubt);
        }
    }
}

} // namespace mavtower
