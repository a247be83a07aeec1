#include "referee/run/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "referee/core/error.hpp"
#include "referee/core/json.hpp"
#include "referee/core/path.hpp"
#include "referee/core/text.hpp"
#include "referee/platform/inputs.hpp"
#include "referee/platform/paths.hpp"
#include "referee/run/languages.hpp"
#include "referee/run/process.hpp"

namespace referee {
namespace {

/// What was printed before a failure earns nothing, and only its legal moves are still told.
Verdict overruled(Verdict verdict, const ProgramOutput::Failure& failure, const std::string& errors) {
  verdict.message =
      (verdict.reason == reasons::kSolved ? "the moves were right, but the program then " : "the program ") +
      failure.deed;
  verdict.reason = failure.reason;
  verdict.score = 0;
  verdict.assurance = Assurance::None;
  verdict.at.reset();
  verdict.hints.clear();
  verdict.retry.clear();
  verdict.is_shortest = false;
  verdict.skipped.clear();
  if (!errors.empty()) append_json_string(verdict.facts.emplace_back(Fact{.name = "stderr"}).json, errors);
  return verdict;
}

std::string size_for_program(const Checker& checker, const Settings& puzzle) {
  const std::string size = checker.size();
  if (size.empty())
    throw Error(reasons::kBadFlag, "a program must be told the puzzle's size, and none is set");
  if (const auto board = puzzle.text("board")) return std::string(*board);
  return size.substr(0, size.find(' '));  // "7 disks"
}

/// A program may read the files and folders that its command names, and its board's file.
Launch with_named_files(Launch launch, const Settings& puzzle) {
  if (!launch.confinement) return launch;
  platform::Confinement& confinement = *launch.confinement;
  for (const std::string& word : launch.command) {
    const platform::FileKind kind = platform::file_kind(word);
    if (kind == platform::FileKind::Regular ||
        (kind == platform::FileKind::Folder && !confinement.is_anothers(platform::canonical_path(word)))) {
      confinement.readable.push_back(word);
    }
  }
  const std::string board = puzzle.path("board").value_or("");
  if (platform::file_kind(board) == platform::FileKind::Regular) confinement.readable.push_back(board);
  return launch;
}

}  // namespace

std::string filled(std::string_view text, const Fillings& fillings) {
  std::string whole;
  while (!text.empty()) {
    const auto filling =
        std::ranges::find_if(fillings, [&](const auto& one) { return text.starts_with(one.first); });
    whole += filling == fillings.end() ? text.substr(0, 1) : std::string_view(filling->second);
    text.remove_prefix(filling == fillings.end() ? 1 : filling->first.size());
  }
  return whole;
}

std::string with_size(std::string_view word, const Checker& checker, const Settings& puzzle,
                      Fillings fillings) {
  for (const std::string_view placeholder : {"{disks}", "{board}"}) {
    // Only where it is asked for, since a puzzle may have no size.
    if (word.find(placeholder) != word.npos)
      fillings.emplace_back(placeholder, size_for_program(checker, puzzle));
  }
  return filled(word, fillings);
}

Verdict check_program(const Checker& checker, const Settings& puzzle, const Launch& launch, const Run& run) {
  if (launch.command.empty()) throw Error(reasons::kBadFlag, "the command to run is empty");
  for (const std::string& word : launch.command) platform::note_input(word);
  Launch whole = with_named_files(launch, puzzle);
  if (!launch.call.empty()) whole.command = with_call(whole.command, with_size(launch.call, checker, puzzle));
  ProgramOutput output(whole, launch.input ? with_size(*launch.input, checker, puzzle)
                                           : size_for_program(checker, puzzle) + '\n');
  Verdict verdict = checker.verify(output, run);
  if (verdict.blames_move() && !output.may_be_cut(verdict.at->line)) return verdict;
  output.drain();
  const auto& failure = output.failure();
  if (failure) return overruled(std::move(verdict), *failure, output.last_errors());
  return verdict;
}

std::string as_argument(const std::string& file) {
  return is_rooted(file) || file.starts_with("./") ? file : "./" + file;
}

}  // namespace referee
