#include "core/config/syntax/vocabulary.h"

#include <algorithm>
#include <map>

namespace mavtower {
namespace {

using Keywords = std::vector<Keyword>;

constexpr const char* kYesNo = "yes no";
constexpr const char* kBaudRates = "auto 57600 115200 921600";

Keywords withLinkOptions(Keywords own) {
    own.insert(
        own.end(),
        {{"name", "What rules and the window call this link"},
         {"access", "What its peers may send", "control query observe"},
         {"mirror", "Gets every frame, whatever its target", kYesNo},
         {"send_when_silent", "Gets broadcasts before anything was heard on it", kYesNo},
         {"wake", "Sends heartbeats to a peer that waits to be spoken to", kYesNo},
         {"probe", "Watches the uplink while a vehicle has two paths", kYesNo},
         {"queue_limit", "Bytes that may wait for each peer"},
         {"max_delay", "How long a frame may wait", "500ms 5s"},
         {"max_bitrate", "Bits per second for the whole link; 0 for no limit"},
         {"preload", "An address that is always reachable here", "", Keyword::Takes::Repeated},
         {"key_file", "Lets in only frames signed with this key"},
         {"sign_for", "Signs the frames that come from these links", "",
          Keyword::Takes::LinkNames}});
    return own;
}

const std::map<QString, Keywords>& optionsByBlock() {
    using enum Keyword::Takes;
    const auto build = [] {
        const Keyword port{"port", "The port to listen on"};
        const Keyword address{"address", "The address to listen on", "127.0.0.1 0.0.0.0"};
        const Keyword baudRate{"baudrate", "Bits per second, or auto", kBaudRates};
        const Keyword domain{"domain", "The DDS domain"};
        return std::map<QString, Keywords>{
            {"",
             {{"default_action", "What happens when no rule decides", "accept reject"},
              {"address_timeout", "How long a silent address stays reachable", "120s"},
              {"dialect", "A MAVLink XML file with more messages", "", Repeated},
              {"keep_vehicles", "A lost vehicle keeps its last route", kYesNo}}},
            {"serial", withLinkOptions({{"device", "A path, or a pattern with *"},
                                        baudRate,
                                        {"flow_control", "RTS and CTS", kYesNo}})},
            {"usb", withLinkOptions(
                        {{"allow", "Also opens this VID:PID or serial number", "", Repeated},
                         {"ignore", "Leaves this VID:PID or serial number alone", "", Repeated},
                         baudRate})},
            {"udp",
             withLinkOptions({port,
                              address,
                              {"remote", "Sends to HOST:PORT", "127.0.0.1:14550"},
                              {"max_datagram", "Bytes per datagram; 0 for one frame each"}})},
            {"tcp",
             withLinkOptions({port, address, {"remote", "Dials HOST:PORT", "127.0.0.1:5760"}})},
            {"dds", withLinkOptions({domain,
                                     {"publish", "The topic that frames leave on"},
                                     {"subscribe", "The topic that frames come in on"}})},
            {"failover",
             {{"links", "The links to a vehicle, best first", "", LinkNames},
              {"timeout", "How long the active link may be silent", "2s"}}},
            {"discovery", {{domain.name, domain.help, "", Repeated}}},
            {"record", {{"directory", "Where the logs go"}}}};
    };
    static const auto options = build();
    return options;
}

} // namespace

std::span<const Keyword> blockKeywords() {
    static const Keywords keywords{{"chain", "A list of rules; the one named default runs first"},
                                   {"serial", "A serial port"},
                                   {"usb", "Every radio or autopilot that is plugged in"},
                                   {"udp", "Listens for UDP peers, or sends to one"},
                                   {"tcp", "Listens for TCP clients, or dials a server"},
                                   {"dds", "MAVLink over DDS topics"},
                                   {"failover", "Which link to a vehicle is preferred"},
                                   {"discovery", "Lists DDS participants"},
                                   {"record", "Writes all traffic to log files"}};
    return keywords;
}

std::span<const Keyword> actionKeywords() {
    static const Keywords keywords{{"accept", "Sends the frame"},
                                   {"reject", "Drops the frame"},
                                   {"call", "Runs a chain, and goes on if it decides nothing"},
                                   {"goto", "Runs a chain, and never comes back"}};
    return keywords;
}

std::span<const Keyword> modifierKeywords() {
    static const Keywords keywords{{"if", "Only for frames that match"},
                                   {"with", "with priority N: higher leaves first", "priority"},
                                   {"limit", "Drops what exceeds this rate", "1hz 2hz 10hz"},
                                   {"within", "Drops a frame that has waited longer", "500ms 1s"},
                                   {"latest", "Replaces an older frame that still waits"},
                                   {"unique", "Sends the same payload once a second"}};
    return keywords;
}

std::span<const Keyword> conditionKeywords() {
    static const Keywords keywords{{"from", "The sender's address or subnet"},
                                   {"to", "The receiver's address or subnet"},
                                   {"in", "The link that it came in on"},
                                   {"out", "The link that it would leave on"},
                                   {"where", "A test on a field"}};
    return keywords;
}

std::span<const Keyword> optionsOf(const QString& block) {
    const auto found = optionsByBlock().find(block);
    return found == optionsByBlock().end() ? std::span<const Keyword>() : found->second;
}

bool isLinkBlock(const QString& keyword) {
    return findKeyword(optionsOf(keyword.toLower()), u"access") != nullptr;
}

const Keyword* findKeyword(std::span<const Keyword> keywords, QStringView word) {
    const auto found = std::ranges::find_if(keywords, [&](const Keyword& keyword) {
        return word.compare(QLatin1String(keyword.name), Qt::CaseInsensitive) == 0;
    });
    return found == keywords.end() ? nullptr : &*found;
}

QStringList namesOf(std::span<const Keyword> keywords) {
    QStringList names;
    for (const Keyword& keyword : keywords) {
        names.append(keyword.name);
    }
    return names;
}

bool isKeyword(QStringView word) {
    static const QStringList all = [] {
        QStringList names = QStringList{"priority", "and", "vehicles"} + namesOf(blockKeywords()) +
                            namesOf(actionKeywords()) + namesOf(modifierKeywords()) +
                            namesOf(conditionKeywords());
        for (const auto& [block, options] : optionsByBlock()) {
            names += namesOf(options);
        }
        names.removeDuplicates();
        return names;
    }();
    return all.contains(word, Qt::CaseInsensitive);
}

} // namespace mavtower
