#include <map>

#include "referee/core/replay.hpp"
#include "referee/peg/boards/hole_names.hpp"
#include "referee/peg/check/explain.hpp"
#include "referee/peg/notation/dialect.hpp"

namespace referee::peg {

std::shared_ptr<const Replay> animate(const Match& match, const std::deque<propose::PlayedStep>& steps,
                                      Hole focus) {
  constexpr std::int32_t kSide = 17;        // On a wider board the holes' names are too small to read.
  constexpr double kRowHeight = 0.8660254;  // Of a triangle with sides of 1.
  const Board& board = match.game.puzzle().board;
  const Window window = window_on(board, focus, kSide);
  const auto is_shown = [&](Hole hole) { return board.has(hole) && window.holds(board.cell_of(hole)); };
  // Counted from the window's corner, since browsers draw in single precision.
  const auto point_of = [&](Hole hole) -> Replay::Point {
    const auto [row, column] = board.cell_of(hole) - window.first;
    return board.lattice() == Lattice::Triangular ? Replay::Point{column - row / 2.0, row * kRowHeight}
                                                  : Replay::Point{1.0 * column, 1.0 * row};
  };
  const auto is_goal = [&goal = match.game.puzzle().goal](Hole hole) {
    if (goal.kind == Goal::Kind::Exact) return goal.position.has_peg(hole);
    return (goal.kind == Goal::Kind::Finish || goal.kind == Goal::Kind::Reach) && goal.is_reached_at(hole);
  };
  // Jumps are taken back for as long as they stay in view.
  Position position = match.game.progress().position;
  auto first = steps.end();
  while (first != steps.begin() && is_shown(Hole{first[-1].step.from}) && is_shown(Hole{first[-1].step.to}))
    take_back(position, (--first)->step);

  auto replay = std::make_shared<Replay>();
  replay->steps_before = match.game.progress().jumps - (steps.end() - first);
  std::map<std::uint32_t, std::size_t> piece_in;
  for (std::int32_t index = 0; index < kSide * kSide; ++index) {
    const std::optional<Hole> hole = board.hole_at(window.first + Cell{index / kSide, index % kSide});
    if (hole)
      replay->fixtures.push_back(
          {.at = point_of(*hole), .label = name_of(board, *hole), .is_goal = is_goal(*hole)});
    if (!hole || !position.has_peg(*hole)) continue;
    piece_in[index_of(*hole)] = replay->pieces.size();
    replay->pieces.push_back({point_of(*hole)});
  }
  if (replay->fixtures.size() < board.holes())
    replay->note = "Only the part of the board round the last jump is drawn.";
  for (; first != steps.end(); ++first) {
    const auto& [step, line, text] = *first;
    replay->steps.push_back({.piece = piece_in[step.to] = piece_in.at(step.from),
                             .to = point_of(Hole{step.to}),
                             .captured = piece_in.at(step.over),
                             .line = line,
                             .text = text});
  }
  if (const std::optional<Jump> jump = match.attempt) {
    Replay::Attempt& drawn = replay->attempt.emplace();
    if (is_shown(jump->from)) drawn.from = point_of(jump->from);
    if (is_shown(jump->to)) drawn.to = point_of(jump->to);
  }
  return replay;
}

}  // namespace referee::peg
