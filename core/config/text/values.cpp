#include "core/config/text/values.h"

#include "core/config/text/report.h"
#include "core/routing/access.h"

#include <QDir>
#include <QHostAddress>
#include <QRegularExpression>

#include <cmath>

namespace mavtower {
namespace {

constexpr int kHighestDomain = 232;
constexpr int kHighestBaudRate = 100'000'000;

tl::unexpected<QString> notA(const QString& what, const QString& text, const QString& hint = {}) {
    return failure(u"expected %1, not '%2'%3"_qs.arg(what, text, hint));
}

QRegularExpression wholeText(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

bool isWord(const QString& text, QStringView word) {
    return text.compare(word, Qt::CaseInsensitive) == 0;
}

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

QString formatDuration(Duration duration) {
    const std::int64_t milliseconds = toMilliseconds(duration);
    return milliseconds % 1000 == 0 ? QString::number(milliseconds / 1000) + u's'
                                    : QString::number(milliseconds) + "ms";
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

Result<Access> parseAccess(const QString& text) {
    QStringList names;
    for (const Access access : {Access::Control, Access::Query, Access::Observe}) {
        names.append(keyOf(access));
        if (isWord(text, names.last())) {
            return access;
        }
    }
    return notA(alternatives(names), text, didYouMean(text, names));
}

Result<std::optional<int>> parseBaudRate(const QString& text) {
    if (isWord(text, u"auto")) {
        return std::optional<int>();
    }
    return parseInteger(text, "auto or a baud rate", 1, kHighestBaudRate)
        .map([](std::int64_t rate) { return std::optional(int(rate)); });
}

Result<int> parseDomain(const QString& text) {
    return parseInteger(text, "a DDS domain", 0, kHighestDomain);
}

Result<QString> parseTopic(const QString& text) {
    static const QRegularExpression form = wholeText(R"([a-z_/][a-z0-9_/]*)");
    if (!form.match(text).hasMatch()) {
        return notA("a topic of letters, digits, _ and /, with no digit first", text);
    }
    return text;
}

Result<std::uint16_t> parseLocalPort(const QString& text) {
    return parseInteger(text, "a port", 0, 0xFFFF);
}

Result<QString> parseHost(const QString& text) {
    static const QRegularExpression numeric = wholeText(R"([\d.]+)");
    static const QRegularExpression name = wholeText(R"([\w-]+(\.[\w-]+)*\.?)");
    constexpr qsizetype kLongestName = 253;
    if (numeric.match(text).hasMatch()) {
        // Each part is decimal, as in mavtables, where others would read 010 as octal.
        QStringList parts = text.split(u'.');
        bool good = parts.size() == 4;
        for (QString& part : parts) {
            const auto value = parseInteger(part, "", 0, 255);
            good = good && value;
            part = QString::number(value.value_or(0));
        }
        return good ? Result<QString>(parts.join(u'.'))
                    : notA("an IP address of four numbers from 0 to 255", text);
    }
    const bool bracketed = text.startsWith(u'[') && text.endsWith(u']');
    QString bare = bracketed ? text.mid(1, text.size() - 2) : text;
    if (QHostAddress(bare).protocol() == QHostAddress::IPv6Protocol ||
        (text.size() <= kLongestName && name.match(text).hasMatch())) {
        return bare;
    }
    return notA("a host name or an IP address", text);
}

Result<HostPort> parseHostPort(const QString& text) {
    const qsizetype colon = text.lastIndexOf(u':');
    const QString host = text.left(colon);
    if (colon < 1 || (host.contains(u':') && !host.endsWith(u']'))) {
        return notA("HOST:PORT, such as 127.0.0.1:14550 or [::1]:14550", text);
    }
    return parseHost(host).and_then([&](const QString& bare) {
        return parseInteger(text.mid(colon + 1), "a port", 1, 0xFFFF).map([&](std::int64_t port) {
            return HostPort{bare, std::uint16_t(port)};
        });
    });
}

Result<HostPort> parseRemote(const QString& text) {
    return parseHostPort(text).and_then([](const HostPort& remote) -> Result<HostPort> {
        if (remote.host == "0.0.0.0" || remote.host == "::") {
            return failure(remote.host +
                           " is no place to send to; for this computer write 127.0.0.1");
        }
        return remote;
    });
}

Result<UsbMatch> parseUsbMatch(const QString& text) {
    static const QRegularExpression ids =
        wholeText(R"((?:0x)?([0-9a-f]{1,4}):(?:\*|(?:0x)?([0-9a-f]{1,4})))");
    UsbMatch usb;
    if (const QRegularExpressionMatch match = ids.match(text); match.hasMatch()) {
        usb.vendor = match.captured(1).toUShort(nullptr, 16);
        if (match.hasCaptured(2)) {
            usb.product = match.captured(2).toUShort(nullptr, 16);
        }
    } else if (text.isEmpty() || text.count(u':') == 1) {
        return notA("VID:PID in hex, such as 0403:6015, or a serial number", text);
    } else {
        usb.serialNumber = text;
    }
    return usb;
}

QString formatUsbMatch(const UsbMatch& match) {
    const auto hex = [](std::uint16_t id) { return u"%1"_qs.arg(id, 4, 16, QChar(u'0')); };
    if (!match.vendor) {
        return match.serialNumber;
    }
    return hex(*match.vendor) + u':' + (match.product ? hex(*match.product) : u"*"_qs);
}

Result<QString> parseNonEmpty(const QString& text) {
    return text.isEmpty() ? failure("this value cannot be empty") : Result<QString>(text);
}

Result<QString> parsePath(const QString& text) {
    return parseNonEmpty(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text);
}

} // namespace mavtower
