#include "common/command_line.hpp"

#include <fmt/core.h>

#include <new>
#include <system_error>
#include <utility>

#include "common/manual.hpp"
#include "common/parser.hpp"
#include "common/request.hpp"
#include "referee/core/error.hpp"
#include "referee/core/text.hpp"
#include "referee/core/version.hpp"
#include "referee/platform/inputs.hpp"
#include "referee/platform/interrupts.hpp"
#include "referee/platform/paths.hpp"
#include "referee/platform/process.hpp"
#include "referee/report/json.hpp"
#include "referee/report/output.hpp"
#include "referee/report/text.hpp"

namespace referee::app {
namespace {

/// The answer to a flag that asks about the program itself, if there is one.
std::optional<std::string> self_description(const Command& command, const Settings& settings) {
  if (settings.has("help") || settings.has("help-all")) return help_text(command, settings.has("help-all"));
  if (settings.has("version")) return fmt::format("{} (Referee) {}\n", command.name, version());
  if (settings.has("print-man")) return man_page(command);
  if (const auto shell = settings.text("print-completion")) return completion_script(command, *shell);
  return std::nullopt;
}

std::vector<std::string> files_named_by(const std::vector<std::string>& operands) {
  std::vector<std::string> files;
  for (const std::string& operand : operands) {
    try {
      for (std::string& file : platform::expand_operand(operand)) files.push_back(std::move(file));
    } catch (const std::system_error& error) {
      throw Error(reasons::kInputOutput, fmt::format("cannot list {}: {}", operand, error.code().message()));
    }
  }
  return files;
}

int run(const Command& command, const std::vector<std::string>& words, Arguments& arguments,
        const std::function<int(const Arguments&)>& body) {
  std::vector<Option> options = command.options;
  options.push_back({.name = "help", .letter = 'h'});
  options.push_back({.name = "help-all"});
  options.push_back({.name = "version"});
  options.push_back({.name = "print-man"});
  options.push_back({.name = "print-completion", .type = Option::Type::Text});
  arguments = parse_words(options, words);
  if (const auto text = self_description(command, arguments.settings)) {
    report::write_standard_output(*text);
    return 0;
  }
  arguments.operands = files_named_by(arguments.operands);
  refuse_operands_past(command.max_operands, arguments.operands);
  return body(arguments);
}

// The words are searched, not the settings, because the error may be that they do not parse.
bool wants_json(const std::vector<std::string>& words) {
  bool json = false;
  for (std::size_t index = 0; index < words.size() && words[index] != "--"; ++index) {
    if (words[index] == "-q" || words[index] == "--quiet") return false;
    const std::string word = lowered(words[index]);
    json |= word == "--format=json" || (word == "json" && index > 0 && words[index - 1] == "--format");
  }
  return json;
}

int report_error(const Command& command, const std::vector<std::string>& words, const Arguments& arguments,
                 const Error& error) {
  Verdict verdict = report::verdict_of(error, command.puzzle);
  if (command.operand == "FILE" && arguments.operands.size() == 1) name_file(verdict, arguments.operands[0]);
  report::write_standard_error(fmt::format("{}: {}\n", command.name, report::headline(verdict)));
  constexpr int kExitCode = static_cast<int>(Outcome::Error);
  try {
    if (wants_json(words)) report::write_standard_output(report::to_json(verdict) + '\n');
  } catch (const Error&) {
    return kExitCode;  // Standard output may be the very thing that failed.
  }
  return kExitCode;
}

}  // namespace

void refuse_operands_past(std::size_t most, const std::vector<std::string>& operands) {
  if (operands.size() <= most) return;
  throw Error(reasons::kBadFlag,
              fmt::format("{} is one argument too many; --help shows the usage", in_quotes(operands[most])));
}

int run_command(const Command& command, int argc, char** argv,
                const std::function<int(const Arguments&)>& body) {
  return run_command(command, platform::command_line(argc, argv), body);
}

int run_command(const Command& command, std::vector<std::string> words,
                const std::function<int(const Arguments&)>& body) {
  platform::survive_failed_writes();
  platform::tidy_up_when_interrupted();
  platform::protect_inputs();
  if (!words.empty()) words.erase(words.begin());
  Arguments arguments;
  try {
    return run(command, words, arguments, body);
  } catch (const report::ReaderGone& error) {
    if (command.is_solver) platform::end_for_lack_of_a_reader();
    return report_error(command, words, arguments, error);
  } catch (const Error& error) {
    return report_error(command, words, arguments, error);
  } catch (const std::bad_alloc&) {
    return report_error(command, words, arguments, Error(reasons::kInternal, "out of memory"));
  } catch (const std::exception& error) {
    return report_error(command, words, arguments, Error(reasons::kInternal, error.what()));
  }
}

}  // namespace referee::app
