#pragma once

#include <QString>

#include <CLI/CLI.hpp>

namespace mavtower {

/// A program's man page, in roff, with all its options and subcommands.
[[nodiscard]] QString formatManPage(const CLI::App& program);

} // namespace mavtower
