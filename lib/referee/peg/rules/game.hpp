#pragma once

#include <cstdint>
#include <optional>

#include "referee/peg/rules/puzzle.hpp"
#include "referee/peg/rules/rules.hpp"

namespace referee::peg {

/// How far a game has come. A move is a run of jumps by one peg.
struct Progress {
  Position position;
  std::uint64_t jumps = 0;
  std::uint64_t moves = 0;
  std::optional<Hole> landed;  ///< Where the last jump ended.
  bool reached = false;        ///< Whether a peg has stood in the goal's hole.
};

/// A puzzle being played by the plain rules. The puzzle outlives it.
class Game {
 public:
  explicit Game(const Puzzle& puzzle);

  /// Makes `jump` if it is legal, and otherwise changes nothing and says why not.
  std::optional<Fault> play(Jump jump, std::optional<Hole> named_middle = std::nullopt);
  /// Makes a jump that fault_of() allows.
  void make(Line line) {
    progress_.position.set(line.from, false);
    progress_.position.set(line.over, false);
    progress_.position.set(line.to, true);
    ++progress_.jumps;
    progress_.moves += progress_.landed != line.from ? 1 : 0;
    progress_.landed = line.to;
    progress_.reached |= puzzle_.goal.is_reached_at(line.to);
  }
  bool goal_met() const;

  const Puzzle& puzzle() const { return puzzle_; }
  const Progress& progress() const { return progress_; }
  /// The next jump opens a move, even if it is by the same peg.
  void end_move() { progress_.landed.reset(); }

 private:
  const Puzzle& puzzle_;
  Progress progress_;
};

}  // namespace referee::peg
