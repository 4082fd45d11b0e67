#include "app/usage/completion.h"

#include "app/usage/option_value.h"

#include <QProcess>

namespace mavtower {
namespace {

/// Follows the finished words of a command line.
class LineReader {
public:
    explicit LineReader(const CLI::App& program) : m_command(&program) {}

    void read(const QString& word) {
        if (std::exchange(m_awaitsValue, nullptr) != nullptr) {
            return;
        }
        if (word.startsWith(u'-') && word != "-") {
            for (const CLI::Option* option : options()) {
                if (option->check_name(word.toStdString()) && !valueOf(*option).name.isEmpty()) {
                    m_awaitsValue = option;
                }
            }
            return;
        }
        const auto named = m_command->get_subcommands(
            [&](const CLI::App* command) { return command->check_name(word.toStdString()); });
        if (named.empty()) {
            ++m_positionals;
        } else {
            m_command = named.front();
        }
    }

    [[nodiscard]] QStringList candidatesFor(const QString& word) const {
        if (m_awaitsValue != nullptr) {
            return valueOf(*m_awaitsValue).choices;
        }
        QStringList candidates;
        if (word.startsWith(u'-')) {
            for (const CLI::Option* option : options()) {
                for (const std::string& name : option->get_lnames()) {
                    candidates.append("--" + QString::fromStdString(name));
                }
            }
            return candidates;
        }
        for (const CLI::App* command : m_command->get_subcommands({})) {
            candidates.append(QString::fromStdString(command->get_name()));
        }
        const auto positionals = m_command->get_options(&CLI::Option::get_positional);
        if (m_positionals < positionals.size()) {
            candidates += valueOf(*positionals[m_positionals]).choices;
        }
        return candidates;
    }

private:
    [[nodiscard]] std::vector<const CLI::Option*> options() const {
        std::vector<const CLI::Option*> all = m_command->get_options();
        if (m_command->get_parent() != nullptr && m_command->get_fallthrough()) {
            std::ranges::copy(m_command->get_parent()->get_options(), std::back_inserter(all));
        }
        return all;
    }

    const CLI::App* m_command;
    const CLI::Option* m_awaitsValue = nullptr;
    std::size_t m_positionals = 0;
};

} // namespace

QStringList completionsFor(const CLI::App& program, const QString& line) {
    QStringList words = QProcess::splitCommand(line).mid(1);
    QString last = words.isEmpty() || line.back().isSpace() ? QString() : words.takeLast();
    // The shell replaces only what follows the sign in `--format=js`.
    if (last.startsWith("--") && last.contains(u'=')) {
        words.append(last.section(u'=', 0, 0));
        last = last.section(u'=', 1);
    }
    LineReader reader(program);
    for (const QString& word : words) {
        reader.read(word);
    }
    QStringList found = reader.candidatesFor(last);
    found.removeIf([&](const QString& candidate) { return !candidate.startsWith(last); });
    found.removeDuplicates();
    found.sort();
    return found;
}

} // namespace mavtower
