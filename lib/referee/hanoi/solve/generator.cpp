#include "referee/hanoi/solve/generator.hpp"

#include <fmt/core.h>

#include "referee/core/error.hpp"
#include "referee/core/json.hpp"
#include "referee/hanoi/notation/writing.hpp"
#include "referee/hanoi/solve/printing.hpp"

namespace referee::hanoi {
namespace {

/// A record is one line, which has to be held whole.
constexpr std::size_t kMostAnswerBytes = std::size_t{16} << 20;

}  // namespace

std::string_view notation_of(const Settings& settings, std::string_view otherwise) {
  std::vector<std::string_view> names = language().format_names();
  std::erase(names, kProgramNotation);
  names.push_back(kProgramNotation);
  const std::optional<std::size_t> index = settings.choice("notation", names);
  return index ? names[*index] : otherwise;
}

std::string answer_of(Solution& solution, std::string_view notation, const Conventions& conventions) {
  if (notation.empty())
    notation = solution.length() > Generator::kMostListedMoves ? kProgramNotation : "arrows";
  std::string answer;
  const auto take = [&](std::string_view text) {
    answer += text;
    if (answer.size() > kMostAnswerBytes) {
      throw solve::GaveUp(
          fmt::format("an answer passes {} MiB; use --notation program", kMostAnswerBytes >> 20));
    }
  };
  print(solution, notation, take, conventions);
  return answer;
}

Towers Generator::draw_position() {
  std::vector<Peg> position(plan_.model.disks.value());
  for (Peg& peg : position) peg = peg_at(static_cast<std::uint32_t>(random_.below(plan_.model.pegs)));
  return {plan_.model.pegs, position};
}

Puzzle Generator::draw_puzzle() {
  Puzzle puzzle = plan_.model;
  // As in Puzzle::from_settings, a tower is kept as its peg.
  for (;;) {
    const Towers start = draw_position();
    puzzle.from = start.tower().value_or(Peg{});
    puzzle.start_state = start.tower() ? std::nullopt : std::optional(start);
    if (plan_.draws_goal) {
      const Towers goal = draw_position();
      puzzle.to = goal.tower().value_or(Peg{});
      puzzle.goal_state = goal.tower() ? std::nullopt : std::optional(goal);
    }
    if (!puzzle.is_goal(start)) return puzzle;
  }
}

std::string Generator::next_record(solve::Budget& budget) {
  constexpr int kMostDraws = 10'000;
  Puzzle puzzle = draw_puzzle();
  for (int draws = 1; plan_.least_moves > 1 && Solution(puzzle, budget).length() < plan_.least_moves;
       ++draws) {
    if (draws == kMostDraws) {
      throw Error(reasons::kBadFlag, fmt::format("--min-moves: none of {} puzzles of {} takes so many",
                                                 kMostDraws, counted(puzzle.disks.value_or(0), "disk")));
    }
    puzzle = draw_puzzle();
  }
  Solution solution(puzzle, budget);
  const std::string answer = answer_of(solution, plan_.notation);

  std::string record;
  JsonObject object(record);
  object.count("version", 1);
  object.text("id", fmt::format("hanoi-{}x{}-{}-{}", puzzle.disks.value(), puzzle.pegs, plan_.seed, ++made_));
  object.text("puzzle", "hanoi").count("disks", *puzzle.disks).count("pegs", puzzle.pegs);
  Settings settings{{"disks", std::to_string(*puzzle.disks)}, {"pegs", std::to_string(puzzle.pegs)}};
  const auto add = [&](std::string_view name, const std::string& value) {
    settings.set(name, value);
    value.starts_with('[') ? object.raw(name, value) : object.text(name, value);
  };
  if (puzzle.variant != Variant::Classic)
    add("variant", puzzle.variant == Variant::Adjacent ? "adjacent" : "cyclic");
  add("start", to_json(puzzle.start()));
  const std::optional<Towers> goal = puzzle.goal();
  goal ? add("goal", to_json(*goal)) : add("to", "any");
  JsonObject(object.field("meta"))
      .count("moves", solution.length())
      .boolean("shortest", solution.is_proven_shortest())
      .close();
  object.text("answer", answer);
  if (plan_.prompter) object.text("prompt", plan_.prompter(settings));
  object.close();
  return record;
}

void generate_records(const Settings& settings, const solve::Prompter& prompter, solve::Budget& budget,
                      const std::function<void(std::string_view)>& take) {
  for (const std::string_view other : {"start", "from", "max-moves"})
    settings.allow_one_of({"generate", other});
  std::vector<Generator> generators;
  for (const Settings& sized : solve::for_each_size(settings, "disks")) {
    const Puzzle model = Puzzle::from_settings(sized);
    if (model.disks.value_or(0) == 0) settings.refuse("disks", "--generate needs at least one disk");
    generators.emplace_back(Generator::Plan{.model = model,
                                            .draws_goal = !settings.has("to") && !settings.has("goal"),
                                            .notation = std::string(notation_of(settings, "")),
                                            .seed = settings.number("seed", 0, UINT64_MAX).value_or(1),
                                            .least_moves = settings.count("min-moves").value_or(0),
                                            .prompter = prompter});
  }
  const std::uint64_t count = settings.number("generate", 1, UINT64_MAX).value_or(1);
  for (std::uint64_t made = 0; made < count; ++made)
    take(generators[made % generators.size()].next_record(budget) + '\n');
}

}  // namespace referee::hanoi
