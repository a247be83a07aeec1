#include <array>

#include "referee/peg/checker.hpp"
#include "referee/peg/solve/records.hpp"
#include "referee/play/play.hpp"
#include "solve-peg/variant_tasks.hpp"

namespace referee::app {
namespace {

int run_generate(const Request& request) {
  request.settings.choice("format", {"text", "json"});  // The records are both.
  const PuzzleKind kind = peg::kind();
  solve::generate_records(request.settings, play::prompter_for(kind), request.budget,
                          [&](std::string_view record) { request.out.write(record); });
  return 0;
}

}  // namespace

Task generate_task() {
  using enum Option::Type;
  static constexpr std::array kOptions{
      Option{.name = "generate",
             .type = Number,
             .value_name = "COUNT",
             .help = "Write COUNT solvable puzzles on --board as verify-suite records, with answers"},
      Option{.name = "seed",
             .type = Number,
             .value_name = "S",
             .help = "The same seed gives the same puzzles (default 0)"},
      Option{.name = "pegs",
             .type = Number,
             .value_name = "N",
             .help = "Pegs in each puzzle, or a range such as 5-9 (default half the holes, up to 100)"}};
  return {.options = kOptions, .run = run_generate, .takes = {"puzzle", "notation"}};
}

}  // namespace referee::app
