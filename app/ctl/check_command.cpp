#include "app/ctl/checked_file.h"
#include "app/ctl/output.h"
#include "app/ctl/subcommand.h"
#include "core/rules/rule_set.h"

namespace mavtower {
namespace {

Result<> printCheckResult(const std::pair<ConfigSource, CheckedConfig>& result) {
    const auto& [source, checked] = result;
    if (!checked.diagnostics.empty()) {
        remark(formatDiagnostics(checked.diagnostics, source.name(), source.text));
    }
    const auto counted = [](std::size_t count, const char* noun) {
        return u"%1 %2%3"_qs.arg(QString::number(count), noun, count == 1 ? "" : "s");
    };
    return print(u"%1: ok, %2, %3\n"_qs
                     .arg(source.name(), counted(checked.config->links.size(), "link"),
                          counted(checked.config->rules->rules.size(), "rule"))
                     .toUtf8());
}

Subcommand::Action defineCheck(CLI::App& command) {
    auto path = std::make_shared<std::string>();
    command.add_option("FILE,--config", *path,
                       "The configuration; else the one that a router would find");
    return [path] { return checkFile(*path).and_then(printCheckResult); };
}

const Subcommand kCheck("check", "Report the errors and warnings of a configuration", defineCheck);

} // namespace
} // namespace mavtower
