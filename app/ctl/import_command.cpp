#include "app/command_line.h"
#include "app/ctl/output.h"
#include "app/ctl/subcommand.h"
#include "core/config/import/mavlink_router.h"

namespace mavtower {
namespace {

Result<> printImported(const ImportedConfig& imported) {
    std::ranges::for_each(imported.remarks, remark);
    return print(imported.text.toUtf8());
}

Subcommand::Action defineImport(CLI::App& command) {
    auto path = std::make_shared<std::string>();
    command.add_option("FILE", *path, "mavlink-router's main.conf")->required();
    return [path] {
        return importMavlinkRouter(QString::fromStdString(*path)).and_then(printImported);
    };
}

const Subcommand kImport("import", "Convert a mavlink-router file, and print the result",
                         defineImport);

} // namespace
} // namespace mavtower
