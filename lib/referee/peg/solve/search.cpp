#include "referee/solve/search.hpp"

#include <fmt/core.h>

#include <utility>

#include "referee/core/text.hpp"
#include "referee/peg/solve/beam.hpp"
#include "referee/peg/solve/bits.hpp"
#include "referee/peg/solve/depth_first.hpp"
#include "referee/peg/solve/grid.hpp"
#include "referee/peg/solve/result_check.hpp"

namespace referee::solve {
namespace {

Result unsolvable(const Narrowing& narrowing, const Finding& finding) {
  Result result{.answer = Answer::Unsolvable};
  result.method = narrowing.refuted() ? proof_kind(narrowing) : "exhausted";
  if (result.method == "peg-count") {
    result.why = "each jump takes one peg and leaves one, so the pegs do not add up";
  } else if (result.method == "position-class") {
    result.why =
        "each jump keeps an odd-or-even pattern in where the pegs stand, and the goal has another pattern "
        "than the start";
  } else if (result.method == "pagoda") {
    result.why = "by a pagoda function, the goal outweighs the start";
  } else {
    result.why =
        fmt::format("every play is lost, by an exhausted set of {}", counted(finding.positions, "position"));
  }
  return result;
}

Result decide(const peg::Puzzle& puzzle, Budget& budget, Certify certify) {
  Narrowing narrowing(puzzle);
  if (narrowing.problem().aim.is_met(puzzle.start)) return {.answer = Answer::Solvable, .method = "start"};
  const bool fits = cells_of(puzzle.board) <= kMaxBitboardCells;
  narrowing.by_position_class(budget);
  if (!fits) narrowing.by_pagodas(budget);
  Finding finding;
  if (!narrowing.refuted()) {
    finding = fits ? beam_search(narrowing, budget, certify)
                   : depth_first_search(narrowing.problem(), budget, certify);
  }
  if (finding.solved) {
    return {.answer = Answer::Solvable,
            .jumps = std::move(finding.jumps),
            .method = fits ? "beam" : "depth-first"};
  }
  Result result = unsolvable(narrowing, finding);
  if (certify == Certify::Yes) result.certificate = certificate_of(puzzle, narrowing, finding);
  return result;
}

Result checked_result(const peg::Puzzle& puzzle, Result result, const Budget& budget) {
  if (result.answer == Answer::Solvable) check_found_solution(puzzle, result.jumps);
  if (!result.certificate.empty()) check_found_certificate(puzzle, result.certificate, budget);
  return result;
}

}  // namespace

Result search(const peg::Puzzle& puzzle, Budget& budget, Certify certify) {
  return or_gave_up([&] { return checked_result(puzzle, decide(puzzle, budget, certify), budget); });
}

Result solve(const peg::Puzzle& puzzle, Budget& budget, Certify certify) {
  return or_gave_up([&] {
    for (const Decider decider : deciders()) {
      std::optional<Result> result = decider(puzzle, budget);
      if (!result) continue;
      if (result->answer == Answer::Unsolvable && certify == Certify::Yes && result->certificate.empty())
        break;
      return checked_result(puzzle, std::move(*result), budget);
    }
    return search(puzzle, budget, certify);
  });
}

}  // namespace referee::solve
