#include "app/ctl/checked_file.h"
#include "app/ctl/output.h"
#include "app/ctl/subcommand.h"
#include "core/config/explain.h"
#include "core/config/text/report.h"
#include "core/config/text/values.h"

namespace mavtower {
namespace {

struct ExplainOptions {
    std::string config, message, from, to;
    std::vector<std::string> in, out, fields;
};

Result<FrameFilter::End> linkEndOf(const std::vector<std::string>& names, const Config& config) {
    QStringList known{"vehicles"};
    for (const LinkConfig& link : config.links) {
        known.append(link.name);
    }
    FrameFilter::End end;
    for (const QString& name : toStringList(names)) {
        if (!known.contains(name)) {
            return failure("no link is named " + name +
                           didYouMean(name, known, "; expected " + alternatives(known)));
        }
        if (name == known.first()) {
            end.vehicles = true;
        } else if (!std::exchange(end.link, name).isEmpty()) {
            return failure("a frame comes in on one link, and is judged for one link at a time");
        }
    }
    return end;
}

Result<> runExplain(const ExplainOptions& options) {
    const auto file = checkFile(options.config);
    if (!file) {
        return failure(file.error());
    }
    const Config& config = *file->second.config;
    const auto in = linkEndOf(options.in, config);
    const auto out = linkEndOf(options.out, config);
    if (!in || !out) {
        return failure(in ? out.error() : in.error());
    }
    const Address from = parseAddress(QString::fromStdString(options.from)).value();
    const Address to = parseAddress(QString::fromStdString(options.to)).value();
    return composeFrame(*config.dialect, QString::fromStdString(options.message), from, to,
                        toStringList(options.fields))
        .and_then([&](const Frame& frame) {
            return print(explain(config, frame, to, *in, *out).toText().toUtf8());
        });
}

Subcommand::Action defineExplain(CLI::App& command) {
    auto options = std::make_shared<ExplainOptions>();
    const auto isAddress = [](const std::string& text) {
        const auto address = parseAddress(QString::fromStdString(text));
        return address ? std::string() : address.error().toStdString();
    };
    command
        .add_option("--config", options->config,
                    "The configuration; else the one that a router would find")
        ->type_name("FILE");
    command.add_option("MESSAGE", options->message, "A message's name or id")->required();
    command.add_option("--from", options->from, "The sender")
        ->type_name("S.C")
        ->required()
        ->check(isAddress);
    command.add_option("--to", options->to, "The receiver")
        ->type_name("S.C")
        ->required()
        ->check(isAddress);
    command
        .add_option("--in", options->in,
                    "The link that it comes in on, or vehicles; twice for both")
        ->type_name("LINK")
        ->allow_extra_args(false);
    command.add_option("--out", options->out, "The link that it would leave on, in the same way")
        ->type_name("LINK")
        ->allow_extra_args(false);
    command.add_option("FIELDS", options->fields, "Values of its fields; the others are 0")
        ->type_name("FIELD=VALUE");
    return [options] { return runExplain(*options); };
}

const Subcommand kExplain("explain", "Show the rules that a frame visits, and the verdict",
                          defineExplain);

} // namespace
} // namespace mavtower
