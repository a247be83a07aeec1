// What a puzzle gives the kernel: its names, and its rules.
#pragma once

#include <array>

#include "referee/core/verdict.hpp"
#include "referee/kernel/form.hpp"

namespace referee::kernel {

inline constexpr std::uint32_t kAbsent = UINT32_MAX;
/// The value of a name of the right shape that stands for nothing in this puzzle.
inline constexpr std::uint32_t kNowhere = UINT32_MAX - 1;

struct Name {
  std::uint32_t size = 0;  ///< 0 if the text opens with no name.
  std::uint32_t value = kNowhere;
};

/// What one answer calls places, pieces and directions.
class Names {
 public:
  virtual ~Names() = default;

  /// The name for `slot` that opens the non-empty `text`.
  virtual Name read(const Item& slot, std::string_view text) const = 0;
  /// The place at the values of two half slots.
  virtual std::uint32_t place_at(std::uint32_t /*row*/, std::uint32_t /*column*/) const { return kNowhere; }
  /// Whether neither the user nor a fixed table bears these names out.
  virtual bool is_guess() const { return false; }
};

/// A move as it is written, in the puzzle's own numbers.
struct Move {
  std::array<std::uint32_t, 6> values{kAbsent, kAbsent, kAbsent, kAbsent, kAbsent, kAbsent};
  bool is_link = false;          ///< It goes on with a chain.
  bool is_inconsistent = false;  ///< It names something twice, and the two differ.

  static Move between(std::uint32_t from, std::uint32_t to) {
    return {{kAbsent, kAbsent, from, kAbsent, kAbsent, to}};
  }
  std::uint32_t& operator[](Role role) { return values[static_cast<std::size_t>(role)]; }
  std::uint32_t operator[](Role role) const { return values[static_cast<std::size_t>(role)]; }
  bool has(Role role) const { return (*this)[role] != kAbsent; }
};

/// The least that a game moves by.
struct Step {
  std::uint32_t from = kAbsent;
  std::uint32_t to = kAbsent;
  std::uint32_t over = kAbsent;
  std::uint32_t piece = kAbsent;
  bool opens_move = true;   ///< False if it goes on with the move before.
  bool is_idle = false;     ///< The text was true, and there is nothing to make.
  bool needs_last = false;  ///< It cannot be made at the same time as the step before.

  bool uses(std::uint32_t place) const {
    return place != kAbsent && (place == from || place == over || place == to);
  }
  bool meets(const Step& other) const { return uses(other.from) || uses(other.over) || uses(other.to); }
};

/// Why the kernel stops, where no rule of the puzzle is broken. The caller has the words for these.
enum class Flaw {
  None,
  Unsound,
  NotStrict,
  GuessedNames,
  ToldTwice,
  OpenList,
  OpenComment,
  OpenChain,
  TooLong,
  TooDeep,
  TooMuchHeld,
  TimeGoesBack,
  StepGoesBack,
  SameTime,
  OverBudget,
  WrongCount,
  GoalNotMet
};

struct Refusal {
  Reason reason;
  std::string message;
  std::vector<std::string> hints;
  std::optional<Location> at;
  Flaw flaw = Flaw::None;
};

class Game {
 public:
  virtual ~Game() = default;

  virtual const Names& names() const = 0;
  /// Why `move` is illegal or says something false. Otherwise it sets `step`, for make().
  virtual std::optional<Refusal> judge(const Move& move, const Step& last, Step& step) = 0;
  virtual void make(const Step& step) = 0;
  virtual std::uint64_t moves() const = 0;
  virtual bool goal_met() const = 0;
  virtual std::optional<Refusal> judge_size(std::uint64_t /*stated*/) { return std::nullopt; }
  /// Whether `ink`, a drawing less its blanks, commas and colons, is the position as Referee writes it.
  virtual bool is_drawn_as(std::string_view /*ink*/) const { return false; }
};

}  // namespace referee::kernel
