#include "core/config/links/link_text.h"

#include "core/config/text/lexer.h"
#include "core/config/text/values.h"
#include "core/routing/access.h"

namespace mavtower {
namespace {

QString defaultLinkName(const LinkSettings& settings) {
    const auto socketName = [](const auto& socket, const QString& listening,
                               const QString& sending) {
        if (socket.remote) {
            return sending + u':' + socket.remote->toString();
        }
        return listening + (socket.local.host.isEmpty() ? "" : ":") + socket.local.toString();
    };
    if (const auto* serial = std::get_if<SerialSettings>(&settings)) {
        return serial->device;
    }
    if (const auto* udp = std::get_if<UdpSettings>(&settings)) {
        return socketName(*udp, "udpin", "udpout");
    }
    if (const auto* tcp = std::get_if<TcpSettings>(&settings)) {
        return socketName(*tcp, "tcpin", "tcp");
    }
    if (const auto* dds = std::get_if<DdsSettings>(&settings)) {
        return "dds:" + QString::number(dds->domain);
    }
    return kindOf(settings);
}

class OptionList {
public:
    template <typename T>
    void addUnless(const char* key, const T& value, const std::type_identity_t<T>& byDefault) {
        if (value != byDefault) {
            add(key, value);
        }
    }
    template <typename T>
    void add(const char* key, const T& value) {
        m_options.push_back({key, {textOf(value)}});
    }
    template <typename T>
    void addEach(const char* key, const std::vector<T>& values) {
        for (const T& value : values) {
            add(key, value);
        }
    }

    void addSettings(const SerialSettings& serial) {
        add("device", serial.device);
        addUnless("baudrate", serial.baudRate, SerialSettings().baudRate);
        addUnless("flow_control", serial.flowControl, false);
    }
    void addSettings(const UsbSettings& usb) {
        addEach("allow", usb.allow);
        addEach("ignore", usb.ignore);
        addUnless("baudrate", usb.baudRate, std::nullopt);
    }
    void addSettings(const UdpSettings& udp) {
        addUnless("remote", udp.remote, std::nullopt);
        if (!udp.remote || udp.local.port != 0) {
            add("port", udp.local.port);
        }
        addUnless("address", udp.local.host, {});
        addUnless("max_datagram", udp.maxDatagram, UdpSettings().maxDatagram);
    }
    void addSettings(const TcpSettings& tcp) {
        addUnless("remote", tcp.remote, std::nullopt);
        if (!tcp.remote) {
            add("port", tcp.local.port);
            addUnless("address", tcp.local.host.isEmpty() ? u"0.0.0.0"_qs : tcp.local.host,
                      TcpSettings().local.host);
        }
    }
    void addSettings(const DdsSettings& dds) {
        add("domain", dds.domain);
        addUnless("publish", dds.publish, DdsSettings().publish);
        addUnless("subscribe", dds.subscribe, DdsSettings().subscribe);
    }

    [[nodiscard]] std::vector<LinkOption> take() { return std::move(m_options); }

private:
    static QString textOf(const QString& text) { return text; }
    static QString textOf(bool yes) { return yes ? "yes" : "no"; }
    static QString textOf(std::integral auto number) { return QString::number(number); }
    static QString textOf(Duration duration) { return formatDuration(duration); }
    static QString textOf(Access access) { return keyOf(access); }
    static QString textOf(Address address) { return address.toString(); }
    static QString textOf(const HostPort& end) { return end.toString(); }
    static QString textOf(const UsbMatch& match) { return formatUsbMatch(match); }
    template <typename T>
    static QString textOf(const std::optional<T>& value) {
        return value ? textOf(*value) : u"auto"_qs;
    }

    std::vector<LinkOption> m_options;
};

} // namespace

bool sendsWhenSilentByDefault(const LinkSettings& settings, bool mirror) {
    const auto* udp = std::get_if<UdpSettings>(&settings);
    const bool waitsForPeers = std::holds_alternative<SerialSettings>(settings) ||
                               std::holds_alternative<UsbSettings>(settings) ||
                               (udp != nullptr && !udp->remote);
    return mirror || !waitsForPeers;
}

LinkConfig defaultLink(const LinkSettings& settings) {
    LinkConfig link{.name = defaultLinkName(settings), .settings = settings};
    link.policy.sendWhenSilent = sendsWhenSilentByDefault(settings, false);
    return link;
}

std::vector<LinkOption> optionsOf(const LinkConfig& link) {
    const LinkPolicy& policy = link.policy;
    const LinkPolicy plain;
    OptionList list;
    if (!link.name.isEmpty()) {
        list.addUnless("name", link.name, defaultLinkName(link.settings));
    }
    std::visit([&](const auto& settings) { list.addSettings(settings); }, link.settings);
    list.addUnless("access", policy.access, plain.access);
    list.addUnless("mirror", policy.mirror, plain.mirror);
    list.addUnless("send_when_silent", policy.sendWhenSilent,
                   sendsWhenSilentByDefault(link.settings, policy.mirror));
    list.addUnless("wake", policy.wake, plain.wake);
    list.addUnless("probe", policy.probe, plain.probe);
    list.addUnless("queue_limit", policy.queueLimit, plain.queueLimit);
    list.addUnless("max_delay", policy.maxDelay, plain.maxDelay);
    list.addUnless("max_bitrate", policy.maxBitrate, plain.maxBitrate);
    list.addEach("preload", policy.preload);
    list.addUnless("key_file", link.keyFile, {});
    std::vector<LinkOption> options = list.take();
    if (!policy.signFor.isEmpty()) {
        options.push_back({"sign_for", policy.signFor});
    }
    return options;
}

QString formatOption(const LinkOption& option) {
    QString text = option.key;
    for (const QString& value : option.values) {
        text += u' ' + quotedIfNeeded(value);
    }
    return text + u';';
}

QString formatLink(const LinkConfig& link) {
    constexpr qsizetype kLongestLine = 100;
    QStringList parts{kindOf(link.settings) + " {"};
    for (const LinkOption& option : optionsOf(link)) {
        parts.append(formatOption(option));
    }
    const QString oneLine = parts.join(u' ') + " }";
    return oneLine.size() <= kLongestLine ? oneLine : parts.join("\n    ") + "\n}";
}

} // namespace mavtower
