// All that Hanoi does for an answer but to judge its moves.
#pragma once

#include "referee/hanoi/check/game.hpp"
#include "referee/hanoi/rules/distance.hpp"
#include "referee/hanoi/rules/distance_table.hpp"
#include "referee/hanoi/rules/searched_length.hpp"
#include "referee/propose/dialect.hpp"

namespace referee::hanoi {

const spelling::Grammar& grammar();

/// What follows from a puzzle that has its number of disks.
struct Task {
  explicit Task(const Puzzle& puzzle);

  /// The length of a shortest solution, where it can be known. The first call may search.
  std::optional<Count> shortest() const {
    return searched ? searched->get() : is_proven ? std::optional(reference) : std::nullopt;
  }

  std::string json;
  Count reference;  ///< What reference_length() gives.
  bool is_proven;
  std::shared_ptr<const SearchedLength> searched;
};

/// All that a checker is given.
struct Setup {
  Puzzle puzzle;
  Conventions conventions;
  bool optimal = false;
  std::optional<Task> task;                        ///< Unset if the answer is to give the number of disks.
  std::shared_ptr<const DistanceTable> distances;  ///< Set if `optimal` judges beginnings on over three pegs.
};

/// The positions that open `sample`: a list or a line for each peg, or a view from the side. Each picture has
/// the disks of each peg, by the numbers and in the order that the text has.
propose::Figure read_stacks(Sample& sample, const Names& names, const Puzzle& puzzle);
propose::Figure read_side_view(Sample& sample, const Puzzle& puzzle, bool pegs_may_be_numbers);
/// `labels` is how many numbers each line of the last such figure had before its disks.
propose::Figure read_rows_of_disks(Sample& sample, const Puzzle& puzzle, std::optional<std::size_t>& labels);
std::uint32_t disks_in(const propose::Picture& stacks);
/// Drops any zeros that pad the stacks, and says whether each disk of `puzzle` is then there once.
bool is_whole(propose::Picture& stacks, const Puzzle& puzzle);

/// The last `steps` of a game as a picture that moves. `own_names` are the answer's for the pegs, or empty.
std::shared_ptr<const Replay> animate(const Game& game, const std::deque<propose::PlayedStep>& steps,
                                      const Count& moves, const std::vector<std::string>& own_names);

class Dialect final : public propose::Dialect {
 public:
  /// All outlive it.
  Dialect(const Setup& setup, const Policy& policy, const spelling::Spelling& spelling, const Run& run);

  Game& game() override { return game_; }
  const Names& names() const override { return game_.names(); }

  // In naming.cpp.
  std::size_t own_name_size(std::string_view text, bool is_in_plan) const override;
  bool has_shape(const kernel::Names& names, const kernel::Move& move) const override;
  std::optional<propose::Namings> namings(const propose::Evidence& evidence) const override;
  void adopt(const std::shared_ptr<const kernel::Names>& names, const propose::Evidence& evidence) override;
  bool allows(std::string_view name, propose::Style style, unsigned roles) const override;
  std::string_view notation_of(propose::Style style, unsigned roles) const override;
  Settings spelling() const override;
  std::vector<propose::Rival> rivals(const Verdict& rejected) const override;

  // In positions.cpp.
  kernel::Name mention(std::string_view text) const override;
  bool excuses(std::string_view text, std::span<const std::uint32_t> places) const override;
  std::optional<bool> shows(const propose::Picture& picture, const kernel::Step* undone) const override;
  std::optional<kernel::Refusal> move_to(const propose::Picture& picture,
                                         std::optional<kernel::Move>& move) override;

  // In describe.cpp.
  void note(const kernel::Findings& findings, const TextStream& text) override;
  fast::Path fast_path(fast::Layout& layout, std::span<const kernel::Cut> cuts) override;
  std::string trace(TraceStyle style) const override;
  std::optional<kernel::Refusal> objection(bool is_done) const override;
  void describe(Verdict& verdict, const std::deque<propose::PlayedStep>* last_steps) const override;

  std::optional<Count> long_length;  ///< Of a move program.

 private:
  enum class Layout { Stacks, SideView, RowsOfDisks };

  propose::Figure find_figure(Sample& sample) override;
  kernel::Name touching_peg(std::string_view text) const;
  const Task& task() const {
    return setup_.task ? *setup_.task : own_task_ ? *own_task_ : own_task_.emplace(game_.puzzle());
  }
  bool is_on_course(const Towers& towers, std::uint64_t moves) const;
  bool follows_course() const;
  std::string reading() const;
  Count length() const { return long_length.value_or(game_.made); }

  const Setup& setup_;
  const Conventions& given_ = setup_.conventions;
  const Policy& policy_;
  const spelling::Spelling& spelling_;
  const Run& run_;
  Game game_;
  mutable std::optional<Task> own_task_;
  std::optional<Puzzle> as_drawn_;  // With the size of the first figure, if it had none.
  bool has_names_ = spelling_.is_complete;
  bool has_figure_ = setup_.puzzle.start_state.has_value();
  bool is_tall_ = false;             // The last figure has several lines, and so may repeat.
  std::vector<std::string> places_;  // The first names of pegs in the answer, as it writes them.
  std::vector<std::string> disks_;   // Likewise, if they are no numbers.
  // The one that last served is tried first.
  std::array<Layout, 3> layouts_{Layout::Stacks, Layout::SideView, Layout::RowsOfDisks};
  std::optional<std::size_t> labels_;  // For read_rows_of_disks().
  std::optional<bool> top_first_;      // Of an answer that is positions.
  std::vector<Location> first_moves_;  // Of each disk, while the size is open.
  std::optional<Misstep> waste_;
  std::vector<Move> record_;  // If the moves are to be converted.
};

}  // namespace referee::hanoi
