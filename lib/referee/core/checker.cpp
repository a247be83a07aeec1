#include "referee/core/checker.hpp"

#include <fmt/core.h>

#include <array>

#include "referee/core/text.hpp"

namespace referee {
namespace {

Marks marks_in(const Settings& settings, std::string_view name) {
  const std::optional<std::string_view> text = settings.text(name);
  if (!text) return {};
  const std::vector<std::string_view> marks = split(*text, ',');
  if (marks.size() != 2 || marks[0].empty()) {
    settings.refuse(name,
                    fmt::format("expected two marks with one comma between them, such as '<a>,</a>', not {}",
                                in_quotes(*text)));
  }
  return {std::string(marks[0]), std::string(marks[1])};
}

}  // namespace

Verdict Checker::verify(std::string_view answer, const Run& run) const {
  MemorySource source(answer);
  return check(source, run);
}

std::vector<Option> PuzzleKind::all_options() const {
  std::vector<Option> all = options;
  for (const Mode& mode : modes) all.insert(all.end(), mode.options.begin(), mode.options.end());
  return all;
}

const Mode* PuzzleKind::mode_of(const Settings& settings) const {
  const auto is_set = [&](const Option& option) {
    return option.type == Option::Type::Flag ? settings.flag(option.name) : settings.has(option.name);
  };
  const Mode* selected = nullptr;
  for (const Mode& mode : modes) {
    const Option& selector = mode.options.front();
    if (is_set(selector)) {
      if (selected != nullptr) settings.allow_one_of({selected->options.front().name, selector.name});
      selected = &mode;
      continue;
    }
    for (const Option& option : mode.options.subspan(1)) {
      if (is_set(option)) settings.refuse(option.name, fmt::format("it needs --{}", selector.name));
    }
  }
  return selected;
}

std::span<const Option> common_options() {
  using enum Option::Type;
  using enum Option::Scope;
  static constexpr std::array kOptions{
      Option{"puzzle", Path, Puzzle, "FILE", "Read the puzzle from a file; flags override it"},
      Option{"notation", Text, Spelling, "NAME", "Read only this notation, instead of detecting one"},
      Option{"extract", Flag, Reading, "", "Find the final answer in a model's reply or a planner's log"},
      Option{"answer-between", Text, Reading, "OPEN,CLOSE",
             "Take the last text between these marks as the answer"},
      Option{"reasoning-between", Text, Reading, "OPEN,CLOSE", "Take no answer from between these marks"},
      Option{"turns", Text, Reading, "last|all", "Of a chat, grade the last reply, or all turns as one game"},
      Option{"max-moves", Number, Reading, "M", "Reject an answer of more than M moves"},
      Option{"partial", Flag, Reading, "", "Ask only that every move be legal"},
      Option{"strict", Flag, Reading, "", "Refuse everything but moves: titles, comments, compression"},
      Option{"check-positions", Flag, Reading, "", "Reject a stated position that is false (the default)"},
      Option{"no-check-positions", Flag, Reading, "", "Grade the moves alone, whatever positions are stated"},
  };
  return kOptions;
}

Policy Policy::from(const Settings& settings) {
  Policy policy{.notation = lowered(settings.text("notation").value_or("")),
                .max_moves = settings.count("max-moves"),
                .extract = settings.flag("extract"),
                .partial = settings.flag("partial"),
                .strict = settings.flag("strict"),
                .check_positions = settings.has("check-positions") ? settings.flag("check-positions")
                                                                   : !settings.flag("no-check-positions"),
                .answer_marks = marks_in(settings, "answer-between"),
                .reasoning_marks = marks_in(settings, "reasoning-between"),
                .takes_all_turns = settings.choice("turns", {"last", "all"}) == 1U};
  if (policy.check_positions && settings.flag("no-check-positions"))
    settings.allow_one_of({"check-positions", "no-check-positions"});
  if (!policy.answer_marks.open.empty()) {
    policy.extract = true;
  } else if (policy.extract && policy.strict) {
    settings.allow_one_of({"extract", "strict"});
  }
  if (const Marks& marks = policy.reasoning_marks; !marks.open.empty()) {
    if (marks.close.empty()) settings.refuse("reasoning-between", "it needs a closing mark after the comma");
    if (!policy.extract) settings.refuse("reasoning-between", "it needs --extract or --answer-between");
  }
  return policy;
}

}  // namespace referee
