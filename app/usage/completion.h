#pragma once

#include <QStringList>

#include <CLI/CLI.hpp>

namespace mavtower {

/// The subcommands, options or choices that complete the last word of a command line, which
/// starts with the program's name. Where there are none, the shell offers files.
[[nodiscard]] QStringList completionsFor(const CLI::App& program, const QString& line);

} // namespace mavtower
