#include "common/manual.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/core/text.hpp"
#include "referee/core/version.hpp"

namespace referee::app {
namespace {

constexpr std::size_t kWidth = 100;
constexpr std::size_t kHelpColumn = 30;
// Up to this many operands each have a role of their own, as a judge's files do, and are no list.
constexpr std::size_t kFewOperands = 4;

std::string operands_of(const Command& command) {
  if (command.operand.empty()) return "";
  const bool any_number = command.max_operands > kFewOperands && !command.operand.ends_with("...");
  return fmt::format(" [{}]{}", command.operand, any_number ? "..." : "");
}

/// "-n, --disks N"
std::string spelling_of(const Option& option) {
  std::string text = option.letter == 0 ? "" : fmt::format("-{}, ", option.letter);
  text += fmt::format("--{}", option.name);
  if (option.type != Option::Type::Flag) text += fmt::format(" {}", option.value_name);
  return text;
}

/// A term, with its help wrapped in a column beside it.
std::string help_row(const std::string& term, std::string_view help) {
  std::string text;
  std::string line = "  " + term;
  const auto end_line = [&] {
    text += line + '\n';
    line.clear();
  };
  if (line.size() + 2 > kHelpColumn) end_line();
  for (const std::string_view word : split(help, ' ')) {
    if (line.size() > kHelpColumn && line.size() + word.size() >= kWidth) end_line();
    line.resize(line.size() < kHelpColumn ? kHelpColumn : line.size() + 1, ' ');
    line += word;
  }
  end_line();
  return text;
}

std::string roff(std::string_view text) {
  std::string result = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    if (c == '\\') {
      result += "\\e";
    } else if (c == '-') {
      result += "\\-";
    } else if (c == '\'') {
      result += "\\(aq";
    } else {
      result += c;
    }
  }
  return result;
}

/// Paragraphs are filled. Indented lines, which are examples and tables, keep their shape.
std::string roff_notes(std::string_view notes) {
  std::string page;
  bool verbatim = false;
  for (const std::string_view line : lines_of(notes)) {
    if (line.starts_with(' ') != verbatim) page += verbatim ? ".fi\n" : ".nf\n";
    verbatim = line.starts_with(' ');
    page += line.empty() ? ".PP\n" : roff(line) + '\n';
  }
  return verbatim ? page + ".fi\n" : page;
}

}  // namespace

void take_values(Command& command, std::string_view name, std::span<const Option> table) {
  const Option* source = find_option(table, name);
  for (Option& option : command.options) {
    if (source != nullptr && option.name == name) option.value_name = source->value_name;
  }
}

std::vector<Option> listed_options(const Command& command) {
  std::vector<Option> options = command.options;
  std::erase_if(options, [](const Option& option) { return option.help.empty(); });
  options.push_back({.name = "help", .help = "Print this help", .letter = 'h'});
  if (std::ranges::count(options, Option::Scope::Judge, &Option::scope) != 0)
    options.push_back({.name = "help-all", .help = "Print it with the flags for contest judges too"});
  options.push_back({.name = "version", .help = "Print the version"});
  return options;
}

std::string help_text(const Command& command, bool is_whole) {
  std::string text =
      fmt::format("{}\n\nUsage: {} [OPTIONS]{}\n", command.summary, command.name, operands_of(command));
  if (!command.operand.empty()) text += '\n' + help_row(std::string(command.operand), command.operand_help);
  const std::vector<Option> options = listed_options(command);
  const auto add_group = [&](Option::Scope scope, std::string_view title) {
    std::string rows;
    for (const Option& option : options) {
      if (option.scope == scope) rows += help_row(spelling_of(option), option.help);
    }
    if (!rows.empty()) text += fmt::format("\n{}:\n{}", title, rows);
  };
  add_group(Option::Scope::Puzzle, "The puzzle");
  add_group(Option::Scope::Reading, "The answer");
  add_group(Option::Scope::Spelling, "Its spelling");
  add_group(Option::Scope::Program, "Options");
  if (is_whole) add_group(Option::Scope::Judge, "As a contest's checker");
  if (!command.notes.empty()) text += fmt::format("\n{}\n", trimmed(command.notes));
  return text;
}

std::string man_page(const Command& command) {
  std::string title(command.name);
  for (char& c : title) c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
  std::string page = fmt::format(".TH {} 1 \"\" \"Referee {}\" \"User Commands\"\n", roff(title), version());
  page += fmt::format(".SH NAME\n{} \\- {}\n", roff(command.name), roff(command.summary));
  page += fmt::format(".SH SYNOPSIS\n.B {}\n[OPTIONS]{}\n.SH OPTIONS\n", roff(command.name),
                      roff(operands_of(command)));
  const auto add_entry = [&page](std::string_view term, std::string_view help) {
    page += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(help));
  };
  if (!command.operand.empty()) add_entry(command.operand, command.operand_help);
  for (const Option& option : listed_options(command)) add_entry(spelling_of(option), option.help);
  if (!command.notes.empty()) page += ".SH NOTES\n" + roff_notes(trimmed(command.notes));
  return page;
}

}  // namespace referee::app
