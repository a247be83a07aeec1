// A puzzle's part in all that is not trusted: what its names and drawings can be, and what a verdict says.
// The functions that have a body are for puzzles that have such a thing.
#pragma once

#include <deque>

#include "referee/fast/stream.hpp"
#include "referee/kernel/asides.hpp"
#include "referee/kernel/reader.hpp"
#include "referee/propose/pattern.hpp"
#include "referee/spelling/spelling.hpp"

namespace referee::propose {

/// A fault among so many first steps may be the reading's.
inline constexpr std::uint64_t kFirstSteps = 3;

/// What a form looks like, which decides what its notation is called.
enum class Style { Bare, Counted, Flat, Glued, Arrow, Sentence, Foreign, Tuple, List, Object, Table, Plan };

/// The names in the first rows of a form, row by row, with the start of each move first.
struct Evidence {
  Style style = Style::Bare;
  bool has_halves = false;
  bool follows_size = false;  ///< As in (2,[(0,1)]).
  std::size_t rows = 0;
  std::vector<std::string_view> places;
  std::vector<std::string_view> pieces;
};

/// The tables of names that some evidence could be in, each with a cost. The cheaper is the more usual.
struct Namings {
  std::vector<std::pair<std::shared_ptr<const Names>, int>> all;
  bool are_settled = true;  ///< More rows would change nothing.
};

/// One drawn position, in the puzzle's own numbers.
using Picture = std::vector<std::vector<std::uint32_t>>;

/// Positions that are drawn or stated side by side.
struct Figure {
  std::size_t size = 0;     ///< 0 if there is none.
  std::size_t caption = 0;  ///< The bytes at its start that are no part of them.
  std::vector<Picture> pictures;
  bool is_plain = false;  ///< Its layout is no guess.
};

/// Another way to read an answer, which may withhold an accusation.
struct Rival {
  Settings settings;
  bool withholds = true;  ///< If not, it only hints.
  std::string hint;       ///< If it is empty, the settings as flags.
};

struct PlayedStep {
  Step step;
  std::uint64_t line = 0;
  std::string text;
};

/// Hostile text could make each line a long search. So all work on text that is no move is counted, roughly
/// in nanoseconds, and paid for with the text that is behind.
struct Effort {
  bool may_search(std::uint64_t times = 1) const { return wasted < times * (free / 5 + 32 * bytes_read); }
  bool may_be_thorough() const { return spent < limits::kFreeWork / 2; }
  bool is_overdrawn() const { return spent > free + limits::kWorkForAByte * bytes_read; }

  std::uint64_t free = limits::kFreeWork;
  std::uint64_t bytes_read = 0;
  std::uint64_t spent = 0;   ///< On marks, asides and figures.
  std::uint64_t wasted = 0;  ///< On seeking forms, and figures that were not there.
};

/// One for each reading of an answer.
class Dialect : public Places {
 public:
  virtual Game& game() = 0;
  bool excuses(std::string_view /*text*/, std::span<const std::uint32_t> /*places*/) const override {
    return false;
  }
  /// The size of a name that only this puzzle has, or that the user gave, at the start of `text`.
  virtual std::size_t own_name_size(std::string_view /*text*/, bool /*is_in_plan*/) const { return 0; }
  /// With none, the game's own table is the only one.
  virtual std::optional<Namings> namings(const Evidence& /*evidence*/) const { return std::nullopt; }
  /// Takes one of those, before the first move.
  virtual void adopt(const std::shared_ptr<const Names>& /*names*/, const Evidence& /*evidence*/) {}
  virtual std::string_view notation_of(Style style, unsigned roles) const = 0;
  /// Whether --notation `name` allows a form of that style.
  virtual bool allows(std::string_view name, Style style, unsigned roles) const {
    return name == notation_of(style, roles);
  }

  /// The figure that opens the sample, or follows a prompt on its first line.
  Figure look(Sample& sample);
  /// Whether `picture` is the position, with any step `undone`. Nothing if it claims to be no such thing.
  virtual std::optional<bool> shows(const Picture& /*picture*/, const Step* /*undone*/) const { return {}; }
  /// Whether `picture` is the start or a move from it, in a puzzle whose moves cannot be taken back.
  virtual std::optional<bool> opens_game(const Picture& /*picture*/) const { return {}; }
  /// Why no move leads to `picture`. Otherwise it sets `move`, unless the position is drawn again.
  virtual std::optional<Refusal> move_to(const Picture& /*picture*/, std::optional<Move>& /*move*/) {
    return {};
  }

  /// Sees each step that the kernel has made.
  virtual void note(const Findings& /*findings*/, const TextStream& /*text*/) {}
  /// Marks the fields that `cuts`, which lie in the sample of `layout`, stand for. Empty if it has no path
  /// for them.
  virtual fast::Path fast_path(fast::Layout& /*layout*/, std::span<const Cut> /*cuts*/) { return {}; }
  virtual std::string trace(TraceStyle /*style*/) const { return {}; }
  /// Why a game of legal moves is not accepted. There must be a reason unless it `is_done`.
  virtual std::optional<Refusal> objection(bool is_done) const = 0;
  /// Adds the puzzle, the position, the score, and if `verdict` is accepted its message.
  /// `last_steps` is null unless a replay is wanted.
  virtual void describe(Verdict& verdict, const std::deque<PlayedStep>* last_steps) const = 0;
  /// The names that were used, as settings.
  virtual Settings spelling() const { return {}; }
  /// Other names, for an answer that was rejected.
  virtual std::vector<Rival> rivals(const Verdict& /*rejected*/) const { return {}; }

  Effort effort;
  bool names_touch = false;  ///< As in "ACAB".
  bool is_trial = false;     ///< Its reading will not be the verdict.

 private:
  virtual Figure find_figure(Sample& /*sample*/) { return {}; }
};

/// What the proposer knows of the answer so far.
struct Situation {
  const Grammar& grammar;
  const Spelling& spelling;
  const Policy& policy;
  Dialect& dialect;
  const Findings& found;
  bool takes_lone_moves = false;  ///< An earlier reading found no move, so a form need not repeat.
  const Words& words = grammar.language.words;

  bool may_be_alone() const { return takes_lone_moves && !found.has_moves(); }
};

}  // namespace referee::propose
