// What a Command says of itself. All of it comes from the one table, so none of it can drift.
#pragma once

#include <string>
#include <string_view>

#include "common/command_line.hpp"

namespace referee::app {

/// The judges' flags are left out unless it `is_whole`.
std::string help_text(const Command& command, bool is_whole);
/// The page for section 1, in roff.
std::string man_page(const Command& command);
/// The completion script for "bash", "zsh" or "fish". Throws Error for another shell.
std::string completion_script(const Command& command, std::string_view shell);

/// Has the flag `name` list, in help and completion, the values of its namesake in `table`.
void take_values(Command& command, std::string_view name, std::span<const Option> table);

/// The command's options, but for those with no help, and then --help and --version.
std::vector<Option> listed_options(const Command& command);

}  // namespace referee::app
