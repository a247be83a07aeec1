#include "referee/peg/rules/game.hpp"

namespace referee::peg {

Game::Game(const Puzzle& puzzle) : puzzle_(puzzle), progress_{.position = puzzle.start} {
  progress_.reached = puzzle.start.has_peg(puzzle.goal.hole);
}

std::optional<Fault> Game::play(Jump jump, std::optional<Hole> named_middle) {
  if (const auto fault = fault_of(puzzle_.board, progress_.position, jump, named_middle)) return fault;
  make({jump.from, puzzle_.board.between(jump.from, jump.to).value(), jump.to});
  return std::nullopt;
}

bool Game::goal_met() const {
  const Goal& goal = puzzle_.goal;
  const Position& position = progress_.position;
  switch (goal.kind) {
    case Goal::Kind::OnePeg:
      return position.pegs() == 1;
    case Goal::Kind::Finish:
      return position.pegs() == 1 && position.has_peg(goal.hole);
    case Goal::Kind::Exact:
      return position == goal.position;
    case Goal::Kind::Reach:
      return goal.stays ? position.has_peg(goal.hole) : progress_.reached;
    case Goal::Kind::AtLeast:
      return progress_.jumps >= goal.jumps;
  }
  return false;
}

}  // namespace referee::peg
