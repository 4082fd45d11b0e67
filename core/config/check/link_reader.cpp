#include "core/config/check/link_reader.h"

#include "core/config/links/link_text.h"
#include "core/config/syntax/vocabulary.h"
#include "core/config/text/limits.h"
#include "core/config/text/values.h"

namespace mavtower {
namespace {

/// The options of one block. Every value is checked, and the last one wins.
class LinkOptions {
public:
    LinkOptions(const BlockSyntax& block, DiagnosticReport& report)
        : m_block(block), m_report(report) {}

    template <typename Target, typename Parse>
    void read(const char* key, Target& target, Parse parse) {
        eachValue(key,
                  [&](const Token& value) { m_report.assign(target, value, parse(value.text)); });
    }

    template <typename List, typename Parse>
    void readAll(const char* key, List& list, Parse parse) {
        eachValue(key, [&](const Token& value) {
            if (auto parsed = m_report.take(value, parse(value.text))) {
                list.push_back(std::move(*parsed));
            }
        });
    }

    template <typename Target>
    void readInteger(const char* key, Target& target, const char* what, std::int64_t lowest,
                     std::int64_t highest) {
        read(key, target,
             [&](const QString& text) { return parseInteger(text, what, lowest, highest); });
    }

    void refuse(const char* key, const QString& reason) {
        eachValue(key, [&](const Token& value) { m_report.error(value.span, reason); });
    }

    [[nodiscard]] bool has(const char* key) const {
        return m_block.option(QLatin1String(key)) != nullptr;
    }

private:
    template <typename Use>
    void eachValue(const char* key, Use use) {
        for (const OptionSyntax& option : m_block.options) {
            if (option.key.is(key)) {
                std::ranges::for_each(option.values, use);
            }
        }
    }

    const BlockSyntax& m_block;
    DiagnosticReport& m_report;
};

SerialSettings readSerial(LinkOptions& options) {
    SerialSettings serial;
    options.read("device", serial.device, parsePath);
    options.read("baudrate", serial.baudRate, parseBaudRate);
    options.read("flow_control", serial.flowControl, parseYesNo);
    return serial;
}

UsbSettings readUsb(LinkOptions& options) {
    UsbSettings usb;
    options.readAll("allow", usb.allow, parseUsbMatch);
    options.readAll("ignore", usb.ignore, parseUsbMatch);
    options.read("baudrate", usb.baudRate, parseBaudRate);
    return usb;
}

template <typename Settings>
void readEnds(LinkOptions& options, Settings& settings) {
    options.read("remote", settings.remote, parseRemote);
    options.read("address", settings.local.host, parseHost);
    options.read("port", settings.local.port, parseLocalPort);
}

UdpSettings readUdp(LinkOptions& options) {
    constexpr int kLargestDatagram = 65'507;
    UdpSettings udp;
    if (options.has("remote")) {
        udp.local.port = 0;
    }
    readEnds(options, udp);
    options.readInteger("max_datagram", udp.maxDatagram, "a number of bytes", 0, kLargestDatagram);
    return udp;
}

TcpSettings readTcp(LinkOptions& options) {
    TcpSettings tcp;
    readEnds(options, tcp);
    if (tcp.remote) {
        for (const char* key : {"port", "address"}) {
            options.refuse(key, "a tcp link either dials (remote) or listens (port, address)");
        }
    }
    return tcp;
}

DdsSettings readDds(LinkOptions& options) {
    DdsSettings dds;
    options.read("domain", dds.domain, parseDomain);
    options.read("publish", dds.publish, parseTopic);
    options.read("subscribe", dds.subscribe, parseTopic);
    return dds;
}

LinkSettings readSettings(const Token& keyword, LinkOptions& options) {
    if (keyword.is("serial")) {
        return readSerial(options);
    }
    if (keyword.is("usb")) {
        return readUsb(options);
    }
    if (keyword.is("udp")) {
        return readUdp(options);
    }
    return keyword.is("tcp") ? LinkSettings(readTcp(options)) : readDds(options);
}

Result<QString> parseLinkName(const QString& text) {
    if (text.compare(u"vehicles", Qt::CaseInsensitive) == 0) {
        return failure("in rules, 'vehicles' means every link to a vehicle; choose another name");
    }
    return parseNonEmpty(text);
}

LinkBlock readLinkBlock(const BlockSyntax& block, DiagnosticReport& report) {
    const int errorsBefore = report.errorCount();
    LinkOptions options(block, report);
    LinkConfig link = defaultLink(readSettings(block.keyword, options));
    link.span = block.span;
    LinkPolicy& policy = link.policy;
    options.read("name", link.name, parseLinkName);
    options.read("mirror", policy.mirror, parseYesNo);
    options.read("access", policy.access, parseAccess);
    policy.sendWhenSilent = sendsWhenSilentByDefault(link.settings, policy.mirror);
    options.read("send_when_silent", policy.sendWhenSilent, parseYesNo);
    options.read("wake", policy.wake, parseYesNo);
    options.read("probe", policy.probe, parseYesNo);
    options.readInteger("queue_limit", policy.queueLimit, "a number of bytes", kMaxFrameSize,
                        1 << 30);
    options.read("max_delay", policy.maxDelay, parseDuration);
    options.readInteger("max_bitrate", policy.maxBitrate, "bits per second", 0, INT64_MAX);
    options.readAll("preload", policy.preload, parseAddress);
    options.read("key_file", link.keyFile, parsePath);
    options.readAll("sign_for", policy.signFor, parseNonEmpty);
    if (!options.has("key_file")) {
        options.refuse("sign_for", "sign_for needs a key_file to sign with");
    }
    if (block.keyword.is("serial") && !options.has("device")) {
        report.error(block.keyword.span,
                     "a serial link needs a device, such as 'device /dev/ttyUSB0;'");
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
        if (syntax->option(QLatin1String("name")) == nullptr) {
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
