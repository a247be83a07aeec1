#include "referee/peg/solve/records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "referee/core/json.hpp"
#include "referee/core/text.hpp"
#include "referee/peg/boards/board_file.hpp"
#include "referee/peg/boards/hole_names.hpp"
#include "referee/peg/notation/writing.hpp"
#include "referee/peg/solve/peg_generator.hpp"
#include "referee/peg/solve/result_check.hpp"

namespace referee::solve {
namespace {

constexpr std::uint64_t kRecordVersion = 1;
constexpr std::uint64_t kMaxRecords = 10'000'000;

/// The board and the goal. The start is the generator's to choose.
peg::Puzzle frame_of(Settings settings) {
  for (const std::string_view name : {"vacate", "fill", "goal", "reach", "at-least", "rows", "max-moves"}) {
    settings.allow_one_of({"generate", name});
  }
  if (lowered(settings.text("board").value_or("")) == "army")
    settings.refuse("generate", "it needs a finite board");
  settings.set("fill", "");
  return peg::Puzzle::from_settings(settings);
}

std::string record_of(const peg::Puzzle& puzzle, std::string_view id, std::string_view answer,
                      const Prompter& prompter) {
  const peg::Board& board = puzzle.board;
  const bool drawn = board.name() == "drawn";
  std::string json;
  JsonObject record(json);
  record.count("version", kRecordVersion).text("id", id).text("puzzle", "peg");
  Settings settings;
  const auto add = [&](std::string_view name, const std::string& value) {
    settings.set(name, value);
    value == "true" ? record.boolean(name, true) : record.text(name, value);
  };
  add("board", drawn ? write_board(board, puzzle.start) : std::string(board.name()));
  if (board.lattice() == peg::Lattice::Diagonal) add("diagonal", "true");
  if (!drawn) {
    std::vector<std::string> names;
    for (const peg::Hole hole : puzzle.start.filled()) names.push_back(name_of(board, hole));
    add("fill", joined(names, ","));
  }
  if (puzzle.goal.kind == peg::Goal::Kind::Finish) add("finish", name_of(board, puzzle.goal.hole));
  record.text("answer", answer).text("prompt", prompter(settings)).close();
  return json + '\n';
}

}  // namespace

void generate_records(const Settings& settings, const Prompter& prompter, Budget& budget,
                      const std::function<void(std::string_view)>& take) {
  peg::Puzzle puzzle = frame_of(settings);
  const peg::Board& board = puzzle.board;
  if (board.holes() < 3) settings.refuse("board", "a puzzle needs at least 3 holes");
  const std::uint64_t count = settings.number("generate", 1, kMaxRecords).value_or(1);
  const std::uint64_t seed = settings.number("seed", 0, UINT64_MAX).value_or(0);
  const std::uint32_t most = std::min(board.holes() - 1, kMaxGeneratedPegs);
  const std::string notation = lowered(settings.text("notation").value_or(""));
  const auto finish =
      puzzle.goal.kind == peg::Goal::Kind::Finish ? std::optional(puzzle.goal.hole) : std::nullopt;

  std::vector<std::uint32_t> sizes;
  std::deque<PegGenerator> generators;
  for (const Settings& sized : for_each_size(settings, "pegs")) {
    sizes.push_back(static_cast<std::uint32_t>(
        sized.number("pegs", 2, most).value_or(std::clamp(board.holes() / 2, 2U, 100U))));
    generators.emplace_back(board, sizes.back(), finish, seed, budget);
  }
  for (std::uint64_t index = 1; index <= count; ++index) {
    const std::uint32_t pegs = sizes[(index - 1) % sizes.size()];
    std::optional<PegGenerator::Generated> generated = generators[(index - 1) % sizes.size()].next();
    if (!generated)
      settings.refuse("pegs", fmt::format("no start of {} pegs on this board meets the goal", pegs));
    puzzle.start = std::move(generated->start);
    check_found_solution(puzzle, generated->solution);
    const std::string id = fmt::format("peg-{}-{}-s{}-{}", board.name(), pegs, seed, index);
    take(record_of(puzzle, id, trimmed(peg::write(notation, puzzle, generated->solution)), prompter));
  }
}

}  // namespace referee::solve
