#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "referee/core/count.hpp"
#include "referee/core/reason.hpp"

namespace referee {

struct Replay;

/// The place in an answer where it goes wrong. Everything counts from 1; a column is a character.
struct Location {
  Count move;  ///< The index of the move, or in peg solitaire the jump. 0 if no one move is at fault.
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  std::string text;    ///< What stands there, on one line.
  std::string before;  ///< Its line up to it, and after it. A long line is cut, with "...".
  std::string after;
};

/// The lines of a reply that --extract took as the answer.
struct Extract {
  std::string_view kind;  ///< "answer-tag", "between", "box", "list", "code-fence", "table" or "lines".
  std::uint64_t first_line = 0;
  std::uint64_t last_line = 0;
};

/// A fact that one kind of check adds to the verdict, such as the winner of a game.
struct Fact {
  std::string name;
  std::string json;
};

/// Text in an accepted answer that was passed over, though it is no separator, comment, whole
/// position or true statement.
struct Skipped {
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  std::string text;  ///< Its first line. A long one is cut, with "...".
};

/// The legal move at which a game went wrong. It changes no verdict.
struct Misstep {
  std::string_view field;  ///< Its name in JSON: "wasted_at", "lost_at".
  Location at;
  std::string message;               ///< One clause: "move 3 came no nearer the goal".
  std::vector<std::string> drawing;  ///< The position before it, for people.
  std::vector<std::string> better;   ///< Moves that would have done no harm there.
  /// On request: a stretch of the game that holds it, since Verdict::replay may start later.
  std::shared_ptr<const Replay> replay;
};

/// How much of an accepted list of moves is accounted for.
enum class Assurance { None, Exact, Lenient };

/// What a check found. Every string may hold the submitter's raw bytes: reporters escape them.
/// Every string_view has static storage.
struct Verdict {
  std::string_view puzzle;  ///< "hanoi" or "peg".
  Reason reason = reasons::kInternal;
  std::string message;  ///< One clause: "disk 2 cannot go on disk 1", "solved in 7 moves".
  std::optional<Location> at;
  std::vector<std::string> hints;  ///< Flags that might fit. They never change the verdict.

  Count moves;                         ///< Legal moves made.
  std::optional<std::uint64_t> jumps;  ///< Legal single jumps, where a move is a run of them.
  bool goal_met = false;
  double score = 0;  ///< From 0 to 1; above 0.5 only if accepted.

  std::string_view notation;  ///< Empty if no move was read.
  std::string reading;        ///< The numbering that was used: "pegs from 1, disks from 1".
  std::uint64_t skipped_lines = 0;
  std::optional<Extract> extract;

  std::string setup;  ///< The puzzle, as a JSON object.
  std::string state;  ///< The position after the last legal move, as JSON. Empty if there is none.
  std::vector<std::string> drawing;      ///< That position, for people. Empty if accepted.
  std::vector<std::string> legal_moves;  ///< Some of the moves open there. Empty if accepted.
  std::uint64_t legal_move_count = 0;    ///< How many there are in all.
  std::vector<Fact> facts;
  std::shared_ptr<const Replay> replay;   ///< Only on request.
  Assurance assurance = Assurance::None;  ///< Set only for an accepted list of moves.
  std::vector<Skipped> skipped;           ///< The first few.
  /// On request: how the answer was found to be spelt, as settings, and its legal moves in another notation.
  std::vector<std::pair<std::string, std::string>> spelling;
  std::string converted;
  std::optional<Misstep> misstep;
  std::vector<std::string>
      forms;  ///< Of a malformed answer: how its moves were found to be spelt, as templates.
  std::vector<std::string> retry;  ///< The words of flags under which it has been read whole.
  bool is_shortest = false;  ///< It solves the puzzle, and it is proven that no solution has fewer moves.

  Outcome outcome() const { return reason.outcome; }
  bool accepted() const { return outcome() == Outcome::Accepted; }
  /// Whether it is rejected, and lays the fault on one move.
  bool blames_move() const { return outcome() == Outcome::Rejected && at && at->move > 0; }
  int exit_code() const { return static_cast<int>(outcome()); }
};

}  // namespace referee
