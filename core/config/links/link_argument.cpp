#include "core/config/links/link_text.h"
#include "core/config/text/report.h"
#include "core/config/text/values.h"

#include <QRegularExpression>

namespace mavtower {
namespace {

/// `DEVICE`, `DEVICE:BAUD` or MAVProxy's `DEVICE,BAUD`.
Result<LinkSettings> parseSerialArgument(const QString& text) {
    // Names under /dev/serial hold colons too, but a dot or dash follows the last.
    static const QRegularExpression withRate(R"(\A(.*)[:,](\w*)\z)");
    const QRegularExpressionMatch match = withRate.match(text);
    const QString device = match.hasMatch() ? match.captured(1) : text;
    if (device.isEmpty()) {
        return failure("the device is missing");
    }
    return parseBaudRate(match.hasMatch() ? match.captured(2) : "auto")
        .map([&](std::optional<int> rate) {
            return LinkSettings(SerialSettings{.device = device, .baudRate = rate});
        });
}

Result<LinkSettings> parseSocketArgument(const QString& scheme, QString text) {
    const bool sends =
        scheme == "udpout" || scheme == "udpbcast" || scheme == "tcp" || scheme == "tcpout";
    if (!sends && text.startsWith(u':')) {
        text.prepend("0.0.0.0");
    }
    return (sends ? parseRemote(text) : parseHostPort(text))
        .map([&](const HostPort& end) -> LinkSettings {
            if (scheme.startsWith("udp")) {
                return sends ? UdpSettings{.remote = end, .local = {}} : UdpSettings{.local = end};
            }
            return sends ? TcpSettings{.remote = end} : TcpSettings{.local = end};
        });
}

Result<LinkSettings> parseArgumentSettings(const QString& argument) {
    static const QRegularExpression withScheme(R"(\A([A-Za-z]+):(?://)?(.*)\z)");
    static const QRegularExpression devicePath(R"(\A(\.{0,2}/|COM\d))",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QStringList schemes{"udpin", "udpout", "udpbcast", "tcp",
                                     "tcpin", "tcpout", "serial"};
    const QString forms =
        "expected DEVICE[:BAUD], udpin:HOST:PORT, udpout:HOST:PORT, tcp:HOST:PORT "
        "or tcpin:HOST:PORT";
    const QRegularExpressionMatch match = withScheme.match(argument);
    if (argument.endsWith(".conf")) {
        return failure("a configuration file goes after --config");
    }
    if (!match.hasMatch()) {
        return devicePath.match(argument).hasMatch() ? parseSerialArgument(argument)
                                                     : failure(forms);
    }
    const QString scheme = match.captured(1).toLower();
    if (scheme == "udp") {
        // MAVProxy's --master listens on it, and its --out sends to it.
        return failure("say which way: udpin:HOST:PORT listens, and udpout:HOST:PORT sends");
    }
    if (!schemes.contains(scheme)) {
        return failure("unknown kind of link " + match.captured(1) +
                       didYouMean(scheme, schemes, "; " + forms));
    }
    return scheme == "serial" ? parseSerialArgument(match.captured(2))
                              : parseSocketArgument(scheme, match.captured(2));
}

} // namespace

Result<LinkConfig> parseLinkArgument(const QString& argument) {
    const Result<LinkSettings> settings = parseArgumentSettings(argument.trimmed());
    if (!settings) {
        return failure(u"link '%1': %2"_qs.arg(argument, settings.error()));
    }
    LinkConfig link = defaultLink(*settings);
    if (std::holds_alternative<SerialSettings>(*settings)) {
        link.policy.wake = true;
    }
    return link;
}

} // namespace mavtower
