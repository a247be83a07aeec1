#include "referee/play/play.hpp"

#include <fmt/core.h>

#include "referee/core/text.hpp"
#include "referee/input/puzzle_file.hpp"
#include "referee/search/limit_options.hpp"

namespace referee::play {
namespace {

const Trainer& trainer_of(const PuzzleKind& kind) {
  return kind.name == "hanoi" ? hanoi_trainer() : peg_trainer();
}

/// `given` with its files read, once a checker has found no fault in it.
Settings whole_settings(const PuzzleKind& kind, const Settings& given) {
  Settings settings = with_puzzle_file(kind, given);
  if (open_checker(kind, settings)->size().empty()) settings.refuse(kind.size_option, "it is required");
  if (const Mode* mode = kind.mode_of(settings);
      mode != nullptr && mode->options.front().type == Option::Type::Path)
    settings.refuse(mode->options.front().name, "it is not a game of moves");
  return settings;
}

std::pair<std::string_view, std::string_view> marks_of(const Settings& settings) {
  const std::string_view both = settings.text("answer-between").value_or("<answer>,</answer>");
  const std::size_t comma = both.find(',');
  return {both.substr(0, comma), both.substr(comma + 1)};
}

/// Takes the limits of a search out of `settings`.
solve::Limits take_limits(Settings& settings) {
  const solve::Limits limits = solve::limits_from(settings);
  for (const Option& option : solve::limit_options()) settings.erase(option.name);
  return limits;
}

}  // namespace

std::unique_ptr<Session> start(const PuzzleKind& kind, const Settings& settings) {
  const Settings whole = whole_settings(kind, settings);
  if (whole.has("max-moves") || whole.flag("optimal"))
    whole.refuse(whole.has("max-moves") ? "max-moves" : "optimal",
                 "it judges a whole answer, and not a step");
  return trainer_of(kind).start(whole);
}

std::string prompt(const PuzzleKind& kind, const Settings& settings) {
  const Settings whole = whole_settings(kind, settings);
  const std::unique_ptr<Session> session = trainer_of(kind).start(whole);
  std::string text = fmt::format("{}\n\nThe start:\n{}\n\n", session->rules(), session->drawing());
  if (whole.flag("optimal")) text += "Use as few moves as possible. ";
  if (const auto most = whole.text("max-moves")) text += fmt::format("Use at most {} moves. ", *most);
  const auto [open, close] = marks_of(whole);
  text += "End your reply with all the moves, one on each line and nothing else, ";
  return text +
         (close.empty() ? fmt::format("after {}", open) : fmt::format("between {} and {}.", open, close));
}

std::optional<std::string> reference_answer(const PuzzleKind& kind, const Settings& settings) {
  Settings given = settings;
  solve::Budget budget(take_limits(given));
  const Settings whole = whole_settings(kind, given);
  std::optional<std::string> answer = trainer_of(kind).solve(whole, budget);
  if (!answer) return std::nullopt;
  if (whole.has("answer-between") || whole.flag("extract")) {
    const auto [open, close] = marks_of(whole);
    answer = fmt::format("{}\n{}\n{}", open, trimmed(*answer), close);
  }
  const Verdict verdict = open_checker(kind, whole)->verify(*answer);
  if (!verdict.accepted())
    throw Error(reasons::kBadFlag,
                "the solver's answer is not spelt as these settings ask: " + verdict.message);
  return answer;
}

solve::Prompter prompter_for(const PuzzleKind& kind) {
  return [&kind](const Settings& puzzle) { return prompt(kind, puzzle); };
}

std::string generate(const PuzzleKind& kind, const Settings& settings) {
  Settings given = settings;
  solve::Budget budget(take_limits(given));
  std::vector<Option> options{{"generate"}, {"seed"}, {"pegs"}, {"notation"}};
  if (kind.name == "hanoi") options.push_back({"min-moves"});
  for (const Option& option : kind.options) {
    if (option.scope == Option::Scope::Puzzle) options.push_back(option);
  }
  given.allow_only(options);
  std::string records;
  trainer_of(kind).generate(with_puzzle_file(kind, given), prompter_for(kind), budget,
                            [&](std::string_view record) { records += record; });
  return records;
}

}  // namespace referee::play
