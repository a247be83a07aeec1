// Peg solitaire's faults and positions in words and drawings.
#pragma once

#include "referee/kernel/game.hpp"
#include "referee/peg/rules/game.hpp"

namespace referee::peg {

namespace reasons {
using namespace referee::reasons;
inline constexpr Reason kNoSuchHole{"no-such-hole", Outcome::Rejected};
inline constexpr Reason kNoPeg{"no-peg", Outcome::Rejected};
inline constexpr Reason kNotAJump{"not-a-jump", Outcome::Rejected};
inline constexpr Reason kWrongMiddle{"wrong-middle", Outcome::Rejected};
inline constexpr Reason kNothingToJump{"nothing-to-jump", Outcome::Rejected};
inline constexpr Reason kOccupied{"occupied", Outcome::Rejected};
inline constexpr Reason kBrokenRun{"broken-run", Outcome::Rejected};
}  // namespace reasons

/// Why fault_of() gave `fault`.
kernel::Refusal illegal(Fault fault, const Puzzle& puzzle, Jump jump, std::optional<Hole> named_middle);
/// What keeps the game from its goal, as a clause.
std::string what_is_left(const Game& game);

/// The cells from `first` up to `end`.
struct Window {
  Cell first;
  Cell end;

  bool holds(Cell cell) const {
    return cell.row >= first.row && cell.row < end.row && cell.column >= first.column &&
           cell.column < end.column;
  }
};

/// The whole board, or of a larger one a square of `side` cells round `focus`.
Window window_on(const Board& board, Hole focus, std::int32_t side);

/// `x` for a peg and `.` for an empty hole, with the holes' names at the edges.
std::vector<std::string> draw(const Board& board, const Position& position, const Window& window);
/// The holes that hold a peg, as a JSON list of names.
std::string to_json(const Board& board, const Position& position);

/// Puts the position into `verdict`, and unless that is accepted, its drawing and legal jumps.
void show_position(Verdict& verdict, const Board& board, const Position& position, Hole focus);

}  // namespace referee::peg
