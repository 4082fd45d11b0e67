#include "core/config/import/mavlink_router.h"

#include "core/config/config.h"
#include "core/config/import/router_endpoints.h"
#include "core/config/import/router_filters.h"
#include "core/config/links/link_text.h"
#include "core/config/links/link_values.h"
#include "core/config/text/report.h"

#include <QDir>

namespace mavtower {
namespace {

constexpr std::uint16_t kRouterTcpPort = 5760;

class RouterImporter {
public:
    Result<ImportedConfig> convert(std::vector<RouterSection> sections, const QStringList& files) {
        if (std::ranges::none_of(sections,
                                 [](const RouterSection& each) { return each.is("General"); })) {
            sections.emplace_back("General", files.first());
        }
        for (RouterSection& section : sections) {
            if (!section.is("General")) {
                convertEndpoint(section);
            }
        }
        chooseUdpPorts(m_links);
        QStringList errors;
        for (RouterSection& section : sections) {
            if (section.is("General")) {
                convertGeneral(section);
                remarkOnUnknownKeys(section);
            }
            errors += section.errors();
        }
        if (!errors.isEmpty()) {
            return failure(errors.join(u'\n'));
        }
        const QString body = writeBody();
        remarkOnResult(body);
        QString head = "# Converted from mavlink-router's " + files.join(", ").simplified() + u'\n';
        for (const QString& remark : m_remarks) {
            head += "# - " + remark + u'\n';
        }
        return ImportedConfig{head + u'\n' + body, m_remarks, !m_logDirectory.isEmpty()};
    }

private:
    /// Turns the body's diagnostics into remarks. Remarks go above the body, and shift its lines.
    void remarkOnResult(const QString& body) {
        const std::vector<Diagnostic> diagnostics = checkConfig(body).diagnostics;
        const qsizetype headLines = 2 + m_remarks.size() + std::ssize(diagnostics);
        // Checked again, since a message may name a line too.
        for (const auto& [level, span, message] :
             diagnostics.empty() ? diagnostics
                                 : checkConfig(QString(headLines, u'\n') + body).diagnostics) {
            m_remarks.append(u"%1 line %2 of the result: %3"_qs.arg(
                level == Diagnostic::Level::Error ? "Fix" : "Check", QString::number(span.line),
                message));
        }
    }

    void remarkOn(const RouterSection& section, const QString& text) {
        m_remarks.append(u"[%1] %2"_qs.arg(section.title(), text));
    }

    void remarkOnKey(RouterSection& section, const char* key, const char* text) {
        if (const auto entry = section.take(key)) {
            remarkOn(section, u"%1 = %2: %3"_qs.arg(key, entry->value, text));
        }
    }

    void remarkOnUnknownKeys(const RouterSection& section) {
        for (const RouterSection::Entry& entry : section.untaken()) {
            remarkOn(section, entry.key + " is no key of this section, and was left out" +
                                  didYouMean(entry.key, section.knownKeys()));
        }
    }

    LinkConfig& add(const LinkSettings& settings, const QString& wantedName,
                    const QString& comment) {
        LinkConfig link = defaultLink(settings);
        const QString plain = wantedName.isEmpty() ? kindOf(settings) : wantedName;
        link.name = plain;
        for (int number = 2; link.name.toLower() == "vehicles" ||
                             std::ranges::count(m_links, link.name, &LinkConfig::name) > 0;
             ++number) {
            link.name = plain + u'_' + QString::number(number);
        }
        m_comments.append(comment);
        return m_links.emplace_back(link);
    }

    void convertEndpoint(RouterSection& section) {
        const std::optional<LinkSettings> settings = takeEndpoint(section);
        if (!settings) {
            remarkOn(section,
                     "is no section of mavlink-router, and was left out" +
                         didYouMean(section.title().section(u' ', 0, 0),
                                    {"General", "UartEndpoint", "UdpEndpoint", "TcpEndpoint"}));
            return;
        }
        if (const auto* serial = std::get_if<SerialSettings>(&*settings);
            serial && !serial->baudRate) {
            remarkOn(section, "Baud: the list became 'auto', which tries the usual rates from 9600 "
                              "to 1500000; name any other rate itself");
        }
        if (section.is("TcpEndpoint")) {
            remarkOnKey(section, "RetryTimeout",
                        "no equivalent; a link always dials again within 2 s");
        }
        LinkConfig& link = add(*settings, section.name(), u'[' + section.title() + u']');
        // mavlink-router writes to a serial port whether or not anything was heard there.
        link.policy.sendWhenSilent |= section.is("UartEndpoint");
        const QString group = section.take("Group", parseNonEmpty).value_or(QString());
        if (!group.isEmpty() && std::ranges::count(m_rules, group, &EndpointRules::group) == 1) {
            remarkOn(section, "Group = " + group +
                                  ": rules keep its links apart. Commands to a vehicle go up "
                                  "one of them, not all; a failover block sets the order");
        }
        m_rules.push_back({link.name, group, EndpointFilter::take(section, "In"),
                           EndpointFilter::take(section, "Out")});
        remarkOnUnknownKeys(section);
    }

