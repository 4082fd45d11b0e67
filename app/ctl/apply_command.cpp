#include "app/ctl/running_router.h"
#include "core/config/config_source.h"

namespace mavtower {
namespace {

Subcommand::Action defineApply(CLI::App& command) {
    auto file = std::make_shared<std::string>();
    auto confirmWithinMs = std::make_shared<double>(0);
    command.add_option("FILE", *file, "The new configuration")->required();
    command.add_option("--confirm-within", *confirmWithinMs, "Undo it unless `confirm` follows within this time")
        ->transform(CLI::AsNumberWithUnit(std::map<std::string, double>{{"ms", 1}, {"s", 1000}},
                                          CLI::AsNumberWithUnit::UNIT_REQUIRED).description(""))
        ->check(CLI::Range(1.0, 86'400'000.0).description(""))
        ->type_name("15s");
    return [&command, file, confirmWithinMs] {
        const QString path = QString::fromStdString(*file);
        return readConfigFile(path).and_then([&](const QString& text) {
            return RunningRouter(command).execute(ApplyConfig{text, path, std::int64_t(*confirmWithinMs)});
        });
    };
}

template <typename Plain>
Subcommand::Action definePlainCommand(CLI::App& command) {
    return [&command] { return RunningRouter(command).execute(Plain{}); };
}

const Subcommand applySubcommand("apply", "Swap the running router's configuration", defineApply);
const Subcommand confirmSubcommand("confirm", "Keep the change that waits to be confirmed", definePlainCommand<ConfirmConfig>);
const Subcommand undoSubcommand("undo", "Undo the change that waits to be confirmed", definePlainCommand<UndoConfig>);

} // namespace
} // namespace mavtower
