#include "referee/peg/solve/fixed_height.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace referee::solve {
namespace {

using peg::Cell;
using peg::Goal;
using peg::Hole;

constexpr std::string_view kMethod = "sweep";

/// For each row of a column, the set of contents with a peg in it.
constexpr std::array<std::uint8_t, 3> kWithPegIn{0b10101010, 0b11001100, 0b11110000};

bool leaves_one_peg(const Goal& goal) {
  return goal.kind == Goal::Kind::OnePeg || goal.kind == Goal::Kind::Finish;
}

/// Some rows of a board that is turned, if need be, to lie lengthwise.
class Band {
 public:
  Band(const peg::Puzzle& puzzle, std::int32_t first_row, unsigned height)
      : puzzle_(puzzle),
        upright_(puzzle.board.rows() > puzzle.board.columns()),
        first_row_(first_row),
        height_(height) {}

  strip::Strip as_strip() const {
    strip::Strip strip{.height = height_, .one_peg = leaves_one_peg(puzzle_.goal)};
    const std::int32_t length = upright_ ? puzzle_.board.rows() : puzzle_.board.columns();
    strip.columns.reserve(length);
    for (std::int32_t index = 0; index < length; ++index) strip.columns.push_back(column_at(index));
    return strip;
  }

  bool holds(Hole hole) const {
    const Cell cell = puzzle_.board.cell_of(hole);
    return static_cast<unsigned>((upright_ ? cell.column : cell.row) - first_row_) < height_;
  }

  peg::Jump jump_of(strip::Hop hop) const { return {hole_at(hop.from).value(), hole_at(hop.to).value()}; }

 private:
  std::optional<Hole> hole_at(Cell cell) const {
    cell.row += first_row_;
    return puzzle_.board.hole_at(upright_ ? Cell{cell.column, cell.row} : cell);
  }

  strip::Column column_at(std::int32_t index) const {
    const Goal& goal = puzzle_.goal;
    strip::Column column{.ends = leaves_one_peg(goal) ? std::uint8_t{1} : std::uint8_t{0xff}};
    for (unsigned row = 0; row < height_; ++row) {
      const std::optional<Hole> hole = hole_at({static_cast<std::int32_t>(row), index});
      if (!hole) continue;
      const auto bit = static_cast<std::uint8_t>(1 << row);
      column.holes |= bit;
      if (puzzle_.start.has_peg(*hole)) column.pegs |= bit;
      if (goal.kind == Goal::Kind::OnePeg || (goal.kind == Goal::Kind::Finish && hole == goal.hole)) {
        column.last_peg |= static_cast<std::uint8_t>(1 << bit);
      } else if (goal.kind == Goal::Kind::Exact) {
        column.ends &=
            goal.position.has_peg(*hole) ? kWithPegIn[row] : static_cast<std::uint8_t>(~kWithPegIn[row]);
      } else if (goal.kind == Goal::Kind::Reach && hole == goal.hole) {
        column.ends &= kWithPegIn[row];  // The game may as well stop there.
      }
    }
    return column;
  }

