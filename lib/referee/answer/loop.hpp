// The one loop. It takes the kernel through a text, and where no form fits asks the proposer for one.
#pragma once

#include <utility>

#include "referee/answer/fast_lane.hpp"
#include "referee/answer/positions.hpp"
#include "referee/propose/proposer.hpp"
#include "referee/propose/vetoes.hpp"

namespace referee::answer {

using namespace propose;

class Loop {
 public:
  /// The references outlive it. If `is_drawn`, the figures are the moves. The answer's last range ends at
  /// `end`.
  Loop(Reader& reader, const Situation& situation, const Run& run, bool is_drawn, std::uint64_t end)
      : proposer(situation, is_drawn),
        vetoes(situation, proposer.table),
        positions(situation.dialect, reader),
        reader_(reader),
        situation_(situation),
        run_(run),
        is_drawn_(is_drawn),
        end_(end),
        lane_(reader, dialect_, run),
        may_go_fast_(!run.plain && !run.trace && run.replay_steps == 0 && run.convert_to.empty() &&
                     !situation.spelling.is_last_first) {}

  void run();
  /// Traces the position before the first move, unless it has.
  void trace_start() {
    if (run_.trace && !std::exchange(is_traced_, true)) run_.trace(dialect_.trace(run_.trace_style));
  }

  Proposer proposer;
  Vetoes vetoes;
  StatedPositions positions;
  std::vector<const Form*> played;  ///< The forms of the moves so far.
  std::uint64_t figures = 0;
  std::optional<bool> first_is_start, last_is_start;  ///< Of the figures before any move.
  std::uint64_t skipped_lines = 0;
  std::uint64_t last_break = 0;       ///< Where another game may last have begun.
  bool may_miss_figure = false;       ///< Before the last, or at the end of the text.
  bool has_strange_names = false;     ///< In the first move.
  std::optional<Location> doubted;    ///< Text before the moves that may hold another.
  std::optional<Location> gap;        ///< Where a comment first said that moves are left out.
  std::optional<Location> last_step;  ///< That a statement numbered.

 private:
  enum class Next { Move, DrawnMove, End };

  void take(const Fit& fit);
  void take_move(const Form& form, Span span);
  void take_wildcards(Span span);
  void miss(std::size_t marks);
  bool ask(bool is_hasty);
  bool take_figure();
  void note_unread_ink(std::size_t figure_ink);
  void play_figure(const Figure& figure, std::size_t size);
  void pass_marks(std::size_t size);
  void take_comment();
  void take_aside(std::size_t size);
  void note_gap(std::string_view text);
  void wait_with(std::string_view text, Span span, Aside::Place place);
  void settle_asides(Next next);
  void refuse(std::optional<Refusal> why, std::size_t size) {
    if (why) reader_.refuse(std::move(*why), {cursor_.at, size});
  }
  Aside::Place place() const {
    return found_.is_beside_move ? Aside::Place::BesideMove : Aside::Place::Alone;
  }

  Reader& reader_;
  const Situation& situation_;
  const Run& run_;
  const Cursor& cursor_ = reader_.cursor();
  const Findings& found_ = reader_.findings();
  Dialect& dialect_ = situation_.dialect;
  Effort& effort_ = dialect_.effort;
  const bool is_drawn_;
  const std::uint64_t end_;
  FastLane lane_;
  bool may_go_fast_;
  bool is_traced_ = false;
  const std::vector<std::string_view> etcetera_ = split(situation_.words.list("etcetera"), ' ');
  std::uint64_t figures_are_due_ = 0;  // For so many more moves.
  std::uint64_t last_figure_end_ = 0;
  std::size_t figure_ink_ = 0;
  std::size_t usual_ink_ = 0;  // Between two figures.
  std::vector<Step> drawn_;    // The last two.
  std::vector<Aside> asides_;
  std::size_t waiting_bytes_ = 0;
  std::uint64_t lines_before_move_ = 0;  // That were skipped before the last.
};

}  // namespace referee::answer
