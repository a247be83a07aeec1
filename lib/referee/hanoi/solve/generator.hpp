// Puzzles to set.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "referee/hanoi/check/names.hpp"
#include "referee/hanoi/rules/puzzle.hpp"
#include "referee/hanoi/solve/solution.hpp"
#include "referee/search/budget.hpp"
#include "referee/search/random.hpp"
#include "referee/search/sizes.hpp"

namespace referee::hanoi {

/// Makes puzzles that are like one model, but start from positions drawn at random.
class Generator {
 public:
  /// An answer of more moves than this is written as a move program.
  static constexpr std::uint64_t kMostListedMoves = 1 << 16;

  struct Plan {
    Puzzle model;            ///< It has at least one disk.
    bool draws_goal = true;  ///< If not, every puzzle has the model's goal.
    std::string notation;    ///< Empty for `arrows`, or a move program where that is too long.
    std::uint64_t seed = 0;
    Count least_moves;
    solve::Prompter prompter;  ///< With none, a record has no prompt.
  };

  explicit Generator(Plan plan) : plan_(std::move(plan)), random_(plan_.seed) {}

  /// The next puzzle and a solution, as a verify-suite record with no line break. Throws GaveUp.
  std::string next_record(solve::Budget& budget);

 private:
  Towers draw_position();
  Puzzle draw_puzzle();

  Plan plan_;
  solve::Random random_;
  std::uint64_t made_ = 0;
};

/// The notation that the settings name, or `otherwise`.
std::string_view notation_of(const Settings& settings, std::string_view otherwise);

/// The whole text of `solution`. `notation` is as in Generator::Plan. Throws GaveUp if it is too long to
/// hold.
std::string answer_of(Solution& solution, std::string_view notation, const Conventions& conventions = {});

/// Hands over a line for each puzzle that --generate asks for. The sizes of a range take turns. Throws Error.
void generate_records(const Settings& settings, const solve::Prompter& prompter, solve::Budget& budget,
                      const std::function<void(std::string_view)>& take);

}  // namespace referee::hanoi