  const peg::Puzzle& puzzle_;
  bool upright_;
  std::int32_t first_row_;
  unsigned height_;
};

// Colour the diagonals 1, 2, 3 in turn, in both directions. The colours of three holes in a line
// cancel under ^, so no jump changes the ^ of the colours of all pegs.
unsigned colours_of(unsigned contents, std::size_t index) {
  const auto column = static_cast<unsigned>(index % 3);
  unsigned colours = 0;
  for (unsigned row = 0; row < 3; ++row) {
    if ((contents >> row & 1) != 0) colours ^= (1 + (column + row) % 3) | (1 + (column + 2 * row) % 3) << 2;
  }
  return colours;
}

/// Rules out the endings of another position class, which would crowd out the words that lead
/// somewhere. Returns whether any ending is left.
bool narrow_to_position_class(strip::Strip& strip, Goal::Kind goal) {
  if (goal == Goal::Kind::Reach) return true;
  unsigned colours = 0;
  for (std::size_t index = 0; index < strip.columns.size(); ++index) {
    const strip::Column column = strip.columns[index];
    colours ^= colours_of(column.pegs ^ std::countr_zero(column.ends), index);
  }
  if (!strip.one_peg) return colours == 0;
  bool any = false;
  for (std::size_t index = 0; index < strip.columns.size(); ++index) {
    std::uint8_t& last_peg = strip.columns[index].last_peg;
    for (const unsigned peg : {1, 2, 4}) {
      if (colours_of(peg, index) != colours) last_peg &= static_cast<std::uint8_t>(~(1U << peg));
    }
    any |= last_peg != 0;
  }
  return any;
}

/// A jump that takes a peg from the outer rows also lands there, so they never run out of pegs.
/// Returns whether any ending is left.
bool narrow_to_outer_rows(strip::Strip& strip) {
  const auto has_outer_peg = [](strip::Column column) { return (column.pegs & 0b101) != 0; };
  const bool outer = std::any_of(strip.columns.begin(), strip.columns.end(), has_outer_peg);
  bool any = !strip.one_peg;
  for (strip::Column& column : strip.columns) {
    column.last_peg &= outer ? 1 << 0b001 | 1 << 0b100 : 1 << 0b010;
    any |= column.last_peg != 0;
  }
  return any;
}

Result refuted(std::string_view method, std::string_view why) {
  return {.answer = Answer::Unsolvable, .method = std::string(method), .why = std::string(why)};
}

bool has_pegs(const strip::Strip& strip) {
  return std::any_of(strip.columns.begin(), strip.columns.end(),
                     [](strip::Column column) { return column.pegs != 0; });
}

void append_jumps(const Band& band, const strip::Swept& swept, Result& result) {
  result.jumps.reserve(result.jumps.size() + swept.hops.size());
  for (const strip::Hop hop : swept.hops) result.jumps.push_back(band.jump_of(hop));
}

/// A jump spans one row or three, on every lattice. So each of two rows is a game of its own.
Result decide_rows(const peg::Puzzle& puzzle, std::int32_t rows, Budget& budget) {
  Result result{.answer = Answer::Solvable, .method = std::string(kMethod)};
  unsigned last_pegs = 0;
  for (std::int32_t row = 0; row < rows; ++row) {
    const Band band(puzzle, row, 1);
    const strip::Strip strip = band.as_strip();
    if (strip.one_peg && !has_pegs(strip)) continue;
    if (strip.one_peg && ++last_pegs > 1) {
      return refuted(kMethod, "no jump joins the board's two lines, and each keeps a peg");
    }
    const strip::Swept swept = strip::sweep(strip, strip::Patience::Thorough, budget);
    if (swept.answer != Answer::Solvable)
      return refuted(kMethod, "the sweep along the board tried every order of jumps");
    append_jumps(band, swept, result);
  }
  if (leaves_one_peg(puzzle.goal) && last_pegs == 0) return refuted(kMethod, "there are no pegs");
  return result;
}

/// Jumps across the strip only take pegs from the middle row, and a spare peg never hinders reaching a
/// hole: a jump that it blocks can be left out. So a hole there is reached along that row or not at all.
Result reach_along_middle(const peg::Puzzle& puzzle, Budget& budget) {
  const Band band(puzzle, 1, 1);
  const strip::Swept swept = strip::sweep(band.as_strip(), strip::Patience::Thorough, budget);
  if (swept.answer != Answer::Solvable)
    return refuted(kMethod, "no peg of the middle line gets there, and no other joins it");
  Result result{.answer = Answer::Solvable, .method = std::string(kMethod)};
  append_jumps(band, swept, result);
  return result;
}

std::optional<Result> narrow_or_refute(strip::Strip& strip, Goal::Kind goal) {
  if (!narrow_to_position_class(strip, goal)) {
    return refuted("position-class",
                   "each jump keeps an odd-or-even pattern in where the pegs stand, and the goal has another "
                   "pattern than the start");
  }
  if (!narrow_to_outer_rows(strip)) {
    return refuted(kMethod, "the last peg would have to change between the middle line and the outer ones");
  }
  return std::nullopt;
}

std::optional<Result> decide_three_rows(const peg::Puzzle& puzzle, strip::Patience patience, Budget& budget) {
  if (puzzle.goal.kind == Goal::Kind::Reach && Band(puzzle, 1, 1).holds(puzzle.goal.hole))
    return reach_along_middle(puzzle, budget);
  const Band band(puzzle, 0, 3);
  strip::Strip strip = band.as_strip();
  if (std::optional<Result> refutation = narrow_or_refute(strip, puzzle.goal.kind)) return refutation;
  const strip::Swept swept = strip::sweep(strip, patience, budget);
  if (swept.answer == Answer::GaveUp) return std::nullopt;
  if (swept.answer == Answer::Unsolvable) {
    return refuted(kMethod,
                   "the sweep tried every order of jumps over a stretch of the board, and none gets past it");
  }
  Result result{.answer = Answer::Solvable, .method = std::string(kMethod)};
  append_jumps(band, swept, result);
  return result;
}

}  // namespace

bool has_three_rows(const peg::Puzzle& puzzle) {
  const peg::Board& board = puzzle.board;
  return !puzzle.army && puzzle.goal.kind != Goal::Kind::AtLeast && board.lattice() == peg::Lattice::Square &&
         std::min(board.rows(), board.columns()) == 3;
}

std::optional<Result> refute_three_rows(const peg::Puzzle& puzzle) {
  strip::Strip strip = Band(puzzle, 0, 3).as_strip();
  return narrow_or_refute(strip, puzzle.goal.kind);
}

std::optional<Result> decide_fixed_height(const peg::Puzzle& puzzle, strip::Patience patience,
                                          Budget& budget) {
  if (puzzle.army || puzzle.goal.kind == Goal::Kind::AtLeast) return std::nullopt;
  const std::int32_t height = std::min(puzzle.board.rows(), puzzle.board.columns());
  if (height <= 2) return decide_rows(puzzle, height, budget);
  if (has_three_rows(puzzle)) return decide_three_rows(puzzle, patience, budget);
  return std::nullopt;
}

}  // namespace referee::solve
