#include "core/config/text/values.h"

#include <QDir>

#include <cmath>

namespace mavtower {
namespace {

Duration fromSeconds(double seconds) {
    return Duration(std::llround(seconds * std::nano::den));
}

/// The mask of `/bits` or `\bits`: that many high bits of `width`.
Result<std::uint16_t> prefixMask(const QString& bits, int width) {
    return parseInteger(bits, "a number of bits", 0, width).map([&](std::int64_t count) {
        return std::uint16_t(((1 << count) - 1) << (width - count));
    });
}

} // namespace

tl::unexpected<QString> notA(const QString& what, const QString& text, const QString& hint) {
    return failure(u"expected %1, not '%2'%3"_qs.arg(what, text, hint));
}

QRegularExpression wholeText(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

bool isWord(const QString& text, QStringView word) {
    return text.compare(word, Qt::CaseInsensitive) == 0;
}

Result<std::int64_t> parseInteger(const QString& text, const char* what, std::int64_t lowest,
                                  std::int64_t highest) {
    bool ok = false;
    const std::int64_t value = text.toLongLong(&ok);
    if (!ok || value < lowest || value > highest) {
        return notA(u"%1 from %2 to %3"_qs.arg(what).arg(lowest).arg(highest), text);
    }
    return value;
}

std::optional<Number> parseNumber(const QString& text) {
    bool ok = false;
    const auto ifOk = [&ok](Number number) { return ok ? std::optional(number) : std::nullopt; };
    if (const QString prefix = text.left(2).toLower(); prefix == "0x" || prefix == "0b") {
        return ifOk(std::uint64_t(text.mid(2).toULongLong(&ok, prefix == "0x" ? 16 : 2)));
    }
    if (const std::int64_t value = text.toLongLong(&ok); ok) {
        return value;
    }
    if (const std::uint64_t value = text.toULongLong(&ok); ok) {
        return value;
    }
    return ifOk(text.toLower().toDouble(&ok));
}

Result<bool> parseYesNo(const QString& text) {
    if (isWord(text, u"yes") || isWord(text, u"no")) {
        return isWord(text, u"yes");
    }
    return notA("yes or no", text);
}

Result<Duration> parseDuration(const QString& text) {
    static const QRegularExpression form = wholeText(R"((\d*\.?\d+)(ms|s|min))");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return notA("a duration with its unit, such as 500ms or 5s", text);
    }
    const QString unit = match.captured(2).toLower();
    const double seconds = match.captured(1).toDouble() * (unit == "ms"  ? 1e-3
                                                           : unit == "s" ? 1
                                                                         : 60);
    if (seconds < toSeconds(1ms) || seconds > toSeconds(24h)) {
        return notA("a duration from 1ms to 86400s", text);
    }
    return fromSeconds(seconds);
}

Result<std::uint64_t> parseFolderSize(const QString& text) {
    static const QRegularExpression form = wholeText(R"(([1-9]\d{0,5})([mg])b)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return notA("a whole number of MB or GB, such as 500MB or 10GB", text);
    }
    return match.captured(1).toULongLong() *
           (isWord(match.captured(2), u"m") ? 1'000'000 : 1'000'000'000);
}

Result<std::chrono::hours> parseAge(const QString& text) {
    static const QRegularExpression form = wholeText(R"(([1-9]\d{0,4})([hd]))");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return notA("whole hours or days, such as 12h or 30d", text);
    }
    return match.captured(1).toInt() * (isWord(match.captured(2), u"h") ? 1h : 24h);
}

QString formatDuration(Duration duration) {
    const bool inSeconds = duration % 1s == 0s;
    return QString::number(toSeconds(duration) * (inSeconds ? 1 : 1000), 'g', 14) +
           (inSeconds ? "s" : "ms");
}

Result<Duration> parseInterval(const QString& text) {
    static const QRegularExpression form = wholeText(R"((\d*\.?\d+)hz)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return notA("a rate with its unit, such as 2hz or 0.5hz", text);
    }
    const double rate = match.captured(1).toDouble();
    if (rate < 0.001 || rate > 1e6) {
        return notA("a rate from 0.001hz to 1000000hz", text);
    }
    return fromSeconds(1 / rate);
}

Result<Address> parseAddress(const QString& text) {
    if (const auto address = Address::parse(text)) {
        return *address;
    }
    const bool systemOnly = Address::parse(QString(text + ".0")).has_value();
    return notA("an address SYSTEM.COMPONENT, each from 0 to 255", text,
                systemOnly ? u"; in a rule, all of that system is %1.0/8"_qs.arg(text) : QString());
}

Result<Subnet> parseSubnet(const QString& text) {
    const qsizetype at =
        std::ranges::find_if(text, [](QChar c) { return c == u'/' || c == u'\\' || c == u':'; }) -
        text.begin();
    Result<std::uint16_t> mask = std::uint16_t(0xFFFF);
    if (at < text.size()) {
        const QString rest = text.mid(at + 1);
        mask = text[at] == u':' ? parseAddress(rest).map(&Address::value)
                                : prefixMask(rest, text[at] == u'/' ? 16 : 8);
    }
    return parseAddress(text.left(at)).and_then([&](Address address) {
        return mask.map([&](std::uint16_t bits) {
            return Subnet{std::uint16_t(address.value() & bits), bits};
        });
    });
}

Result<QString> parseNonEmpty(const QString& text) {
    return text.isEmpty() ? failure("this value cannot be empty") : Result<QString>(text);
}

Result<QString> parsePath(const QString& text) {
    return parseNonEmpty(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text);
}

} // namespace mavtower
