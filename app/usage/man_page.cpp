#include "app/usage/man_page.h"

#include "app/usage/option_value.h"

namespace mavtower {
namespace {

/// Text that roff prints as it is, even at the start of a line.
QString roff(const QString& text) {
    return "\\&" + text.simplified().replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
}

QString roff(const std::string& text) {
    return roff(QString::fromStdString(text));
}

QString synopsisOf(const CLI::App& command, const std::string& name) {
    const std::string usage = CLI::Formatter().make_usage(&command, "");
    return "\\fB" + roff(name) + "\\fR " + roff(usage.substr(usage.find(':') + 1)) + u'\n';
}

QString entryOf(const CLI::Option& option) {
    const OptionValue value = valueOf(option);
    const QString choices = value.choices.join(u'|');
    const QString names = QString::fromStdString(option.get_name(true, true)).replace(",", ", ");
    QString entry = ".TP\n\\fB" + roff(names) + "\\fR";
    if (!choices.isEmpty() || (option.nonpositional() && !value.name.isEmpty())) {
        entry += " \\fI" + roff(choices.isEmpty() ? value.name : choices) + "\\fR";
    }
    entry += u'\n' + roff(option.get_description()) + ".\n";
    if (option.get_required() && option.nonpositional()) {
        entry += "Required.\n";
    }
    if (!option.get_default_str().empty()) {
        entry += "Default: " + roff(option.get_default_str()) + ".\n";
    }
    return entry;
}

QString entriesOf(const CLI::App& command) {
    QString entries;
    for (const CLI::Option* option : command.get_options()) {
        if (option != command.get_help_ptr() || command.get_parent() == nullptr) {
            entries += entryOf(*option);
        }
    }
    return entries;
}

} // namespace

QString formatManPage(const CLI::App& program) {
    const QString name = QString::fromStdString(program.get_name());
    QString page = ".TH " + name.toUpper() + " 1 \"\" \"mavtower " MAVTOWER_VERSION "\"\n";
    page += ".nh\n.ad l\n"; // Paths and options stay whole.
    page += ".SH NAME\n" + name + " \\- " + roff(program.get_description()) + u'\n';
    page += ".SH SYNOPSIS\n" + synopsisOf(program, program.get_name());
    page += ".SH OPTIONS\n" + entriesOf(program);
    const std::vector<const CLI::App*> commands = program.get_subcommands({});
    page += commands.empty() ? "" : ".SH SUBCOMMANDS\n";
    for (const CLI::App* command : commands) {
        page += ".SS " + synopsisOf(*command, command->get_name()) +
                roff(command->get_description()) + ".\n" + entriesOf(*command);
    }
    page += ".SH EXIT STATUS\n0 if it is done, 1 if it failed, 2 for bad usage.\n";
    page += ".SH SEE ALSO\n";
    for (const char* other : {"mavtower", "mavtowerd", "mavtowerctl"}) {
        if (name != other) {
            page += QString(".BR %1 (1),\n").arg(other);
        }
    }
    return page + "and the manual, which starts at\n.IR share/doc/mavtower/README.md\n"
                  "under the installation's prefix, such as /usr.\n";
}

} // namespace mavtower
