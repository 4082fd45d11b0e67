#include "app/command_line.h"
#include "app/ctl/subcommand.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace mavtower;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("mavtower");

    CLI::App app("Offline MAVLink tools, and control of a running mavtower.", "mavtowerctl");
    app.require_subcommand(1);
    // Also accepted after the subcommand.
    app.add_option("--control", "The router's control socket")->type_name("PATH");
    app.fallthrough();
    std::map<std::string, Subcommand::Action> actions;
    for (const auto& [name, entry] : Subcommand::all()) {
        actions[name] = entry.second(*app.add_subcommand(name, entry.first));
    }
    if (const auto status = parseCommandLine(app, argc, argv)) {
        return *status;
    }
    const Result<> result = actions.at(app.get_subcommands().front()->get_name())();
    if (!result && !result.error().isEmpty()) {
        remark(result.error());
    }
    return result ? 0 : kExitFailed;
}
