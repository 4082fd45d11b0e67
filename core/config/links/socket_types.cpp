#include "core/config/links/link_type.h"

namespace mavtower {
namespace {

template <typename Socket>
LinkOption portOption(bool listens) {
    const OptionRow row{.editor = OptionRow::Integer,
                        .label = "&Port",
                        .initial = "14560",
                        .lowest = 1,
                        .highest = 0xFFFF};
    return {{"port", "The port to listen on"},
            storedIn(parseLocalPort, &Socket::local, &HostPort::port),
            listens ? row : OptionRow(),
            listens ? LinkOption::AlwaysWritten : LinkOption::Optional};
}

template <typename Socket>
LinkOption addressOption(bool listens) {
    const OptionRow row{.editor = OptionRow::Suggestion,
                        .label = "&Listen on",
                        .unset = "Every network",
                        .prompt = "Choose where to listen.",
                        .initial = "127.0.0.1",
                        .titles = {"This computer only", "Every network"}};
    return {{"address", "The address to listen on", "127.0.0.1 0.0.0.0"},
            storedIn(parseHost, &Socket::local, &HostPort::host),
            listens ? row : OptionRow()};
}

template <typename Socket>
LinkOption remoteOption(const char* help, const char* example) {
    return {{"remote", help, example},
            storedIn(parseRemote, &Socket::remote),
            {.editor = OptionRow::HostAndPort,
             .label = "&Host",
             .unset = "Name or IP address",
             .prompt = "Enter the host's name or IP address.",
             .initial = ":14560"}};
}

/// Such as `udpin:14500` or `tcp:host:5760`.
template <typename Socket>
auto socketName(const char* scheme) {
    return [scheme](const LinkConfig& link) -> QString {
        const auto& socket = std::get<Socket>(link.settings);
        const HostPort end = socket.remote.value_or(socket.local);
        return scheme + QString(end.host.isEmpty() ? "" : ":") + end.toString();
    };
}

template <typename Socket>
auto socketFootprint(const char* protocol, bool binds) {
    return [=](const LinkConfig& link) {
        const auto& socket = std::get<Socket>(link.settings);
        const bool hasPort = binds && socket.local.port != 0;
        return LinkFootprint{protocol, hasPort ? std::optional(socket.local) : std::nullopt,
                             socket.remote};
    };
}

template <typename Socket>
Result<LinkSettings> parseListenerArgument(const QString& text) {
    return parseHostPort(text.startsWith(u':') ? "0.0.0.0" + text : text)
        .map([](const HostPort& end) { return LinkSettings(Socket{.local = end}); });
}

template <typename Socket>
auto remoteArgumentParser(const Socket& defaults) {
    return [defaults](const QString& text) {
        return parseRemote(text).map([&](const HostPort& end) {
            Socket socket = defaults;
            socket.remote = end;
            return LinkSettings(socket);
        });
    };
}

} // namespace

std::vector<LinkType> UdpSettings::types() {
    using Udp = UdpSettings;
    const Keyword block{"udp", "Listens for UDP peers, or sends to one"};
    const LinkOption maxDatagram{
        {"max_datagram", "Bytes per datagram; 0 for one frame each"},
        storedIn(integerParser("a number of bytes", 0, 65'507), &Udp::maxDatagram)};
    const Udp sender{.local = {}};
    return {{.block = block,
             .title = "UDP: listen",
             .defaults = Udp(),
             .options = {portOption<Udp>(true), addressOption<Udp>(true), maxDatagram},
             .defaultName = socketName<Udp>("udpin"),
             .footprint = socketFootprint<Udp>("UDP", true),
             .argument = {{"udpin"}, "udpin:HOST:PORT", parseListenerArgument<Udp>},
             .waitsForPeers = true},
            {.block = block,
             .title = "UDP: send to",
             .defaults = sender,
             .options = {remoteOption<Udp>("Sends to HOST:PORT", "127.0.0.1:14550"),
                         portOption<Udp>(false), addressOption<Udp>(false), maxDatagram},
             .defaultName = socketName<Udp>("udpout"),
             .footprint = socketFootprint<Udp>("UDP", true),
             .argument = {{"udpout", "udpbcast"}, "udpout:HOST:PORT", remoteArgumentParser(sender)},
             .selectedBy = "remote"}};
}

std::vector<LinkType> TcpSettings::types() {
    using Tcp = TcpSettings;
    const Keyword block{"tcp", "Listens for TCP clients, or dials a server"};
    return {{.block = block,
             .title = "TCP: listen",
             .defaults = Tcp(),
             .options = {portOption<Tcp>(true), addressOption<Tcp>(true)},
             .defaultName = socketName<Tcp>("tcpin"),
             .footprint = socketFootprint<Tcp>("TCP", true),
             .argument = {{"tcpin"}, "tcpin:HOST:PORT", parseListenerArgument<Tcp>}},
            {.block = block,
             .title = "TCP: connect to",
             .defaults = Tcp(),
             .options = {remoteOption<Tcp>("Dials HOST:PORT", "127.0.0.1:5760")},
             .defaultName = socketName<Tcp>("tcp"),
             .footprint = socketFootprint<Tcp>("TCP", false),
             .argument = {{"tcp", "tcpout"}, "tcp:HOST:PORT", remoteArgumentParser(Tcp())},
             .selectedBy = "remote",
             .foreignOption = "a tcp link either dials (remote) or listens (port, address)"}};
}

} // namespace mavtower
