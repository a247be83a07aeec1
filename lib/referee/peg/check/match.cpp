#include "referee/peg/check/match.hpp"

#include "referee/peg/check/explain.hpp"

namespace referee::peg {

using kernel::Role;

/// Why the action in hand does not keep to the runs of jumps, or null.
const char* Match::broken_run(Hole from) {
  const bool goes_on = action == kContinuesRun || action == kEndsRun;
  const bool is_of_runs = is_planned && action != kJump;
  if (is_of_runs ? given_.plan != PlanRules::Runs || action == kOtherAction : counts_runs && action == kJump)
    return "the problem's domain has no such action";
  if (is_of_runs && !counts_runs && game.progress().jumps != 0) return "the plan mixes two domains' actions";
  counts_runs = counts_runs || is_of_runs;
  if (counts_runs && goes_on != run_is_open_)
    return goes_on ? "no move is under way here" : "the last move has had no end-move";
  return goes_on && game.progress().landed != from ? "this is not the hole where the last jump ended"
                                                   : nullptr;
}

std::optional<kernel::Refusal> Match::judge(const kernel::Move& move, const kernel::Step& last,
                                            kernel::Step& step) {
  const Board& board = game.puzzle().board;
  is_planned = given_.plan != PlanRules::None && move.has(Role::Action);
  action = move.is_link             ? kContinuesRun
           : move.has(Role::Action) ? static_cast<Action>(move[Role::Action])
                                    : kJump;
  const bool has_one_hole = !move.has(Role::From) && !move.has(Role::Over) && !move.has(Role::Direction);
  if (has_one_hole != (action == kEndsRun))
    return kernel::Refusal{reasons::kUnreadable, "this is not a jump"};
  const auto [jump, middle] = holes_of(board, move);
  if (const std::optional<Fault> fault =
          has_one_hole ? std::nullopt : fault_of(board, game.progress().position, jump, middle)) {
    attempt = jump;
    return illegal(*fault, game.puzzle(), jump, middle);
  }
  if (const char* const why = broken_run(has_one_hole ? jump.to : jump.from))
    return kernel::Refusal{reasons::kBrokenRun, why};
  step.is_idle = has_one_hole;
  if (step.is_idle) return std::nullopt;
  step = {.from = index_of(jump.from),
          .to = index_of(jump.to),
          .over = index_of(board.between(jump.from, jump.to).value_or(kNoHole)),
          .opens_move = game.progress().landed != jump.from || (counts_runs && action == kOpensRun)};
  step.needs_last = given_.plan != PlanRules::None && (counts_runs || step.meets(last));
  return std::nullopt;
}

void Match::make(const kernel::Step& step) {
  run_is_open_ = !step.is_idle;
  if (step.is_idle) return;
  if (step.opens_move) game.end_move();
  game.make({Hole{step.from}, Hole{step.over}, Hole{step.to}});
}

bool Match::is_drawn_as(std::string_view ink) const {
  const Position& position = game.progress().position;
  std::string drawn;
  for (std::uint32_t hole = 0; hole < position.holes(); ++hole) {
    const std::size_t symbol = position.has_peg(Hole{hole}) ? 0 : 1;
    drawn += given_.symbols.empty() ? std::string(1, "x."[symbol]) : given_.symbols[symbol];
  }
  return ink == drawn;
}

}  // namespace referee::peg