    void convertGeneral(RouterSection& section) {
        const auto port = section.take("TcpServerPort", parseLocalPort);
        const bool dialsIt = std::ranges::any_of(m_links, [](const LinkConfig& link) {
            const auto* tcp = std::get_if<TcpSettings>(&link.settings);
            return tcp != nullptr && tcp->remote == HostPort{"127.0.0.1", kRouterTcpPort};
        });
        if (!port && dialsIt) {
            remarkOn(section,
                     "The TCP server on port 5760 was left out, since an endpoint dials that port");
        } else if (port != 0) {
            add(TcpSettings{.local = {"0.0.0.0", port.value_or(kRouterTcpPort)}}, "server",
                port ? "TcpServerPort" : "mavlink-router listens here unless TcpServerPort is 0");
        }
        if (section.take("LogTelemetry", parseRouterFlag).value_or(false)) {
            m_logDirectory = section.take("Log", parseNonEmpty).value_or(QString());
        }
        if (!m_logDirectory.isEmpty()) {
            remarkOn(
                section,
                "Log: telemetry is recorded there, but the flight stack's own log is not fetched");
        }
        remarkOnKey(
            section, "Log",
            "no equivalent for the flight stack's own log; 'record { }' keeps telemetry logs");
        remarkOnKey(section, "LogMode",
                    "no equivalent; 'record' runs whether or not a vehicle is armed");
        for (const char* key : {"MavlinkDialect", "LogSystemId"}) {
            remarkOnKey(section, key, "no equivalent; it only concerns the flight stack's own log");
        }
        for (const char* key : {"MinFreeSpace", "MaxLogFiles"}) {
            remarkOnKey(section, key, "no equivalent; 'record' takes max_size and max_age");
        }
        remarkOnKey(section, "SnifferSysid",
                    "no equivalent by system id; add 'mirror yes;' to the sniffer's link");
        remarkOnKey(section, "DeduplicationPeriod",
                    "not needed; copies that come over several links are always dropped");
        remarkOnKey(section, "ReportStats", "use 'mavtowerctl status'");
        remarkOnKey(section, "DebugLogLevel", "use 'mavtowerd --loglevel'");
    }

    [[nodiscard]] QString writeBody() const {
        QString text =
            "default_action accept;\nkeep_vehicles yes;  # mavlink-router never forgets a route\n";
        for (std::size_t index = 0; index < m_links.size(); ++index) {
            text +=
                u"\n# %1\n%2\n"_qs.arg(m_comments[qsizetype(index)], formatLink(m_links[index]));
        }
        if (!m_logDirectory.isEmpty()) {
            text += "\n# LogTelemetry\nrecord { " + formatStatement("directory", {m_logDirectory}) +
                    " }\n";
        }
        return text + writeEndpointChains(m_rules);
    }

    std::vector<LinkConfig> m_links;
    QStringList m_comments; ///< One for each link.
    std::vector<EndpointRules> m_rules;
    QString m_logDirectory;
    QStringList m_remarks;
};

} // namespace

Result<ImportedConfig> importMavlinkRouter(const QString& path) {
    QStringList files{path};
    if (const QFileInfo main(path); main.fileName() == "main.conf") {
        for (const QFileInfo& extra : QDir(main.dir().filePath("config.d"))
                                          .entryInfoList(QDir::Files | QDir::Hidden, QDir::Name)) {
            files.append(extra.filePath());
        }
    }
    return readRouterFiles(files).and_then(
        [&](const std::vector<RouterSection>& sections) -> Result<ImportedConfig> {
            if (sections.empty()) {
                return failure(path + " has no section such as [General]");
            }
            return RouterImporter().convert(sections, files);
        });
}

} // namespace mavtower
