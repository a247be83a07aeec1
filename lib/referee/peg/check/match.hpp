// Peg solitaire, as the kernel plays it.
#pragma once

#include "referee/peg/check/names.hpp"
#include "referee/peg/rules/game.hpp"

namespace referee::peg {

class Match final : public kernel::Game {
 public:
  /// Both outlive it.
  Match(const Puzzle& puzzle, const Conventions& given, Naming naming)
      : own_names(std::make_shared<const Names>(puzzle.board, given, naming)), game(puzzle), given_(given) {}

  const Names& names() const override { return *own_names; }
  std::optional<kernel::Refusal> judge(const kernel::Move& move, const kernel::Step& last,
                                       kernel::Step& step) override;
  void make(const kernel::Step& step) override;
  std::uint64_t moves() const override { return game.progress().moves; }
  bool goal_met() const override { return game.goal_met(); }
  bool is_drawn_as(std::string_view ink) const override;

  std::shared_ptr<const Names> own_names;
  peg::Game game;               ///< A fast path that changes it vouches that legal jumps do so.
  std::optional<Jump> attempt;  ///< The jump that was illegal.
  Action action = kJump;        ///< Of the move in hand.
  bool is_planned = false;      ///< It is held to the problem.
  bool counts_runs = false;

 private:
  const char* broken_run(Hole from);

  const Conventions& given_;
  bool run_is_open_ = false;
};

}  // namespace referee::peg
