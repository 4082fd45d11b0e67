#include "app/command_line.h"
#include "app/ctl/output.h"
#include "app/ctl/subcommand.h"
#include "core/base/printable.h"
#include "core/discovery/discovery.h"
#include "core/discovery/participant_text.h"

#include <QJsonDocument>
#include <QTextStream>

#include <thread>

namespace mavtower {
namespace {

struct DdsOptions {
    std::vector<int> domains;
    /// Cyclone DDS repeats its announcement every 8 s, and Fast DDS every 3 s.
    double seconds = 9;
    bool json = false;
};

Result<QJsonArray> listenForParticipants(const DdsOptions& options) {
    Discovery discovery;
    discovery.setDomains(options.domains.empty() ? std::vector{0} : options.domains);
    const TimePoint start = Clock::now();
    while (toSeconds(Clock::now() - start) < options.seconds || discovery.domains().isEmpty()) {
        std::this_thread::sleep_for(50ms);
        for (const QJsonValue domain : discovery.domains()) {
            if (domain[u"state"] != "up") {
                return failure(domain[u"reason"].toString());
            }
        }
    }
    for (const QJsonValue domain : discovery.domains()) {
        if (const QString skipped = describeSkipped(domain.toObject()); !skipped.isEmpty()) {
            remark(QString("Skipped in domain %1: %2").arg(domain[u"domain"].toInt()).arg(skipped));
        }
        if (const QString reason = domain[u"reason"].toString(); !reason.isEmpty()) {
            remark(reason);
        }
    }
    return discovery.participants();
}

void printParticipant(QTextStream& out, const QJsonObject& participant) {
    constexpr int kLabelWidth = 33;
    const ParticipantSummary summary = summarizeParticipant(participant);
    out << summary.name << ": " << summary.product
        << (summary.enclave.isEmpty() ? QString() : ", ROS 2 enclave " + summary.enclave)
        << (summary.secured.value_or(false) ? ", secured\n" : ", not secured\n");
    for (const ParticipantDetail& detail : describeParticipant(participant)) {
        out << "  " << detail.label.leftJustified(kLabelWidth) << ' ' << detail.value << '\n';
        for (const ParticipantDetail& part : detail.parts) {
            out << "    " << part.label.leftJustified(kLabelWidth) << ' ' << part.value << '\n';
        }
    }
    out << '\n';
}

Result<> listParticipants(const DdsOptions& options) {
    remark(QString("Listening for DDS participants for %1 s").arg(options.seconds));
    return listenForParticipants(options).and_then([&](const QJsonArray& participants) {
        if (options.json) {
            return print(printableJson(QJsonDocument(participants).toJson()));
        }
        QString text;
        QTextStream out(&text);
        for (const QJsonValue participant : participants) {
            printParticipant(out, participant.toObject());
        }
        if (participants.isEmpty()) {
            remark("No participant announced itself. Try another --domain, or a longer --wait: "
                   "Connext and OpenDDS repeat only every 30 s.");
        }
        return print(text.toUtf8());
    });
}

const Subcommand
    kDdsCommand("dds", "List the DDS participants on the network", [](CLI::App& command) {
        const auto options = std::make_shared<DdsOptions>();
        command.add_option("--domain", options->domains, "Domains to listen to (0)")
            ->delimiter(',')
            ->check(CLI::Range(0, Discovery::kLastDomain));
        command.add_option("--wait", options->seconds, "Seconds to listen for")
            ->capture_default_str()
            ->transform(
                CLI::AsNumberWithUnit(std::map<std::string, double>{{"s", 1}, {"ms", 0.001}}))
            ->check(CLI::Range(0.1, 3600.0));
        command.add_flag("--json", options->json, "Print a JSON array");
        return Subcommand::Action([options] { return listParticipants(*options); });
    });

} // namespace
} // namespace mavtower
