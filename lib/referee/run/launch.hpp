// How a program is to be run: its words, its limits, and what it may read.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "referee/core/settings.hpp"
#include "referee/platform/jail/confinement.hpp"

namespace referee {

struct Launch {
  std::vector<std::string> command;  ///< Each word is passed as it is.
  double seconds = 10;
  std::optional<platform::Confinement> confinement;  ///< Nothing under --unconfined.
  std::optional<std::string> input;                  ///< If not, it is told the size.
  std::string call;                                  ///< Of a function in a Python file.
  bool has_exit_code = true;                         ///< If not, its code is whatever a register held.

  /// With no command yet, from launch_options(). Throws Error.
  static Launch from(const Settings& settings);
};

/// Its limits, what it is told, and what it may read.
std::span<const Option> launch_options();

/// The words of a command, by a shell's quotes and backslashes. Nothing is expanded. Throws Error if
/// a quote is left open.
std::vector<std::string> split_command(std::string_view text);

}  // namespace referee
