#include "referee/run/launch.hpp"

#include <fmt/core.h>

#include <array>
#include <optional>
#include <utility>

#include "referee/core/error.hpp"
#include "referee/core/path.hpp"
#include "referee/core/real.hpp"
#include "referee/core/text.hpp"
#include "referee/platform/paths.hpp"

namespace referee {
namespace {

/// Whether a backslash before `next` takes its meaning away, within `quote` or, if that is 0, outside any.
bool escapes(char quote, char next) {
  if (kWindowsPaths) return quote != '\'' && next == '"';
  return quote == 0 || (quote == '"' && std::string_view("\"\\$`").find(next) != std::string_view::npos);
}

double time_limit(const Settings& settings) {
  constexpr double kMostSeconds = 1e6;
  const std::string_view text = settings.text("time-limit").value_or("10");
  const Real seconds = leading_real(text).value_or(Real{});
  if (seconds.size == text.size() && seconds.value > 0 && seconds.value <= kMostSeconds) return seconds.value;
  settings.refuse("time-limit",
                  fmt::format("{} is not a number of seconds above 0 and up to 1000000", in_quotes(text)));
}

std::optional<std::string> input_of(const Settings& settings) {
  constexpr std::size_t kMostBytes = 2048;  // Any pipe holds that, so the program need not read it.
  const Settings::Entry* const entry = settings.find("stdin");
  if (entry == nullptr) return std::nullopt;
  if (entry->value.size() > kMostBytes)
    settings.refuse("stdin", fmt::format("the limit is {} bytes", kMostBytes));
  std::string input = entry->value;
  for (std::size_t at = 0; (at = input.find("\\n", at)) != input.npos;) input.replace(at, 2, "\n");
  return input;
}

std::vector<std::string> allowed_paths(const Settings& settings) {
  std::vector<std::string> paths;
  for (const std::string_view path : lines_of(settings.text("allow-read").value_or(""))) {
    if (platform::exists(paths.emplace_back(path))) continue;
    settings.refuse("allow-read", "there is no file or folder " + in_quotes(path));
  }
  return paths;
}

}  // namespace

std::vector<std::string> split_command(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char c = text[index];
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (c == '\\' && index + 1 < text.size() && escapes(quote, text[index + 1])) {
      words.back() += text[++index];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (quote != 0 && c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (quote == 0) return words;
  throw Error(reasons::kBadFlag, fmt::format("the command {} leaves a {} open", in_quotes(text), quote));
}

std::span<const Option> launch_options() {
  using enum Option::Type;
  using enum Option::Scope;
  static constexpr std::array kOptions{
      Option{"stdin", Text, Program, "TEXT",
             "What a program is told, with \\n for a line's end (default '{disks}\\n' or '{board}\\n')"},
      Option{"call", Text, Program, "CALL",
             "Call this function of a Python file, as in \"hanoi({disks}, 'A', 'C', 'B')\""},
      Option{"time-limit", Text, Program, "SECONDS", "Stop a program after so long (default 10)"},
      Option{"memory-limit", Text, Program, "SIZE", "Give a program so much memory, as in 512M (default 1G)"},
      Option{"allow-read", Lines, Program, "PATH", "Let a program read this file or folder too"},
      Option{"unconfined", Flag, Program, "", "Run a program with all your rights, and your environment"},
  };
  return kOptions;
}

Launch Launch::from(const Settings& settings) {
  Launch launch{.seconds = time_limit(settings),
                .input = input_of(settings),
                .call = std::string(settings.text("call").value_or(""))};
  if (settings.flag("unconfined")) {
    settings.allow_one_of({"unconfined", "memory-limit"});
    return launch;
  }
  platform::Confinement& confinement = launch.confinement.emplace();
  confinement.readable = allowed_paths(settings);
  confinement.memory_bytes = settings.bytes("memory-limit").value_or(confinement.memory_bytes);
  return launch;
}

}  // namespace referee
